import pytest

from tests.bot.play.screens import DAY, form, line, offers, pings, says, step_away, taps
from tests.bot.table import text_of


def dice(table):
    faces = line(table.tracker, "Escalation **")
    return [int(each) for each in faces if each in "123456"]


async def test_a_whole_session_and_the_start_of_the_next(table):
    gm, ann, bob = table.people[:3]
    await gm.do("game start", system="escalation", title="Salt Road")
    await gm.do("game settings", name="stats", value="Grit, Wits, Charm")
    await ann.do("character create", name="Ida", stats="Grit +3, wits −1")
    await taps(bob, "Join", "Make my own")
    await bob.fill(name="Oz", stats="Charm 2")
    await gm.do("npc add", name="Wolf", stats="Grit 2", count=2)
    says(table.tracker, "Salt Road", "Trouble Points", 3, "Ida", 4, "Oz", 4, "Wolf")
    assert [each.id for each in table.channel.pinned_messages()] == [table.find("Salt Road\nEsc").id]
    assert await ann.suggestions("roll", "stat") == ["Grit", "Wits", "Charm"]

    await ann.do("roll", stat="grit", action="Heave the gate")
    says(table.newest, "Ida", "Succeed at a Cost", "Heave the gate", 4)
    assert dice(table) == [2, 1]

    await gm.do("gm position", character="Oz", position="desperate")
    says(line(table.tracker, "Oz"), "Desperate")
    await bob.do("roll", stat="Charm", points=3)
    says(table.newest, "Oz", "Succeed", "Trouble", 1, "Charm", 2, 3, 6)
    says(line(table.tracker, "Oz"), 1)
    says(await bob.do("roll", stat="Charm", points=2), 1, 2)
    assert dice(table) == [2, 2]

    await ann.do("roll", stat="Grit", position="dominant", action="Leap")
    assert dice(table) == [2, 2]
    await ann.press("Trouble · 3 points")
    says(table.newest, "Succeed with Style", "2 Ands", "Leap", 8)
    assert dice(table) == [2, 3]

    await gm.do("npc edit", character="Wolf 2", stats="Wits 2")
    await gm.do("gm roll", character="Wolf 2", stat="Wits", points=1, action="Circle behind")
    says(table.newest, "Wolf 2", "Succeed", "Circle behind", 6)
    await gm.do("gm roll", bonus=-1, position="dominant", die="escalation")
    says(table.newest, "Fail", 1)
    says(line(table.tracker, "Trouble Points"), 2)
    assert dice(table) == [3, 4]

    await gm.do("gm note", character="Ida", text="Twisted ankle")
    await gm.do("gm hero-points", character="Ida", change=2)
    await gm.do("gm trouble-points", change=-1)
    says(line(table.tracker, "Ida"), 3, "Twisted ankle")
    says(line(table.tracker, "Trouble Points"), 1)
    await gm.do("gm note", character="Ida")
    assert "ankle" not in table.tracker

    await gm.do("gm ask", character="everyone", stat="Wits", position="daring")
    says(table.awaited, "Ida", "Oz")
    await table.restart()
    await taps(ann, "Roll", "Free")
    await taps(bob, "Roll", "Free")
    assert not table.awaited
    assert dice(table) == [5, 4]

    await gm.do("gm deescalate", die="escalation")
    says(await ann.press("GM: Trouble"), "GM")
    await gm.press("GM: Trouble")
    assert dice(table) == [4, 3]
    await gm.do("gm deescalate", die="trouble", reset=True)
    await gm.do("gm die", die="escalation", face=6)
    assert dice(table) == [6, 1]

    await gm.do("session end")
    says(await ann.do("roll"), "/session start")
    await gm.press("Next session")
    assert dice(table) == [1, 1]
    says(table.tracker, "Trouble Points", 3, "Ida", 4, "Oz", 4, "Session 2")
    assert "Desperate" not in table.tracker


