import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.escalation import calls, chart, pacing, rolls, views
from rules.escalation.footing import OPPOSITION
from rules.escalation.prospects import call_prospects_view, prospects
from rules.escalation.state import EscalationSettings
from tests.rules.table import ANN, BOB, GM, asks, facts


def set_dice(table, escalation, trouble):
    table.play(GM, pacing.set_die, "escalation", escalation)
    table.play(GM, pacing.set_die, "trouble", trouble)


def roll(table, person, *args, **options):
    [rolled] = facts(table.play(person, rolls.roll, *args, **options), "rolled")
    return rolled


@pytest.mark.parametrize(
    ("totals", "band"), [((0, 1, 2, 3), "fail"), ((4, 5), "cost"), ((6,), "success"), ((7, 12), "style")]
)
def test_the_chart(totals, band):
    assert {chart.band(total) for total in totals} == {band}


@pytest.mark.parametrize(
    ("dice", "person", "choices", "result", "after"),
    [
        ((1, 1), ANN, {"stat": "STR"}, (4, "cost", 0), (2, 1)),
        ((4, 2), ANN, {"stat": "dex", "position": "desperate", "points": 2}, (6, "success", 0), (4, 3)),
        ((6, 3), GM, {"bonus": 3, "position": "dominant", "die": "escalation"}, (9, "style", 3), (1, 3)),
        ((1, 1), ANN, {"stat": "CHA"}, (0, "fail", 0), (2, 1)),
        ((2, 5), ANN, {"stat": "WIS", "position": "dominant", "die": "trouble"}, (5, "cost", 0), (2, 6)),
        ((5, 2), GM, {"character": "Ogre", "stat": "STR", "points": 2}, (7, "style", 1), (5, 3)),
        ((3, 3), ANN, {"position": "desperate"}, (3, "fail", 0), (4, 3)),
        ((3, 3), GM, {"position": "desperate"}, (3, "fail", 0), (3, 4)),
    ],
)
def test_position_picks_the_die_which_then_goes_up(table, dice, person, choices, result, after):
    set_dice(table, *dice)
    rolled = roll(table, person, **choices)
    assert (rolled["total"], rolled["band"], rolled["ands"]) == result
    assert tuple(table.state.dice.values()) == after


def test_a_six_can_be_made_to_stay(table):
    table.play(GM, sessions.change_setting, "at-six", "stays")
    set_dice(table, 6, 1)
    assert roll(table, ANN)["dice"] == {"escalation": 6, "trouble": 1}


def test_a_six_stays_in_a_game_stored_without_the_setting():
    assert EscalationSettings.model_validate({}).at_six == "stays"


@pytest.mark.parametrize(
    ("person", "choices", "answer"),
    [
        (ANN, {"points": 5}, "0 to 4 Hero"),
        (ANN, {"points": -1}, "0 to 4 Hero"),
        (GM, {"points": 4}, "0 to 3 Trouble"),
        (GM, {"bonus": 10**6}, "A bonus"),
        (ANN, {"bonus": 1}, "Only the GM"),
        (ANN, {"character": OPPOSITION}, "no longer in this game"),
        (ANN, {"character": "Ogre"}, "not yours"),
        (ANN, {"die": "trouble"}, "the die is Escalation"),
        (ANN, {"position": "dominant"}, "choose the die"),
        (ANN, {"action": "x" * 201}, "200 characters"),
    ],
)
def test_an_illegal_roll_is_refused(table, person, choices, answer):
    with pytest.raises(Refusal, match=answer):
        roll(table, person, **choices)


def previewed(table, person, stat, points=0, **choices):
    preview = table.look(person, views.roll_preview, stat=stat, **choices)
    shown = preview.outcomes[stat][points]
    seen = rolls.Previewed(preview.stamp, shown.total)
    return {"stat": stat, "die": shown.die, "points": points, "previewed": seen, **choices}


def test_a_previewed_roll_is_made_once(table):
    press = previewed(table, ANN, "STR")
    assert roll(table, ANN, **press)["total"] == 4
    with asks(rolls.DICE_MOVED):
        roll(table, ANN, **press)


