"""What people write for the story, with its formatting. A name is never prose: it goes through `escape`.

The text is read and written out again, so that each mark closes on the line where it opens, and all else is escaped.
Nothing in it can then reach the bot's own words, ping, mask a link or mention a command.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from bot.ui.text import BLANK, QUOTE, escape

_INNER_QUOTE = "┃ "
"""Discord draws no quote inside another."""
SPOILER = "||"

# Where Discord's Markdown is not CommonMark's. Italics and bold are left to the library.
_DISCORDS_OWN = re.compile(
    r"""
      (?P<line> \n (?P<quote> >>>[ ] | >[ ] | >(?=\n) )? (?P<bullet> [ ]{0,8} (?:[-*]|\d{1,3}\.) [ ] )? )
    | ``` (?P<listing> (?s:.+?) ) ```
    | (?P<code> ``[^\n]+?`` | `[^`\n]+` )
    | (?P<link> <https?://[^\s<>\[\]|`\\]+> | https?://[^\s<>\[\]|`\\*]*[^\s<>\[\]|`\\*_~.,:;!?'"”’] )
    | (?P<tag> <a?:\w{2,32}:\d{1,20}> | <t:(?:-\d{1,10}|\d{1,11})(?::[tTdDfFsSR])?> )
    | (?P<toggle> \|\| | ~~ )
    | \\ (?P<escaped> [^0-9A-Za-z\s] )
    | (?P<text> (?: (?!https?://) [^\n\\`*_~|<] )+ )
    """,
    re.VERBOSE,
)
_LANGUAGE = re.compile(r"[\w+-]{1,20}\n(?=\s*\S)")
_LIVE_IN_CODE = re.compile(r"(?<=\])(?=\()|(?<=<)(?=[@/#])|(?<=\|)(?=\|)|(?<=@)(?=everyone|here)")
"""Code has no escapes. These are broken up, in case one of Discord's clients ends it sooner than we do."""
_SENTENCES = re.compile(r".{20,}[.!?][\"”’']?(?= )")


@dataclass(frozen=True)
class _Span:
    text: str
    kind: Literal["text", "code", "listing", "tag"] = "text"
    """A listing is a block of code. A tag is a link, a server's emoji or a timestamp, in its angle brackets."""
    marks: tuple[str, ...] = ()
    """Those that it stands between, the outermost first."""


@dataclass
class _Line:
    quoted: bool = False
    bullet: str = ""
    spans: list[_Span] = field(default_factory=list)

    @property
    def is_listing(self) -> bool:
        return any(span.kind == "listing" for span in self.spans)

    @property
    def is_blank(self) -> bool:
        return not any(span.text.strip() for span in self.spans)

    def add(self, span: _Span) -> None:
        last = self.spans[-1] if self.spans else None
        if last and last.kind == span.kind and last.marks == span.marks and span.kind in ("text", "code"):
            self.spans[-1] = replace(last, text=last.text + span.text)
        else:
            self.spans.append(span)


# Reading


def _discords_own(state: StateInline, silent: bool) -> bool:
    found = _DISCORDS_OWN.match(state.src, state.pos)
    if found is None or found.lastgroup is None:
        return False
    kind = found.lastgroup
    content = found[kind]
    if kind == "link" and content.endswith(")") and content.count(")") > content.count("("):
        content = content[:-1].rstrip(".,!?")
        state.pos += len(content)
    else:
        state.pos = found.end()
    token = state.push(kind, "", 0)
    token.content = content
    token.meta = {"quote": found["quote"] or "", "bullet": found["bullet"] or ""}
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Read italics and bold. Unlike CommonMark, Discord does not mind what punctuation stands beside an asterisk."""
    start = state.pos
    first = len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    if state.src[start] == "*":
        for delimiter in state.delimiters[first:]:
            delimiter.open = bool(state.src[state.pos : state.pos + 1].strip())
            delimiter.close = not state.src[start - 1].isspace()
    return True


_PARSER = MarkdownIt("zero").enable("emphasis")
_PARSER.inline.ruler.at("text", _discords_own)
_PARSER.inline.ruler.at("emphasis", _emphasis)


def _tokens(text: str) -> list[Token]:
    """The text's tokens, in which each spoiler and strike that has an end and something inside opens and closes."""
    tokens = _PARSER.inline.parse(f"\n{text}", _PARSER, {}, [])
    opened: dict[str, int] = {}
    last_seen = 0
    for at, token in enumerate(tokens):
        mark = token.content
        if token.type == "toggle" and opened.get(mark, at) < last_seen:
            opener = tokens[opened.pop(mark)]
            opener.markup = token.markup = mark
            opener.nesting = 1
            token.nesting = -1
        elif token.type == "toggle":
            opened[mark] = at
        elif token.type != "line" and token.content.strip():
            last_seen = at
    return tokens


def _inline(code: str) -> str:
    """Code as it can stand between single backticks, with a look-alike for any of its own."""
    return code.replace("`", "ˋ")


def _span(token: Token, marks: Counter[str], quoted: bool) -> _Span:
    around = tuple(marks)
    around_code = (SPOILER,) if SPOILER in marks else ()
    match token.type:
        case "link":
            return _Span(f"<{token.content.strip('<>')}>", "tag", around)
        case "tag":
            return _Span(token.content, "tag", around)
        case "code" if code := token.content.strip("`"):
            return _Span(_inline(code), "code", around_code)
        case "listing":
            listing = token.content.replace(f"\n{QUOTE}", "\n") if quoted else token.content
            return _Span(listing, "listing", around_code)
        case _:
            return _Span(token.content, "text", around)


def _read(text: str) -> list[_Line]:
    """The text's lines. A listing has one to itself."""
    lines: list[_Line] = []
    marks: Counter[str] = Counter()
    quoted_to_the_end = False
    for token in _tokens(text):
        if token.nesting > 0:
            marks[token.markup] += 1
        elif token.nesting < 0:
            marks -= Counter([token.markup])
        elif token.type == "line":
            quoted_to_the_end |= token.meta["quote"] == ">>> "
            lines.append(_Line(quoted_to_the_end or bool(token.meta["quote"]), token.meta["bullet"]))
        elif token.content:
            _add(lines, _span(token, marks, lines[-1].quoted))
    return lines


def _add(lines: list[_Line], span: _Span) -> None:
    line = lines[-1]
    if line.is_listing and not span.text.strip():
        return
    if span.kind == "listing" and line.is_blank:
        lines[-1] = _Line(line.quoted)
    elif span.kind == "listing" or line.is_listing:
        lines.append(_Line(line.quoted))
    lines[-1].add(span)


# Writing


def _language_and_code(listing: str) -> tuple[str, str]:
    found = _LANGUAGE.match(listing)
    language = found[0].strip() if found else ""
    return language, listing.removeprefix(language).lstrip("\n").rstrip() or BLANK


def _body(span: _Span) -> str:
    match span.kind:
        case "text":
            return escape(span.text.strip()).replace("](", "]\\(")
        case "code":
            return f"`{_LIVE_IN_CODE.sub(BLANK, span.text)}`"
        case "listing":
            language, code = _language_and_code(span.text)
            return f"```{language}\n{_LIVE_IN_CODE.sub(BLANK, code)}\n```"
        case "tag":
            return span.text


def _between(before: tuple[str, ...], gap: str, after: tuple[str, ...]) -> str:
    """The marks that close and open between two spans. They hug the words, or Discord would show them."""
    kept = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(before, after, strict=False))))
    return "".join([*reversed(before[kept:]), gap, *after[kept:]])


