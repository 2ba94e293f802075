import pytest

from rules.core.words.matching import existing, pick, search, suggested
from rules.core.words.questions import Meaning, Question, answering, ask, by_name
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from tests.rules.table import answered

NAMES = [
    *("Dan", "Daniel", "Guard 10", "D'Arcy", "サクラ", "Éowyn", "the door", "Dame Isolde", "🔥 Torch", "Søren"),
    *("C++", "C#", "Hand gun", "Locks", "Rocks", "🐉", "パン", "Team A"),
]
NAMED = [(name, name) for name in NAMES]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        *[
            ("dan", "Dan"),
            ("DANI", "Daniel"),
            ("ｇｕａｒｄ　１０", "Guard 10"),
            ("ｻｸﾗ", "サクラ"),
            (tag("Daniel"), "Daniel"),
        ],
        *[("guard10", "Guard 10"), ("guard #10", "Guard 10"), ("Guard-10", "Guard 10"), ("guard", "Guard 10")],
        *[("d’arcy", "D'Arcy"), ("darcy", "D'Arcy"), ("Eowyn", "Éowyn"), ("soren", "Søren"), ("handgun", "Hand gun")],
        *[("door", "the door"), ("a door!", "the door"), ("“The Door”", "the door"), ("torch 🕯️", "🔥 Torch")],
        *[("Isolde", "Dame Isolde"), ("iso", "Dame Isolde"), ("c++.", "C++"), ("🐉", "🐉"), ("team a", "Team A")],
        *[("Eve", None), ("odds", None), ("dorm", None), ("", None), ("🐍", None), ("ハン", None), ("?!", None)],
    ],
)
def test_a_name_is_found_exactly_then_loosely_then_by_a_word_or_a_beginning(typed, found):
    assert search(typed, NAMED, "thing") == found


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("dani el x", ["Daniel"]),
        ("c", ["C++", "C#"]),
        ("Lokcs", ["Locks"]),
        ("ocks", ["Locks", "Rocks"]),
        ("Guard 1", ["Guard 10"]),
        ("Isodle", ["Dame Isolde"]),
        ("the big red door", ["the door"]),
    ],
)
def test_several_matches_or_only_near_ones_are_a_question(typed, choices):
    with pytest.raises(Question) as asked:
        pick(typed, NAMED, "thing")
    assert list(asked.value.choices.values()) == choices
    assert answered(lambda: pick(typed, NAMED, "thing"), choices[-1]) == choices[-1]


def test_something_is_new_only_if_nothing_is_near_or_the_person_says_so():
    assert existing("Sailing", NAMED, "skill") is None
    assert existing("locks!", NAMED, "skill") == "Locks"
    assert answered(lambda: existing("Lokcs", NAMED, "skill"), "New skill") is None
    assert answered(lambda: existing("gun", NAMED, "skill"), "Hand gun") == "Hand gun"


def test_a_refusal_lists_what_would_do_and_never_quotes_a_tag():
    with pytest.raises(Refusal, match=r"no thing called “Eve”\. Choose from: Dan, Daniel"):
        pick("Eve", NAMED, "thing")
    with pytest.raises(Refusal, match=r"^That thing is no longer there\. Choose from: Dan"):
        pick(tag("Eve"), NAMED, "thing")


def test_two_questions_that_read_alike_each_get_their_own_answer():
    def both():
        return [ask("which", "Which?", by_name(names)) for names in ({"a": 1, "b": 2}, {"c": 3, "d": 4})]

    assert answered(both, "b", "c") == [2, 3]


@pytest.mark.parametrize(
    ("typed", "first"), [("eow", "Éowyn"), ("guard10", "Guard 10"), ("dan", "Dan"), ("lokcs", "Locks"), ("", "Dan")]
)
def test_suggestions_start_with_what_the_text_would_find(typed, first):
    assert suggested(typed, NAMES)[0] == first


def test_an_answer_outlasts_a_rewording_but_not_a_change_of_subject():
    def door(text, label, about):
        return ask("door", text, [Meaning("open", label, 1), Meaning("shut", "Leave it", 2)], about)

    with pytest.raises(Question) as asked:
        door("Open it?", "Open it", about="cellar")
    with answering({asked.value.stamp: next(iter(asked.value.choices))}):
        assert door("Ouvrir ?", "Ouvrir", about="cellar") == 1
        with pytest.raises(Question):
            door("Open it?", "Open it", about="attic")
