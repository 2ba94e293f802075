"""The public events of one move that belong to no waiting card."""

from bot import wording
from bot.cards import steps, waiting
from bot.ui import Colour, Message, Step, step
from bot.ui.message import Payload
from bot.wording import escalation
from rules.core.events import Event

_SILENT = ("sealed", "lifted")


def news(events: list[Event], onward: list[Step]) -> Message | None:
    told = [event for event in events if event.public and not event.card and event.kind not in _SILENT]
    if not (lines := wording.lines(told)):
        return None
    buttons = [*onward, steps.FOR_YOU, steps.GM]
    for event in told:
        if event.kind == "rolled":
            lines.append(f"Now: {escalation.dice(event.facts['dice'])}")
        elif event.kind == "began":
            buttons = [steps.JOIN, step("Tutorial", "tutorial"), steps.HELP]
        elif event.kind == "offered":
            buttons = [step("GM: accept", "accept", event.facts["draft"], style="success")]
    return Message(lines=lines, rows=[buttons], colour=waiting.colour(told))


def taken_back(posted: Payload) -> Payload:
    """A card as it reads once its move has been undone."""
    embeds = [
        embed | {"title": f"↩️ Undone {embed.get('title', '')}".strip(), "color": int(Colour.FADED)}
        for embed in posted["embeds"]
    ]
    return {"content": "", "embeds": embeds, "components": [], "pings": []}
