"""A sheet as people paste it, from notes, documents, spreadsheets and chats: its lines, without their decoration.

Every pattern here either has a bounded length or cannot fail after a long run, so reading takes linear time.
"""

import re
import unicodedata
from dataclasses import dataclass
from itertools import dropwhile, takewhile
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rules.core.words.grids import Grid, delimited
from rules.core.words.refusals import Refusal
from rules.core.words.text import listed, plain

MAX_LINES = 2000
MAX_MARKS = 5000

# Lists are left to `_MARKER`: people nest them by any indent and any bullet, which Markdown does not allow.
_BLOCKS = MarkdownIt("zero").enable(["table", "heading"]).disable("inline")
_INLINE = MarkdownIt("zero", {"maxNesting": 3}).enable(["emphasis", "backticks", "link", "escape", "entity"])
_MARKS = re.compile(r"[*_`\[\\&|]")
_FENCE = re.compile(r"^(?:```|~~~)\w*$|```")
_DISCORD = re.compile(r"\|\|(?=\w)|(?<=\w)\|\||<a?:\w{1,32}:\d{1,20}>|(?<!\S):[a-z_]{2,32}:")
"""Its spoiler bars and its emoji, as they are copied."""
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_FRONT_MATTER = re.compile(
    r"\s*+(---|\+\+\+) *+\r?\n(?P<inside>[\w -]{1,40}+[:=].*?)^(?:\1|\.\.\.) *+\r?$", re.DOTALL | re.MULTILINE
)
_SCORED = re.compile(
    r"(?<![\w.+-])(?:(?P<score>\d{1,3}) ?\( ?(?P<modifier>[+-]\d{1,2}|0) ?\)"
    r"|(?P<modifier_first>[+-]\d{1,2}) ?\( ?(?P<score_last>\d{1,3}) ?\))"
)
"""A score with its modifier, as other games' sheets have them: "14 (+2)", or "+2 (14)"."""
_FORMULA_ERROR = re.compile(r"(?<![\w#])(?:#N/A\b|#[A-Z][A-Z/0]{2,9}[!?]|Err:\d{3})")
"""What a spreadsheet shows in a cell that it could not work out, such as "#DIV/0!"."""
_STRUCK = re.compile(r"~~[^~\n]{1,120}~~")
_TIGHT_HEADING = re.compile(r"^(#{1,6})(?=[^\W\d])")
_STRAY_MARKS = re.compile(r"[*`]|__")

_LEAD = re.compile(r"(?P<indent>(?:[ │┃]|\|(?![-_]))*)(?P<twig>[├└┣┗╰][─━>-]*|[|`\\+][-_─]+>?)?")
_MARKER = re.compile(
    r" *(?:(?P<number>\d{1,3}(?:\.\d{1,3}){1,12}[.)]?(?= )|\(?\d{1,3}[.)](?=\D))"
    r"|(?P<letter>\(?(?:[a-zA-Z]|[ivx]{2,4})[.)](?= ))"
    r"|(?P<bullet>[-=]>|(?!- {1,9}1 )[-+](?!\d)|\*(?!\*+\w)|[>•·・‣●→⇒›»↳↪⤷➤►▶\uf0b7])"
    r"|(?P<hollow>[◦○]|o(?=  ))"
    r"|(?P<square>[▪■\uf0a7])"
    r"|(?P<box>\[[ xX✓]?\]))"
)
_DEPTHS = {"number": 1, "letter": 20, "bullet": 100, "hollow": 2000, "square": 4000, "box": 0}
"""At one indent, each kind of marker nests in those before it, as word processors have them."""

_SHEET_WORD = r"(?:skills?|skill tree|merits|stats?|abilities|attributes|character sheet|profession|hobby|hobbies)"
_TITLE = re.compile(
    rf"\W{{0,9}}(?:my |\w{{1,40}}'s )?{_SHEET_WORD}(?:\W{{1,9}}\d[\d of/]{{0,12}} points?)?\W{{0,9}}", re.IGNORECASE
)
_LABEL = re.compile(rf"{_SHEET_WORD}(?: ?: ?| - )(?=[+-]?\d{{0,3}} ?[^\W\d])", re.IGNORECASE)
_FRAME = re.compile(r"[📝🤫] .*|Played by .*|NPC")
_SECRET_NOTE = re.compile(r"^> 🤫.*(?:\n>.*)*", re.MULTILINE)
"""As the bot shows one on a sheet: a quote, of any number of lines."""

