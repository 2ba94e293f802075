"""An adventure's test that nobody answers is not a failure."""

import pytest

from rules.campaign import sessions
from tests.rules.packs.samples import PARTIES, adventure
from tests.rules.table import ANN, GM

LEDGE = """
title = "The Ledge"
game = "GAME"

[[scene]]
name = "The ledge"
way = [{ name = "On", to = "Home" }]

[[scene.deed]]
name = "Step out"
outcome = { then = "Hold on" }

[[scene.test]]
name = "Hold on"
opens = "then"
skills = "SKILL"
success = { go = "Home" }
failure = { go = "Lost" }

[[scene]]
name = "Home"
ending = "good"

[[scene]]
name = "Lost"
ending = "bad"
"""


@pytest.mark.parametrize("game", PARTIES)
def test_a_test_that_its_player_misses_is_asked_again_and_is_not_failed(game):
    skill = "Climbing" if game == "delta" else "STR"
    table = adventure(LEDGE.replace("GAME", game).replace("SKILL", skill), *PARTIES[game])
    table.play(GM, sessions.change_setting, "deadline", "24h")
    table.agree("Step out", ANN, GM)
    missed = table.state.story.running.card
    table.play(None, sessions.expire, missed)
    story = table.state.story
    assert story.ending is None
    assert story.running.beat == "Hold on"
    assert story.running.card > missed
