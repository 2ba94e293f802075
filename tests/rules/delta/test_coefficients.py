"""The four coefficients of feats take fractions."""

import pytest

from rules.campaign import sessions
from rules.core.words.questions import Question
from rules.core.words.refusals import Refusal
from rules.delta import feats
from rules.delta.feats import FeatAttempt
from rules.delta.model.settings import DeltaSettings
from rules.packs.playing import prep
from tests.rules.packs.samples import BELFRY, prepared
from tests.rules.table import ANN, GM


def free(party, feat):
    """From 20 HP + 8 AP + skill 2."""
    return party.look(ANN, feats.feat_view, FeatAttempt(feat, "Explorer", 8)).free


@pytest.mark.parametrize(
    ("typed", "shown", "metres"),
    [
        *[(half, "0.5", 15) for half in ("0.5", "0,5", "1/2", ".5", ",5", "1 / 2", "½", "０.５０")],
        *[(more, "1.5", 45) for more in ("1 1/2", "1½", "3/2")],
        ("0.1", "0.1", 3),
        ("1/3", "1/3", 10),
        ("0,125", "0.125", 4),
        ("100", "100", 3000),
    ],
)
def test_a_fraction_is_read_as_typed_and_counts_exactly(party, typed, shown, metres):
    party.play(GM, sessions.change_setting, "run", typed)
    assert (party.state.settings.shown("run"), free(party, "run")) == (shown, metres)


@pytest.mark.parametrize("feat", ["run", "high-jump", "long-jump", "throw"])
def test_every_feat_has_one(party, feat):
    party.play(GM, sessions.change_setting, feat, "0.7")
    assert free(party, feat) == 21


@pytest.mark.parametrize("typed", ["0", "0.001", "101", "1/0", "1,000", "1e9", "nan", "half", "1.2.3", "9" * 5000])
def test_what_is_unclear_or_extreme_is_refused(party, typed):
    with pytest.raises(Refusal, match="value"):
        party.play(GM, sessions.change_setting, "run", typed)


def test_a_sign_asks_whether_to_add(party):
    with pytest.raises(Question, match="making 3/2"):
        party.play(GM, sessions.change_setting, "run", "+0.5")


def test_whole_numbers_that_were_stored_read_as_before():
    settings = DeltaSettings.model_validate_json('{"run": 2, "high_jump": 3}')
    assert [settings.shown(name) for name in ("run", "high-jump", "long-jump")] == ["2", "3", "4"]


def test_a_pack_gives_one_as_a_number():
    table = prepared(BELFRY + "\n[settings]\nrun = 0.5\n", "Ada")
    table.play(GM, prep.adopt_house_rules)
    assert table.state.settings.run == 0.5
