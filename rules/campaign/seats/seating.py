"""Leaving and coming back, and who holds the GM's seat."""

from rules.campaign.seats import rooms
from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.system import system_of
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM
from rules.core.saved.seats import Person, Seat
from rules.core.saved.state import names_of
from rules.core.saved.table_events import (
    ActedFor,
    GMAdded,
    GMRemoved,
    GMTransferred,
    Left,
    Returned,
    Switched,
    Unseated,
)
from rules.core.words.refusals import Refusal


def _may_appoint(move: TableMove) -> None:
    move.housekeeping = True
    move.gm.may_be_replaced()


@move_by(Who.MANAGER, "change the GM's seat")
def add_gm(move: TableMove, person: Person) -> None:
    _may_appoint(move)
    by_manager = not move.is_gm
    move.table.let_back(person.id)
    seat = move.table.sit(person)
    if seat.gm:
        raise Refusal(f"{seat.name} is already a GM.")
    seat.appoint()
    move.announce(GMAdded(seat=seat.words, by_manager=by_manager))


@move_by(Who.MANAGER, "change the GM's seat")
def remove_gm(move: TableMove, person: Person) -> None:
    _may_appoint(move)
    seat = move.table.seat_of(person)
    if not seat or not seat.gm:
        raise Refusal(f"{person.name} is not a GM of this game.")
    if len(move.table.holders(GM)) == 1:
        raise Refusal("A game needs a GM. Hand the seat over with /game gm transfer.")
    seat.gm = False
    move.announce(GMRemoved(seat=seat.words))


@move_by(Who.MANAGER, "change the GM's seat")
def transfer_gm(move: TableMove, person: Person) -> None:
    """Hand over the mover's GM seat, or for a manager who is no GM, every GM's. Open tests go on."""
    _may_appoint(move)
    by_manager = not move.is_gm
    move.table.let_back(person.id)
    seat = move.table.sit(person)
    if seat is move.seat and seat.gm:
        raise Refusal("You are the GM already.")
    for each in move.table.holders(GM):
        if by_manager or each is move.seat:
            each.gm = False
    seat.appoint()
    move.announce(GMTransferred(seat=seat.words, by_manager=by_manager))


def _vacate(move: TableMove, seat: Seat, cause: str) -> None:
    """Take someone off the table. Their characters stay, for a return or for the GM to play."""
    if seat.gm and len(move.table.holders(GM)) == 1:
        raise Refusal("A game needs a GM. Hand over with /game gm transfer, or close it with /game end.")
    for _ in move.each_scene():
        theirs = [who for who in move.characters.values() if who.owner == seat.id]
        system_of(move).step_out(move, theirs, cause)
    seat.present = False
    seat.gm = False
    seat.requests = {}
    seat.rooms = []
    move.housekeeping = move.table.ended


@move_by(Who.SEATED)
def leave(move: TableMove) -> None:
    seat = move.seated()
    _vacate(move, seat, "Leaving")
    move.announce(Left(seat=seat.words))


@move_by(Who.MANAGER, "remove a player")
def unseat(move: TableMove, person: int) -> None:
    """Take someone off the table until they are let back, even if they have just left it."""
    seat = next((seat for seat in move.table.seats.values() if seat.person == person), None)
    if seat is None or move.table.bars(person):
        raise Refusal("That person is not at this table.")
    if seat is move.seat:
        raise Refusal("To take yourself off the table, use /game leave.")
    _vacate(move, seat, "Removing them")
    move.table.bar(person)
    move.announce(Unseated(seat=seat.words))


@move_by(Who.MANAGER, "let a player back")
def readmit(move: TableMove, person: Person) -> None:
    """Let someone who was removed join again."""
    if not move.table.bars(person.id):
        raise Refusal(f"{person.name} has not been removed from this table, and can press Join.")
    move.housekeeping = True
    move.table.let_back(person.id)


@move_by(Who.ANYONE)
def come_back(move: TableMove) -> None:
    """Take one's seat again, after leaving the table."""
    if not move.seat or move.seat.present:
        raise Refusal("You have no seat to come back to. Join with /character create.")
    seat = move.sit_down()
    theirs = []
    for scene in move.each_scene():
        if move.own():
            rooms.enter(seat, scene)
        system_of(move).step_in(move)
        theirs += move.own()
    move.announce(Returned(seat=seat.words, names=names_of(theirs)))


@move_by(Who.SEATED)
def switch(move: TableMove, character: Ref) -> None:
    """Make another of one's own characters the active one."""
    who = move.find(character)
    if who.npc or not move.owns(who):
        raise Refusal(f"{who.name} is not one of your own characters.")
    move.seated().active = who.id
    move.announce(Switched(seat=move.seated().words, who=who.words()))


@move_by(Who.GM)
def act_for(move: TableMove, character: int) -> None:
    """Tell the table that the GM is about to play a PC from behind its screen."""
    # Someone who has left is not awaited, so a GM made to seal first would play the round before planning for them.
    if move.table.here(move.find(character).owner):
        system_of(move).lock_screens(move)
    move.table.acting = (move.seated().id, character)
    move.announce(ActedFor(seat=move.seated().words, who=move.find(character).words()))
