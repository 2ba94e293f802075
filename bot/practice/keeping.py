"""Keeping the practice table's game from one opening to the next. The simulated Discord itself keeps nothing."""

from collections.abc import Iterable
from pathlib import Path

import simcord

from bot.app.client import Diceless
from bot.delivery import names
from bot.delivery.trackers import LEASE, Access
from bot.runtime.clock import now
from storage.outbox import TRACKER

MOVES_SHOWN = 30
EVERY_GAME = 2**31 - 1


def file_for(system: str | None) -> Path:
    """Where a table is kept: in this folder, with one for each way of opening it."""
    return Path(f"practice-{system}.db" if system else "practice.db")


async def clear(bot: Diceless, channel: int, people: Iterable[int]) -> None:
    """Delete all that was kept."""
    for game in await bot.store.journal.ids_in_channel(channel, EVERY_GAME):
        await bot.store.journal.delete(game)
    for person in people:
        await bot.store.forget(person)


async def post_again(env: simcord.Env, bot: Diceless, channel: int) -> None:
    """Put the kept game's tracker and its latest messages into the new, empty channel."""
    outbox = bot.store.outbox
    [saved] = await bot.store.journal.in_channel(channel)
    await outbox.requeue(saved.id, since=saved.seq - MOVES_SHOWN, until=now() + LEASE)
    if tracker := await outbox.get(saved.id, TRACKER):
        await bot.services.delivery.post(saved, [tracker], Access(may_pin=True))
        await env.settle()
    await bot.services.delivery.post(saved, sorted(await outbox.unposted(saved.id), key=names.first_move))
    await env.settle()
