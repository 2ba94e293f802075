"""Private words between the GM and a player."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.core.play.access import Who, move_by, view_for
from rules.core.play.move import TableMove
from rules.core.play.viewer import Ref, TableViewer
from rules.core.saved.events import GM, Record, events_of
from rules.core.saved.seats import NO_GM
from rules.core.saved.state import names_of
from rules.core.saved.table_events import NotePassed, PrivateWord, Told, Whispered
from rules.core.words.refusals import Refusal

PRIVATE_WORD_LIMIT = 2000


@dataclass(frozen=True)
class ConfidenceView:
    """A private exchange in which the viewer could say more: a player's with the GM, or a GM's with a player."""

    character: int
    name: str
    unanswered: bool
    """Whether the other has written since the viewer's last move."""


@move_by(Who.GM)
def tell(move: TableMove, character: Ref, text: str) -> None:
    """Give players a private word. As with a note passed at a table, the others see that there was one."""
    people = move.find_all(character)
    if any(who.npc for who in people):
        raise Refusal("A private word is for a player's character.")
    words = move.prose(text, "A private word", PRIVATE_WORD_LIMIT)
    move.announce(NotePassed(names=names_of(people)))
    for who in people:
        move.whisper([who.owner, move.seated().id], Told(who=who.words(), text=words, character=who.id))
        move.table.seats[who.owner].confiding = who.id


@view_for(Who.PLAYER)
def whisperer_view(viewer: TableViewer, character: Ref | None = None) -> int:
    """The character for whom the viewer would whisper. It refuses anyone who cannot."""
    if viewer.table.ended:
        raise Refusal("This game has ended, so there is no GM to whisper to.")
    if not viewer.gm.leads:
        raise Refusal("I am the GM of this adventure, and cannot answer a whisper.")
    if viewer.is_gm:
        raise Refusal("You are the GM. Pass a player a private word with /gm tell.")
    if not viewer.table.holders(GM):
        raise Refusal(NO_GM)
    return viewer.controlled(character).id


@move_by(Who.PLAYER)
def whisper(move: TableMove, text: str, character: Ref | None = None) -> None:
    """Give the GM a private word. It is no part of play: the table sees nothing, and undo passes over it."""
    who = move.find(whisperer_view(move, character))
    words = move.prose(text, "A whisper", PRIVATE_WORD_LIMIT)
    move.housekeeping = True
    move.whisper([GM, who.owner], Whispered(who=who.words(), text=words, character=who.id))
    for seat in [move.seated(), *move.table.holders(GM)]:
        seat.confiding = who.id


def to_answer(records: list[Record], gm: bool) -> dict[int, str]:
    """The characters, by id, whose private words among these records a GM could answer, or else a player."""
    words: Sequence[PrivateWord] = events_of(records, Whispered) if gm else events_of(records, Told)
    return {each.character: each.who.text for each in words if each.character}


@view_for(Who.ANYONE)
def confidences_view(viewer: TableViewer) -> list[ConfidenceView]:
    """The private exchanges that wait for the viewer's answer, and the last one that they had."""
    seat = viewer.seat
    if seat is None:
        return []
    unanswered = to_answer(list(filter(viewer.hears, seat.notices)), viewer.is_gm)
    return [
        ConfidenceView(who.id, who.name, who.id in unanswered)
        for who in viewer.visible()
        if who.id in unanswered or who.id == seat.confiding
        if viewer.is_gm or viewer.owns(who)
    ]
