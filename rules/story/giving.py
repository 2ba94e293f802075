"""Handing a character to someone else, who must accept. An NPC becomes their PC."""

from rules.core.play import naming
from rules.core.play.access import Who, move_by, view_for
from rules.core.play.move import TableMove
from rules.core.play.system import system_of
from rules.core.play.viewer import Ref, TableViewer
from rules.core.saved.events import is_private
from rules.core.saved.seats import Person, Seat
from rules.core.saved.state import Figure
from rules.core.saved.story_events import CharacterGiven, CharacterKept, CharacterOffered
from rules.core.words.questions import Question, answering
from rules.core.words.refusals import Refusal


def _seat_for(move: TableMove, person: Person) -> Seat:
    """A receiver's seat. A newcomer's is only held: nobody can open the game to one who cannot see its channel."""
    seat = move.table.seat_of(person)
    if seat is None:
        seat = move.table.sit(person)
        seat.present = False
    return seat


@move_by(Who.PLAYER)
def offer(move: TableMove, character: Ref, person: Person) -> None:
    who = move.controlled(character)
    if who.hidden:
        raise Refusal(f"{who.name} is hidden. Bring them into view first, with /npc reveal.")
    if who.npc and is_private(move.scene):
        move.ask_to_make_public()
    receiver = _seat_for(move, person)
    if receiver.id == who.owner:
        raise Refusal(f"{receiver.name} already plays {who.name}.")
    move.state.story.offers[who.id] = receiver.id
    move.announce(CharacterOffered(seat=move.seated().words, who=who.words(), to=receiver.words, character=who.id))


@view_for(Who.ANYONE)
def receiver_view(viewer: TableViewer, character: int) -> int | None:
    seat = viewer.table.seats.get(viewer.state.story.offers.get(character, 0))
    return seat.person if seat else None


@view_for(Who.ANYONE)
def offered_view(viewer: TableViewer) -> list[int]:
    return list(viewer.state.story.offers)


def _on_offer(move: TableMove, character: int) -> Figure:
    move.refuse_elsewhere(character)
    who = move.characters.get(character)
    if who is None or who.hidden or not receiver_view(move, character):
        raise Refusal("That offer no longer stands.")
    return who


def _is_receiver(move: TableMove, who: Figure) -> bool:
    return move.person is not None and move.person.id == receiver_view(move, who.id)


def _leave_the_opposition(move: TableMove, npc: Figure) -> None:
    """Take an NPC out of the opposition, unless it is in a test, which is not the receiver's to call off."""
    try:
        with answering({}):
            system_of(move).step_out(move, [npc], "That")
    except Question:
        raise Refusal(f"{npc.name} is in a test. Accept once it is over.") from None
    npc.group = ""


@move_by(Who.ANYONE)
def accept(move: TableMove, character: int) -> None:
    who = _on_offer(move, character)
    if not _is_receiver(move, who):
        raise Refusal(f"{who.name} is on offer to someone else.")
    seat = move.sit_down()
    was_npc = who.npc
    naming.room_for_a_pc(move, joins_the_party=was_npc)
    if was_npc:
        _leave_the_opposition(move, who)
    elif seat.gm:
        system_of(move).lock_screens(move)
    del move.state.story.offers[who.id]
    who.owner = seat.id
    seat.active = who.id
    move.announce(CharacterGiven(who=who.words(), seat=seat.words))
    if was_npc:
        system_of(move).adopt(move, who)
    system_of(move).step_in(move)


@move_by(Who.ANYONE)
def decline(move: TableMove, character: int) -> None:
    """Decline an offer of a character. Whoever could make the offer can also withdraw it."""
    who = _on_offer(move, character)
    if not _is_receiver(move, who):
        move.controlled(who.id)
    del move.state.story.offers[who.id]
    move.announce(CharacterKept(who=who.words()))
