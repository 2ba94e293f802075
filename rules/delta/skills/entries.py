"""One skill as it is written: a name, a level and marks, in whichever of the usual ways."""

import re
from dataclasses import dataclass

from rules.core.words.pasting import LEVEL_WORD, UNSPACED, WORDS_FOR_LEVEL, bare, entries
from rules.core.words.text import NAME_LIMIT

LONGEST = 3 * NAME_LIMIT
"""An entry is cut to this before any pattern sees it."""

_MAGIC = re.compile(r"[\[(]magic[\])]|✨", re.IGNORECASE)
_SHOWN = re.compile(r"\(now \d{1,2}\)|↑")
"""What a sheet shows after a level: a boost, and that the skill has been drawn already."""
_LEVEL = re.compile(
    r"(?:(?<= )(?:at|is) )?"
    rf"(?:{LEVEL_WORD}|(?<= )[x×#]|(?:(?<= )|{UNSPACED})L(?=\d))?"
    r"(?P<level>(?:(?<![^ :=(\[])-)?\d{1,9})(?P<range> ?(?:/|-|of|out of) ?\d{1,2})?"
    rf"(?: ?(?:points?|pts?|levels|ranks|{WORDS_FOR_LEVEL}))?\W{{0,12}}$",
    re.IGNORECASE,
)
_ABBREVIATION = re.compile(r"(?<= )([^\W\d]{1,5}\.) ?$")
"""At the end of a name, it may stand for "level" in a language that `WORDS_FOR_LEVEL` lacks."""
_REMARK = re.compile(r"(?<=[\d)\]]) (?:\((?P<bracketed>\D{2,})\)|(?:-|//|#) (?P<trailing>\D{2,}))$")
_LEVEL_FIRST = re.compile(r"[(\[]?(?P<sign>\+)?(?P<level>\d{1,2})[)\]]?(?: ?[:x×-])? (?:in )?(?P<name>\D+)")
_FAMILY = re.compile(r"(?P<parent>[^()]+)\((?P<children>[^()]+)\)(?P<after>[^()]*)")

# A level inside a name means two skills with no comma between. "K9 handling" and "Web 2.0" are names.
_INNER_LEVEL = r"(?:[ :=(\[+]|[^\W\d]{3}|[^\x00-\x7f])(?:10|[1-9])"
_RUN_ON = re.compile(rf"{_INNER_LEVEL}(?:[)\]] ?\S|[ :/|・]{{1,3}}\S|\. ?\D)")
_ENDS_IN_A_LEVEL = re.compile(rf"{_INNER_LEVEL}[)\]]?$")
_FRACTION = re.compile(r"\d\.\d{1,9}\W{0,3}$")
_ODD = re.compile(r"[:=|\[\]{}<~\"\\@\u2190-\u2bff\U0001f000-\U0001faff]| - |^\d+ | \+?\d+d?$|\b(?:level|lvl)\b")
_NOT_SKILLS = re.compile(r"ac|armou?r|damage|dmg|speed|xp|wounds?|height|weight", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    name: str
    level: int | None = None
    magic: bool = False
    doubt: str | None = None
    """What may have been misread, other than the name."""


def read_entry(text: str) -> Entry:
    """Read one skill's name, level and marks. A level that cannot be told from the name gives an empty name."""
    text, marks = _MAGIC.subn("", text[:LONGEST])
    text = " ".join(_SHOWN.sub("", text).split())
    magic = marks > 0
    doubt = None
    if remark := _REMARK.search(text):
        doubt = f"the remark “{remark['bracketed'] or remark['trailing']}” is left out"
        text = text[: remark.start()]
    if _FRACTION.search(text):
        return Entry("")
    if found := _LEVEL.search(text):
        name = text[: found.start()]
        if short := _ABBREVIATION.search(name):
            doubt = f"“{short[1]}” is read as part of the name “{bare(name)}”"
        if found["range"]:
            doubt = f"“{found['level']}{found['range']}” is read as level {found['level']}"
        return Entry(bare(name), int(found["level"]), magic, doubt)
    if found := _LEVEL_FIRST.fullmatch(text):
        if not found["sign"]:
            doubt = f"the first number in “{text}” is its level"
        return Entry(bare(found["name"]), int(found["level"]), magic, doubt)
    return Entry(bare(text), None, magic, doubt)


def family(text: str) -> tuple[str, list[str]] | None:
    """A parent and its children, from "Science 2 (Biology 3, Physics 1)"."""
    found = _FAMILY.fullmatch(_SHOWN.sub("", text[:LONGEST]))
    if found is None or len(text) > LONGEST:
        return None
    children = [read_entry(child) for child in entries(found["children"])]
    if children and all(child.name and child.level is not None for child in children):
        return found["parent"] + found["after"], entries(found["children"])
    return None


def name_fault(name: str) -> str | None:
    if len(name) > NAME_LIMIT:
        return f"is over {NAME_LIMIT} characters"
    if not name or _RUN_ON.search(name):
        return "needs one name and one whole level"
    return None


def ends_in_a_level(name: str) -> bool:
    return _ENDS_IN_A_LEVEL.search(name) is not None


def name_doubt(name: str) -> str | None:
    """A doubt to show, if a name may hold something that was not meant as one."""
    if "," in name:
        return f"“{name}” is read as the name of one skill. For a tree, write as in Science 2 > Biology 1, Physics 1"
    if _ODD.search(name) or name.count("(") != name.count(")"):
        return f"“{name}” is read as the name of one skill"
    if _NOT_SKILLS.fullmatch(name):
        return f"“{name}” is read as a skill"
    return None
