"""The outcomes of a roll that has yet to be made, in few enough words for a phone."""

from bot.escalation import wording
from bot.escalation.wording import BANDS
from bot.ui import bold, count, escape, minus
from rules.escalation.chart import RollBand
from rules.escalation.dice import USUAL_POSITION
from rules.escalation.events import Rolled
from rules.escalation.prospects import Prospect

MOST_PROSPECTS = 8
"""Lines of them on one card."""

_SHORT_NAMES: dict[RollBand, str] = {"fail": "Fail", "cost": "At a Cost", "success": "Succeed", "style": "Style"}


def worth_offering(outcomes: list[Rolled], asked: int) -> list[Rolled]:
    """The cheapest way to each result on each die. Points that change nothing are offered only if `asked` for."""
    cheapest: dict[object, Rolled] = {}
    for each in outcomes:
        cheapest.setdefault((each.die, each.band, each.ands), each)
    offered = {(each.die, each.points) for each in cheapest.values()}
    return [each for each in outcomes if each.points == asked or (each.die, each.points) in offered]


def _short(outcome: Rolled | Prospect) -> str:
    if outcome.ands:
        return f"{_SHORT_NAMES[outcome.band]}, {count(outcome.ands, 'And')}"
    return _SHORT_NAMES[outcome.band]


def _mark(outcome: Rolled) -> str:
    return wording.look_of(outcome.band, outcome.by_a_foe).mark


def _price(outcome: Rolled) -> str:
    return count(outcome.points, "point") if outcome.points else "Free"


def label(outcome: Rolled) -> str:
    """An outcome's price and result, short enough for a button."""
    return f"{_price(outcome)}: {_short(outcome)}"


def line(outcome: Rolled) -> str:
    result = wording.outcome(outcome.band, outcome.ands)
    return f"{_mark(outcome)} {_price(outcome)} → {minus(outcome.total)}, **{result}**"


def glance(choice: str, outcomes: list[Rolled]) -> str:
    """The best that a choice gives for free, and the cheapest way from there to the next band."""
    free = max((each for each in outcomes if not each.points), key=lambda each: each.total)
    text = f"{_mark(free)} {bold(choice)} → {minus(free.total)}, {_short(free)}"
    for better in outcomes:
        if better.die == free.die and better.band != free.band:
            return f"{text} · {count(better.points, 'pt')}: {_SHORT_NAMES[better.band]}"
    return text


def _prospect_line(prospect: Prospect) -> str:
    terms = [bold(prospect.name), escape(prospect.stat)]
    if prospect.position != USUAL_POSITION:
        terms.append(prospect.position.title())
    return f"{BANDS[prospect.band].mark} {', '.join(terms)} → {minus(prospect.total)}, {_short(prospect)}"


def going_next(prospects: list[Prospect]) -> list[str]:
    """A card's lines on who would get what by going next."""
    if not prospects:
        return []
    lines = ["Going next, with no points:", *map(_prospect_line, prospects[:MOST_PROSPECTS])]
    if len(prospects) > MOST_PROSPECTS:
        lines.append(f"… and {len(prospects) - MOST_PROSPECTS} more")
    return lines
