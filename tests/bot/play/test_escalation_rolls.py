"""A roll says what was rolled, keeps what was typed, and offers what comes next."""

from tests.bot.play.screens import line, offers, says, taps
from tests.bot.table import labels_of, text_of


async def test_an_npcs_stat_and_a_bonus_are_separate_terms_even_through_the_panel(table):
    gm = table.gm
    await table.start("escalation")
    await gm.do("npc add", name="Ogre", stats="STR 3")
    await gm.do("gm roll", character="Ogre", stat="STR", bonus=2)
    says(table.newest, "STR 3", "bonus 2", "= 6")
    await gm.do("gm roll", character="Ogre", stat="STR", bonus=-1, position="dominant")
    await gm.press("Trouble · Free")
    says(table.newest, "STR 3", "- bonus 1", "= 4")


async def test_a_stat_with_nobody_to_have_it_is_a_question(table):
    gm = table.gm
    await table.start("escalation")
    await gm.do("npc add", name="Ogre", stats="STR 3")
    says(await gm.do("gm roll", stat="STR"), "Whose STR")
    says(await gm.press("Nobody's"), "The opposition rolls")
    await gm.do("roll", stat="STR")
    await gm.press("Ogre")
    says(table.newest, "Ogre", "STR 3", "= 4")


async def test_points_that_were_typed_are_kept_by_the_panel(table):
    ann = table.ann
    await table.start("escalation")
    await ann.do("character create", name="Ada", stats="STR -1")
    says(await ann.do("roll", points=9), "0 to 4", "not 9")
    await ann.do("roll", points=2)
    await taps(ann, "STR", "Describe")
    says(await ann.fill(text="Heave"), "Heave", "asked to spend 2 points")
    await ann.press("2 points")
    says(table.newest, "Heave", "2 Hero Points")


async def test_a_roll_that_departs_from_the_call_says_so_before_and_after(table):
    ann = table.ann
    await table.start("escalation", "Brannoch")
    await table.gm.do("gm ask", character="Brannoch", stat="DEX", position="daring")
    await taps(ann, "Roll", "Position: Desperate")
    says(await ann.press("STR"), "called for DEX", "had said Daring")
    await ann.press("Free")
    says(ann.screen(), "Brannoch", "STR, though the GM had called for DEX", "Desperate, though the GM had said Daring")


async def test_the_warning_that_nothing_was_rolled_is_next_to_the_buttons(table):
    ann = table.ann
    await table.start("escalation", "Brannoch")
    await table.gm.do("gm die", die="escalation", face=6)
    await taps(ann, "Roll", "STR")
    await table.gm.do("gm roll", bonus=0, position="dominant", die="escalation")
    says((await ann.press("Free")).splitlines()[-1], "nothing was rolled")


async def test_the_card_says_when_a_die_turns_over(table):
    await table.start("escalation", "Brannoch")
    await table.gm.do("gm die", die="escalation", face=5)
    await table.ann.do("roll", stat="STR")
    assert "turns over" not in table.newest
    await table.ann.do("roll", stat="STR")
    says(table.newest, "3 Ands", "Escalation die turns over to 1")


async def test_advice_on_a_stuck_die_is_on_the_tracker_and_not_on_a_heros_card(table):
    await table.start("escalation", "Brannoch")
    await table.gm.do("gm die", die="escalation", face=5)
    assert "De-escalate" not in table.tracker
    await table.gm.do("game settings", name="at-six", value="stays")
    await table.ann.do("roll", stat="STR")
    says(table.tracker, "At 6", "De-escalate")
    assert "De-escalate" not in table.newest
    assert not [label for label in labels_of(table.public()[-1]) if label.startswith("GM:")]


async def test_an_npc_is_rolled_for_from_its_sheet_and_from_the_npcs_menu(table):
    gm = table.gm
    await table.start("escalation")
    await gm.do("npc add", name="Ogre", stats="STR 3")
    await gm.do("npc show", character="Ogre")
    says(await gm.press("Roll"), "Ogre rolls")
    await gm.do("gm panel")
    await gm.press("NPCs")
    says(await gm.press("Roll for Ogre", on=gm.last.response), "Ogre rolls")
    await table.ann.do("npc show", character="Ogre")
    assert not offers(table.ann, "Roll")


async def test_everyone_on_a_call_can_press_what_they_were_shown(table):
    players = table.people[1:4]
    await table.start("escalation", "Brannoch", "Sable", "Oriel")
    await table.gm.do("gm ask", character="everyone", stat="DEX")
    says(table.newest, "Going next", "Brannoch", 1, "Fail", "Sable", 4, "At a Cost", "Oriel", 2, "Fail")
    await table.gm.do("gm die", die="escalation", face=3)
    says(line(text_of(table.find("Going next")), "Sable**, DEX"), 6, "Succeed")
    panels = []
    for player in players:
        await player.press("Roll")
        panels.append(player.last.response)
    for player, panel in zip(players, panels, strict=True):
        await player.press("Free", on=panel)
    assert not table.awaited
    says(table.newest, "Oriel", "Escalation", 5, "= 6")