UNSPACED = r"(?<=[\u0e00-\u0eff\u1100-\u11ff\u2e80-\ud7af])"
_NEW_WORD = rf"(?:\b|{UNSPACED}|(?-i:(?<=[a-z])(?=[A-Z][A-Za-z]{{1,4}}\.?\d)))"
"""A word may start with no space before it: after a script that has none, or as in "CookLv1"."""
WORDS_FOR_LEVEL = "level|lvl|lv|rank|niveau|n[ií]vel|ni?v|livello|stufe|poziom|уровень|ур|рівень|レベル|等级|等級|레벨"
LEVEL_WORD = rf"{_NEW_WORD}(?P<word>{WORDS_FOR_LEVEL})\.? ?[:=]? ?"

_SEPARATOR = re.compile(r"\([^()]{0,60}\)|(?P<cut>,|(?<=[\d)\]✨]) ?(?:[·•|]|(?<= )(?:and|[&/]) ))", re.IGNORECASE)
_AND = re.compile(r"^(?:and|&) ")
_ONLY_A_NUMBER = re.compile(r"(?:level |lvl )?[+-]?\d{1,3}\.?", re.IGNORECASE)
_BRACKETS = {"(": ")", "[": "]"}

BODY = 7
"""As a heading's level: no heading."""


class Rank(NamedTuple):
    """How deeply a line is nested. It hangs from the nearest line above it that has a lower rank."""

    heading: int
    indent: int
    depth: int


@dataclass(frozen=True)
class TypedLine:
    number: int
    text: str
    rank: Rank
    marker: str
    """The kind of its bullet, if it has one."""

    @property
    def has_a_number(self) -> bool:
        return any(map(str.isdigit, self.text))


@dataclass(frozen=True)
class TypedPage:
    lines: list[TypedLine]
    left_out: list[str]


def bounded(text: str, limit: int, what: str) -> str:
    """Text made `plain`, and refused if over the limit before or after: one character can stand for eighteen."""
    if len(text) <= limit:
        text = plain(_COLOUR.sub("", text))
    if len(text) > limit:
        raise Refusal(f"{what} can be {limit:,} characters long.")
    return text


def _unmarked(text: str) -> str:
    if not _MARKS.search(text):
        return text
    return "".join(token.content for token in _INLINE.parseInline(text)[0].children or [])


def _line(number: int, source: str, heading: int) -> TypedLine:
    source = source.expandtabs(4)
    lead = _LEAD.match(source)
    assert lead
    text = _unmarked(source[lead.end() :])
    marker = "bullet" if lead["twig"] else ""
    depth = _DEPTHS.get(marker, 0)
    start = 0
    while (found := _MARKER.match(text, start)) and found.lastgroup:
        marker = marker or found.lastgroup
        depth += _DEPTHS[found.lastgroup] + found[0].rstrip(".").count(".")
        start = found.end()
    text = " ".join(_STRAY_MARKS.sub("", text[start:]).split())
    if label := _LABEL.match(text):
        text = text[label.end() :]
    return TypedLine(number, text, Rank(heading, len(lead["indent"]), depth), marker)


def _as_markdown(source: str) -> str:
    return _TIGHT_HEADING.sub(r"\1 ", _DISCORD.sub("", _FENCE.sub("", source)))


def _cells(row: SyntaxTreeNode) -> list[str]:
    return [_unmarked(cell.children[0].content) for cell in row.children]


def _without_front_matter(text: str) -> tuple[str, list[str]]:
    """Text less the properties at the top of a note, and those. They stay if there is no sheet below them."""
    found = _FRONT_MATTER.match(text)
    if found is None or not any(map(str.isdigit, text[found.end() :])):
        return text, []
    properties = [line.strip() for line in found["inside"].splitlines() if line.strip()]
    return "\n" * found[0].count("\n") + text[found.end() :], properties


def _without_scores(text: str) -> tuple[str, list[str]]:
    """Text with each modifier in place of the score that it goes with, and those scores."""
    scores = [found["score"] or found["score_last"] for found in _SCORED.finditer(text)]
    return _SCORED.sub(lambda found: found["modifier"] or found["modifier_first"], text), scores


