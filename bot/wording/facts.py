"""An event's facts, ready to be put into a sentence."""

from collections.abc import Callable
from typing import Any

from bot.ui import bold, escape, minus

_NAMES = {"who", "names", "target", "opponent", "giver", "before"}


class Facts:
    """`facts["who"]` is Markdown, with users' text escaped and names in bold. `facts.who` is the fact itself."""

    def __init__(self, facts: dict[str, Any]) -> None:
        self._facts = facts

    def __getattr__(self, name: str) -> Any:
        return self._facts.get(name)

    def __getitem__(self, name: str) -> str:
        return _worded(self._facts.get(name), bold if name in _NAMES else escape)

    def some(self, name: str, phrase: str, otherwise: str = "") -> str:
        """A phrase, with the fact in place of "{}", if there is such a fact."""
        return phrase.format(self[name]) if self._facts.get(name) else otherwise

    def verb(self, one: str, several: str) -> str:
        return one if len(self.names) == 1 else several


Phrase = str | Callable[[Facts], str]


def _worded(value: Any, mark: Callable[[str], str]) -> str:
    if isinstance(value, list):
        return joined([_worded(each, mark) for each in value])
    if isinstance(value, dict):
        return mark(value["text"])
    return escape(value) if isinstance(value, str) else "" if value is None else minus(value)


def joined(parts: list[str], most: int = 12) -> str:
    if len(parts) > most:
        parts = [*parts[: most - 1], f"{len(parts) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
