"""Sheets that were written for other games or kept in notes, as both games read them."""

import pytest

from rules.core.words.refusals import Refusal
from rules.delta.skills import outline
from rules.escalation.stats import STANDARD_STATS, read_typed

FORMS = [
    ("+2 A, +1 B", None),
    ("+2 A\n+1 B", None),
    ("(+2) A\n(+1) B", None),
    ("- +2 A\n- +1 B", None),
    ("A Lv2, B level 1", None),
    ("A ур.2, B Stufe 1", None),
    ("Name,Level,Cost\nA,2,#DIV/0!\nB,1,", "“#DIV/0!”"),
    ("+2: A\n+1: B", None),
    ("A 14 (+2), B 12 (+1)", "“14”, “12”"),
    ("A +2 (14)\nB +1 (12)", "“14”, “12”"),
    ("| A | B |\n|-|-|\n| 14 (+2) | 12 (+1) |", "“14”, “12”"),
    ("Name\tScore\nA\t14 (+2)\nB\t12 (+1)", "“14”, “12”"),
    ("Name,Score,Modifier\nA,14,+2\nB,12,+1", "“14”, “12”"),
    ("Name,Level\nA,2.00E+00\nB,1E+00", None),
    ('Name,Level,Notes\nA,2,"old,\nand 3 more"\nB,1,', "“old, and 3 more”"),
    ("---\ntags: [pc]\ncreated: 2026-03-01\n---\nA 2\nB 1", "“tags: [pc]”, “created: 2026-03-01”"),
    ("+++\r\ndraft = 1\r\n+++\r\nA 2\r\nB 1", "“draft = 1”"),
    ("---\nA: 2\nB: 1\n---\n", None),
    ("---\nA 2\n---\nB 1", None),
    ("Fair (+2): A\nAverage (+1): B", "“Fair”, “Average”"),
    ("**+2 Fair:** A\n**+1 Average:** B", "“Fair”, “Average”"),
    ("Fair (+2)\n- A\nAverage (+1)\n- B", "“Fair”, “Average”"),
    ("Rank 2:\nA\nRank 1:\nB", "“Rank”, “Rank”"),
    ("A 2\nB 1\nGear: rope, lantern", "“Gear: rope, lantern”"),
    ("A 2\nEquipment - rope, lantern\nB 1", "“Equipment - rope, lantern”"),
    ("A - 2\nB 1\nCarries — 2 torches, rope", "“Carries - 2 torches, rope”"),
    ("A = 2\nB = 1\nSpeaks = French", "“Speaks = French”"),
    ("A 2\nCarries: 2 torches, rope\nB 1", "“Carries: 2 torches, rope”"),
    ("A 2\nB 1\nFears:\n- the dark", "“Fears:”, “the dark”"),
    ("A 2\nB 1\n## Story\nBorn at sea.", "“Story”, “Born at sea.”"),
    ("A 2\nB 1\nTotal 3", "“Total 3”"),
    ("```ansi\n\x1b[1;32mA\x1b[0m 2\nB 1\n```", None),
]


def delta(text):
    reading = outline.read(text)
    assert reading.mistakes == []
    return {skill.name: skill.level for skill in reading.skills}, reading.doubts


def escalation(text):
    reading = read_typed(text, ["A", "B", "C"])
    return reading.stats, reading.doubts


@pytest.mark.parametrize("read", [delta, escalation])
@pytest.mark.parametrize(("text", "left_out"), FORMS)
def test_a_sheet_is_read_as_meant_and_whatever_is_left_out_is_named(read, text, left_out):
    assert read(text) == ({"A": 2, "B": 1}, [f"Left out: {left_out}."] if left_out else [])


@pytest.mark.parametrize("read", [delta, escalation])
def test_a_rung_gives_its_number_to_every_name_on_it(read):
    assert read("Good (+3): C\nFair (+2): A, B")[0] == {"A": 2, "B": 2, "C": 3}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("料理Lv1", "料理"),
        ("料理ＬＶ．１", "料理"),
        ("料理レベル1", "料理"),
        ("요리L1", "요리"),
        ("CookingLvl1", "Cooking"),
        ("Prank 1", "Prank"),
        ("SeaLevel 1", "SeaLevel"),
        ("SQL1", "SQL"),
    ],
)
def test_the_word_for_a_level_needs_no_space_before_it(text, name):
    assert delta(text) == ({name: 1}, [])


@pytest.mark.parametrize(
    "level", ["ур.2", "ур. 2", "(ур. 2)", "уровень 2", "2 ур.", "niv. 2", "Nv2", "nível 2", "等级2"]
)
def test_the_word_for_a_level_can_be_in_another_language(level):
    assert delta(f"Готовка {level}") == ({"Готовка": 2}, [])


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Kochen St.2", "“St.” is read as part of the name “Kochen St”."),
        ("Equipment - rope x2", "“Equipment - rope” is read as the name of one skill."),
    ],
)
def test_a_name_that_may_hold_a_word_for_level_or_a_label_is_shown_before_it_is_saved(text, doubt):
    assert delta(text)[1] == [doubt]


def test_a_name_with_a_dash_is_no_aside_where_it_comes_again():
    skills = outline.read("Sailor 2\n  Lore - old 3\nMonk 2\n  Lore - old").skills
    assert [skill.parents for skill in skills if skill.name == "Lore - old"] == [["Sailor", "Monk"]]


def test_a_skill_that_has_its_level_elsewhere_is_on_no_ladder():
    assert delta("Sailor +2:\n  Knots\nKnots 3") == ({"Sailor": 2, "Knots": 3}, [])


def test_a_stat_can_have_the_word_for_a_level_after_it_or_in_its_name():
    assert read_typed("料理Lv1, Rank 2", ["料理", "Rank"]).stats == {"料理": 1, "Rank": 2}


@pytest.mark.parametrize("read", [delta, escalation])
@pytest.mark.parametrize("error", ["#DIV/0!", "#N/A", "#NAME?", "#WERT!", "Err:502"])
@pytest.mark.parametrize("text", ["Name\tLevel\nA\t{}\nB\t1", "B 1\nA {}", "A\tB\n{}\t1", "A,B\n{},1"])
def test_a_spreadsheets_error_in_place_of_a_number_is_named_as_one(read, text, error):
    with pytest.raises(Refusal) as refused:
        read(text.format(error))
    assert str(refused.value) == f"Line 2: “{error}” is a spreadsheet's error. Put the number in its place."


def test_a_missing_number_is_still_a_mistake():
    for text in ("Sailor: 2, Cook", "Sailor - 2, Cook", "Lore - old 2, Cook"):
        assert "Cook needs a level" in outline.read(text).mistakes[0]
    with pytest.raises(Refusal, match="“DEX” needs a name and a whole number"):
        read_typed("STR: 2\nDEX", STANDARD_STATS)


@pytest.mark.parametrize("text", ["Whip 3 Sword 2", "Whip", "Science, Biology 1 2"])
def test_the_example_in_a_skills_mistake_is_read_without_a_doubt(text):
    examples = [mistake.partition("as in ")[2].rstrip(".") for mistake in outline.read(text).mistakes]
    assert examples
    for example in examples:
        skills, doubts = delta(example)
        assert skills and not doubts
