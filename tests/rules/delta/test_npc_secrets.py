"""An NPC's sheet is the GM's, even in a test against it."""

import pytest

from rules.campaign.characters import cast
from rules.delta import feats
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.gear import carrying
from rules.delta.magic import casting
from rules.delta.views.tests import luck_view
from tests.rules.table import ANN, GM, facts


@pytest.fixture
def party(party):
    party.play(GM, cast.add_npc, "Vicar", skills="Lying 4; Magic 2 > Charm 2")
    return party


def heard(party, person):
    viewer = party.game.viewer(person)
    return [record for record in party.played.move.records if viewer.hears(record)]


def contest(party):
    party.play(GM, starting.contest, "Ada", "Vicar")
    party.play(GM, bidding.bid, 4, "Lying", reason="He is the killer")
    party.play(ANN, bidding.bid, 3, "Whip")


def test_a_contest_shows_a_liars_sum_and_only_the_gm_its_name(party):
    contest(party)
    assert facts(heard(party, ANN), "contested")[0]["si"] == 2
    assert "Lying" not in str(heard(party, ANN)) and "killer" not in str(heard(party, ANN))
    assert "Lying" in str(heard(party, GM))


@pytest.mark.parametrize(
    ("rule", "options"),
    [
        (starting.check, {"task": "Reply", "difficulty": "6", "skill": "Lying", "fits": "Charm"}),
        (feats.perform, {"attempt": feats.FeatAttempt("run", "Lying"), "distance": 90}),
        (casting.cast, {"spell": "Charm", "sustain": True}),
    ],
)
def test_nothing_else_outside_a_fight_names_an_npcs_skill(party, rule, options):
    party.play(GM, rule, character="Vicar", **options)
    told = str(heard(party, ANN))
    assert "Vicar" in told and "Lying" not in told and "Charm" not in told


def test_where_only_outcomes_are_shown_an_npcs_opponent_learns_only_their_own_sum(party):
    party.set("reveal", "outcome")
    contest(party)
    assert [record.kind for record in heard(party, ANN) if "score" in record.facts] == ["own_sum"]
    assert facts(heard(party, ANN), "own_sum")[0]["score"]["level"] == 3
    assert {option.band for option in party.look(ANN, luck_view).options} == {None}


def test_a_drug_can_be_given_to_an_npc_whatever_its_skills(party):
    for skill in ("Whip", "lying"):
        party.play(ANN, carrying.buy, "Drug", "Whip")
        party.play(ANN, carrying.give, "Vicar", "Drug", skill=skill)
    assert [item.skill for item in party["Vicar"].sheet.items] == ["", "Lying"]
