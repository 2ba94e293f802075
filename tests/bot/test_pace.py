"""What can wait makes way for the processor's other work."""

import asyncio
import time

from bot.delivery.pace import GLOBAL_LIMIT, QUICK, Pace


async def test_an_edit_waits_while_the_event_loop_is_kept_busy_and_then_goes():
    pace = Pace(GLOBAL_LIMIT)
    edit = asyncio.create_task(pace.lull())
    for _ in range(20):
        await asyncio.sleep(0)
        time.sleep(2 * QUICK)  # noqa: ASYNC251 (as a move does)
    assert pace.crowded
    assert not edit.done()
    await edit
    assert not pace.crowded
