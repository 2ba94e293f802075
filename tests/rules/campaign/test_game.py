"""Loading a saved game."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from rules import SYSTEMS
from rules.campaign.game import Systems
from rules.escalation.system import ESCALATION
from tests.rules.table import GM


@pytest.mark.parametrize(("systems", "key"), [(SYSTEMS, "delta"), (Systems([ESCALATION]), "escalation")])
def test_the_error_for_a_damaged_snapshot_quotes_none_of_it(systems, key):
    game = systems.new_game(systems.by_key[key], GM, chance=min)
    damaged = replace(game, snapshot=game.snapshot.replace(b'"session":1', b'"session":"a sealed bid"'))
    with pytest.raises(ValidationError, match="session") as error:
        damaged.viewer(None)
    assert "a sealed bid" not in str(error.value)
