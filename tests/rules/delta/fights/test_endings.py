"""A fight with one side left waits only for a GM who is running it."""

import pytest

from rules.campaign import sessions
from rules.delta.attention import health
from rules.delta.fights import plans
from rules.delta.foes import opposition
from rules.packs.playing import prep
from tests.rules.delta.fights.arena import Arena
from tests.rules.packs.samples import BELFRY, prepared
from tests.rules.table import ANN, GM, facts


@pytest.mark.parametrize(("action", "winner"), [("attack", "party"), ("yield", "foes")])
@pytest.mark.parametrize("foes", ["simple", "manual"])
def test_the_bot_ends_a_fight_or_a_round_that_it_was_handed(foes, action, winner):
    table = Arena("Sword", foes=foes).foe(hp=1).start()
    if foes == "manual":
        table.play(GM, opposition.hand_over, "simple")
    events = table.play(ANN, plans.submit, action)
    assert (facts(events, "won"), table.state.fight) == ([{"team": winner}], None)


def test_a_gm_who_took_the_round_back_is_asked():
    table = Arena("Sword", foes="simple").foe(hp=1).start()
    table.play(GM, opposition.hand_over, "manual")
    table.plan("Mara", "attack").go()
    assert table.state.fight.round.stage == "won"


def test_a_round_that_paused_for_a_ruling_is_ended_too():
    table = Arena("Sword", foes="simple").foe().start()
    table.play(ANN, plans.submit, "other", text="Drop the portcullis")
    table.play(GM, health.adjust, "Orc", -30)
    table.play(GM, sessions.resolve)
    assert table.state.fight is None


@pytest.mark.parametrize(("action", "passed"), [("attack", True), ("yield", False)])
def test_a_prepared_fight_that_the_bot_ends_has_its_outcome(action, passed):
    table = prepared(BELFRY, "Ada")
    table.play(GM, sessions.change_setting, "foes", "simple")
    table.play(GM, prep.start_scene, "The nave")
    table.play(GM, prep.begin, "Rush the stair")
    table.play(ANN, plans.submit, action)
    assert table.state.fight is None
    assert [each.passed for each in table.state.story.played] == [passed]
