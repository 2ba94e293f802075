"""Asking the person what they meant, from anywhere in a rule.

A rule never waits. `ask` refuses the move with a `Question`, and whoever ran the rule runs it again from the start
inside `answering`, where the same `ask` returns what was chosen.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from rules.core.refusals import Refusal
from rules.core.text import listed, tag

T = TypeVar("T")

Chosen = Mapping[str, str]
"""The answers so far: the tag of each choice, by the tag of its question."""

_chosen: ContextVar[Chosen] = ContextVar("chosen")


class Question(Refusal):
    """The move could mean several things. It is private, and must name only what its maker may know."""

    def __init__(self, text: str, choices: list[str]) -> None:
        super().__init__(f"{text} Choose from: {listed(choices)}.")
        self.text = text
        self.choices = choices


@contextmanager
def answering(chosen: Chosen) -> Iterator[None]:
    token = _chosen.set(chosen)
    try:
        yield
    finally:
        _chosen.reset(token)


def ask(text: str, choices: Mapping[str, T]) -> T:
    """What stands under the label that the person chose. If that is no longer offered, they are asked again.

    A question is known by its text, so two in one move must read differently.
    """
    chosen = _chosen.get({}).get(tag(text))
    for label, meaning in choices.items():
        if tag(label) == chosen:
            return meaning
    raise Question(text, list(choices))
