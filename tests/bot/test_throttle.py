"""Sharing the processor and the rate limit under load. The throttle runs here on a clock that never waits."""

import asyncio
from bisect import bisect
from collections import defaultdict
from random import Random
from selectors import SelectSelector
from types import SimpleNamespace

import pytest
from yarl import URL

from bot.delivery.throttle import GLOBAL_LIMIT, LATE, QUICK, Lane, Throttle
from bot.runtime.tasks import Gate

A_CALL = SimpleNamespace(url=URL("http://127.0.0.1/api/v10/channels/1/messages"))
EDIT, TIDYING = Lane(), Lane(tidying=True)


class Clock(SelectSelector):
    """It jumps to the end of each wait of the event loop's. Work is time that is added by hand."""

    now = 0.0

    def select(self, timeout):
        self.now += timeout
        return []


@pytest.fixture
def simulate(monkeypatch):
    clock = Clock()
    loop = asyncio.SelectorEventLoop(clock)
    monkeypatch.setattr(loop, "time", lambda: clock.now)
    monkeypatch.setattr("bot.delivery.throttle.monotonic", loop.time)
    yield lambda play: loop.run_until_complete(play(clock))
    loop.close()


class Rush:
    """A minute of work that comes at random, and how long each kind waited to set off."""

    def __init__(self, clock):
        self.clock, self.throttle, self.random = clock, Throttle(GLOBAL_LIMIT), Random(0)
        self.waits, self.calls = defaultdict(list), []

    async def job(self, kind, lane, calls):
        since = self.clock.now
        if lane:
            await self.throttle.lull(lane)
        self.clock.now += 0.002
        if calls:
            call = SimpleNamespace()
            await self.throttle._before(None, call, A_CALL)
            self.calls.append(self.clock.now)
        self.waits[kind].append(self.clock.now - since)
        if calls:
            await asyncio.sleep(0.01)
            await self.throttle._after(None, call, None)

    async def stream(self, kind, a_second, lane=None, calls=True):
        at = 0
        async with asyncio.TaskGroup() as jobs:
            while (at := at + self.random.expovariate(a_second)) < 60:
                await asyncio.sleep(at - self.clock.now)
                jobs.create_task(self.job(kind, lane, calls))


def test_in_a_rush_results_go_at_once_and_what_is_out_of_date_goes_before_tidying(simulate):
    """About the mix of 65 moves a second, which want 62 calls where there are 50."""

    async def play(clock):
        rush = Rush(clock)
        await asyncio.gather(
            rush.stream("result", 11),
            rush.stream("tracker or card", 40, EDIT),
            rush.stream("unchanged tracker", 22, EDIT, calls=False),
            rush.stream("tidying", 11, TIDYING),
            rush.stream("tidying by token", 29, Lane(counted=False, tidying=True), calls=False),
        )
        return rush

    rush = simulate(play)
    longest = {kind: max(waits) for kind, waits in rush.waits.items()}
    assert longest["result"] < 0.5
    assert longest["tracker or card"] < 15
    assert longest["tidying by token"] < 1
    assert longest["tracker or card"] < longest["tidying"]
    assert max(bisect(rush.calls, at + 1) - number for number, at in enumerate(rush.calls)) <= GLOBAL_LIMIT


def test_after_a_restart_a_thousand_trackers_leave_places_for_results(simulate):
    async def play(clock):
        rush = Rush(clock)
        await asyncio.gather(rush.stream("result", 11), *(rush.job("tracker", EDIT, True) for _ in range(1000)))
        return rush.waits

    assert max(simulate(play)["result"]) < 0.5


@pytest.mark.parametrize(("busy_for", "goes_at"), [(1, 1), (60, LATE)])
def test_an_edit_waits_while_the_event_loop_is_kept_busy_but_not_for_ever(simulate, busy_for, goes_at):
    async def play(clock):
        edit = asyncio.create_task(Throttle(GLOBAL_LIMIT).lull(EDIT))
        while clock.now < busy_for and not edit.done():
            await asyncio.sleep(0)
            clock.now += 2 * QUICK  # As a move does.
        await edit
        return clock.now

    assert simulate(play) == pytest.approx(goes_at, abs=0.1)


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
