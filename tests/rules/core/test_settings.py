import pytest

from rules.campaign import sessions
from rules.core.saved.settings import read_duration, show_duration
from rules.core.words.refusals import Refusal
from rules.delta.model.settings import DeltaSettings
from rules.escalation.state import EscalationSettings
from tests.rules.table import ANN, GM, Table

EXAMPLES = [
    (system, name, example)
    for system, settings in [
        ("delta", DeltaSettings.for_a_new_game()),
        ("escalation", EscalationSettings.for_a_new_game()),
    ]
    for name, option in settings.options().items()
    for example in option.examples
    if option.show(option.read(example)) != settings.shown(name)
]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("10m", "10 minutes"),
        ("24H", "1 day"),
        ("2 days", "2 days"),
        ("1.5 hrs", "90 minutes"),
        ("1d, 12h", "36 hours"),
        ("１ week", "1 week"),
        ("Off", "none"),
    ],
)
def test_a_deadline_is_read_and_shown_in_a_form_that_reads_back(typed, shown):
    assert show_duration(read_duration(typed)) == shown
    assert read_duration(shown) == read_duration(typed)


@pytest.mark.parametrize("typed", ["", "10", "1 month", "31 days", "0.1m", "-1h", "1,5h"])
def test_an_unclear_or_extreme_deadline_is_refused(typed):
    with pytest.raises(Refusal, match="deadline"):
        read_duration(typed)


@pytest.mark.parametrize(("system", "name", "example"), EXAMPLES)
def test_every_suggested_value_is_taken_and_saved(system, name, example):
    table = Table(system)
    table.play(GM, sessions.change_setting, name, example)
    settings = table.state.settings
    assert getattr(settings, name.replace("-", "_")) == settings.options()[name].read(example)


@pytest.mark.parametrize(("typed", "value"), [("YES", True), ("no", False), ("On", True), ("false", False)])
def test_a_switch_takes_the_usual_words(typed, value):
    assert DeltaSettings.options()["ammunition"].read(typed) is value


@pytest.mark.parametrize(
    ("name", "value"), [("round-seconds", "3"), ("ap-cap", "0"), ("hp", "201"), ("dice", "d20"), ("injury", "some")]
)
def test_a_value_that_a_setting_does_not_offer_is_refused(name, value):
    with pytest.raises(Refusal, match="value"):
        Table("delta").play(GM, sessions.change_setting, name, value)


def test_only_the_gm_changes_a_setting():
    with pytest.raises(Refusal, match="Only the GM"):
        Table("delta").play(ANN, sessions.change_setting, "hp", "30")
