"""The Delta-System's part in a recap."""

from bot.delta.checks.wording import look_of
from bot.delta.fights.wording import outcome
from bot.delta.table import wording
from bot.games.presenter import ChartLook, MarkLook
from bot.ui import named, typed
from bot.ui.canvas import Ink
from rules.core.saved.events import Event
from rules.core.words.text import Words
from rules.delta.events.checks import Checked, Contested, Decided
from rules.delta.events.fights import Attacked, FightStarted, Won
from rules.delta.events.magic import SpellCast
from rules.delta.model.terms import Team

CHART = ChartLook(
    title="The party's HP",
    summary="{last} of {most} HP",
    marks={"round": MarkLook("After a round of a fight", "diamond", Ink.ORANGE)},
)

_VICTORIES: dict[Team, str] = {
    "party": "🏁 The party wins the fight.",
    "foes": "🏁 The party loses the fight.",
    "others": "🏁 A third side wins the fight.",
}


def _result(event: Decided | Checked | Contested, attempt: Words | None) -> str:
    band = look_of(event)
    who = named(event.who)
    if isinstance(event, Contested):
        verb = "ties with" if event.band == "tie" else "beats"
        who += f" {verb} {named(event.opponent)}"
    if attempt:
        who += f", *{typed(attempt)}*"
    return f"{band.mark} {who}: {band.name}."


def story_line(event: Event, attempt: Words | None) -> str | None:
    """An event's line in a recap, or None where its usual words will do."""
    match event:
        case Decided() | Checked() | Contested():
            return _result(event, attempt)
        case FightStarted(names=[]):
            return "⚔️ A fight breaks out."
        case FightStarted():
            return f"⚔️ A fight breaks out, taking {named(event.names)} by surprise."
        case Attacked():
            return f"{outcome(event)}."
        case SpellCast():
            return f"{wording.words(event).splitlines()[0]}."
        case Won() if event.team:
            return _VICTORIES[event.team]
        case _:
            return None
