import re

import pytest

from rules.campaign.characters import cast
from rules.core.words.questions import AS_READ
from rules.core.words.refusals import Refusal
from rules.delta.sheets.characters import templates
from rules.delta.skills.branches import write_skills
from rules.delta.skills.outline import read
from tests.rules.delta.party import Party, read_skills
from tests.rules.table import CAT, GM, asks


def shape(text):
    return {skill.name: (skill.level, sorted(skill.parents), skill.magic) for skill in read_skills(text)}


@pytest.mark.parametrize(
    "typed",
    [
        "Sailor 2 > Knots 3, Oars 1; Cook 1",
        "Sailor(2)->Knots(3); sailor => Oars: 1;; Cook=1;",
        "Sailor 2 —> Knots [3], Oars - 1\nCook level 1.",
        "Skills - Sailor at 2 > Knots is 3, Oars at level 1; Cook 1",
        "Sailor,(2)\n,Knots,3\n,Oars,(1)\nCook,1",
        "Sailor 2 -- Knots 3, Oars 1\nCook Lv.1",
        "Ｓａｉｌｏｒ　２＞Ｋｎｏｔｓ（３）、Ｏａｒｓ１；Ｃｏｏｋ：１。",
        "\ufeffSailor 2\r\n\r\n\tKnots\t3\r\n \r\n\tOars\t1\r\nCook\t1\r\n",
        "Sailor 2\r\u3000Knots 3\r\u3000Oars 1\rCook 1",
        "Sailor 2\n• Knots 3\n• Oars 1\nCook 1",
        "- Sailor 2\n  – Knots 3\n  * Oars 1\n---\n- Cook 1",
        "1. Sailor 2\n   1) Knots 3\n   2) Oars 1\n2. Cook 1",
        "• Sailor 2 > Knots 3, - Oars 1; • Cook 1",
        "Sailor 2\n├─ Knots 3\n└─ Oars 1\nCook 1",
        "Sailor 2:\n\xa0\xa0Knots +3\n\xa0\xa0Oars 1\nCook 1",
        "- **Sailor** 2\n  - __Knots__ 3\n  - Oars `1`\n- **Cook 1**",
        "```text\r\nSailor 2\r\n  Knots 3\r\n  Oars 1\r\nCook 1\r\n```",
    ],
)
def test_a_tree_is_read_as_people_type_and_save_it(typed):
    assert shape(typed) == {
        "Sailor": (2, [], False),
        "Knots": (3, ["Sailor"], False),
        "Oars": (1, ["Sailor"], False),
        "Cook": (1, [], False),
    }


@pytest.mark.parametrize(
    "name", ["剣術", "コンピューター", "AK-47", "K9 handling", "Formula 1", "Web 2.0", "C#", "3D art", "Hide/seek"]
)
def test_a_name_may_hold_digits_marks_and_any_script(name):
    assert shape(f"{name} 2") == {name: (2, [], False)}


def test_japanese_needs_no_spaces():
    assert shape("侍２＞剣術３、弓術１") == shape("侍 2 > 剣術 3, 弓術 1")


@pytest.mark.parametrize(
    "typed",
    ["Whip 3 Sword 2", "Whip 3/Sword 2", "Whip 3. Sword 2", "Sailor 2: Knots 3", "Whip(3)Sword(2)", "Whip3 Sword2",
     "剣術3　弓術2", "剣術3。弓術2", "Whip 2.5", "Whip 2,5"],
)  # fmt: skip
def test_two_skills_run_together_are_never_taken_for_one(typed):
    with pytest.raises(Refusal, match="Put commas between skills"):
        read_skills(typed)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("Whip 11\n\nSword\nOars −1", "(?s)Line 1: Whip has level 11.*Line 4: Oars has level -1.*Line 3: Sword needs"),
        ("Whip 0", "from 1 to 10"),
        ("Whip 1, WHIP 2", "two levels"),
        ("A 1 > B 1 > A", "own ancestor"),
        ("A 1 > A", "own ancestor"),
        ("x" * 41 + " 1", "over 40 characters"),
        (">".join(f"s{n} 1" for n in range(13)), "12 skills deep"),
        (",".join(f"s{n} 1" for n in range(201)), "200 skills"),
        (" " * 40_001, "40,000 characters"),
    ],
    ids=range(9),
)
def test_mistakes_are_reported_together_with_their_lines(typed, answer):
    with pytest.raises(Refusal, match=answer):
        read_skills(typed)


@pytest.mark.parametrize(
    "text",
    ["A 1 > B 2 (Magic), Formula 1 2 > D 3 > E 1; B > D", *(each.sheet for each in templates())],
    ids=lambda text: text.split()[0],
)
def test_a_written_tree_reads_back_the_same(text):
    assert shape(write_skills(read_skills(text))) == shape(text)


