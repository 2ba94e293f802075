"""Joining, leaving, the GM's seats, and the game's own beginning and end."""

from rules.campaign import undo
from rules.core.move import AnyMove
from rules.core.refusals import Refusal
from rules.core.seats import Person, Seat
from rules.core.viewer import Ref
from rules.delta import checks
from rules.delta.combat import fights
from rules.delta.state import Delta
from rules.escalation import pacing, rolls
from rules.escalation.state import Escalation


def begin(move: AnyMove, imported: bool = False) -> None:
    move.housekeeping = True
    for card in move.state.cards():
        if card.stage != "done":
            move.show(card)
    move.announce(
        "began", title=move.state.title, system=move.state.system, seat=move.seated().words, imported=imported
    )


def _gms(move: AnyMove) -> list[Seat]:
    return [seat for seat in move.table.seats.values() if seat.gm]


def _gm_or_manager(move: AnyMove, deed: str) -> None:
    if not move.is_gm and not (move.person and move.person.manager):
        raise Refusal(f"Only the GM, or someone with the Manage Server permission, can {deed}.")


def _may_appoint(move: AnyMove) -> None:
    move.housekeeping = True
    _gm_or_manager(move, "change the GM's seat")


def add_gm(move: AnyMove, person: Person) -> None:
    _may_appoint(move)
    seat = move.table.sit(person)
    if seat.gm:
        raise Refusal(f"{seat.name} is already a GM.")
    seat.gm = True
    move.announce("gm_added", seat=seat.words, by_manager=not move.is_gm or seat is move.seat)


def remove_gm(move: AnyMove, person: Person) -> None:
    _may_appoint(move)
    seat = move.table.seat_of(person)
    if not seat or not seat.gm:
        raise Refusal(f"{person.name} is not a GM of this game.")
    if len(_gms(move)) == 1:
        raise Refusal("A game needs a GM. Hand the seat over with /game gm transfer.")
    seat.gm = False
    move.announce("gm_removed", seat=seat.words)


def transfer_gm(move: AnyMove, person: Person) -> None:
    """A GM gives up their own seat; a manager who is no GM unseats them all. Open tests go on."""
    _may_appoint(move)
    by_manager, seat = not move.is_gm, move.table.sit(person)
    if seat is move.seat and seat.gm:
        raise Refusal("You are the GM already.")
    for each in _gms(move):
        each.gm = not by_manager and each is not move.seat
    seat.gm = True
    move.announce("gm_transferred", seat=seat.words, by_manager=by_manager)


def _vacate(move: AnyMove, seat: Seat, cause: str) -> None:
    """The characters stay, for a return or for the GM to play."""
    own = [who for who in move.characters.values() if who.owner == seat.id]
    if seat.gm and len(_gms(move)) == 1:
        raise Refusal("A game needs a GM. Hand over with /game gm transfer, or close it with /game end.")
    if isinstance(move.state, Delta):
        checks.cancel(move, own, cause)
        for who in own:
            fights.discharge(move, who)
    else:
        rolls.cancel(move, [hero.id for hero in own], cause)
    seat.present = seat.gm = False


def leave(move: AnyMove) -> None:
    seat = move.seated()
    _vacate(move, seat, "Leaving")
    move.announce("left", seat=seat.words)


def unseat(move: AnyMove, person: int) -> None:
    """For someone who has gone, or been shown the door, without leaving the table."""
    _gm_or_manager(move, "remove a player")
    seat = next((seat for seat in move.table.seats.values() if seat.person == person and seat.present), None)
    if seat is None:
        raise Refusal("That person is not at this table.")
    _vacate(move, seat, "Removing them")
    move.announce("unseated", seat=seat.words)


def come_back(move: AnyMove) -> None:
    """Like a newcomer's, the characters join a fight that is on."""
    if not move.seat or move.seat.present:
        raise Refusal("You have no seat to come back to. Join with /character create.")
    move.seat.present = True
    if isinstance(move.state, Escalation):
        pacing.count_in(move)
    else:
        fights.enlist(move, [who for who in move.own() if fights.takes_part(who) and not move.state.test_of(who)])
    move.announce("returned", seat=move.seat.words, names=move.own())


def switch(move: AnyMove, character: Ref) -> None:
    who = move.find(character)
    if who.npc or not move.owns(who):
        raise Refusal(f"{who.name} is not one of your own characters.")
    move.seated().active = who.id
    move.announce("switched", seat=move.seated().words, who=who)


def end(move: AnyMove) -> None:
    """Everything is kept as it stands, open tests included, and deadlines stop."""
    move.gm_only()
    if move.table.ended:
        raise Refusal("This game has already ended.")
    move.table.ended = move.housekeeping = True
    move.announce("ended", title=move.state.title)


def abandon(move: AnyMove) -> None:
    """The host ends a game whose place has gone. There is nobody to tell."""
    move.table.ended = move.housekeeping = True


def resume(move: AnyMove) -> None:
    move.gm_only()
    if not move.table.ended:
        raise Refusal("This game is already running.")
    move.table.ended, move.housekeeping = False, True
    undo.reopen_seen(move)
    move.announce("resumed", title=move.state.title)


def may_delete(move: AnyMove) -> None:
    """The host does the erasing; this is only the permission."""
    _gm_or_manager(move, "delete the game")
    move.housekeeping = True
    move.confirm(
        f"This erases “{move.state.title.text}” for good, with its characters and its log. /game export keeps a copy."
    )
