"""Asking the GM for a change to a sheet that its player may no longer make alone."""

from dataclasses import dataclass, replace

from rules.campaign.characters import cast
from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.saved.amendments import Amendment, Outdated
from rules.core.saved.events import events_of
from rules.core.saved.table_events import Change, ChangeAsked, Declined
from rules.core.words.questions import going_ahead
from rules.core.words.refusals import Refusal


@dataclass(frozen=True)
class Edit:
    """The arguments of `cast.edit`, in a form that the host can hold."""

    character: int
    name: str | None = None
    stats: str | None = None
    skills: str | None = None
    combat_skill: str | None = None
    whole: bool = False


@dataclass(frozen=True)
class Proposal:
    """An edit that waits for the GM to allow it."""

    edit: Edit
    changes: list[Change]
    was: str = ""
    """The sheet before the edit, as it would be typed."""


@move_by(Who.SEATED)
def make(move: TableMove, edit: Edit) -> None:
    """Make an edit to a character's name or sheet."""
    cast.edit(move, edit.character, edit.name, edit.stats, edit.skills, edit.combat_skill, edit.whole)


@move_by(Who.PLAYER)
def ask(move: TableMove, draft: int, character: int, changes: list[Change]) -> None:
    """Ask the GM to allow an edit, which the host is holding under the number `draft`."""
    if not move.gm.gives_rulings:
        raise Refusal("That change needs a GM to allow it, and an adventure has none.")
    who = move.controlled(character)
    seat = move.seated()
    seat.request(draft, move.announce(ChangeAsked(seat=seat.words, who=who.words(), draft=draft, changes=changes)))


@move_by(Who.GM)
def allow(move: TableMove, draft: int, proposal: Proposal) -> None:
    """Make the change that was asked for, and leave whatever else has happened to the character since."""
    edit = proposal.edit
    who = move.find(edit.character)
    if asked := _asked(move, draft):
        if asked.seat.by != who.owner:
            raise Outdated(f"{who.name} has another player.")
        if edit.name == asked.who.text:
            edit = replace(edit, name=None)  # A form sends the name, changed or not.
    sheet = move.state.amended(who.id, Amendment(proposal.changes, edit.stats or edit.skills or "", proposal.was))
    edit = replace(edit, skills=sheet) if edit.skills else replace(edit, stats=sheet)
    with going_ahead():  # The player settled any doubt about the text before asking.
        make(move, edit)
    move.table.close_request(draft)


def _asked(move: TableMove, draft: int) -> ChangeAsked | None:
    """The request with this draft's number, or None if it is no longer among its seat's latest."""
    records = [seat.requests[draft] for seat in move.table.seats.values() if draft in seat.requests]
    return next(iter(events_of(records, ChangeAsked)), None)


@move_by(Who.GM)
def decline(move: TableMove, draft: int, asker: int) -> None:
    """Turn down the edit, or the character from a file, that this seat asked for."""
    seat = move.table.seats.get(asker)
    if seat is None or seat.person is None:
        raise Refusal("Whoever asked for that is no longer at this table.")
    move.announce(Declined(seat=move.seated().words, asker=seat.words))
    move.table.close_request(draft)
