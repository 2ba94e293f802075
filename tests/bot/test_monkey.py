"""Random play through Discord. DICELESS_SEEDS=100 plays a hundred of each kind, and -s lists what none reached."""

import os
from random import Random, SystemRandom

import pytest

from bot.interactions.actions import ACTIONS
from bot.ui import forms
from tests.bot.monkey.experience import Experience
from tests.bot.monkey.monkeys import Adventurer, Monkey

SEEDS = range(int(os.environ.get("DICELESS_SEEDS", "1")))
STEPS = int(os.environ.get("DICELESS_STEPS", "100"))


@pytest.fixture(scope="module")
def experience():
    experience = Experience()
    yield experience
    print(f"\n{experience.report()}")


@pytest.mark.parametrize("kind", [Monkey, Adventurer])
@pytest.mark.parametrize("system", ["escalation", "delta"])
@pytest.mark.parametrize("seed", SEEDS)
async def test_random_play_is_always_answered_within_limits_and_never_sticks(
    table, monkeypatch, experience, kind, system, seed
):
    monkeypatch.setattr(SystemRandom, "getrandbits", staticmethod(Random(seed).getrandbits))
    experience.watch(monkeypatch)
    monkey = kind(table, system, seed, experience)
    try:
        await monkey.play(STEPS)
    except Exception:
        print(*monkey.hands.trail[-15:], sep="\n")
        raise
    assert monkey.hands.done["command"] and monkey.hands.done["button"]


async def test_the_report_tells_what_worked_from_what_was_refused_or_never_reached(table, monkeypatch):
    experience = Experience()
    experience.watch(monkeypatch)
    await table.start("delta")
    await table.ann.do("scene end")
    await table.ann.say("hello")
    await table.gm.do("game delete")
    assert "/game delete" not in experience.worked
    await table.gm.press("Confirm")
    report = experience.report()
    assert "Slash commands: 2 of" in report and "Always refused: /scene end\n" in report
    assert "/Edit post" in report
    assert "Buttons and menu options: 1 of" in report and "direct messages: 1 of" in report


async def test_the_monkey_fails_on_a_button_that_is_not_understood(table, monkeypatch):
    monkey = Monkey(table, "delta", 0, Experience())
    await table.start("delta")
    monkeypatch.delitem(ACTIONS, "join")
    with pytest.raises(AssertionError, match="not understood: 'join'"):
        await monkey.hands.press_action(table.ann, "join")


async def test_the_monkey_fails_on_a_form_that_is_not_understood(table, monkeypatch):
    monkey = Monkey(table, "delta", 0, Experience())
    await table.start("delta")
    await table.ann.do("character create")
    monkeypatch.setattr(forms, "answers", lambda data: {"renamed": "Zed"})
    with pytest.raises(AssertionError, match="not understood: 'create!'"):
        await monkey.hands.fill(table.ann, table.ann.last)