def test_the_oppositions_previewed_roll_outlasts_a_heros_and_is_made_once(table):
    press = {"bonus": 2, "previewed": rolls.Previewed(table.look(GM, views.roll_preview).stamp, 3)}
    roll(table, ANN)
    assert roll(table, GM, **press)["total"] == 3
    with asks(rolls.DICE_MOVED):
        roll(table, GM, **press)


@pytest.mark.parametrize(
    ("shown_on", "points", "rolled_on", "total", "spent"),
    [
        (1, 0, 2, 5, 0),
        (2, 0, 1, 4, 0),  # Lower, and the same outcome.
        (1, 2, 2, 6, 1),  # One of the two points is not needed.
        (1, 2, 5, 8, 0),
        (1, 1, 1, 5, 1),  # Nothing has moved, so a point that buys nothing is spent as asked.
        (4, 2, 5, 9, 1),
    ],
)
def test_a_press_stands_if_it_comes_out_no_worse(table, shown_on, points, rolled_on, total, spent):
    set_dice(table, shown_on, 1)
    press = previewed(table, ANN, "STR", points)
    set_dice(table, rolled_on, 1)
    rolled = roll(table, ANN, **press)
    assert (rolled["total"], rolled["points"]) == (total, spent)


@pytest.mark.parametrize(("shown_on", "rolled_on"), [(6, 1), (5, 4), (3, 2)])
def test_a_press_that_would_come_out_worse_rolls_nothing(table, shown_on, rolled_on):
    set_dice(table, shown_on, 1)
    press = previewed(table, ANN, "STR")
    set_dice(table, rolled_on, 1)
    with asks(rolls.DICE_MOVED):
        roll(table, ANN, **press)


def test_a_press_rolls_nothing_once_its_points_have_gone_or_a_call_has_come(table):
    press = previewed(table, ANN, "STR", 2)
    table.play(GM, pacing.adjust_hero_points, "Ada", -3)
    with asks(rolls.DICE_MOVED):
        roll(table, ANN, **press)
    press = previewed(table, ANN, "STR")
    table.play(GM, calls.ask, "Ada", "CHA")
    with asks(rolls.DICE_MOVED):
        roll(table, ANN, **press)


def test_a_desperate_press_follows_the_lower_die(table):
    set_dice(table, 3, 3)
    press = previewed(table, ANN, "STR", position="desperate")
    roll(table, BOB)
    assert roll(table, ANN, **press)["die"] == "trouble"


@pytest.mark.parametrize("stat", [None, "CHA"])
@pytest.mark.parametrize(("position", "die"), [("dominant", "trouble"), ("daring", None), ("desperate", None)])
def test_a_call_shows_what_each_hero_then_gets_by_going_next(table, stat, position, die):
    set_dice(table, 2, 5)
    table.play(GM, calls.ask, "everyone", stat, position)
    [card] = table.state.calls
    ada, bo = table.look(BOB, call_prospects_view, card)
    assert (ada.stat, bo.stat) == (stat or "STR", stat or "INT")
    assert roll(table, ANN, stat=ada.stat, die=die)["total"] == ada.total
    assert table.look(BOB, call_prospects_view, card) == []


def test_an_npc_has_no_prospect_to_betray_its_stats(table):
    assert [each.name for each in prospects(table.state, table.state.characters.values())] == ["Ada", "Bo"]


def test_a_call_lends_its_stat_and_position_and_ends_when_all_have_rolled(table):
    table.play(GM, calls.ask, "everyone", "strength", "desperate")
    rolled = roll(table, ANN)
    assert (rolled["added"], rolled["position"]) == (3, "desperate")
    assert [call.heroes for call in table.state.cards()] == [[table["Bo"].id]]
    assert roll(table, BOB, stat="INT")["added"] == 1
    assert not table.state.calls


def test_an_unanswered_call_lapses_and_nothing_is_rolled(table):
    table.play(GM, calls.ask, "Ada")
    assert [event.kind for event in table.play(GM, sessions.resolve)] == ["lapsed"]
    assert not table.state.calls


def test_a_hidden_npc_appears_when_it_rolls(table):
    table.play(GM, cast.add_npc, "Spy", hidden=True)
    events = table.play(GM, rolls.roll, "Spy")
    assert [(e.kind, e.facts["who"]["text"]) for e in events] == [("appeared", "Spy"), ("rolled", "Spy")]
