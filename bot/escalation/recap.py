"""Escalation's part in a recap."""

from bot.escalation.wording import BANDS, outcome, point_name
from bot.ui import count, named, typed
from rules.core.events import Event
from rules.escalation.events import Rolled


def story_line(event: Event) -> str | None:
    """None where the usual words will do."""
    if not isinstance(event, Rolled):
        return None
    who = named(event.who) if event.who else "**The opposition**"
    if event.action:
        who += f", *{typed(event.action)}*"
    result = outcome(event.band, event.ands)
    if event.points:
        result += f", for {count(event.points, point_name(event.opposition))}"
    return f"{BANDS[event.band].icon} {who}: {result}."
