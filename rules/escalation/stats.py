"""Reading stats as people type them."""

import re

from rules.core.matching import search
from rules.core.refusals import Refusal, refuse_all
from rules.core.text import BULLET, clean, fold, listed, pasted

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

_NAME = r"(?P<name>[^\W\d](?:[^\d:=(+|]*?[^\s\d:=()+|.-])?)"
_VALUE = r"(?P<value>(?:[+-] ?)?\d{1,3})"
_SEPARATOR = re.compile(r"[,;/|\n]")
_BULLET = re.compile(rf"^(?:{BULLET}|[+-]\s+(?!\d)|[+-](?=[^\W\d])|-\s+(?=[02-9]))")
_DASH_OR_MINUS = re.compile(r"(?:^|[^\s:=(])\s*(?<!\S)-\s+1(?!\d)")
_NAME_FIRST = re.compile(rf"{_NAME}(?:\s+-\s+|[\s:=(]*){_VALUE}(?![.\d]\d)[\s).]*")
_VALUE_FIRST = re.compile(rf"{_VALUE}\s*{_NAME}(?:\s+(?=[+\d-])|\.?$)")


def _unbulleted(item: str) -> str:
    return _BULLET.sub("", item.strip())


def read_stat_names(text: str) -> list[str]:
    """Read "Grit, Wits, Charm". In a list with no other separator, spaces part the names."""
    text = pasted(text).strip()
    items = _SEPARATOR.split(text) if _SEPARATOR.search(text) else text.split()
    by_folded = {}
    for item in items:
        name = _unbulleted(item).rstrip(".")
        if name.strip():
            by_folded[fold(name)] = clean(name, "A stat's name", STAT_NAME_LIMIT)
    names = list(by_folded.values())
    if not 1 <= len(names) <= MAX_STATS or not all(re.fullmatch(_NAME, name) for name in names):
        raise Refusal(f"List 1 to {MAX_STATS} stats by name, without numbers, as in: Grit, Wits, Charm.")
    return names


def find_stat(name: str, stats: list[str]) -> str:
    """By its name or the start of it; a standard stat also by its name in full."""
    named = [(stat, stat) for stat in stats]
    found = search(name, named, "stat")
    if found is None and fold(name) in _ABBREVIATIONS:
        found = search(_ABBREVIATIONS[fold(name)], named, "stat")
    if found is None:
        raise Refusal(f"“{name[:30]}” is not a stat here. This table uses {listed(stats, MAX_STATS)}.")
    return found


def read_stats(text: str, names: list[str]) -> dict[str, int]:
    """Read "STR +2, DEX 1, CHA -1", and report all of its mistakes together."""
    if len(text) > STATS_TEXT_LIMIT:
        raise Refusal(f"Stats can take up to {STATS_TEXT_LIMIT:,} characters.")
    stats: dict[str, int] = {}
    mistakes = []
    for item in _SEPARATOR.split(pasted(text)):
        try:
            pairs = _pairs(_unbulleted(item), example=names[0])
        except Refusal as mistake:
            mistakes.append(str(mistake))
            continue
        for name, value in pairs:
            try:
                _put(stats, find_stat(name, names), value)
            except Refusal as mistake:
                mistakes.append(str(mistake))
    refuse_all(mistakes)
    return stats


def _pairs(item: str, example: str) -> list[tuple[str, int]]:
    """The names and numbers in one item of a list, which may hold several, as "str+2 dex+1" does."""
    if _DASH_OR_MINUS.search(item):
        raise Refusal(f"“{item[:40]}” could mean +1 or -1. Write the sign next to the number.")
    pattern = _VALUE_FIRST if re.match(_VALUE, item) else _NAME_FIRST
    unread = pattern.sub("", item).strip()
    if unread:
        raise Refusal(f"“{item[:40]}” needs a name and a whole number, as in {example} +2.")
    return [(match["name"], int(match["value"].replace(" ", ""))) for match in pattern.finditer(item)]


def _put(stats: dict[str, int], stat: str, value: int) -> None:
    if not LOWEST_STAT <= value <= HIGHEST_STAT:
        raise Refusal(f"{stat} is {value:+}, but stats run from {LOWEST_STAT:+} to {HIGHEST_STAT:+}.")
    if stats.get(stat, value) != value:
        raise Refusal(f"{stat} is given twice, as {stats[stat]:+} and {value:+}.")
    stats[stat] = value


def write_stats(stats: dict[str, int]) -> str:
    return ", ".join(f"{name} {value:+}" for name, value in stats.items())
