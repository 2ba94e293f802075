"""No control picks among rolls or tests in silence."""

from tests.bot.play.screens import offered, says, taps


async def two_heroes_pay_a_cost(table):
    await table.start("escalation")
    await table.ann.do("character create", name="Ida", stats="STR 3")
    await table.bob.do("character create", name="Jon", stats="STR 2")
    await table.ann.do("roll", stat="STR", points=0, action="Kick the door")
    await table.bob.do("roll", stat="STR", points=0)


async def test_the_panel_and_the_form_say_whose_cost_is_named(table):
    gm = table.gm
    await two_heroes_pay_a_cost(table)
    await gm.do("gm panel")
    assert [label for label in offered(gm) if "Cost" in label] == ["Name the Cost for Jon…", "Name the Cost for Ida…"]
    await gm.press("Name the Cost for Ida")
    assert gm.last.modal["title"] == "Name the Cost for Ida"
    assert gm.last.modal["components"][0]["description"] == "An earlier roll, with 1 other made since: Kick the door"
    await gm.fill(text="A splinter")
    says(table.newest, "Cost for Ida", "A splinter")


async def test_a_form_for_one_roll_does_not_name_the_cost_of_the_next(table):
    gm = table.gm
    await two_heroes_pay_a_cost(table)
    await taps(gm, "GM", "Name the Cost for Jon")
    opened = gm.last
    await table.bob.do("roll", stat="STR", points=0)
    says(table.newest, "Cost")
    says(await gm.fill(opened, text="A splinter"), "rolled again")


async def test_an_old_rolls_button_does_not_name_an_and_of_the_next(table):
    await two_heroes_pay_a_cost(table)
    await table.ann.do("roll", stat="STR", points=1)
    await table.ann.press("For you")
    panel = table.ann.last.response
    await table.ann.do("roll", stat="STR", points=0)
    says(await table.ann.press("Spend", on=panel), "rolled again")


async def test_roll_on_someone_elses_call_says_whose_it_is(table):
    await two_heroes_pay_a_cost(table)
    await table.gm.do("gm ask", character="Ida")
    says(await table.bob.press("Roll"), "Jon rolls", "call is for Ida", "would not answer it")
    assert "call is for" not in await table.ann.press("Roll")


async def two_checks(table):
    await table.start("delta", "Wren", "Maren")
    for name in ("Wren", "Maren"):
        await table.gm.do("check", character=name, task="climb", difficulty="6")
    await table.gm.do("gm panel")


async def test_the_gm_names_the_skills_that_fit_either_of_two_tests(table):
    await two_checks(table)
    await table.gm.press("Name the skills that fit, for Wren")
    await table.gm.fill(skills="Climbing")
    await table.ann.do("bid", ap=1, skill="Locks")
    await table.bob.do("bid", ap=1, skill="Fire")
    assert "Wren" in table.awaited  # Her bid needs a reason.
    assert "Maren" not in table.awaited


async def test_the_gm_is_asked_which_of_two_tests_goes_on(table):
    await two_checks(table)
    says(await table.gm.press("Go on without them"), "Which")
    await table.gm.press("🎯 Check: Maren")
    assert "Wren" in table.awaited
    assert "Maren" not in table.awaited


async def test_someone_with_two_losers_is_asked_who_calls_on_luck(table):
    await table.start("delta")
    for name in ("Ida", "Jon"):
        await table.ann.do("character create", name=name, skills="Sailor 2")
        await table.gm.do("check", character=name, task="steer", difficulty="6")
        await table.ann.do("bid", ap=2, character=name)
    says(await table.ann.do("luck", ap=2), "Who calls on luck")
    await table.ann.press("Ida")
    says(table.newest, "Ida", "calls on luck", "success")
