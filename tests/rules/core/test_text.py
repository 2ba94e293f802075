import pytest

from rules.core.words.refusals import Refusal, refuse_all
from rules.core.words.text import clean, fold, number, parts


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\ufeff  Old\tTom \r\n", "Old Tom"),
        ("Zoe\u0308", "Zoë"),
        ("A\u202eB\u200b\x00", "AB"),
        ("山田\u3000太郎", "山田 太郎"),
        ("👩\u200d🚀 D’Arcy", "👩\u200d🚀 D’Arcy"),
        ("x" * 40, "x" * 40),
    ],
)
def test_a_name_is_tidied_and_otherwise_kept_as_typed(typed, kept):
    assert clean(typed, "A name") == kept


@pytest.mark.parametrize("typed", ["", " \n", "\u200b", "\u200d", "\u3164", "\u2800 \u2800", "x" * 41])
def test_a_name_that_is_blank_or_too_long_is_refused(typed):
    with pytest.raises(Refusal, match="A name can"):
        clean(typed, "A name")


@pytest.mark.parametrize(("typed", "value"), [("3", 3), (" +3 ", 3), ("−3", -3), ("–3", -3), ("－１２", -12)])
def test_a_number_may_come_from_any_keyboard(typed, value):
    assert number(typed, "It") == value


@pytest.mark.parametrize("typed", ["", "three", "1.5", "1,000", "1_0", "9" * 5000])
def test_anything_else_is_not_a_number(typed):
    with pytest.raises(Refusal, match="whole number"):
        number(typed, "It")


def test_a_list_takes_any_comma_and_skips_blanks():
    assert parts("a, b;c、d，e\r\nf,,\u200b") == list("abcdef")


def test_names_that_differ_only_in_form_fold_alike():
    assert fold("ＳＴＲＡßＥ ") == fold("strasse")


def test_a_long_list_of_mistakes_is_cut_short():
    with pytest.raises(Refusal, match=r"\n11\n…and 8 more\.$"):
        refuse_all([str(n) for n in range(20)])
