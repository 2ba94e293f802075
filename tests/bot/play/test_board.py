"""The attention board, and the same board on a bid's panel."""

import pytest

from tests.bot.play.screens import line, offered, offers, says, taps


@pytest.fixture
async def ann(table):
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("scene start", name="The vault", targets="the lock, the stairs, the window")
    return table.ann


def buttons(player):
    rows = player.last.response.components
    return [each["label"] for row in rows for each in row["components"] if "label" in each]


async def test_a_board_is_spread_cleared_and_repeated_in_a_tap_and_a_memory_is_left_alone(table, ann):
    await ann.do("remember", memory="7731", ap=3)
    says(await ann.press("Spread evenly"), 0, "free", 4, "the lock", 4, "the stairs", 4, "the window", 3, "7731")
    await taps(ann, "the stairs", "1 AP on the stairs")
    says(await ann.press("Clear"), 12, "free", 3, "7731")
    says(await ann.press("As before"), 3, "free", 4, "the lock", 1, "the stairs", 4, "the window")
    assert not offers(ann, "As before")
    await table.gm.do("scene start", name="The landing", targets="the stairs, the roof")
    says(await taps(ann, "Attention", "As before"), 11, "free", 1, "the stairs")


async def test_a_tap_says_first_what_it_costs(ann):
    await taps(ann, "Attention", "4 AP on the lock", "the stairs +3")
    assert {"the window +3 (fatigue +1 HP)", "Spread evenly (fatigue +2 HP)"} <= set(buttons(ann))
    await ann.do("remember", memory="7731")
    assert "the memory is erased" in str(ann.last.response.components)
    assert "7731" in await ann.press("💭 7731")
    assert "7731" not in await ann.press("Forget it")


async def test_ten_targets_are_on_the_board_and_the_rest_are_paged(table, ann):
    await table.gm.do("npc add", name="Guard", count=9)
    await ann.press("Attention")
    assert [label for label in buttons(ann) if label.endswith("+3")][::9] == ["the lock +3", "Guard 7 +3"]
    says(line(await taps(ann, "More targets", "Guard 9"), "Guard 9"), 3)
    assert buttons(ann)[:3] == ["Guard 8 +3", "Guard 9 · 3", "Fen +3"]
    await ann.press("More targets")
    assert buttons(ann)[0] == "the lock +3"


async def test_several_allies_are_on_a_page_of_their_own_unless_one_is_the_task(table, ann):
    await table.cat.do("character create", template="Maren")
    await table.dev.do("character create", template="Dame Isolde")
    await ann.press("Attention")
    assert not offers(ann, "Maren")
    says(line(await taps(ann, "More targets", "Maren"), "Maren"), 3)
    assert buttons(ann)[:3] == ["Fen +3", "Maren · 3", "Dame Isolde +3"]
    await table.gm.do("check", character="Wren", task="Catch him", difficulty="6", focus="Fen")
    await ann.press("Bid")
    assert offers(ann, "Fen")
    assert not offers(ann, "Dame Isolde")


async def test_a_bid_is_split_and_nothing_moves_until_the_reveal(table, ann):
    await table.gm.do("check", character="everyone", task="Pick it", difficulty="6", focus="the lock", fits="Locks")
    await ann.press("Bid")
    assert buttons(ann)[:3] == ["Locks 6 + 6 AP → 12", "the lock · 6", "the stairs +3"]
    assert len([label for label in offered(ann) if " AP on " in label]) == 7
    says(await taps(ann, "4 AP on the lock", "the stairs", "Locks"), "the stairs", "was 0", "Sealed", 10)
    says(await ann.press("the window"), 3, "the window", "Sealed", 10)
    await table.restart()
    await table.gm.do("gm resolve")
    says(await ann.do("attention"), 4, "the lock", 3, "the stairs", 3, "the window")


async def test_a_typed_bid_keeps_the_split_and_a_hurried_one_shares_its_shifts(table, ann):
    await table.gm.do("check", character="Wren", task="Pick it", difficulty="6", focus="the lock", pace="hurried")
    await ann.press("Bid")
    assert "the stairs +2" in buttons(ann)
    says(await ann.do("attend", target="the stairs", ap=3), "hurried", "2 AP")
    await ann.do("attend", target="the stairs", ap=1)
    says(await ann.say("2 locks"), "nearest", 1)
    await ann.say("1 locks")
    says(await ann.do("attention"), 1, "the lock", 1, "the stairs")


async def test_a_sudden_bid_has_no_board_to_tap(table, ann):
    await table.gm.do("check", character="Wren", task="Duck", difficulty="6", pace="sudden")
    await ann.press("Bid")
    assert not offers(ann, "the stairs")
    says(await ann.do("attend", target="the stairs", ap=1), "sudden")
