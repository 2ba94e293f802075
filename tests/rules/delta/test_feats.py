import pytest

from rules.core.words.refusals import Refusal
from rules.delta import feats
from rules.delta.attention import health
from rules.delta.feats import FeatAttempt
from rules.delta.gear import carrying
from tests.rules.table import ANN, GM, facts


@pytest.fixture(autouse=True)
def fifteen_hp(party):
    party.play(GM, health.adjust, "Ada", -5, wound=False)


def attempt(feat, **options):
    """With 3 AP and a skill of 2."""
    return FeatAttempt(feat, "Explorer", 3, **options)


@pytest.mark.parametrize(
    ("tried", "free", "distance", "number"),
    [
        (attempt("run"), 20, 25, 5),
        (attempt("throw"), 20, 25, 3),
        (attempt("throw", grams=501), 19, 20, 1),
        (attempt("throw", grams=2000), 17, 25, 4),
        (attempt("long-jump", run_up=10), 120, 130, 5),
        (attempt("high-jump"), 40, 47, 4),
        (attempt("high-jump", run_up=50), 100, 101, 1),
    ],
)
def test_a_feat_is_free_up_to_its_limit_and_a_check_beyond(party, tried, free, distance, number):
    assert party.look(ANN, feats.feat_view, tried).free == free
    assert facts(party.play(ANN, feats.perform, tried, free), "feat") and not party.state.tests
    party.play(ANN, feats.perform, tried, distance)
    assert [test.number for test in party.state.open_tests()] == [number]


@pytest.mark.parametrize(("armour", "free"), [("Leather armour", 20), ("Chain mail", 10), ("Plate mail", 7)])
def test_mail_slows_a_run(party, armour, free):
    party.play(ANN, carrying.buy, armour)
    assert party.look(ANN, feats.feat_view, attempt("run")).free == free


def test_a_throw_hits_a_person_within_half(party):
    assert party.look(ANN, feats.feat_view, attempt("throw")).accurate == 10


@pytest.mark.parametrize("feat", feats.UNITS)
def test_the_gm_may_change_a_coefficient(party, feat):
    party.set(feat, "5")
    assert party.look(ANN, feats.feat_view, attempt(feat)).free == 100


def test_with_2d6_the_skill_stands_in_for_ap(party):
    party.set("dice", "2d6")
    assert party.look(ANN, feats.feat_view, attempt("run")).free == 19


@pytest.mark.parametrize(
    ("tried", "distance", "answer"),
    [
        (FeatAttempt("run", ap=16), 5, "15 AP free"),
        (FeatAttempt("run"), 0, "distance"),
        (attempt("run", run_up=-1), 5, "run-up"),
    ],
)
def test_an_impossible_feat_is_refused(party, tried, distance, answer):
    with pytest.raises(Refusal, match=answer):
        party.play(ANN, feats.perform, tried, distance)
