"""The inner names that the tests of events and actions need. When one moves, mend it here."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import get_type_hints

from pydantic import TypeAdapter

from bot.interactions.actions import ACTIONS
from rules.core.words.refusals import Refusal
from tests.rules.properties.moves import Dealer, opening


@dataclass(frozen=True)
class Parameter:
    name: str
    read: Callable[[str], object]
    """Turns text from Discord into what the handler is given, or raises ValueError."""


def _reader(hint):
    return lambda text: TypeAdapter(hint).validate_python(text or None)


def arguments(action):
    """What an action reads from its identifier, in order."""
    handler = ACTIONS[action].handler
    hints = get_type_hints(handler, include_extras=True)
    _call, *parameters = inspect.signature(handler).parameters.values()
    positional = [each for each in parameters if each.kind is inspect.Parameter.POSITIONAL_OR_KEYWORD]
    return [Parameter(each.name, _reader(hints[each.name])) for each in positional]


def events_of_random_play(system, seed, moves):
    """Each as it would be stored."""
    random = Random(seed)
    table = opening(system, random)
    for _ in range(moves):
        outcome = Dealer(table.game, random).deal().on(table)
        if not isinstance(outcome, Refusal):
            yield from (event.model_dump(mode="json") for event in outcome)
