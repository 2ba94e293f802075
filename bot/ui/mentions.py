"""Commands that the bot names, as mentions that can be tapped. In text that went through `escape`, none is found."""

import re
from collections.abc import Mapping

from bot.ui.text import escape

_ids: dict[str, int] = {}
"""By each command's full name. They are the application's, so a process has one set."""

_WORDS = r"/(?P<words>[a-z][a-z-]*(?: [a-z][a-z-]*){0,2})(?![\w/])"
_NAMED = re.compile(rf"\\.|```(?s:.*?)```|`[^`\n]*`|<https?://[^>]*>|(?<![\w/:<]){_WORDS}")
"""An escaped character, code and a link match first, so that nothing is found in them."""
_ESCAPED = re.compile(rf"\\(?={_WORDS})")


def learn(ids: Mapping[str, int]) -> None:
    _ids.clear()
    _ids.update(ids)


def _command(words: str) -> str | None:
    """The name of the command that these words begin with, if any."""
    while words and words not in _ids:
        words = words.rpartition(" ")[0]
    return words or None


def _mention(found: re.Match[str]) -> str:
    name = _command(found["words"] or "")
    if name is None:
        return found[0]
    return f"</{name}:{_ids[name]}>{found['words'].removeprefix(name)}"


def tappable(text: str, spare: int) -> str:
    """Turn the commands named in a text into mentions, unless that would add more than `spare` characters."""
    if "/" not in text:
        return text
    linked = _NAMED.sub(_mention, text)
    return linked if len(linked) - len(text) <= spare else text


def escape_but_commands(sentence: str, typed: str) -> str:
    """Escape a sentence of the bot's own, but for the commands it names. One that is also in `typed` stays text."""

    def backslash(found: re.Match[str]) -> str:
        name = _command(found["words"])
        return "" if name and f"/{name}" not in typed else found[0]

    return _ESCAPED.sub(backslash, escape(sentence))
