"""Reading stats as people type them."""

import re
from dataclasses import dataclass

from rules.core.words.labels import read_labels
from rules.core.words.matching import is_tag, search
from rules.core.words.pasting import LEVEL_WORD, TypedLine, bare, bounded, entries, leaving_out, read_page, unframed
from rules.core.words.questions import Question
from rules.core.words.refusals import Refusal, refuse_all
from rules.core.words.text import clean, fold, listed

LOWEST_STAT = -1
HIGHEST_STAT = 3
MAX_STATS = 12
STAT_NAME_LIMIT = 20
STATS_TEXT_LIMIT = 1000

_ABBREVIATIONS = {
    "strength": "STR",
    "constitution": "CON",
    "dexterity": "DEX",
    "intelligence": "INT",
    "charisma": "CHA",
    "wisdom": "WIS",
}
STANDARD_STATS = list(_ABBREVIATIONS.values())

_NAME = re.compile(r"[^\W\d][^\d:=(+|]*")
_SEPARATOR = re.compile(r"[;/|]")
_LIST = re.compile(r"[,;/|·\n]")
_VALUE = re.compile(r"((?:\+ ?|-|(?<=[:=(] )- |(?<=[:=(])- )?\d+(?:\.\d+)?)")
_DASH_OR_MINUS = re.compile(r"(?:^|[^:=(] )- 1(?!\d)")
_SIGNED = re.compile(r" [+-]\d\b")
_BRACKETED = re.compile(r"\( ?[+-]?\d{1,9} ?\)")
_LEVEL_WORD = re.compile(rf"{LEVEL_WORD}(?=[+-]?\d)", re.IGNORECASE)
_TOTAL = re.compile(r"(?:total|sum)\W{0,3}\d{1,3}", re.IGNORECASE)
_OWN = re.compile(r"Position: \w+|Hero Points [●○\d ]*|Harm boxes [●○\d ]*")


@dataclass(frozen=True)
class StatsReading:
    stats: dict[str, int]
    doubts: list[str]
    """What the person should look at before it is saved."""


def _items(line: TypedLine) -> list[str]:
    return [entry for part in _SEPARATOR.split(line.text) for entry in entries(part)]


def read_stat_names(text: str) -> list[str]:
    """Read "Grit, Wits, Charm". In a list with no other separator, spaces part the names."""
    lines = read_page(bounded(text, STATS_TEXT_LIMIT, "A list of stats")).lines
    text = "\n".join(line.text for line in lines)
    items = entries(_LIST.sub(",", text)) if _LIST.search(text) else text.split()
    by_folded = {fold(name): clean(name, "A stat's name", STAT_NAME_LIMIT) for name in map(bare, items) if name}
    names = list(by_folded.values())
    if not 1 <= len(names) <= MAX_STATS or not all(map(_NAME.fullmatch, names)):
        raise Refusal(f"List 1 to {MAX_STATS} stats by name, without numbers, as in: Grit, Wits, Charm.")
    return names


def find_stat(name: str, stats: list[str]) -> str:
    """The stat that a typed name means. A standard one is also found by its name in full."""
    named = [(stat, stat) for stat in stats]
    named += [(full.title(), stat) for full, short in _ABBREVIATIONS.items() for stat in stats if stat.upper() == short]
    found = search(name, named, "stat")
    if found is None and is_tag(name):
        raise Refusal(f"That stat is no longer used here. This table uses {listed(stats, MAX_STATS)}.")
    if found is None:
        raise Refusal(f"“{name[:30]}” is not a stat here. This table uses {listed(stats, MAX_STATS)}.")
    return found


def read_typed(text: str, names: list[str]) -> StatsReading:
    """Read "STR +2, DEX 1, CHA -1", and report all of its mistakes together."""
    page = read_page(bounded(text, STATS_TEXT_LIMIT, "A list of stats"))
    lines, others = _stat_lines(page.lines)
    stats: dict[str, int] = {}
    mistakes = []
    for item in (item for line in lines for item in _items(line)):
        try:
            for name, value in _pairs(_without_level_words(item, names), example=names[0]):
                _put(stats, find_stat(name, names), value)
        except Question:
            raise
        except Refusal as mistake:
            mistakes.append(str(mistake))
    refuse_all(mistakes)
    return StatsReading(stats, _doubts_of_sign(lines) + leaving_out(page.left_out + others))


def _doubts_of_sign(lines: list[TypedLine]) -> list[str]:
    """A doubt about "(1)", which may be a spreadsheet's -1, unless every number is in brackets."""
    text = " ".join(line.text for line in lines)
    if "(1)" in text and any(map(str.isdigit, _BRACKETED.sub("", text))):
        return ["“(1)” is read as +1. If it is a spreadsheet's minus, write -1."]
    return []


def read_stats(text: str, names: list[str]) -> dict[str, int]:
    """Read stats from text that the bot wrote, which holds nothing doubtful."""
    return read_typed(text, names).stats


def _stat_lines(lines: list[TypedLine]) -> tuple[list[TypedLine], list[str]]:
    """The lines that give stats, and titles, asides and totals. The bot's own sheet has a name, which goes unsaid."""
    is_own = any(_OWN.fullmatch(line.text) for line in lines)
    if is_own and not _SIGNED.search(lines[0].text):
        lines = lines[1:]
    labelled = read_labels(unframed(lines, _OWN))
    lines = labelled.lines
    first = next((at for at, line in enumerate(lines) if line.has_a_number), 0)
    totals = [line for line in lines[first + 1 :] if _TOTAL.fullmatch(line.text)]
    others = [line.text for line in lines[:first] + totals]
    return [line for line in lines[first:] if line not in totals], others + labelled.left_out


def _without_level_words(item: str, stats: list[str]) -> str:
    """An item less the "Lv" of "STR Lv2", unless the word is in the name of a stat."""
    named = fold(" ".join(stats))
    return _LEVEL_WORD.sub(lambda found: found[0] if fold(found["word"]) in named else " ", item)


def _pairs(item: str, example: str) -> list[tuple[str, int]]:
    """The names and numbers in one item of a list, which may hold several, as "str+2 dex+1" does."""
    if _DASH_OR_MINUS.search(item):
        raise Refusal(f"“{item[:40]}” could mean +1 or -1. Write the sign next to the number.")
    if item.endswith("-"):
        raise Refusal(f"“{item[:40]}” has a sign after its number. Write it before.")
    pieces = _VALUE.split(item)
    values = [value.replace(" ", "") for value in pieces[1::2]]
    names = [bare(name) for name in pieces[0::2]]
    spare = names.pop() if names[0] else names.pop(0)
    if spare or not all(names) or any("." in value for value in values):
        raise Refusal(f"“{item[:40]}” needs a name and a whole number, as in {example} +2.")
    return list(zip(names, map(int, values), strict=True))


def _put(stats: dict[str, int], stat: str, value: int) -> None:
    if not LOWEST_STAT <= value <= HIGHEST_STAT:
        raise Refusal(f"{stat} is {value:+}, but stats run from {LOWEST_STAT:+} to {HIGHEST_STAT:+}.")
    if stats.get(stat, value) != value:
        raise Refusal(f"{stat} is given twice, as {stats[stat]:+} and {value:+}.")
    stats[stat] = value


def write_stats(stats: dict[str, int]) -> str:
    return ", ".join(f"{name} {value:+}" for name, value in stats.items())
