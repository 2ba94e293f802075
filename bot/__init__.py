"""Diceless on Discord. Importing this loads nothing else, since a worker process must stay small."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.app.client import Diceless


def create_bot(
    database_url: str,
    shard_count: int | None = 1,
    shard_ids: list[int] | None = None,
    tracker_interval: float = 5.0,
    pool_size: int = 8,
    calls_a_second: int = 50,
) -> "Diceless":
    """The client, not yet logged in. Its `close()` releases everything.

    If the shard count is None, Discord is asked for one.
    A game's tracker is edited at most once in `tracker_interval` seconds.
    At most `pool_size` connections are opened to PostgreSQL.
    At most `calls_a_second` rate-limited calls are made to Discord.
    """
    from bot.app.client import Diceless
    from bot.app.games import PRESENTERS

    return Diceless(PRESENTERS, database_url, shard_count, shard_ids, tracker_interval, pool_size, calls_a_second)
