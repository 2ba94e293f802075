"""Makes SimCord, a test harness with a stopped clock, keep real time for people.

Every use of its private names is in this file, and is why its version is pinned.
"""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord import _dpy_internals
from simcord.preview import Preview

BEAT = 0.5

_publish = Preview._publish
_is_intentional = _dpy_internals.is_intentional_wait_wakeup


def is_intentional_or_sleep(client: discord.Client, callback: Any, *details: Any) -> bool:
    """Otherwise every click waits, in real time, for any sleep that ends within five seconds."""
    is_sleep = getattr(callback, "__name__", "") == "_set_result_unless_cancelled"
    return is_sleep or _is_intentional(client, callback, *details)


def _publish_at_the_end(preview: Preview, page: Any, *, reason: Any = "action") -> None:
    """Focus on the newest message. Otherwise a page stays where it opened, and answers arrive out of sight."""
    if reason in ("initial", "action", "refresh"):
        page.target_id = max((message.id for message in preview.channel.history(viewer=page.viewer)), default=None)
        page.window_end_id = None
    _publish(preview, page, reason=reason)


@asynccontextmanager
async def simulate(bot: discord.Client) -> AsyncIterator[simcord.Env]:
    """Run the bot on a simulated Discord whose clock starts now, and close it afterwards."""
    simulation = simcord.run(bot, check_errors=False)
    simulation._env.backend.clock._epoch = datetime.now(UTC)
    simulation._env.backend.bot_user.name = "Diceless"
    try:
        with (
            patch.object(_dpy_internals, "is_intentional_wait_wakeup", is_intentional_or_sleep),
            patch.object(Preview, "_publish", _publish_at_the_end),
        ):
            async with simulation as env:
                yield env
    finally:
        await bot.close()


async def keep_time(env: simcord.Env, preview: Preview) -> None:
    """Until the preview is closed, let the bot's timers fire and show what they post."""
    turn = asyncio.Lock()  # SimCord refuses operations that overlap.
    act = preview._action
    touched: list[str] = []

    async def act_in_turn(context: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with turn:
            page, seen = preview._get_page(context), len(env.http_requests)
            # A page that is one refresh behind may still act, unless its target was among what changed.
            if not any(path.endswith(f"/{body.get('target_id')}") for path in touched):
                body = {**body, "published_revision": page.revision}
            receipt = await act(context, body)
            if len(env.http_requests) > seen:
                for other in preview._pages.keys() - {page.id, "python"}:  # The same table in other tabs.
                    if tab := preview._pages.get(other):
                        preview._publish(tab, reason="refresh")
            return receipt

    with patch.object(preview, "_action", act_in_turn):
        while True:
            await asyncio.sleep(BEAT)
            async with turn:
                if preview._closed:
                    return
                seen = len(env.http_requests)
                await env.advance_time(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
                # Refreshing on every beat would break open forms.
                if requests := env.http_requests[seen:]:
                    touched[:] = [request.path for request in requests]
                    await preview.refresh()
