"""Asking the person something, from anywhere in a rule.

A rule never waits. It refuses the move with a `Question`, and whoever ran the rule runs it again from the start
inside `answering`, where the same call finds its answer and goes on.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from rules.core.words.refusals import Refusal
from rules.core.words.text import fold, listed, tag

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
N = TypeVar("N", int, Decimal, Fraction)

Chosen = Mapping[str, str]
"""The answers so far: the key of each choice, by the stamp of its question."""

GO_AHEAD = "go-ahead"
"""The key of a warning that a move would cancel or destroy something. One yes answers all of a move's warnings."""
AS_READ = "as-read"
"""The key of the question whether to save a sheet that may have been misread."""
YES = "yes"
"""The one answer to either, which is kept under the key itself."""

_chosen: ContextVar[Chosen] = ContextVar("chosen")


class Meaning(NamedTuple, Generic[T_co]):
    """One choice of a question."""

    key: str | int
    label: str
    value: T_co
    """What `ask` gives, if this is chosen."""


class Question(Refusal):
    """The move cannot go on until its maker has said more. It is private, and must name only what they may know.

    `key` says which question this is, and `about` what it is asked of, such as the name that was typed.
    """

    def __init__(self, key: str, text: str, choices: Mapping[str, str] | None = None, about: str = "") -> None:
        super().__init__(f"{text} Choose from: {listed(choices.values())}." if choices else text)
        self.key = key
        self.text = text
        self.choices = choices or {}
        """Their labels, by key."""
        self.about = about

    @property
    def stamp(self) -> str:
        """What an answer is kept under. It changes with the subject and the choices, and never with the wording."""
        return tag("\n".join([self.key, self.about, *self.choices]))


@contextmanager
def answering(chosen: Chosen) -> Iterator[None]:
    """Run something with these answers, and no others."""
    token = _chosen.set(chosen)
    try:
        yield
    finally:
        _chosen.reset(token)


@contextmanager
def going_ahead() -> Iterator[None]:
    """Say yes to every warning and doubt, where nobody is there to ask or they have been asked already."""
    with answering({**_chosen.get({}), GO_AHEAD: YES, AS_READ: YES}):
        yield


def is_agreed(key: str) -> bool:
    """Whether the person has said yes to `GO_AHEAD`, or to `AS_READ`."""
    return _chosen.get({}).get(key) == YES


def ask(key: str, text: str, choices: Iterable[Meaning[T]], about: object = "") -> T:
    """Give the value of what the person chose. If the subject or the choices have changed, they are asked again."""
    # A key may be someone's name, and a button can hold only its tag.
    by_key = {tag(str(choice.key)): choice for choice in choices}
    question = Question(key, text, {key: choice.label for key, choice in by_key.items()}, str(about))
    chosen = _chosen.get({}).get(question.stamp)
    if chosen not in by_key:
        raise question
    return by_key[chosen].value


def by_name(things: Mapping[str, T]) -> list[Meaning[T]]:
    """Make choices of things that the game knows by the names that people gave them."""
    return [Meaning(f"name:{name}", name, thing) for name, thing in things.items()]


def set_or_add(typed: str, now: N, read: Callable[[str], N]) -> N:
    """Read a new value. With a sign, as in "+5", it could as well be a change to the present one."""
    text = fold(typed)
    if not text.startswith(("+", "-")):
        return read(typed)
    size = read(text[1:])
    if text.startswith("+"):
        changing = Meaning("change", f"Add {size}, making {now + size}", now + size)
        setting = Meaning("set", f"Set to {size}", size)
    else:
        changing = Meaning("change", f"Take away {size}, making {now - size}", now - size)
        setting = Meaning("set", f"Set to {-size}", -size)
    if not now:
        return changing.value
    return ask("sign", f"It is {now} now. What do you mean by {text}?", [changing, setting], about=(now, text))
