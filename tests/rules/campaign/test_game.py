"""Loading a saved game."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from tests.rules.campaign.tables import delta


def test_the_error_for_a_damaged_snapshot_quotes_none_of_it():
    game = delta().game
    damaged = replace(game, snapshot=game.snapshot.replace(b'"session":1', b'"session":"a sealed bid"'))
    with pytest.raises(ValidationError, match="session") as error:
        damaged.viewer(None)
    assert "a sealed bid" not in str(error.value)