async def test_the_panel_previews_exactly_and_spends_no_more_than_the_outcome_takes(table):
    ann, bob = table.ann, table.bob
    await table.start("escalation", "Brannoch", "Sable")
    says(line(await ann.press("Roll"), "STR"), "+3", 4, "At a Cost", "2 pts", "Succeed")
    await taps(ann, "STR", "Describe")
    says(await ann.fill(text="Lift the cart"), "Lift the cart", "2 points", 6, "Succeed")
    await bob.do("roll", stat="DEX")
    await ann.press("2 points")
    says(table.newest, "Brannoch", "Succeed", "Lift the cart", 6)
    says(line(table.tracker, "Brannoch"), 3)


async def test_the_gm_runs_the_opposition_from_the_panel(table):
    gm = table.gm
    await table.start("escalation", "Brannoch")
    await gm.do("game settings", name="hero-points", value="6")
    says(line(table.tracker, "Brannoch"), 6)
    await taps(gm, "GM", "NPCs", "Add: Brute")
    await gm.fill(seen="Hidden")
    assert "Brute" not in table.ann.screen()
    await gm.do("gm die", die="trouble", face=6)
    await taps(gm, "GM", "Roll", "Roll for Brute", "STR", "Free")
    says(table.newest, "Brute", "3 Ands", 9)
    assert dice(table) == [1, 1]
    await taps(gm, "GM", "Roll", "+2", "Position: Dominant", "Escalation · 1 point")
    says(table.newest, "Succeed at a Cost", 4)
    await step_away(table)
    await taps(gm, "GM", "Call on Brannoch")
    assert pings(table, table.ann) == 1
    await gm.do("gm panel")
    await gm.press("Go on without")
    assert not table.awaited


async def test_a_dominant_roll_never_loses_the_bonus_that_was_typed(table):
    gm = table.gm
    await table.start("escalation", "Brannoch")
    await gm.do("npc add", name="Brute")
    says(await gm.do("gm roll", bonus=5, position="dominant"), "+5", "Trouble", 6)
    says(await gm.do("gm roll", character="Brute", stat="STR", bonus=1, position="dominant"), "bonus", "Trouble", 5)
    await gm.do("gm roll", bonus=3, position="dominant")
    await gm.press("Trouble · Free")
    says(table.newest, "Succeed at a Cost", 4)


async def test_a_description_is_refused_before_the_preview_and_can_be_fixed(table):
    ann = table.ann
    await table.start("escalation", "Brannoch")
    says(await ann.do("roll", action="x" * 201), 200)
    await taps(ann, "Roll", "Describe")
    await table.gm.do("session end")
    await ann.fill(text="Lift the cart")
    assert offers(ann, "Fix")
    await table.gm.do("session start")
    await ann.press("Fix")
    assert form(ann) == {"text": "Lift the cart"}


async def test_a_call_is_answered_by_post_and_lapses_for_the_silent(table):
    await table.start("escalation", "Brannoch", "Sable")
    await table.gm.do("game settings", name="deadline", value="2 days")
    await table.gm.do("gm ask", character="everyone", stat="STR")
    says(await taps(table.ann.dm, "Roll", "Free"), "Brannoch", "Succeed at a Cost")
    await table.wait(2 * DAY + 1)
    assert "waiting" not in table.tracker.lower()
    assert dice(table) == [2, 1]
    await table.bob.dm.do("roll", stat="DEX", position="dominant", die="escalation")
    says(table.newest, "Sable", 5)


async def test_a_command_of_the_other_game_says_which_to_use(table):
    await table.start("escalation", "Brannoch")
    says(await table.ann.do("bid", ap=3), "Delta", "/roll")
    says(await table.ann.do("character edit", skills="Cook 2"), "stats")


@pytest.mark.parametrize(
    ("command", "options", "prospect"),
    [
        ("gm die", {"die": "escalation", "face": 5}, "DEX → 8"),
        ("gm position", {"character": "Sable", "position": "dominant"}, "DEX, Dominant → 6"),
        ("character edit", {"character": "Sable", "stats": "DEX 2"}, "DEX → 3"),
    ],
)
async def test_a_rounds_card_follows_whatever_changes_the_next_roll(table, command, options, prospect):
    await table.start("escalation", "Sable")
    await table.gm.do("gm die", die="trouble", face=3)
    await table.gm.do("npc add", name="Monster")
    await table.gm.do("combat start")
    await table.gm.do(command, **options)
    says(text_of(table.find("Going next")), "Sable", prospect)
