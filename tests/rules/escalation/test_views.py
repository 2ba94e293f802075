import pytest

from rules.core.words.refusals import Refusal
from rules.escalation import pacing, rolls, views
from tests.rules.table import ANN, BOB, GM, facts


def test_a_heros_stats_are_open_and_an_npcs_are_the_gms(table):
    assert list(table.look(BOB, views.hero_view, "Ada").stats.values()) == [3, 0, 2, 0, -1, 0]
    assert table.look(BOB, views.hero_view, "Ogre").stats is None
    assert table.look(GM, views.hero_view, "Ogre").stats["STR"] == 3
    with pytest.raises(Refusal, match="not yours"):
        table.look(BOB, views.roll_preview, "Ogre")


@pytest.mark.parametrize("person", [ANN, GM])
def test_every_previewed_outcome_is_what_the_roll_gives(table, person):
    table.play(GM, pacing.set_die, "trouble", 4)
    game, preview = table.game, table.look(person, views.roll_preview, position="dominant")
    for choice, outcomes in preview.outcomes.items():
        assert len(outcomes) == 2 * (preview.points + 1)
        for each in outcomes:
            table.game = game
            added = {"bonus": int(choice)} if preview.opposition else {"stat": choice}
            events = table.play(person, rolls.roll, position="dominant", die=each.die, points=each.points, **added)
            [rolled] = facts(events, "rolled")
            assert (rolled["total"], rolled["band"], rolled["ands"]) == (each.total, each.band, each.ands)
