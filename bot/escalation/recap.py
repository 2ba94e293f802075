"""Escalation's part in a recap."""

from bot.escalation.fight_wording import ending
from bot.escalation.wording import look_of, outcome, point_name
from bot.games.presenter import ChartLook, MarkLook
from bot.ui import bold, count, joined, named, typed
from bot.ui.canvas import Ink
from rules.core.saved.events import Event
from rules.core.words.text import Words
from rules.escalation.dice import LOWEST_FACE
from rules.escalation.events import Consequence, Rolled
from rules.escalation.fight_events import FightBegan, FightOver

MOST_FOES = 4
"""Named in a fight's line. The rest are counted."""

CHART = ChartLook(
    title="The dice, roll by roll",
    floor=LOWEST_FACE,
    marks={
        "fail": MarkLook("Bad", "cross", Ink.RED),
        "cost": MarkLook("Mixed", "triangle", Ink.ORANGE),
        "success": MarkLook("Good", "circle", Ink.GREEN),
        "style": MarkLook("Style", "diamond", Ink.GOLD),
    },
)


def _rolled(event: Rolled, attempt: Words | None) -> str:
    who = named(event.who) if event.who else "**The opposition**"
    if attempt:
        who += f", *{typed(attempt)}*"
    result = outcome(event.band, event.ands)
    if event.points:
        result += f", for {count(event.points, point_name(event.opposition))}"
    return f"{look_of(event.band, event.by_a_foe).mark} {who}: {result}."


def _fight(event: FightOver) -> str:
    """A whole fight in a line: how it ended, against whom, and who fell."""
    line = f"🏁 **{ending(event)}**, after {count(event.rounds, 'round')}"
    if event.foes:
        line += f" against {joined([bold(name.text) for name in event.foes], MOST_FOES)}"
    if event.fallen:
        return f"{line}. {named(event.fallen)} fell."
    return f"{line}."


def story_line(event: Event, attempt: Words | None) -> str | None:
    """An event's line in a recap, or None where its usual words will do."""
    match event:
        case Rolled():
            return _rolled(event, attempt)
        case FightBegan():
            return "⚔️ A fight breaks out."
        case FightOver():
            return _fight(event)
        case Consequence(text=Words() as text, cost=cost):
            return f"{'The Cost' if cost else 'And'}: {typed(text)}"
        case _:
            return None
