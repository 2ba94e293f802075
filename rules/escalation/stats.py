"""Reading stats as people type them."""

import re

from rules.core.refusals import Refusal, refuse_all
from rules.core.text import BULLET, clean, fold, listed, pasted, search

STANDARD_STATS = ["STR", "CON", "DEX", "INT", "CHA", "WIS"]
_LONG_NAMES = ["Strength", "Constitution", "Dexterity", "Intelligence", "Charisma", "Wisdom"]

_NAME = r"(?P<name>[^\W\d](?:[^\d:=(+|]*?[^\s\d:=()+|.-])?)"
_VALUE = r"(?P<value>(?:[+-] ?)?\d{1,3})"
_BULLET = re.compile(rf"^(?:{BULLET}|[+-]\s+(?!\d)|[+-](?=[^\W\d])|-\s+(?=[02-9]))")
_DASH_OR_MINUS = re.compile(r"(?:^|[^\s:=(])\s*(?<!\S)-\s+1(?!\d)")
_NAME_FIRST = re.compile(rf"{_NAME}(?:\s+-\s+|[\s:=(]*){_VALUE}(?![.\d]\d)[\s).]*")
_VALUE_FIRST = re.compile(rf"{_VALUE}\s*{_NAME}(?:\s+(?=[+\d-])|\.?$)")


def read_stat_names(text: str) -> list[str]:
    text = pasted(text).strip()
    separator = r"[,;/|\n]" if re.search(r"[,;/|\n]", text) else r"\s"
    parts = [_BULLET.sub("", part.strip()).rstrip(".") for part in re.split(separator, text)]
    names = list({fold(part): clean(part, "A stat's name", 20) for part in parts if part.strip()}.values())
    if not 1 <= len(names) <= 12 or not all(re.fullmatch(_NAME, name) for name in names):
        raise Refusal("List 1 to 12 stats by name, without numbers, as in: Grit, Wits, Charm.")
    return names


def find_stat(name: str, stats: list[str]) -> str:
    spelt_out = dict(zip(map(fold, _LONG_NAMES), STANDARD_STATS, strict=True)).get(fold(name), "")
    named = [(stat, stat) for stat in stats]
    found = search(name, named, "stat") or search(spelt_out, named, "stat")
    if found is None:
        raise Refusal(f"“{name[:30]}” is not a stat here. This table uses {listed(stats, 12)}.")
    return found


def read_stats(text: str, names: list[str]) -> dict[str, int]:
    """Read "STR +2, DEX 1, CHA -1". Stats run from −1 to +3; our ruling is that one left out is 0."""
    if len(text) > 1000:
        raise Refusal("Stats can take up to 1,000 characters.")
    stats: dict[str, int] = {}
    mistakes = []
    for part in re.split(r"[,;/|\n]", pasted(text)):
        part = _BULLET.sub("", part.strip())
        if _DASH_OR_MINUS.search(part):
            mistakes.append(f"“{part[:40]}” could mean +1 or -1. Write the sign next to the number.")
            continue
        pattern = _VALUE_FIRST if re.match(_VALUE, part) else _NAME_FIRST
        if pattern.sub("", part).strip():
            mistakes.append(f"“{part[:40]}” needs a name and a whole number, as in {names[0]} +2.")
            continue
        for match in pattern.finditer(part):
            try:
                stat, value = find_stat(match["name"], names), int(match["value"].replace(" ", ""))
            except Refusal as refusal:
                mistakes.append(str(refusal))
                continue
            if not -1 <= value <= 3:
                mistakes.append(f"{stat} is {value:+}, but stats run from -1 to +3.")
            elif stats.setdefault(stat, value) != value:
                mistakes.append(f"{stat} is given twice, as {stats[stat]:+} and {value:+}.")
    refuse_all(mistakes)
    return stats


def write_stats(stats: dict[str, int]) -> str:
    return ", ".join(f"{name} {value:+}" for name, value in stats.items())
