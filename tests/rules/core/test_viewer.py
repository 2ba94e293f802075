import pytest

from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.core.play.viewer import Viewer
from rules.core.words.refusals import Refusal, Unannounced
from tests.rules.table import ANN, BOB, CAT, GM, facts


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Everyone", ["Ada", "Bo"]),
        ("npcs", ["Guard 1", "Guard 2"]),
        ("guard", ["Guard 1", "Guard 2"]),
        ("bo、guard 2; Bo", ["Bo", "Guard 2"]),
        ("ada, ", ["Ada"]),
        ("guard (hidden)", ["Guard (hidden)"]),
    ],
)
def test_a_group_leaves_out_the_hidden_unless_they_are_named(table, typed, names):
    table.play(GM, cast.add_npc, "Guard", count=2)
    table.play(GM, cast.add_npc, "Guard", hidden=True)
    assert [each.name for each in table.look(GM, Viewer.find_all, typed)] == names


@pytest.mark.parametrize("lookup", [Viewer.find, Viewer.find_all, Viewer.controlled])
@pytest.mark.parametrize("ref", ["Spy", "s", "Spy (hidden)", "npcs", ",", None])
def test_a_refusal_is_the_same_whether_or_not_someone_is_hiding(table, lookup, ref):
    before = table.game
    table.play(GM, cast.add_npc, "Spy", hidden=True)
    answers = set()
    for game in (before, table.game):
        with pytest.raises(Refusal) as refusal:
            lookup(game.viewer(ANN), ref or table["Spy"].id)
        answers.add(str(refusal.value))
    assert len(answers) == 1


@pytest.mark.parametrize(
    ("person", "ref", "answer"), [(BOB, "Ada", "not yours"), (CAT, None, "not at this table"), (GM, None, "Name the")]
)
def test_people_play_only_their_own_characters(table, person, ref, answer):
    with pytest.raises(Refusal, match=answer):
        table.look(person, Viewer.controlled, ref)


def test_a_player_who_has_left_is_not_in_the_party(table):
    table.play(BOB, seating.leave)
    assert [each.name for each in table.look(GM, Viewer.party)] == ["Ada"]


def test_the_gm_cannot_reach_behind_a_screen_unannounced(table):
    with pytest.raises(Unannounced):
        table.look(GM, Viewer.behind_screen, "Ada")


def test_a_gm_who_moves_for_a_player_is_named(table):
    [acted] = facts(table.play(GM, cast.edit, "Ada", stats="STR 1"), "acted_for")
    assert (acted["seat"]["text"], acted["who"]["text"]) == ("Gwen", "Ada")
