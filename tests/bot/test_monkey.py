"""Random play through Discord. DICELESS_SEEDS=100 plays a hundred games of each system."""

import os
from random import Random, SystemRandom

import pytest

from tests.bot.monkey import GOALS, Monkey

SEEDS = range(int(os.environ.get("DICELESS_SEEDS", "2")))
LEAST_STEPS, MOST_STEPS = int(os.environ.get("DICELESS_STEPS", "50")), 1000
DEEDS = {"command", "button", "option", "form", "direct", "wait", "restart"}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", GOALS)
async def test_random_play_is_always_answered_within_limits_and_never_sticks(table, monkeypatch, system, seed):
    monkeypatch.setattr(SystemRandom, "getrandbits", staticmethod(Random(seed).getrandbits))
    monkey = Monkey(table, system, seed)
    try:
        await monkey.begin()
        for step in range(MOST_STEPS):
            await monkey.step()
            if not (missing := [*monkey.goals(), *DEEDS - monkey.reached.keys()]) and step >= LEAST_STEPS:
                break
        assert not missing
        await monkey.finish()
    finally:
        print(*monkey.trail[-15:], dict(monkey.reached), sep="\n")