@pytest.mark.parametrize(
    "typed",
    [
        "Sailor 2\n> Knots 3\n> Oars 1\nCook 1",
        "## Sailor 2\n- Knots 3\n- Oars 1\n## Cook 1",
        "# Skills\n## Sailor 2\n### Knots 3\n### Oars 1\n## Cook 1",
        "Sailor 2\n↳ Knots 3\n↳ Oars 1\nCook 1",
        "- Sailor 2\n-- Knots 3\n-- Oars 1\n- Cook 1",
        "* Sailor 2\n** Knots 3\n** Oars 1\n* Cook 1",
        "1. Sailor 2\n1.1 Knots 3\n1.2. Oars 1\n2. Cook 1",
        "1.\tSailor 2\n\ta.\tKnots 3\n\tb.\tOars 1\n2.\tCook 1",
        "Sailor 2\n|-- Knots 3\n`-- Oars 1\nCook 1",
        "Sailor 2 >\nKnots 3, Oars 1\nCook 1",
        "Skills: Sailor +2 > Knots lvl 3, and Oars | 1; Cook, level 1",
        "**Skills:**\n- [x] ⚓ *Sailor* 2\n  - [ ] [Knots](https://example.org) 3\n  - “Oars”.... 1\n- Cook x1",
        "Sailor-2 > Knots-3 and Oars (rank 1); Cook 1 pt",
        "Ida's skills:\n#Sailor 2 :anchor:\n||Knots +3|| / Oars +1\n#Hobbies\n#Cook 1",
        "Sailor 2 (Knots 3, Oars 1) · Cook 1",
        "Sailor,2\n,Knots,3\n,Oars,1\nCook,1",
        "Sailor,2,\nKnots,3,Sailor\nOars,1,Sailor\nCook,1,",
        'Skill;Level;Parent\r\n"Sailor";2;\r\nKnots;3,0;Sailor\r\n;;\r\nOars;1;Sailor\r\nCook;1;',
        "Parent skill\tLevel\tSkill name\n\t2\tSailor\nSailor\t3\tKnots\nSailor\t1\tOars\n\t1\tCook",
        "| Skill | Level |\n|:--|--:|\n| **Sailor** | 2 |\n| ↳ Knots | 3 |\n| ↳ Oars | 1 |\n| Cook | 1 |",
    ],
)
def test_a_tree_pasted_from_elsewhere_is_read_without_a_question(typed):
    assert shape(typed) == shape("Sailor 2 > Knots 3, Oars 1; Cook 1")
    assert read(typed).doubts == []


@pytest.mark.parametrize(
    ("typed", "meant", "doubt"),
    [
        ("Knots 3/4", "Knots 3", "3/4"),
        ("Knots 2-3", "Knots 2", "2-3"),
        ("3 Knots", "Knots 3", "first number"),
        ("Knots 3 (from the navy)", "Knots 3", "from the navy"),
        ("Ishmael\nKnots 3", "Knots 3", "Ishmael"),
        ("## At sea\n- Knots 3\n## Gear\n- Rope 2", "Knots 3", "Rope 2"),
        ("Knots,3\nTotal,3", "Knots 3", "Total"),
        ("~~Oars 1~~\nKnots 3", "Knots 3", "Oars"),
        ("HP: 6, Bite 2", "Bite 2", "HP: 6"),
        ("Armour 2, Bite 2", "Armour 2; Bite 2", "as a skill"),
        ("● Sailor 2\n○ Knots 3\n● Cook 1", "Sailor 2 > Knots 3; Cook 1", "under Sailor"),
        ("Sailor 2\n    Knots 3\n  Oars 1", "Sailor 2 > Knots 3, Oars 1", "under Sailor"),
        ("Fertigkeit;Stufe\nKnots;3", "Knots 3", "Fertigkeit"),
        ("Skill,Level,Notes\nKnots,3,navy", "Knots 3", "navy"),
        ("Science (Biology, Physics) 2", "Science (Biology, Physics) 2", "For a tree"),
        ("Bite +2d6", "Bite +2d 6", "one skill"),
        ("Bite 2, 6 hit points", "Bite 2", "6 hit points"),
    ],
)
def test_what_is_doubtful_is_read_and_reported(typed, meant, doubt):
    assert shape(typed) == shape(meant)
    assert doubt in " ".join(read(typed).doubts)


DRAWN = """\
Professor(1) -+- Archeology(2) -+- Legends(3)
              |                 +- Excavation(3)
              |                 +- Explore(3) --- Whip(3)
              |                 |
              +- Teaching(2) ---+- History(3)
"""


@pytest.mark.parametrize("drawn", [DRAWN, re.sub(" +", " ", DRAWN), DRAWN.translate(str.maketrans("-|+", "─│├"))])
def test_the_professor_is_read_as_the_book_draws_him(drawn):
    assert shape(drawn) == shape(
        "Professor 1 > Archeology 2 > Legends 3, Excavation 3, History 3, Explore 3 > Whip 3;"
        "Professor > Teaching 2 > History"
    )


def test_an_npcs_hp_is_not_a_skill():
    party = Party()
    party.play(GM, cast.add_npc, "Rat", skills="HP: 6, Bite 2")
    sheet = party["Rat"].sheet
    assert (sheet.max_hp, [skill.name for skill in sheet.skills]) == (6, ["Bite"])


def test_a_doubtful_name_is_asked_about_once():
    party = Party()
    with asks(AS_READ, match="Lore: Dragons 2"):
        party.play(CAT, cast.create, "Cy", skills="Lore: Dragons 2")
    party.play(CAT, cast.create, "Cy", skills="Lore: Dragons 2", confirmed=True)
    party.play(CAT, cast.edit, skills="Lore: Dragons 2\nCook 1")
    assert [skill.name for skill in party["Cy"].sheet.skills] == ["Lore: Dragons", "Cook"]