def _written(spans: list[_Span]) -> str:
    written = ""
    marks: tuple[str, ...] = ()
    gap = ""
    for span in spans:
        is_text = span.kind == "text"
        if is_text and span.text[:1].isspace():
            gap = " "
        if is_text and not span.text.strip():
            continue
        written += _between(marks, gap if written else "", span.marks) + _body(span)
        marks = span.marks
        gap = " " if is_text and span.text[-1].isspace() else ""
    return written + _between(marks, "", ())


def _rows(line: _Line, quote: str) -> Iterator[str]:
    """A line as it is written, which for a listing takes several. `quote` is what a quoted one starts with."""
    for row in (line.bullet + _written(line.spans)).split("\n"):
        yield f"{quote}{row or BLANK}" if line.quoted and quote else row


def prose(text: str) -> str:
    """Prose for an embed that holds nothing else."""
    return "\n".join(row for line in _read(text) for row in _rows(line, QUOTE))


def quoted(text: str, lead: str = "") -> str:
    """Prose in a block of its own, to stand among the bot's words. `lead` is the bot's mark for what kind it is."""
    lines = _read(text)
    rows = [row for line in lines for row in _rows(line, "" if line.is_listing else _INNER_QUOTE)]
    if lead and (lines[0].is_listing or lines[0].bullet):
        rows.insert(0, lead)
    elif lead:
        rows[0] = f"{lead} {rows[0]}"
    return "\n".join(f"{QUOTE}{row or BLANK}" for row in rows)


def _on_one_line(text: str) -> list[_Span]:
    joined = _Line()
    for line in _read(text):
        for span in line.spans:
            if span.kind == "listing":
                _, code = _language_and_code(span.text)
                span = replace(span, kind="code", text=_inline(" ".join(code.split())))
            joined.add(span)
        if line.spans:
            joined.add(_Span(" "))
    return joined.spans


def gist(text: str, most: int) -> str:
    """The start of some prose, on one line: as many whole sentences as fit, or else the beginning of the first."""
    spans = _on_one_line(text)
    seen = "".join(span.text for span in spans).rstrip()
    if len(seen) <= most:
        return _written(spans)
    sentences = _SENTENCES.match(seen[: most + 1])
    room = sentences.end() if sentences else most - 1
    kept = []
    for span in spans:
        if room <= 0 or (span.kind == "tag" and len(span.text) > room):
            break
        kept.append(replace(span, text=span.text[:room]))
        room -= len(span.text)
    return _written(kept) + ("" if sentences else "…")
