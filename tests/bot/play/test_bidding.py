import pytest

from bot.delta.bids.parsing import parse
from rules.core.words.refusals import Refusal
from tests.bot.play.screens import offered, offers, says, second_table, taps
from tests.bot.table import text_of


@pytest.fixture
async def contest(table):
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("contest", character="Wren", opponent="Fen", task="Hide and seek")


def card(table):
    return text_of(table.find("Contest"))


async def test_one_bid_by_button_and_one_by_dm_with_a_restart_between(table, contest):
    opened = table.find("Contest").id
    says(await taps(table.ann, "Bid", "Stealth"), "Sealed", "Stealth", 4, 4, 8)
    says(card(table), "Sealed", "Wren", "Waiting", "Fen")
    assert "Stealth" not in table.bob.screen() + table.gm.screen()
    await table.restart()
    says(await table.ann.press("1 AP on Fen"), "Sealed", "Stealth", "1 AP", 5)
    says(await taps(table.ann, "Each skill's full bid", "Shadowing"), "Sealed", "Shadowing", 10)
    says(await table.bob.say("2 tracking"), "Wren", "Fen", "Success")
    says(card(table), "Success", "Shadowing", 5, 5, 10, "Tracking", 5, 2, 7)
    assert table.find("Contest").id == table.public()[-1].id
    assert table.find("see below").id == opened
    says(table.ann.screen(), "That wait is over")


async def test_the_bid_command_seals_and_changes_in_the_channel_or_a_dm(table, contest):
    ann, bob = table.ann, table.bob
    assert await ann.suggestions("bid", "skill", "lo") == await ann.dm.suggestions("bid", "skill", "lo") == ["Locks"]
    says(await ann.do("bid", ap=16, skill="Locks"), 15)
    says(await ann.do("bid", ap=2, skill="locks"), "Sealed", "Locks", 8)
    says(await ann.dm.do("bid", ap=3), "Sealed", "Locks", 9)
    says(await table.cat.do("bid", ap=3), "not at this table")
    await bob.dm.do("bid", ap=4)
    says(card(table), "Waiting", "Fen")
    await bob.dm.press("Tracking")
    says(card(table), "Tie", 9, 9)


@pytest.mark.parametrize(
    "text",
    [
        *("3 whip", "whip 3", "3whip", "3, whip", "whip: 3", "whip(3)", "3 - whip", "whip = 3", "3\nwhip", "３　whip"),
        *("3 AP whip", "3ap with whip", "3 AP: whip", "I bid 3 on whip.", "Bid 3 whip!", "/bid ap:3 skill:whip"),
        *("`3 whip`", "“3 whip”", "3 **whip**", "whip +3"),
        *("three whip", "I’ll bid 3 on whip", "3 points on whip", "3 whip please", "||3 whip||", "||3|| ||whip||"),
        *(
            "whip 4 + 3",
            "whip 4 + 3 AP → 7",
            "whip 4+3=7",
            "ok, I will spend three pts on my whip, thanks!",
            "whip for 3",
        ),
    ],
)
def test_a_bid_is_read_as_people_type_it(text):
    assert parse(text)[:2] == (3, "whip")


def test_half_a_bid_is_read_and_half_an_ap_is_not():
    assert [parse(each)[:2] for each in ("3", "0 AP", "whip", "2 apothecary", "３ 鞭", "")] == [
        *((3, None), (0, None), (None, "whip"), (2, "apothecary"), (3, "鞭"), (None, None))
    ]
    with pytest.raises(Refusal, match="whole number"):
        parse("2.5 whip")


async def test_chatter_seals_nothing_and_is_answered_with_the_way_on(table, contest):
    says(await table.bob.say("hi"), "Nothing was sealed")
    says(await table.bob.say("3 hagling"), "hagling", "sealed nothing")
    says(await table.bob.say("3 opera"), "opera", "Tracking")
    assert "Sealed" not in card(table)
    says(await taps(table.bob.dm, "Bid", "Boats"), "Sealed", "Boats")
    says(await table.bob.say("Hiding"), "Sealed", "Hiding", 8)
    says(await table.cat.say("3 whip"), "Nothing is waiting")


async def test_a_bid_that_several_tests_could_take_asks_which(table, contest):
    gm, ann, *_ = await second_table(table, "delta", "Annex")
    await ann.do("character create", name="Indy", skills="Professor 2 > Whip 4")
    await gm.do("check", character="Indy", task="Swing across", difficulty="6")
    says(await table.ann.say("3 whip"), "Which")
    assert "Sealed" not in card(table) + gm.screen()
    says(await table.ann.dm.do("bid", ap=1, skill="Locks", character="wren"), "Sealed", "Locks", 7)
    says(await table.ann.dm.press("Indy"), "Indy", "Narrow success", 7)

    says(await table.ann.dm.do("attention"), "Which game")
    says(await table.ann.dm.press("Annex"), "Indy", 15)


async def test_the_gm_bids_for_each_npc_in_turn(table):
    gm = table.gm
    await table.start("delta")
    await gm.do("npc add", name="Guard", count=2)
    await gm.do("check", character="Guard", task="Stay awake", difficulty="Usual")
    await gm.do("bid", ap=1, skill="Keeping watch")
    assert offered(gm) == ["Guard 1", "Guard 2"]
    says(await gm.press("Guard 2"), "Guard 1")
    await gm.do("gm panel")
    assert offers(gm, "Bid")
    await taps(gm, "Bid", "Keeping watch")
    says(text_of(table.find("Stay awake")), "Guard 1", "Narrow success", "Guard 2", "Failure")


async def test_resolving_takes_the_ap_already_there_and_the_skill_that_the_gm_picks(table):
    await table.start("delta", "Wren", "Fen")
    await table.bob.do("attend", target="Wren", ap=2)
    await taps(table.ann, "For you", "Challenge", "Fen", "Bid", "Stealth")
    says(await table.bob.do("gm resolve"), "GM")
    assert await table.gm.suggestions("gm resolve", "skill", "track") == ["Tracking"]
    await table.gm.do("gm resolve", skill="Tracking")
    says(card(table), "Fen", "default", "Stealth", 8, "Tracking", 5, 2, 7)


async def test_a_peek_is_announced_and_makes_the_gms_own_seal_final(table):
    gm = table.gm
    await table.start("delta", "Wren", "Fen")
    await gm.do("npc add", name="Guard")
    await gm.do("check", character="Wren, Fen, Guard", task="Listen", difficulty="6")
    await table.ann.do("bid", ap=5, skill="Alarms")
    assert "Alarms" not in await gm.do("gm peek", character="Wren")
    await gm.do("bid", ap=1, skill="Keeping watch")
    says(await gm.do("gm peek", character="Wren"), "Alarms", 5)
    says(table.newest, "Gwen", "Wren")
    says(await gm.do("bid", ap=3), "final")


async def test_acting_for_a_player_is_announced_and_the_log_names_both(table, contest):
    says(await table.bob.do("bid", ap=0, skill="Locks", character="Wren"), "not yours")
    says(await table.gm.do("bid", ap=2, skill="Locks", character="Wren"), "Sealed", "Locks", 8)
    says(table.newest, "Gwen", "Wren")
    says(await table.ann.do("log"), "Gwen acts for Wren", "Locks")
