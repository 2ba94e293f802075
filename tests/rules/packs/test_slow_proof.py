"""Slow Proof is fair, whatever is drawn. These tests give its answers away."""

from importlib.resources import files
from itertools import product

import pytest

from rules.campaign.characters import cast
from rules.delta.attention import attending
from rules.delta.bids import bidding
from rules.packs.playing import draws
from rules.story.views import journal_view
from tests.rules.packs.samples import adventure
from tests.rules.table import ANN, GM

TEXT = (files("rules") / "delta/adventures/slow-proof.toml").read_text(encoding="utf-8")
NIGHTS = {"fog lifted": "The fog", "horn stopped": "The foghorn", "power failed": "The power cut"}
HURTS = {"oven": "The oven cloth", "mousetrap": "The mousetrap"}
SLIPS = {"Marit": "The wireless", "Crake": "The thumb", "Edwin": "The slippers"}
ENDINGS = {"Marit": "Final approach", "Crake": "Checking out", "Edwin": "Warm bread"}
CALLS = {
    "Pim": ("Visit Pim in the lock-up", "Reading people"),
    "Marit": ("Find Marit in the car park", "Reading people"),
    "Crake": ("Tackle Crake at the hotel", "Questioning"),
    "Edwin": ("Call on Edwin at home", "Reading people"),
}


def in_the_street(*drawn, morning="as usual", watching=("the racks", "the bins")):
    table = adventure(TEXT, "Judge Amory")
    table.play(GM, draws.make, [morning, *drawn])
    for target in watching:
        table.play(GM, attending.attend, target, 3)
    table.choose(GM, "Look round, before Bray comes")
    table.vote(GM, "Leave, with your usual loaf")
    table.choose(GM, "Hear them out")
    table.vote(GM, "Follow Bray outside")
    return table


def call_on(table, suspect, watching=2):
    way, skill = CALLS[suspect]
    table.vote(GM, way)
    table.play(GM, attending.attend, suspect, watching)
    table.choose(GM, table.offered()[0][0])
    table.play(GM, bidding.bid, 5, "Noticing")
    table.play(GM, bidding.bid, skill=skill)


def accuse(table, suspect):
    table.vote(GM, "Go and give Bray a name")
    table.vote(GM, f"Accuse {suspect}")


@pytest.mark.parametrize(("night", "hurt", "killer"), list(product(NIGHTS, HURTS, ENDINGS)))
def test_the_hand_the_night_and_the_slip_convict_whoever_was_drawn(night, hurt, killer):
    table = in_the_street(night, hurt, killer)
    call_on(table, "Pim")
    call_on(table, killer)
    accuse(table, killer)
    for evidence in (HURTS[hurt], NIGHTS[night], SLIPS[killer]):
        table.choose(GM, evidence)
    assert (table.state.story.at, table.state.story.ending) == (ENDINGS[killer], "good")


def test_what_is_on_offer_does_not_give_the_draw_away():
    def offers(*drawn):
        table = in_the_street(*drawn)
        seen = [table.offered()]
        for suspect in ("Pim", "Marit", "Crake"):
            call_on(table, suspect)
            seen.append(table.offered())
        table.vote(GM, "Go and give Bray a name")
        return [*seen, table.offered()]

    first = offers("fog lifted", "oven", "Marit")
    assert offers("horn stopped", "mousetrap", "Crake") == first
    assert offers("power failed", "oven", "Edwin") == first


def test_the_right_name_for_the_wrong_reasons_convicts_nobody():
    table = in_the_street("fog lifted", "oven", "Edwin")
    call_on(table, "Edwin")
    accuse(table, "Edwin")
    table.choose(GM, "The mousetrap")
    table.choose(GM, "The foghorn")
    assert table.state.story.ending == "mixed"


@pytest.mark.parametrize(("killer", "watching", "seen"), [("Marit", 2, True), ("Marit", 0, False), ("Crake", 2, False)])
def test_a_hurt_hand_is_seen_only_by_watching_the_killer(killer, watching, seen):
    table = in_the_street("fog lifted", "oven", killer)
    call_on(table, "Marit", watching)
    assert any("blister" in clue for clue in table.look(GM, journal_view).clues) == seen


@pytest.mark.parametrize("watching", [2, 0])
def test_a_hand_is_evidence_only_if_somebody_saw_it(watching):
    table = in_the_street("fog lifted", "oven", "Marit")
    call_on(table, "Marit", watching)
    accuse(table, "Marit")
    evidence, _ = table.offered()
    assert ("The oven cloth" in evidence) == bool(watching)


def test_an_early_tide_leaves_time_for_two_calls():
    table = in_the_street("fog lifted", "oven", "Marit", morning="early tide")
    call_on(table, "Pim")
    call_on(table, "Marit")
    _, ways = table.offered()
    assert ways == ["Go and give Bray a name"]


def test_the_doctor_keeps_pim_until_the_third_call():
    table = in_the_street("fog lifted", "oven", "Marit", morning="doctor first")
    for suspect in ("Marit", "Crake"):
        assert "Visit Pim in the lock-up" not in table.offered()[1]
        call_on(table, suspect)
    assert "Visit Pim in the lock-up" in table.offered()[1]


def test_a_latecomer_is_as_tired_as_the_party_was_and_has_no_wounds():
    table = in_the_street("fog lifted", "oven", "Marit")
    table.play(ANN, cast.create, template="Tove")
    for who in (table["Judge Amory"], table["Tove"]):
        assert (who.sheet.hp, who.sheet.max_hp, who.sheet.wounds) == (7, 20, 0)


@pytest.mark.parametrize("eats", [True, False])
def test_whoever_attends_to_everything_must_eat_the_loaf_or_nod_off_and_lose_the_slip(eats):
    table = in_the_street("fog lifted", "oven", "Edwin", watching=("the racks", "the body", "the bins", "the yard"))
    for suspect in ("Pim", "Marit", "Edwin"):
        call_on(table, suspect, watching=3)
    if eats:
        table.choose(GM, "Eat the evidence (+4 HP)")
    accuse(table, "Edwin")
    evidence, _ = table.offered()
    assert ("The slippers" in evidence) == eats
    assert ("Hold up the loaf, and insult it" in evidence) != eats
