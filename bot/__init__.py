"""Diceless on Discord."""

from bot.app.client import Diceless
from bot.app.games import PRESENTERS
from bot.delivery.pace import GLOBAL_LIMIT
from storage.store import POOL_SIZE

__all__ = ["Diceless", "create_bot"]


def create_bot(
    database_url: str,
    shard_count: int | None = 1,
    shard_ids: list[int] | None = None,
    tracker_interval: float = 5.0,
    pool_size: int = POOL_SIZE,
    calls_a_second: int = GLOBAL_LIMIT,
) -> Diceless:
    """The client, not yet logged in. Its `close()` releases everything.

    If the shard count is None, Discord is asked for one.
    A game's tracker is edited at most once in `tracker_interval` seconds.
    At most `pool_size` connections are opened to PostgreSQL.
    At most `calls_a_second` rate-limited calls are made to Discord.
    """
    return Diceless(PRESENTERS, database_url, shard_count, shard_ids, tracker_interval, pool_size, calls_a_second)
