"""Reading a large JSON text one value at a time, so that neither its size nor its shape decides the memory used."""

import json
import re
from collections.abc import Callable, Iterator

from rules.campaign.files.exports import TOO_DEEP, not_json, whole_number
from rules.core.words.refusals import Refusal

WINDOW = 64 * 1024
"""Characters that are read ahead."""
MOST_MARKS = 1_500_000
"""Commas and brackets in one value. The largest game that can be played has about a third as many."""
MOST_OBJECTS = 200_000
MOST_KEYS = 5000

_SPACE = re.compile(r"[ \t\r\n]*")
_LONGEST_TOKEN = 32
"""Of those that are not strings."""


def _too_large() -> Refusal:
    return Refusal("That file holds a move, or a state of play, larger than any game can have.")


class Scanner:
    def __init__(self, read: Callable[[int], str]) -> None:
        """Scan the text from `read`, which gives as many characters as it is asked for, or fewer at the end."""
        self._read = read
        self._text = ""
        self._at = 0
        self._lines_before = 0
        self._ended = False
        self._objects = 0
        self._decoder = json.JSONDecoder(object_hook=self._counted, parse_int=whole_number)

    def keys(self) -> Iterator[str]:
        """The keys of the object that comes next. The caller reads each one's value."""
        for _ in self._members("{", "}"):
            key = self.value(WINDOW)
            if not isinstance(key, str):
                raise self._fault("Expecting a name in double quotes")
            self._take(":")
            yield key

    def items(self, limit: int) -> Iterator[object]:
        """The items of the list that comes next, each of up to `limit` characters."""
        for _ in self._members("[", "]"):
            yield self.value(limit)

    def value(self, limit: int) -> object:
        self.peek()
        while True:
            self._objects = 0
            try:
                value, self._at = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                cut_short = error.msg.startswith("Unterminated") or error.pos > len(self._text) - _LONGEST_TOKEN
                if self._ended or not cut_short:
                    raise not_json(self._lines_before + error.lineno, error.msg) from None
                self._widen(limit)
            except (RecursionError, ValueError):
                raise Refusal(TOO_DEEP) from None
            else:
                return value

    def peek(self) -> str:
        """The next character that is not a space; empty at the end."""
        if len(self._text) - self._at < WINDOW:
            self._read_on(WINDOW)
        space = _SPACE.match(self._text, self._at)
        assert space
        if space.end() - self._at > WINDOW // 2:
            raise self._fault("Too much blank space")
        self._at = space.end()
        return self._text[self._at : self._at + 1]

    def end(self) -> None:
        if self.peek():
            raise self._fault("Extra data")

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._take(",")
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._fault(f"Expecting '{mark}'")
        self._at += 1

    def _read_on(self, size: int) -> None:
        if self._ended:
            return
        more = self._read(size)
        self._ended = len(more) < size
        self._lines_before += self._text.count("\n", 0, self._at)
        self._text = self._text[self._at :] + more
        self._at = 0

    def _widen(self, limit: int) -> None:
        """Read on by half as much again, so that little of what is counted lies beyond the value."""
        held = len(self._text) - self._at
        if held >= limit:
            raise _too_large()
        self._read_on(min(held // 2, limit - held) + _LONGEST_TOKEN)
        if sum(map(self._text.count, ",[{")) > MOST_MARKS:
            raise _too_large()

    def _counted(self, found: dict[str, object]) -> dict[str, object]:
        self._objects += 1
        if self._objects > MOST_OBJECTS or len(found) > MOST_KEYS:
            raise _too_large()
        return found

    def _fault(self, message: str) -> Refusal:
        return not_json(self._lines_before + self._text.count("\n", 0, self._at) + 1, message)
