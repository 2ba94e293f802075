"""Whatever the rules can say has happened, the bot can put into words."""

import json
import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from bot.app.games import PRESENTERS
from rules.core.saved.events import KINDS, Record
from rules.core.saved.table_events import TableEvent
from rules.core.words.refusals import Refusal
from rules.delta.events import DeltaEvent
from rules.escalation.events import EscalationEvent
from tests.rules.properties.moves import Dealer, opening


def released():
    """The kinds that some release wrote. Old logs hold them, whether or not the rules still do."""
    fixtures = (Path(__file__).parents[1] / "release").glob("*/events.json")
    return {sample["event"]["kind"] for path in fixtures for sample in json.loads(path.read_text("utf-8"))}


def marked_up(fact):
    """With markup in all the text that a person typed."""
    if isinstance(fact, dict):
        return (
            fact | {"text": "[a](b)"} if fact.keys() == {"text", "by"} else {k: marked_up(v) for k, v in fact.items()}
        )
    return list(map(marked_up, fact)) if isinstance(fact, list) else fact


@pytest.mark.parametrize("presenter", PRESENTERS, ids=lambda each: each.system.key)
def test_the_events_of_random_play_are_worded_with_no_gap_and_no_live_markup(presenter):
    kinds = set()
    for random in map(Random, range(2)):
        table = opening(presenter.system.key, random)
        for _ in range(150):
            outcome = Dealer(table.game, random).deal().on(table)
            for event in [] if isinstance(outcome, Refusal) else outcome:
                text = presenter.line(Record(**marked_up(event.model_dump())).event)
                assert not re.search(r"\bNone\b|\*{4}|[{}]|\[a\]", text), event
                kinds.add(event.kind)
    assert len(kinds) > 15


def test_every_kind_of_event_past_or_present_is_in_a_union_that_its_wording_must_cover():
    """mypy holds each game's wording to its union, so a class that left the union would lose its words in silence."""
    worded = {event.kind for event in get_args(TableEvent | EscalationEvent | DeltaEvent)}
    assert released() <= worded
    assert KINDS.keys() == worded
