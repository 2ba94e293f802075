import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.escalation import calls, chart, pacing, rolls, views
from rules.escalation.footing import OPPOSITION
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


def test_a_previewed_roll_is_made_once_even_when_the_die_stays(table):
    table.play(GM, sessions.change_setting, "at-six", "stays")
    set_dice(table, 6, 1)
    stamp = table.look(ANN, views.roll_preview).stamp
    assert roll(table, ANN, stamp=stamp)["total"] == 6
    with asks(rolls.DICE_MOVED):
        roll(table, ANN, stamp=stamp)


def test_a_preview_goes_stale_when_someone_else_moves_the_die(table):
    stamp = table.look(ANN, views.roll_preview).stamp
    roll(table, BOB)
    with asks(rolls.DICE_MOVED):
        roll(table, ANN, stamp=stamp)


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
