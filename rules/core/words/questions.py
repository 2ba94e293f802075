"""Asking the person what they meant, from anywhere in a rule.

A rule never waits. `ask` refuses the move with a `Question`, and whoever ran the rule runs it again from the start
inside `answering`, where the same `ask` returns what was chosen.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from typing import TypeVar

from rules.core.words.refusals import Refusal
from rules.core.words.text import fold, listed, tag

T = TypeVar("T")
N = TypeVar("N", int, Decimal)

Chosen = Mapping[str, str]
"""The answers so far: the tag of each choice, by the key of its question."""

_chosen: ContextVar[Chosen] = ContextVar("chosen")


class Question(Refusal):
    """The move could mean several things. It is private, and must name only what its maker may know."""

    def __init__(self, text: str, choices: list[str]) -> None:
        super().__init__(f"{text} Choose from: {listed(choices)}.")
        self.text = text
        self.choices = choices
        self.key = tag("\n".join([text, *choices]))


@contextmanager
def answering(chosen: Chosen) -> Iterator[None]:
    token = _chosen.set(chosen)
    try:
        yield
    finally:
        _chosen.reset(token)


def ask(text: str, choices: Mapping[str, T]) -> T:
    """What stands under the label that the person chose. If the choices have changed since, they are asked again."""
    question = Question(text, list(choices))
    chosen = _chosen.get({}).get(question.key)
    for label, meaning in choices.items():
        if tag(label) == chosen:
            return meaning
    raise question


def set_or_add(typed: str, now: N, read: Callable[[str], N]) -> N:
    """A new value. With a sign, as in "+5", it could as well be a change to the present one."""
    text = fold(typed)
    if not text.startswith(("+", "-")):
        return read(typed)
    size = read(text[1:])
    if text.startswith("+"):
        choices = {f"Add {size}, making {now + size}": now + size, f"Set to {size}": size}
    else:
        choices = {f"Take away {size}, making {now - size}": now - size, f"Set to {-size}": -size}
    if not now:
        return next(iter(choices.values()))
    return ask(f"It is {now} now. What do you mean by {text}?", choices)
