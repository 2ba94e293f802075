"""Reading a bid as people write one."""

import re
from typing import NamedTuple

from rules.core.words.refusals import Refusal
from rules.core.words.text import TEXT_LIMIT, pasted

_NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
_NUMBER_WORD = re.compile(rf"(?<![\w-])(?:{'|'.join(_NUMBER_WORDS)})(?![\w-])", re.IGNORECASE)
_MARKS = re.compile(r"\|\||[*_]|^>+ ")
_BIDDING = r"(?:(?:ok|okay|then),? )?/?(?:(?:i|i'll|i will|i'm|i'd like to|let me|let's|my) )?"
_VERB = re.compile(rf"^{_BIDDING}(?:bid(?:ding)?(?: is)?|(?:put|spend)(?= \d))\b", re.IGNORECASE)
_MANNERS = re.compile(r"^please\b|\b(?:please|pls|plz|thanks|thank you|thx)$", re.IGNORECASE)
_FILLER = re.compile(r"(?<!\d)(?<!\d )\bap:|\bskill:| - |=", re.IGNORECASE)
_UNIT = r"(?:ap|points?|pts?|attention points?)\b"
_AP = rf"(?P<ap>[+-]?\d{{1,6}}) ?(?P<unit>{_UNIT})?"
_GLUE = r"[\s,:;]{0,9}"
_AP_FIRST = re.compile(rf"{_AP}{_GLUE}(?:(?:on|with|using|into|for|to) )?(?:my )?(?P<skill>\D.*)?", re.IGNORECASE)
_SKILL_FIRST = re.compile(rf"(?P<skill>.+?){_GLUE}(?:\b(?:with|for|at) )?\(?{_AP}\)?", re.IGNORECASE)
_SUM = re.compile(rf"(?P<skill>.+?) ?(?P<level>\d{{1,2}}) ?\+ ?{_AP}(?: ?(?:→|->)? ?\d{{1,3}})?", re.IGNORECASE)
_AMID = re.compile(r"(?P<before>\D+) (?P<ap>\d{1,2})\b(?P<after>\D+)")
_BECAUSE = re.compile(r"\b(?:because|since|reason:)\s", re.IGNORECASE)


class TypedBid(NamedTuple):
    ap: int | None
    skill: str | None
    level: int | None = None
    """The first number of a sum, as in "Whip 4 + 3"."""
    declared: bool = False
    """Whether it says that it is a bid, which "1 sec" does not."""
    reason: str | None = None


def _in_digits(text: str) -> str:
    """Put the first number word into digits, unless the text has a digit already: "3 two weapons" names a skill."""
    if re.search(r"\d", text):
        return text
    return _NUMBER_WORD.sub(lambda match: str(_NUMBER_WORDS.index(match[0].lower())), text, count=1)


def parse(text: str) -> TypedBid:
    """Read a typed bid. One that names its skill may go on to a reason, as in "3 whip because it has the reach"."""
    if because := _BECAUSE.search(text[:TEXT_LIMIT]):
        bid = _without_reason(text[: because.start()].rstrip(" ,;(-–—"))
        if bid.skill:
            return bid._replace(reason=text[because.end() :].strip(" |)") or None)
    return _without_reason(text)


def _without_reason(text: str) -> TypedBid:
    """Read a bid such as "3 whip", "Whip 3", "I'll bid three points on whip", "Whip 4 + 3", "3" or "whip"."""
    text = " ".join(_MARKS.sub(" ", pasted(text[:TEXT_LIMIT])[:TEXT_LIMIT]).split()).strip(" .!\"'")
    text = _in_digits(_MANNERS.sub("", text).strip(" ,"))
    text, verbs = _VERB.subn("", text)
    text = " ".join(_FILLER.sub(" ", text).split()).lstrip(": ")
    if re.search(r"\d[.,]\d", text):
        raise Refusal("A bid is a whole number of AP, such as: 3 whip")
    if match := _SUM.fullmatch(text):
        return TypedBid(int(match["ap"]), match["skill"], int(match["level"]), declared=True)
    if match := _AP_FIRST.fullmatch(text) or _SKILL_FIRST.fullmatch(text):
        return TypedBid(int(match["ap"]), match["skill"], declared=bool(verbs or match["unit"]))
    if match := _AMID.fullmatch(text):
        return TypedBid(int(match["ap"]), match["before"] + match["after"])
    return TypedBid(None, text or None)
