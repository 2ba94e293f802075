from unittest.mock import patch

import pytest

from bot.interactions.actions import ACTIONS
from rules.core.saved.events import KINDS
from tests.bot.conftest import simcord_bot, table

__all__ = ["simcord_bot", "table"]


@pytest.fixture(autouse=True)
def _forget_what_the_test_defines():
    with patch.dict(KINDS), patch.dict(ACTIONS):
        yield
