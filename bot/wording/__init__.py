"""Events in words. The cards, the log, the recap and the tutorial all read from here."""

from collections.abc import Iterable

from bot.wording import delta, escalation, fights, table
from bot.wording.facts import Facts, Phrase
from rules.core.events import Event

PHRASES: dict[str, Phrase] = table.PHRASES | escalation.PHRASES | delta.PHRASES | fights.PHRASES

RECEIPTS = {"attended", "remembered", "bid", "planned"}
"""They only repeat to someone what they have just done."""


def line(event: Event) -> str:
    """Markdown of one or more lines; empty for an event that needs no telling."""
    phrase, facts = PHRASES.get(event.kind, ""), Facts(event.facts)
    if event.kind == "undone":
        taken_back = lines(Event(**each) for each in event.facts["events"])
        return "\n".join([table.undone(facts), *(f"↳ {each.splitlines()[0]}" for each in taken_back)])
    return phrase.format_map(facts) if isinstance(phrase, str) else phrase(facts)


def lines(events: Iterable[Event]) -> list[str]:
    return [text for event in events if (text := line(event))]
