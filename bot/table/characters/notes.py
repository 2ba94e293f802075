"""Clearing a character's notes, one at a time."""

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.ui import Menu, Step
from rules.campaign.characters import notes
from rules.campaign.views import FigureView


@action("clear-note")
async def clear_note(call: TableCall, character: int, which: str | None = None) -> None:
    await call.play(notes.clear, character, which)


def clearing(people: list[FigureView]) -> Menu:
    """A menu that clears these characters' notes. It is empty, and so not drawn, if they have none."""
    steps = []
    for who in people:
        for note in who.notes:
            about = f"A secret note on {who.name}" if note.secret else f"On {who.name}"
            steps.append(Step(note.text, clear_note.route(who.id, notes.key(note.text, note.secret)), about=about))
        if len(who.notes) > 1:
            steps.append(Step(f"All the notes on {who.name}", clear_note.route(who.id)))
    return Menu("Clear a note…", steps)
