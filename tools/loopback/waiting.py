"""Waiting for something that another process does."""

import asyncio


async def until(condition, within=10.0):
    """Return the first truthy result of `condition()`, or raise TimeoutError."""
    async with asyncio.timeout(within):
        while not (result := condition()):  # noqa: ASYNC110 (any condition may be asked, so no event can signal it)
            await asyncio.sleep(0.005)
    return result
