"""Undo takes back what was meant, and says what it did."""

from tests.bot.play.screens import says, taps
from tests.bot.table import text_of


async def test_undo_takes_back_a_private_word_and_not_the_move_before(table):
    gm, ann = table.gm, table.ann
    await table.start("escalation", "Brannoch")
    await ann.do("roll", stat="STR")
    before = table.tracker
    await gm.do("gm tell", character="Brannoch", text="He is lying")
    await gm.do("undo")
    says(table.newest, "takes back", "passes a note")
    assert table.tracker == before
    assert "lying" not in await ann.do("game status")
    await gm.do("undo")
    says(table.newest, "takes back", "Brannoch", "dice are back at", "Escalation", 1, "Trouble", 1)


async def test_undo_after_a_change_of_seats_tells_the_truth_about_seats(table):
    gm = table.gm
    await table.start("escalation", "Brannoch", "Sable")
    await gm.do("gm die", die="trouble", face=4)
    await table.ann.do("game leave")
    says(await gm.do("undo"), "undo never changes those", "the move before it")
    await gm.press("Confirm")
    says(table.newest, "takes back", "Trouble die")

    await gm.do("gm ask", character="Sable")
    await gm.do("game remove", user=table.bob.member)
    await gm.press("Confirm")
    await gm.do("undo")
    says(table.newest, "never changes seats", "Bob is removed")
    assert not any("Undone" in text_of(each) and "removed" in text_of(each) for each in table.public())


async def test_two_gms_pressing_undo_on_earlier_panels_undo_once(table):
    gm, cat = table.gm, table.cat
    await table.start("escalation", "Brannoch")
    await gm.do("game gm add", user=cat.member)
    for face in (3, 4):
        await gm.do("gm die", die="trouble", face=face)
    await gm.do("gm panel")
    await cat.do("gm panel")
    await gm.press("Undo")
    says(await cat.press("Undo"), "nothing was undone")
    says(table.tracker.splitlines()[1], "Trouble", 3)


async def test_a_gm_with_a_hero_takes_back_only_their_own_roll(table):
    gm = table.gm
    await table.start("escalation", "Brannoch")
    await gm.do("character create", template="Sable")
    await table.ann.do("roll", stat="STR")
    says(await taps(gm, "For you", "Take back"), "your own roll")
    await gm.do("roll", stat="DEX")
    await gm.do("npc add", name="Lurker", hidden=True)
    await gm.do("game status")
    await gm.press("Take back")
    says(table.newest, "takes back", "Sable")
    says(await gm.do("gm panel"), "Lurker")


async def test_no_undone_or_ended_card_says_that_it_is_waiting(table):
    gm = table.gm
    await table.start("escalation", "Brannoch")
    for command in ("undo", "game end"):
        await gm.do("gm ask", character="Brannoch")
        says(table.newest, "Waiting for")
        await gm.do(command)
        assert not any("waiting for" in text_of(each).lower() for each in table.public())


async def test_undoing_a_round_names_the_one_that_is_back(table):
    gm = table.gm
    await table.start("delta", "Sergeant Ito")
    await gm.do("npc add", name="Guard")
    await gm.do("combat start")
    await gm.do("plan", target="Sergeant")
    await table.ann.do("plan", target="Guard")
    await gm.do("undo")
    says(table.newest, "takes back", "Round 1")