def _refuse_formula_errors(text: str, left_out: set[str]) -> None:
    """Refuse a spreadsheet's error that would be read as part of a name or as a number."""
    for number, line in enumerate(text.splitlines(), 1):
        for error in _FORMULA_ERROR.findall(line):
            if error not in left_out and error != line.strip():
                raise Refusal(f"Line {number}: “{error}” is a spreadsheet's error. Put the number in its place.")


def read_page(text: str) -> TypedPage:
    """Read the lines of text that is `bounded` already. One that only says "Skills" or the like is dropped."""
    text, properties = _without_front_matter(text)
    text = _SECRET_NOTE.sub(lambda note: "\n" * note[0].count("\n"), text)
    text, scores = _without_scores(text)
    struck = _STRUCK.findall(text)
    sources = [_as_markdown(source) for source in _STRUCK.sub("", text).splitlines()]
    if len(sources) > MAX_LINES or len(_MARKS.findall(text)) > MAX_MARKS:
        raise Refusal(f"A sheet can have {MAX_LINES:,} lines, and {MAX_MARKS:,} marks of formatting.")
    headings = {}
    grids = {}
    for block in SyntaxTreeNode(_BLOCKS.parse("\n".join(sources))).children:
        assert block.map
        start, end = block.map
        if block.type == "heading":
            headings[start] = len(block.markup)
            sources[start] = block.children[0].content
        elif block.type == "table":
            titles, *body = [_cells(row) for row in block.walk() if row.type == "tr"]
            grids[start, end] = Grid([titles, [], *body])
    if not grids and (rows := delimited(sources)):
        grids[0, len(sources)] = Grid(rows)
    for (start, end), grid in grids.items():
        sources[start:end] = grid.lines
    lines = [_line(at + 1, source, headings.get(at, BODY)) for at, source in enumerate(sources)]
    worded = [line for line in lines if any(map(str.isalnum, line.text)) and not _TITLE.fullmatch(line.text)]
    cells = [cell for grid in grids.values() for cell in grid.left_out]
    _refuse_formula_errors(text, set(cells))
    return TypedPage(worded, properties + scores + struck + cells)


def unframed(lines: list[TypedLine], own: re.Pattern[str]) -> list[TypedLine]:
    """Lines less what the bot shows around a sheet: a note, who plays it, and those that match the game's `own`."""
    return [line for line in lines if not own.fullmatch(line.text) and not _FRAME.fullmatch(line.text)]


def entries(text: str) -> list[str]:
    """The items of a list in one line. A comma in brackets parts nothing, nor does one before a bare number."""
    cuts = [match.span() for match in _SEPARATOR.finditer(text) if match["cut"]]
    starts = [0, *(end for _, end in cuts)]
    ends = [*(start for start, _ in cuts), len(text)]
    found: list[str] = []
    for start, end in zip(starts, ends, strict=True):
        entry = _AND.sub("", text[start:end].strip())
        if found and _ONLY_A_NUMBER.fullmatch(entry) and found[-1][-1].isalpha():
            found[-1] += f" {entry}"
        elif entry:
            found.append(entry)
    return found


def _decorates(character: str) -> bool:
    is_wordlike = unicodedata.category(character)[0] in "LNM" and character not in "\ufe0e\ufe0f\u20e3"
    return not is_wordlike


def bare(name: str) -> str:
    """A name without the bullets, emoji, quotes and leaders around it. "C++" and "Lore (old)" keep their ends."""
    name = "".join(dropwhile(_decorates, name))
    ending = "".join(takewhile(_decorates, reversed(name)))[::-1]
    word = name.removesuffix(ending)
    if ending.startswith(("++", "#")):
        return word + ending[: len(ending) - len(ending.lstrip("+#"))]
    for opener, closer in _BRACKETS.items():
        if closer in ending and word.count(opener) > word.count(closer):
            return word + closer
    return word


def leaving_out(texts: list[str]) -> list[str]:
    """The doubt to raise about text that was not read, if there was any."""
    if not texts:
        return []
    return [f"Left out: {listed((f'“{text[:40]}”' for text in texts), most=6)}."]
