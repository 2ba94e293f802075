"""The GM's notes on characters."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.sheets import written_note
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM
from rules.core.saved.state import MAX_NOTES, Figure
from rules.core.saved.table_events import Noted
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag


@move_by(Who.GM)
def add(move: TableMove, character: Ref, text: str, secret: bool | None = None) -> None:
    """Put a note on characters. One on a hidden NPC is secret by default, and stays so when the NPC appears."""
    for who in move.find_all(character):
        note = written_note(move, text, secret=who.hidden if secret is None else secret)
        words = note.words
        if not any(each.words.text == words.text and each.secret == note.secret for each in who.notes):
            who.notes.append(note)
        if len(who.notes) > MAX_NOTES:
            raise Refusal(f"{who.name} has {MAX_NOTES} notes already. Clear one first, from their sheet.")
        _record(move, who, Noted(who=who.words(), text=words, secret=note.secret))


def key(text: str, secret: bool) -> str:
    return tag(repr((text, secret)))


@move_by(Who.GM)
def clear(move: TableMove, character: Ref, which: str | None = None) -> None:
    """Clear the note with this key from characters, or else all of their notes."""
    found = [
        (who, note)
        for who in move.find_all(character)
        for note in who.notes
        if which in (None, key(note.words.text, note.secret))
    ]
    if not found:
        raise Refusal("There is no such note to clear.")
    for who, note in found:
        who.notes.remove(note)
        _record(move, who, Noted(who=who.words(), text=None, cleared=note.words, secret=note.secret))


def _record(move: TableMove, who: Figure, event: Noted) -> None:
    if event.secret:
        move.whisper([GM], event)
    else:
        move.mention(who, event)
