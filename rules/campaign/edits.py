"""Asking the GM for a change to a sheet that its player may no longer make alone."""

from dataclasses import dataclass

from rules.campaign import cast
from rules.core.move import TableMove
from rules.core.refusals import Refusal
from rules.core.table_events import Change, ChangeAsked, Declined


@dataclass(frozen=True)
class Edit:
    """The arguments of `cast.edit`, in a form that the host can hold."""

    character: int
    name: str | None = None
    stats: str | None = None
    skills: str | None = None
    combat_skill: str | None = None
    whole: bool = False


def make(move: TableMove, edit: Edit) -> None:
    cast.edit(move, edit.character, edit.name, edit.stats, edit.skills, edit.combat_skill, edit.whole)


def ask(move: TableMove, draft: int, character: int, changes: list[Change]) -> None:
    """The host is holding the edit under the number `draft`."""
    if move.table.adventure:
        raise Refusal("That change needs a GM to allow it, and an adventure has none.")
    who = move.controlled(character)
    seat = move.seated()
    seat.request(draft, move.announce(ChangeAsked(seat=seat.words, who=who.words(), draft=draft, changes=changes)))


def allow(move: TableMove, draft: int, edit: Edit) -> None:
    """The player has settled any doubt about the text before asking."""
    move.gm_only()
    move.confirmed = True
    make(move, edit)
    move.table.close_request(draft)


def decline(move: TableMove, draft: int, asker: int) -> None:
    """Turn down the edit, or the character from a file, that this seat asked for."""
    move.gm_only()
    seat = move.table.seats.get(asker)
    if seat is None or seat.person is None:
        raise Refusal("Whoever asked for that is no longer at this table.")
    move.announce(Declined(seat=move.seated().words, asker=seat.words))
    move.table.close_request(draft)
