import pytest

from rules.campaign.characters import cast
from rules.core.words.questions import Question
from rules.core.words.refusals import Refusal
from tests.rules.table import ANN, BOB, CAT, GM, answered

GUARDS = ["Guard 1", "Guard 2"]
PARTY = ["Ada", "Bo", "Allison"]


@pytest.fixture
def crowd(table):
    table.play(CAT, cast.create, "Allison")
    for name in ("Dame Isolde", "Smith, John", "John Doe", "Salt and Pepper"):
        table.play(GM, cast.add_npc, name)
    table.play(GM, cast.add_npc, "Guard", count=2)
    table.play(GM, cast.add_npc, "Wolf", count=2)
    return table


def found(table, typed, *answers, person=GM):
    return [who.name for who in answered(lambda: table.game.viewer(person).find_all(typed), *answers)]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        *[(typed, GUARDS) for typed in ("Guard", "Guards", "all the guards", "Guard 1 and Guard 2", "guard1 & guard2")],
        *[(typed, PARTY) for typed in ("all", "Everyone!", "the party", "PCs", "Ada, Bo, and Allison")],
        ("wolves", ["Wolf 1", "Wolf 2"]),
        ("Isolde", ["Dame Isolde"]),
        ("alli", ["Allison"]),
        (f"<@{BOB.id}>", ["Bo"]),
        (f"<@!{ANN.id}> <@{BOB.id}>", ["Ada", "Bo"]),
        ("@bob, guards,", ["Bo", *GUARDS]),
        ("Smith, John", ["Smith, John"]),
        ("Bo and salt and pepper", ["Bo", "Salt and Pepper"]),
    ],
)
def test_characters_are_found_as_people_name_them(crowd, typed, names):
    assert found(crowd, typed) == names


def test_a_list_that_can_be_read_in_two_ways_is_a_question(crowd):
    assert found(crowd, "Smith, John, Bo", "One") == ["Smith, John", "Bo"]
    assert found(crowd, "Smith, John, Bo", "Separately", "John Doe") == ["Smith, John", "John Doe", "Bo"]


def test_a_name_that_is_also_its_groups_is_a_question(table):
    table.play(GM, cast.add_npc, "Guard")
    table.play(GM, cast.add_npc, "Ada")
    assert found(table, "Guard, Ada") == ["Guard", "Ada"]
    table.play(GM, cast.add_npc, "Guard", count=2)
    assert found(table, "Guard", "All 3") == found(table, "Guards") == ["Guard", "Guard 2", "Guard 3"]
    assert found(table, "Guard", "Only") == ["Guard"]


@pytest.mark.parametrize("typed", ["gua", "Gaurd"])
def test_an_unclear_group_is_offered_whole(crowd, typed):
    assert found(crowd, typed, "Guard (all 2)") == GUARDS


def test_where_one_character_is_wanted_a_side_or_a_player_with_two_is_a_question(crowd):
    crowd.play(BOB, cast.create, "Cy")
    viewer = crowd.game.viewer(GM)
    assert answered(lambda: viewer.find("all"), "Bo").name == "Bo"
    assert answered(lambda: viewer.find(f"<@{BOB.id}>"), "Cy").name == "Cy"
    with pytest.raises(Refusal, match=r"^That person has no character in this game\.$"):
        viewer.find("<@123456789>")


@pytest.mark.parametrize("typed", ["Spy", "Spies", "spi", "Spyy", "hidden", "Guard 3", "gua", "NPCs", "Bo and spy"])
def test_a_player_gets_the_same_answer_whoever_is_hiding(crowd, typed):
    def answer():
        try:
            return found(crowd, typed, person=ANN)
        except Question as question:
            return question.text, question.choices
        except Refusal as refusal:
            return str(refusal)

    before = answer()
    crowd.play(GM, cast.add_npc, "Spy", hidden=True)
    crowd.play(GM, cast.add_npc, "Guard", hidden=True)
    assert answer() == before


def test_an_endless_list_is_refused(crowd):
    with pytest.raises(Refusal, match="A list can name"):
        found(crowd, "Bo," * 2000)
