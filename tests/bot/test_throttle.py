"""Sharing the processor under load."""

import asyncio
import time

from bot.delivery.throttle import GLOBAL_LIMIT, QUICK, Throttle
from bot.runtime.tasks import Gate


async def test_an_edit_waits_while_the_event_loop_is_kept_busy_and_then_goes():
    throttle = Throttle(GLOBAL_LIMIT)
    edit = asyncio.create_task(throttle.lull())
    for _ in range(20):
        await asyncio.sleep(0)
        time.sleep(2 * QUICK)  # noqa: ASYNC251 (as a move does)
    assert throttle.crowded
    assert not edit.done()
    await edit
    assert not throttle.crowded


async def most_inside(gate, visit):
    inside = []
    most = 0

    async def enter():
        nonlocal most
        async with gate.passing():
            inside.append(None)
            most = max(most, len(inside))
            await visit()
            inside.pop()

    await asyncio.wait_for(asyncio.gather(*(enter() for _ in range(5))), 30)
    return most


async def test_only_so_many_handlers_run_at_once():
    assert await most_inside(Gate(2, seconds=3600), lambda: asyncio.sleep(0)) == 2


async def test_slow_handlers_let_others_in_and_give_each_place_back_once():
    gate = Gate(2, seconds=0.01)
    assert await most_inside(gate, asyncio.Barrier(5).wait) == 5
    gate._seconds = 3600
    assert await most_inside(gate, lambda: asyncio.sleep(0)) == 2
