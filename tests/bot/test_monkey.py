"""Random play through Discord. DICELESS_SEEDS=100 plays a hundred of each kind, and -s lists what none reached."""

import os
from random import Random, SystemRandom

import pytest

from bot.interactions.actions import ACTIONS
from bot.ui import forms
from tests.bot.monkey import GOALS, Adventurer, Experience, Monkey
from tools.reference import command_tree

SEEDS = range(int(os.environ.get("DICELESS_SEEDS", "1")))
LEAST_STEPS, MOST_STEPS = int(os.environ.get("DICELESS_STEPS", "50")), 1000
DEEDS = {"command", "button", "option", "form", "direct", "wait", "restart"}


@pytest.fixture(scope="module")
def experience():
    experience = Experience()
    yield experience
    names = {*ACTIONS, *(f"/{name}" for name in command_tree())}
    print("\nNever reached:", ", ".join(sorted(names - experience.tried.keys())))
    print("Always refused:", ", ".join(sorted(experience.tried.keys() - experience.worked)))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", GOALS)
@pytest.mark.parametrize("kind", [Monkey, Adventurer])
async def test_random_play_is_always_answered_within_limits_and_never_sticks(
    table, monkeypatch, experience, kind, system, seed
):
    monkeypatch.setattr(SystemRandom, "getrandbits", staticmethod(Random(seed).getrandbits))
    monkey = kind(table, system, seed, experience)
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


async def test_the_monkey_fails_on_a_button_that_is_not_understood(table, monkeypatch):
    monkey = Monkey(table, "delta", 0, Experience())
    await table.start("delta")
    monkeypatch.delitem(ACTIONS, "join")
    with pytest.raises(AssertionError, match="not understood: 'join'"):
        await monkey._press_action(table.ann, "join")


async def test_the_monkey_fails_on_a_form_that_is_not_understood(table, monkeypatch):
    monkey = Monkey(table, "delta", 0, Experience())
    await table.start("delta")
    await table.ann.do("character create")
    monkeypatch.setattr(forms, "answers", lambda data: {"renamed": "Zed"})
    with pytest.raises(AssertionError, match="not understood: 'create!'"):
        await monkey._fill(table.ann, table.ann.last)
