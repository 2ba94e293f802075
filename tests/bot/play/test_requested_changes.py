"""A request holds the change, and is checked again when the GM allows it."""

from tests.bot.play.screens import form, line, says

TREE = "Sailor 2 > Navigation 4, Brawling 3; Cook 1"


async def sheet(player):
    """The name, and the sheet as its form has it."""
    await player.do("character edit")
    return list(form(player).values())


async def ask(player, **fields):
    await player.do("character edit")
    await player.fill(**fields)
    await player.press("Ask the GM")
    return player.table.public()[-1]


async def a_tested_sailor(table):
    await table.start("delta")
    await table.ann.do("character create", name="Ida", skills=TREE)
    await table.gm.do("check", character="Ida", task="steer", difficulty="2")
    await table.ann.do("bid", ap=1, skill="Navigation")
    await table.gm.do("session end")


async def test_what_grew_or_was_edited_meanwhile_stays(table):
    await a_tested_sailor(table)
    request = await ask(table.ann, skills="Sailor 2 > Navigation 4, Brawling 2, Knots 1; Cook 1")
    await table.ann.do("character grow", skill="Navigation")
    await table.ann.do("character edit", name="Ada", skills="Sailor 2 > Navigation 5, Brawling 3, Cook 1; Singing 1")
    await table.gm.press("GM: allow", on=request)
    assert await sheet(table.ann) == ["Ada", "Sailor 2\n  Navigation 5\n  Brawling 2\n  Knots 1\n  Cook 1\nSinging 1"]


async def test_a_name_and_a_place_in_the_tree_that_were_asked_for_are_given(table):
    await a_tested_sailor(table)
    request = await ask(table.ann, name="Ada", skills="Sailor 2 > Navigation 4, Cook 1")
    await table.ann.do("character grow", skill="Cook")
    await table.gm.press("GM: allow", on=request)
    assert await sheet(table.ann) == ["Ada", "Sailor 2\n  Navigation 4\n  Cook 2"]


async def test_a_request_is_refused_if_its_own_skill_has_grown(table):
    await a_tested_sailor(table)
    request = await ask(table.ann, skills=TREE.replace("Brawling 3", "Brawling 2"))
    await table.ann.do("character grow", skill="Brawling")
    says(await table.gm.press("GM: allow", on=request), "Brawling has changed")
    says((await sheet(table.ann))[1], "Brawling 4")


async def test_a_request_is_refused_if_it_would_orphan_a_new_skill(table):
    await a_tested_sailor(table)
    request = await ask(table.ann, skills="Sailor 2 > Navigation 4, Brawling 3")
    await table.ann.do("character grow", skill="Baking", under="Cook")
    says(await table.gm.press("GM: allow", on=request), "Baking is under Cook")


async def test_points_cannot_be_spent_both_in_a_request_and_while_it_waits(table):
    await a_tested_sailor(table)
    await table.gm.do("game settings", name="skill-points", value="12")
    request = await ask(table.ann, skills="Sailor 2 > Navigation 4, Brawling 3, Knots 3")
    await table.ann.do("character edit", skills=f"{TREE}; Singing 2")
    says(await table.gm.press("GM: allow", on=request), "14 points", "12")


async def a_hero_who_has_rolled(table):
    await table.start("escalation")
    await table.ann.do("character create", name="Ida", stats="STR 2, DEX 1")
    await table.ann.do("roll", stat="STR", points=0)


async def test_a_heros_other_stats_and_name_stay_as_they_have_become(table):
    await a_hero_who_has_rolled(table)
    request = await ask(table.ann, stats="STR 1, DEX 1")
    await table.gm.do("character edit", character="Ida", name="Ada", stats="DEX 3, WIS 1")
    await table.gm.press("GM: allow", on=request)
    says(await table.ann.do("character show"), "Ada", "STR", "+1", "DEX", "+3", "WIS", "+1")


async def test_a_request_is_refused_if_its_own_stat_has_changed(table):
    await a_hero_who_has_rolled(table)
    request = await ask(table.ann, stats="STR 1, DEX 1")
    await table.gm.do("character edit", character="Ida", stats="STR 3")
    says(await table.gm.press("GM: allow", on=request), "STR has changed")


async def test_a_request_is_refused_once_the_character_has_another_player(table):
    await a_hero_who_has_rolled(table)
    request = await ask(table.ann, stats="STR 1, DEX 1")
    await table.ann.do("character give", character="Ida", user=table.bob.member)
    await table.bob.press("Accept")
    says(await table.gm.press("GM: allow", on=request), "another player")


async def test_two_requests_that_wait_together_are_both_granted(table):
    await a_hero_who_has_rolled(table)
    weaker = await ask(table.ann, stats="STR 1, DEX 1")
    clumsier = await ask(table.ann, stats="STR 2, DEX -1")
    await table.gm.press("GM: allow", on=weaker)
    await table.gm.press("GM: allow", on=clumsier)
    says((await sheet(table.ann))[1], "STR +1", "DEX -1")


async def test_a_wound_taken_while_a_request_waits_stays(table):
    await a_tested_sailor(table)
    request = await ask(table.ann, skills=TREE.replace("Brawling 3", "Brawling 2"))
    await table.gm.do("session start")
    whole = line(await table.ann.do("character show"), "HP")
    await table.gm.do("gm hp", character="Ida", change=-3)
    wounded = line(await table.ann.do("character show"), "HP")
    await table.gm.press("GM: allow", on=request)
    assert line(await table.ann.do("character show"), "HP") == wounded != whole
    says((await sheet(table.ann))[1], "Brawling 2")


async def test_a_request_is_not_granted_once_its_player_has_left(table):
    await a_hero_who_has_rolled(table)
    await ask(table.ann, stats="STR 1, DEX 1")
    await table.gm.do("gm panel")
    await table.gm.press("Decide")
    await table.ann.do("game leave")
    says(await table.gm.press("GM: allow"), "no longer stands")


async def test_accepting_a_file_does_not_seat_someone_who_has_left(table):
    await table.start("delta")
    await table.cat.do("character import", file=("Ahab.txt", b"Whaler 9"))
    await table.cat.press("Ask the GM")
    await table.gm.do("gm panel")
    await table.gm.press("Decide")
    await table.cat.do("game leave")
    says(await table.gm.press("GM: accept"), "no longer at this table")


async def test_catch_up_counts_the_requests_that_it_has_no_room_for(table):
    await a_tested_sailor(table)
    for skill in ("Knots", "Singing", "Fishing", "Whittling", "Dancing"):
        await ask(table.ann, skills=f"Sailor 2 > Navigation 4, Brawling 2, {skill} 1; Cook 1")
    await table.gm.do("gm panel")
    says(await table.gm.press("Decide 5 requests"), "and 1 more")
