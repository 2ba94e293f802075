"""A GM who steps in while something of the pack is open, and what the pack may do with what is the GM's."""

import pytest

from rules.campaign import sessions
from rules.core.saved.events import GM as THE_GM
from rules.core.words.questions import GO_AHEAD, Question
from rules.delta.attention import health
from rules.delta.bids import bidding
from rules.escalation import calls, pacing
from rules.packs.playing import prep
from tests.rules.packs.samples import BELFRY, VAULT, adventure, narrated, prepared
from tests.rules.table import ANN, GM, asks, facts

OPEN = {
    "a check": (BELFRY, "Ada", "The nave", "Search the pews", "Caught"),
    "a fight": (BELFRY, "Ada", "The nave", "Rush the stair", "Caught"),
    "a roll": (VAULT, "Sable", "The door", "Pick the lock", "Rich"),
}


def opened(what):
    text, template, scene, beat, _ = OPEN[what]
    table = prepared(text, template)
    table.play(GM, prep.start_scene, scene)
    table.play(GM, prep.begin, beat)
    assert waiting(table)
    return table


def waiting(table):
    return [card for card in table.state.cards() if card.stage != "done"]


@pytest.mark.parametrize("what", OPEN)
@pytest.mark.parametrize("grade", ["success", "failure"])
def test_a_ruling_ends_what_it_rules_on(what, grade):
    table = opened(what)
    table.play(GM, prep.rule_on, OPEN[what][3], grade, confirmed=True)
    assert not waiting(table)
    assert [each.passed for each in table.state.story.played] == [grade == "success"]


@pytest.mark.parametrize("what", OPEN)
@pytest.mark.parametrize("way", ["prepared", "by hand", "ended"])
def test_leaving_a_scene_ends_what_was_open_in_it(what, way):
    table = opened(what)
    if way == "ended":
        table.play(GM, prep.end_scene, confirmed=True)
    else:
        table.play(GM, prep.start_scene, OPEN[what][4] if way == "prepared" else "The pub", confirmed=True)
    assert not waiting(table)
    assert table.state.story.played == []


def test_a_new_scene_asks_before_it_cancels_the_gms_own_call():
    table = prepared(VAULT, "Sable")
    table.play(GM, calls.ask, "Sable")
    with asks(GO_AHEAD, match="cancels a roll"):
        table.play(GM, prep.start_scene, "The door")
    assert facts(table.play(GM, prep.start_scene, "The door", confirmed=True), "lapsed")


def test_a_failure_that_waits_on_luck_is_played_before_the_scene_changes():
    table = opened("a check")
    table.play(ANN, bidding.bid, 1, "Searching")
    assert narrated(table.play(GM, prep.start_scene, "Caught")) == ["Only dust."]


@pytest.mark.parametrize(("rule", "name"), [(prep.begin, "Learn the hymn"), (prep.start_scene, "Caught")])
def test_a_fight_that_is_won_ends_with_its_outcome_when_the_gm_goes_on(rule, name):
    table = opened("a fight")
    table.play(GM, health.adjust, "Ringer", -2)
    table.play(GM, rule, name, confirmed=True)
    assert table.state.fight is None
    assert (table.state.story.played[0].beat, table.state.story.played[0].passed) == ("Rush the stair", True)


def test_a_ruling_on_an_open_test_befalls_only_those_who_were_in_it():
    table = prepared(BELFRY, "Ada", "Bo")
    table.play(GM, prep.start_scene, "The nave")
    table.play(GM, prep.begin, "Search the pews")
    table.play(GM, prep.rule_on, "Search the pews", "failure", confirmed=True)
    assert (table["Ada"].sheet.hp, table["Bo"].sheet.missing_hp) == (1, 0)


def threatened(foes="manual"):
    table = prepared(VAULT, "Sable")
    if foes != "manual":
        table.play(GM, sessions.change_setting, "foes", foes)
    table.play(GM, prep.start_scene, "The door")
    return table


@pytest.mark.parametrize(("answer", "points", "band"), [("Spend none", 0, "cost"), ("Spend 2", 2, "success")])
def test_a_gm_who_plays_the_foes_is_asked_before_a_threat_spends_trouble_points(answer, points, band):
    table = threatened()
    with pytest.raises(Question) as asked:
        table.play(GM, prep.begin, "He looks round")
    assert list(asked.value.choices.values()) == [
        "Spend none: the party succeeds at a Cost",
        "Spend 2: the party fails",
    ]
    [rolled] = facts(table.play(GM, prep.begin, "He looks round", answers=[answer]), "rolled")
    assert (rolled["points"], rolled["band"], table.state.points[THE_GM]) == (points, band, 2 - points)


def test_a_gm_is_not_asked_for_points_that_would_change_nothing():
    table = threatened()
    table.play(GM, pacing.adjust_trouble_points, -1)
    assert facts(table.play(GM, prep.begin, "He looks round"), "rolled")[0]["points"] == 0


def test_the_bot_spends_trouble_points_where_it_plays_the_foes():
    assert facts(threatened("simple").play(GM, prep.begin, "He looks round"), "rolled")[0]["points"] == 2


def test_an_adventure_asks_nobody_about_trouble_points_whatever_its_settings():
    text = VAULT.replace("hero-points = 2", 'foes = "manual"').replace('opens = "then"', "")
    assert facts(adventure(text, "Sable").choose(GM, "He looks round"), "rolled")[0]["points"] == 2
