import pytest

from tests.bot.conftest import simcord_bot, table

__all__ = ["simcord_bot", "table"]

FROZEN_GUILD = 1456074443980800029


@pytest.fixture
def simcord_env(simcord_env):
    """SimCord numbers the server, its channels and its people as it did when the fixtures were made.

    It counts them on from the slash commands, so otherwise one more command would orphan every saved game.
    """
    backend = simcord_env.backend
    millisecond, sequence = divmod(FROZEN_GUILD, 1 << 22)
    backend._sequences[millisecond] = sequence
    backend._reserved_ids = {id for id in backend._reserved_ids if id < FROZEN_GUILD}
    return simcord_env
