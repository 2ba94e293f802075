import pytest

from rules.delta.model.settings import DeltaSettings
from rules.delta.skills import trees
from tests.rules.delta.party import read_skills

PROFESSOR = (
    "Professor 1 > Archeology 2 > Legends 3, Excavation 3, Explore 3 > Whip 3;"
    "Professor > Teaching 2 > History 3; Archeology > History"
)


def test_the_books_professor_costs_twenty_and_has_history_under_two_parents():
    tree = read_skills(PROFESSOR)
    assert sum(skill.level for skill in tree) == 20
    assert tree[-1].parents == ["Teaching", "Archeology"]
    assert list(map(trees.depths(tree).get, ["Professor", "Teaching", "History", "Whip"])) == [1, 2, 3, 4]
    assert not trees.breaches(tree, 50, DeltaSettings())


@pytest.mark.parametrize(("roots", "legal"), [(50, True), (51, False)])
def test_fifty_roots_of_level_one_are_legal(roots, legal):
    tree = read_skills(",".join(f"Root{n}x 1" for n in range(roots)))
    assert (not trees.breaches(tree, 50, DeltaSettings())) == legal


@pytest.mark.parametrize(
    ("text", "cap", "legal"),
    [
        ("A 3", True, False),
        ("A 10", False, True),
        ("A 2 > B 4 > C 6", True, True),
        ("A 2 > B 4 > C 6; A > C", True, False),
    ],
)
def test_a_level_is_at_most_twice_its_shortest_depth(text, cap, legal):
    assert (not trees.breaches(read_skills(text), 50, DeltaSettings(depth_cap=cap))) == legal


def test_a_tree_is_magic_by_its_roots_name_or_by_a_mark():
    tree = read_skills("MAGIC to minds 1 > Sleep 1; Monk 1 > Prayer 1 [magic] > Bless 1; Actor 1 > Magic tricks 1")
    assert [skill.name for skill in trees.spells(tree)] == ["MAGIC to minds", "Sleep", "Prayer", "Bless"]
