"""Whatever the rules can say has happened, the bot can put into words."""

import ast
import json
import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest

import rules
from bot import wording
from rules.core.events import Event
from rules.delta import state
from tests.rules.properties.moves import Dealer, opening

RECORDERS = {"whisper", "announce", "report", "mention", "tell", "disclose"}


def recorded():
    """The kind is a recorder's first or second argument, or else that of the test being opened."""
    kinds = set(get_args(state.Test.model_fields["kind"].annotation))
    for path in Path(rules.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] in RECORDERS:
                kinds |= {each.value for each in call.args[:2] if isinstance(each, ast.Constant)}
    return kinds


def released():
    """The kinds that some release wrote. Old logs hold them, whether or not the rules still do."""
    fixtures = (Path(__file__).parents[1] / "release").glob("format*/events.json")
    return {sample["event"]["kind"] for path in fixtures for sample in json.loads(path.read_text("utf-8"))}


def marked_up(fact):
    """With markup in all the text that a person typed."""
    if isinstance(fact, dict):
        return (
            fact | {"text": "[a](b)"} if fact.keys() == {"text", "by"} else {k: marked_up(v) for k, v in fact.items()}
        )
    return list(map(marked_up, fact)) if isinstance(fact, list) else fact


@pytest.mark.parametrize("system", ["escalation", "delta"])
def test_the_events_of_random_play_are_worded_with_no_gap_and_no_live_markup(system):
    kinds = set()
    for random in map(Random, range(2)):
        table = opening(system, random)
        for _ in range(150):
            outcome = Dealer(table.game, random).deal().on(table)
            for event in [] if isinstance(outcome, rules.Refusal) else outcome:
                text = wording.line(Event(**marked_up(event.model_dump())))
                assert not re.search(r"\bNone\b|\*{4}|[{}]|\[a\]", text), event
                kinds.add(event.kind)
    assert len(kinds) > 15


def test_every_kind_of_event_past_or_present_has_wording_and_no_wording_is_left_over():
    """An event with no wording would pass in silence, so the kinds are read from the rules' own source."""
    assert recorded() | released() == wording.PHRASES.keys() | {"undone"}
