"""Reading a bid as people write one."""

import re
from typing import NamedTuple

from rules.core.refusals import Refusal
from rules.core.text import TEXT_LIMIT, pasted

_FILLER = re.compile(r"^(?:/|i )?bid\b|(?<!\d)(?<!\d )\bap:|\bskill:| - |=", re.IGNORECASE)
_AP = r"(?P<ap>[+-]?\d{1,6}) ?(?:ap\b)?"
_GLUE = r"[\s,:;]*"
_AP_FIRST = re.compile(rf"{_AP}{_GLUE}(?:(?:on|with|using) )?(?P<skill>\D.*)?", re.IGNORECASE)
_SKILL_FIRST = re.compile(rf"(?P<skill>.+?){_GLUE}\(?{_AP}\)?", re.IGNORECASE)


class TypedBid(NamedTuple):
    ap: int | None
    skill: str | None


def parse(text: str) -> TypedBid:
    """From "3 whip", "Whip 3", "bid 3 AP with whip", "3" or "whip"."""
    text = pasted(text[:TEXT_LIMIT]).strip(" \n.!\"'")
    text = " ".join(_FILLER.sub(" ", text).split())
    if re.search(r"\d[.,]\d", text):
        raise Refusal("A bid is a whole number of AP, such as: 3 whip")
    if match := _AP_FIRST.fullmatch(text) or _SKILL_FIRST.fullmatch(text):
        return TypedBid(int(match["ap"]), match["skill"])
    return TypedBid(None, text or None)
