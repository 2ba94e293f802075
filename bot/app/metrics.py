"""Prometheus metrics and a health check. This is imported only if METRICS_PORT is set.

It watches the bot from outside, so that nothing is measured when nobody asks. No label holds a name, an id or text.
"""

import asyncio
import errno
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from time import monotonic

import aiohttp
import discord
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, disable_created_metrics
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from bot.app.client import Diceless
from bot.app.settings import BadSettings
from bot.runtime.clock import now
from storage import Unavailable

log = logging.getLogger(__name__)

BUCKETS = (0.05, 0.1, 0.25, 0.5, 1, 2, 3)
DATABASE_SECONDS = 2
PULSE_SECONDS = 0.25
STALL_SECONDS = 3
"""Discord waits this long for an answer."""
STALL_REMEMBERED = 30
"""Seconds. A stalled process cannot say so, so it says so afterwards."""


class _Moves(Collector):
    def __init__(self, bot: Diceless) -> None:
        self._bot = bot

    def collect(self) -> Iterator[CounterMetricFamily]:
        saved = self._bot.services.moves.count if self._bot.opened else 0
        yield CounterMetricFamily("diceless_moves", "Moves saved by this process", saved)


class _Errors(logging.Handler):
    def __init__(self, registry: CollectorRegistry) -> None:
        super().__init__(logging.ERROR)
        self._count = Counter("diceless_errors", "Errors in the log", registry=registry)

    def emit(self, record: logging.LogRecord) -> None:
        self._count.inc()


class _Monitor:
    def __init__(self, bot: Diceless) -> None:
        self._bot = bot
        self._stalled_until = 0.0
        disable_created_metrics()  # type: ignore[no-untyped-call]
        registry = CollectorRegistry()
        registry.register(_Moves(bot))
        ProcessCollector(registry=registry)
        self.errors = _Errors(registry)
        self._answers = Histogram(
            "diceless_answer_seconds", "From an interaction to its first response", buckets=BUCKETS, registry=registry
        )
        self._calls = Counter("diceless_discord_calls", "Calls to Discord", ["status"], registry=registry)
        self._calls.labels("429")  # So that an alert has a zero to start from.
        self._depth = Gauge("diceless_outbox_messages", "Messages yet to be delivered", ["kind"], registry=registry)
        self._age = Gauge("diceless_outbox_age_seconds", "The age of the oldest of them", ["kind"], registry=registry)
        self._lag = Histogram(
            "diceless_loop_lag_seconds", "How late the event loop runs", buckets=BUCKETS, registry=registry
        )
        self._healthy = Gauge("diceless_healthy", "1 if this part passes the health check", ["part"], registry=registry)
        self._expose = make_aiohttp_handler(registry)

    async def note_call(self, _session: object, _call: object, end: aiohttp.TraceRequestEndParams) -> None:
        self._calls.labels(end.response.status).inc()
        match end.url.parts:
            case ("/", "api", _, "interactions", id, _, "callback"):
                # An id holds the time when Discord made it, so this counts the wait in every queue on the way.
                waited = now() - discord.utils.snowflake_time(int(id)).timestamp()
                self._answers.observe(max(0, waited))

    async def note_lost_call(self, _session: object, _call: object, _failure: object) -> None:
        self._calls.labels("none").inc()

    async def watch_loop(self) -> None:
        while True:
            due = monotonic() + PULSE_SECONDS
            await asyncio.sleep(PULSE_SECONDS)
            lag = max(0, monotonic() - due)
            self._lag.observe(lag)
            if lag > STALL_SECONDS:
                self._stalled_until = now() + STALL_REMEMBERED

    async def _read_outbox(self) -> bool:
        """Bring the outbox's gauges up to date, and give whether the database answered. If not, they are left out."""
        backlogs = None
        if self._bot.opened:
            with suppress(Unavailable, TimeoutError):
                backlogs = await asyncio.wait_for(self._bot.store.outbox.backlogs(now()), DATABASE_SECONDS)
        self._depth.clear()
        self._age.clear()
        for backlog in backlogs or []:
            self._depth.labels(backlog.kind).set(backlog.messages)
            self._age.labels(backlog.kind).set(backlog.age)
        return backlogs is not None

    async def _examine(self) -> dict[str, bool]:
        parts = {
            "database": await self._read_outbox(),
            "gateway": self._bot.is_ready() and not any(shard.is_closed() for shard in self._bot.shards.values()),
            "loop": now() >= self._stalled_until,
        }
        for part, healthy in parts.items():
            self._healthy.labels(part).set(healthy)
        return parts

    async def health(self, _request: web.Request) -> web.Response:
        parts = await self._examine()
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def metrics(self, request: web.Request) -> web.StreamResponse:
        await self._examine()
        return await self._expose(request)


async def _listen(runner: web.AppRunner, address: str, port: int) -> None:
    site = web.TCPSite(runner, address, port)
    try:
        await site.start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadSettings(
                f"METRICS_PORT: port {port} is in use. Stop what has it, or choose another. Each process needs its own."
            ) from None
        raise BadSettings(
            f"METRICS_ADDRESS and METRICS_PORT: cannot listen at {site.name}. The address must be this machine's,"
            " and a port under 1024 may need privileges."
        ) from None
    log.info("Metrics are at %s/metrics, and the health check is at %s/health", site.name, site.name)


@asynccontextmanager
async def serving(bot: Diceless, address: str, port: int) -> AsyncIterator[None]:
    """Serve /metrics and /health for a bot that has yet to log in."""
    monitor = _Monitor(bot)
    bot.tracing.on_request_end.append(monitor.note_call)
    bot.tracing.on_request_exception.append(monitor.note_lost_call)
    app = web.Application()
    app.add_routes([web.get("/metrics", monitor.metrics), web.get("/health", monitor.health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    watching = asyncio.create_task(monitor.watch_loop())
    logging.root.addHandler(monitor.errors)
    try:
        await _listen(runner, address, port)
        yield
    finally:
        logging.root.removeHandler(monitor.errors)
        watching.cancel()
        await runner.cleanup()
