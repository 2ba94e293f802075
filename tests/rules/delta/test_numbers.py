import pytest

from rules.core.words.refusals import Refusal
from rules.delta.checks import numbers

BY_NAME = {
    "very easy": 2, "EASY": 4, "Usual action": 6, "a bit": 8, "difficult": 10, "Very  difficult": 14, "almost": 18,
    "strong light": 0, "flashlight in the dark": 8, "flashlight at dusk": 12,
    "anybody knows": 4, "well known": 6, "professional": 8, "Closed information": 10, "concealed": 12, "strictly": 14,
    "event at 20 m": 20, "strange event 20m": 15, "known person in ２０ metres": 15, "marked, 20": 20,
    "described 20": 25, " 7 ": 7, "１２": 12, "−3": -3,
}  # fmt: skip
HEARD = {"voice at 20 m": 20, "small voice at 20 m": 25, "calling at 20 m": 15, "big sound at 20 m": 15}


@pytest.mark.parametrize(("typed", "number"), (BY_NAME | HEARD).items())
def test_the_books_target_numbers(typed, number):
    assert numbers.read(typed) == (number, typed in HEARD)


@pytest.mark.parametrize("typed", ["", "voice", "very", "hard", "6.5", "1000", "usual +3", "voice at 1.5 m"])
def test_an_unclear_difficulty_is_refused(typed):
    with pytest.raises(Refusal, match=r"difficulty|target number"):
        numbers.read(typed)


@pytest.mark.parametrize("typed", ["", "voice 3"])
def test_every_suggestion_reads_as_the_number_it_shows(typed):
    assert all(each.endswith(f"({numbers.read(each)[0]})") for each in numbers.suggestions(typed))


@pytest.mark.parametrize("typed", ["well known", "Well-known (6)", "６"])
def test_a_rung_is_named_or_numbered(typed):
    assert numbers.read_rung(typed) == 6
