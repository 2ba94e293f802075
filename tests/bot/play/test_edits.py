"""Changing a sheet: what the table is told, and what needs the GM."""

from tests.bot.play.screens import DAY, offers, says, taps
from tests.bot.table import labels_of


async def test_stats_deleted_from_the_form_are_0_but_fixing_a_command_keeps_the_rest(table):
    ann = table.ann
    await table.start("escalation")
    await ann.do("character create", name="Ida", stats="STR 3, DEX 1, CHA -1")
    await ann.do("character edit", stats="DEX 9")
    await ann.press("Fix")
    says(await ann.fill(stats="DEX 2"), "STR +3", "DEX +2", "CHA -1")
    await ann.press("Edit")
    says(await ann.fill(stats="DEX 2"), "STR +0", "DEX +2", "CHA +0")
    says(await table.gm.do("log"), "STR +3 → +0", "CHA -1 → +0")


async def test_after_a_first_roll_a_change_of_stats_waits_for_the_gm(table):
    gm, ann = table.people[:2]
    await table.start("escalation")
    await ann.do("character create", name="Ida", stats="STR 1")
    await ann.do("roll", stat="STR")
    says(await ann.do("character edit", stats="STR 3, WIS 3"), "needs the GM", "STR +1 → +3")
    await ann.press("Ask the GM")
    says(table.newest, "Ann", "Ida", "STR +1 → +3", "WIS +0 → +3")
    says(await ann.do("character show"), "STR +1")
    says(await ann.press("GM: allow"), "Only the GM")
    await table.restart()
    await gm.press("GM: allow")
    says(table.newest, "Ida", "STR +1 → +3")
    says(await ann.do("character show"), "STR +3", "WIS +3")


async def test_a_request_to_accept_a_character_shows_it(table):
    await table.start("delta")
    await table.ann.do("character import", file=("Ahab.txt", b"Whaler 9 > Harpoon 2"))
    await table.ann.press("Ask the GM")
    says(table.newest, "Ahab", "20/20 HP", "Whaler 9", "└ Harpoon 2")


async def test_a_delta_edit_says_what_changed_and_lowering_a_tested_skill_can_be_asked_for(table):
    gm, ann = table.people[:2]
    await table.start("delta")
    await ann.do("character create", name="Ida", skills="Sailor 2 > Knots 3, Oars 1; Cook 1")
    await ann.do("character edit", skills="Sailor 2 > Knots 4, Cook 1; Chess 2")
    says(await gm.do("log"), "Knots 3 → 4", "Oars is removed", "Chess 2 is new", "new place", "Cook")
    await gm.do("check", character="Ida", task="Moor", difficulty="4")
    await ann.do("bid", ap=1, skill="Knots")
    says(await ann.do("character edit", skills="Sailor 2 > Knots 1"), "only the GM", "Knots 4 → 1")
    await ann.press("Ask the GM")
    await gm.press("GM: allow")
    says(await ann.do("character show"), "Knots 1")


async def test_the_doubt_about_a_long_sheet_is_not_cut_off(table):
    await table.start("delta")
    skills = "\n".join(f"{'-' * (n % 9)} {'Lore_' * 7}{chr(97 + n % 26) * (1 + n // 26)} 3/4 (old)" for n in range(50))
    answer = await table.gm.do("npc add", name="Sage", skills=skills)
    says(answer, "Not saved yet", "more", "is read as level 3")
    assert "/log" not in answer


async def test_the_gm_declines_a_character_and_an_edit_for_good(table):
    gm, ann = table.people[:2]
    await table.start("delta", "Wren")
    await gm.do("check", character="Wren", task="Pick it", difficulty="4")
    await ann.do("bid", ap=1, skill="Locks")
    for command, options, consent in [
        ("character import", {"file": ("Ahab.txt", b"Whaler 9")}, "GM: accept"),
        ("character edit", {"skills": "Cook 1"}, "GM: allow"),
    ]:
        await ann.do(command, **options)
        await ann.press("Ask the GM")
        says(await ann.press("GM: decline"), "Only the GM")
        await gm.do("gm panel")
        await gm.press("Decide")
        panel = gm.last.response
        await gm.press("GM: decline", on=table.public()[-1])
        says(table.newest, "Gwen", "declines", "Ann")
        assert not any(consent in labels_of(message) for message in table.public())
        says(await gm.press(consent, on=panel), "no longer held")
    says(await ann.do("character show"), "Wren", "Locks")


async def test_fixing_an_npcs_skills_keeps_the_options_that_its_form_has_no_room_for(table):
    gm = table.gm
    await table.start("delta")
    await gm.do("npc add", name="Bear", skills="Bite", hp=4, weapon="Sword")
    await gm.press("Fix")
    says(await gm.fill(skills="Bite 2/4"), "Not saved yet")
    await gm.press("Fix")
    await gm.fill(skills="Bite 2")
    says(await gm.do("npc show", character="Bear"), "4/4 HP", "Bite", "Sword")
    await gm.do("npc add", name="Wolf", skills="Bite 2", weapon="Trebuchet")
    assert not offers(gm, "Fix")


async def ask_for_strength(table, strength):
    await table.ann.do("character edit", stats=f"STR {strength}")
    await table.ann.press("Ask the GM")


async def test_a_request_is_wanted_of_the_gm_until_it_is_answered(table):
    gm = table.gm
    await table.start("escalation", "Brannoch")
    await table.ann.do("roll", stat="STR")
    await ask_for_strength(table, 1)
    await ask_for_strength(table, 2)
    await gm.do("narrate", text="Time passes.")
    says(await taps(gm, "GM", "Decide 2 requests"), "Nothing has happened", "Ann", "STR +3 → +1", "STR +3 → +2")
    says(await taps(table.ann, "For you", "Catch up"), "not waiting for you")
    await gm.press("GM: allow", on=gm.last.response)
    says(table.newest, "STR +3 → +1")
    await table.wait(8 * DAY)
    await taps(gm, "GM", "Decide 1 request", "GM: decline")
    says(table.newest, "declines")
    await gm.do("gm panel")
    assert not offers(gm, "Decide")


async def test_erasing_a_player_takes_their_request_away(table):
    await table.start("escalation", "Brannoch")
    await table.ann.do("roll", stat="STR")
    await ask_for_strength(table, 1)
    await table.ann.do("privacy erase")
    await table.ann.press("Erase my data")
    await table.gm.do("gm panel")
    assert not offers(table.gm, "Decide")


async def test_a_request_goes_with_a_player_who_leaves(table):
    await table.start("escalation", "Brannoch")
    await table.ann.do("roll", stat="STR")
    await ask_for_strength(table, 1)
    await table.ann.do("game leave")
    assert not any("GM: allow" in labels_of(message) for message in table.public())
    await table.gm.do("gm panel")
    assert not offers(table.gm, "Decide")
