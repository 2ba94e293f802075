"""A public answer costs no rate-limited call, but shows everyone what was typed."""

import pytest


@pytest.mark.parametrize(
    ("command", "options", "private"),
    [
        ("contest", {"character": "Fen", "opponent": "Wren"}, False),
        ("contest", {"character": "Thug (hidden 2)", "opponent": "Wren"}, True),
        ("contest", {"character": "Spy (hid", "opponent": "Wren"}, True),
        ("gm rest", {"character": "Wren, Guard"}, False),
        ("gm rest", {"character": "Wren, Thugs"}, True),
        ("gm rest", {"character": "everyone, NPCs"}, False),
        ("gm rest", {"character": "Wren, Thug (hidden 2)"}, True),
    ],
)
async def test_a_command_is_answered_in_public_unless_it_could_name_someone_hidden(table, command, options, private):
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("npc add", name="Thug", count=2, hidden=True)
    await table.gm.do("npc add", name="Spy", hidden=True)
    await table.gm.do("npc add", name="Guard")
    await table.gm.do("gm hp", character="Wren", change=-3)
    earlier = len(table.public())
    await table.gm.do(command, **options)
    assert len(table.public()) == earlier + 1
    answer = table.gm.last.response
    assert (answer is None or answer.ephemeral) is private
    assert "Wren" in table.newest
