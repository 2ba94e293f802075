"""The pinned tracker is edited only when it would look different."""

from tests.bot.play.screens import line, says


def edits(table):
    tracker = table.find("📌").id
    return sum(entry.method == "PATCH" and entry.path.endswith(f"/{tracker}") for entry in table.env.http_requests)


async def test_a_contest_at_a_live_table_costs_the_tracker_no_edit_even_across_a_restart(table):
    await table.start("delta", "Wren", "Fen")
    before = edits(table)
    await table.gm.do("contest", character="Wren", opponent="Fen")
    await table.ann.do("bid", ap=3, skill="Stealth")
    says(await table.bob.do("game status"), "Contest", "waiting for Fen")
    await table.restart()
    await table.bob.do("bid", ap=2, skill="Listening")
    assert edits(table) == before
    await table.gm.do("gm hp", character="Wren", change=-3)
    assert edits(table) == before + 1


async def test_by_post_the_tracker_says_who_is_awaited(table):
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("game settings", name="deadline", value="24h")
    await table.gm.do("contest", character="Wren", opponent="Fen")
    await table.ann.do("bid", ap=3, skill="Stealth")
    says(line(table.tracker, "Contest"), "waiting for Fen", "ends")
