"""What a player may not do alone: they make a request of the GM, who grants or declines it.

A request holds the change that was asked for, and never the resulting sheet. Granting it makes that change to the
game as it stands then, by the same rule and with the same checks. The host keeps each request as a draft, and
the asker's seat notes its number for as long as it waits.
"""

from dataclasses import dataclass, replace
from typing import Protocol

from rules.campaign.characters import cast
from rules.campaign.files.character_files import admit
from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.sheets import abridged
from rules.core.play.system import system_of
from rules.core.play.trial import Trial
from rules.core.saved.amendments import Amendment, NoLongerFits
from rules.core.saved.events import events_of
from rules.core.saved.seats import Person
from rules.core.saved.table_events import Accepted, Change, ChangeAsked, Declined, Offered
from rules.core.words.questions import going_ahead
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words

NO_LONGER_HERE = "Whoever asked for that is no longer at this table."


class Petition(Protocol):
    """A request of the GM."""

    def carry_out(self, move: TableMove, draft: int) -> None:
        """Make the change, or refuse if it no longer fits."""


@move_by(Who.GM)
def grant(move: TableMove, draft: int, petition: Petition) -> None:
    """Carry out a request. Its player settled any doubt about the text before they asked."""
    with going_ahead():
        petition.carry_out(move, draft)
    move.table.close_request(draft)


@move_by(Who.GM)
def decline(move: TableMove, draft: int, asker: int) -> None:
    """Turn down a request that this seat made."""
    seat = move.table.seats.get(asker)
    if seat is None or seat.person is None:
        raise Refusal(NO_LONGER_HERE)
    move.announce(Declined(seat=move.seated().words, asker=seat.words))
    move.table.close_request(draft)


def _wait(move: TableMove, asked: ChangeAsked | Offered) -> None:
    """Put a request to the GM, in front of the table."""
    move.seated().request(asked.draft, move.announce(asked))


# A change to a sheet


@dataclass(frozen=True)
class Edit:
    """The arguments of `cast.edit`, in a form that the host can hold."""

    character: int
    name: str | None = None
    stats: str | None = None
    skills: str | None = None
    combat_skill: str | None = None
    whole: bool = False


@move_by(Who.SEATED)
def make_edit(move: TableMove, edit: Edit) -> None:
    """Make an edit to a character's name or sheet."""
    cast.edit(move, edit.character, edit.name, edit.stats, edit.skills, edit.combat_skill, edit.whole)


@dataclass(frozen=True)
class Proposal:
    """An edit that waits for the GM to allow it."""

    edit: Edit
    changes: list[Change]
    was: str = ""
    """The sheet before the edit, as it would be typed."""

    def carry_out(self, move: TableMove, draft: int) -> None:
        """Make the edit, and leave whatever else has happened to the character since."""
        edit = self.edit
        who = move.find(edit.character)
        asked = _change_asked(move, draft)
        if asked.seat.by != who.owner:
            raise NoLongerFits(f"{who.name} has another player.")
        if edit.name == asked.who.text:
            edit = replace(edit, name=None)  # A form sends the name, changed or not.
        sheet = move.state.amended(who.id, Amendment(self.changes, edit.stats or edit.skills or "", self.was))
        if edit.skills:
            make_edit(move, replace(edit, skills=sheet))
        else:
            make_edit(move, replace(edit, stats=sheet))


def _change_asked(move: TableMove, draft: int) -> ChangeAsked:
    records = [seat.requests[draft] for seat in move.table.seats.values() if draft in seat.requests]
    for asked in events_of(records, ChangeAsked):
        return asked
    raise Refusal("That request no longer stands. Its player can ask again.")


@move_by(Who.PLAYER)
def propose(move: TableMove, draft: int, character: int, changes: list[Change]) -> None:
    """Ask the GM to allow the `Proposal` that the host holds as `draft`."""
    if not move.gm.gives_rulings:
        raise Refusal("That change needs a GM to allow it, and an adventure has none.")
    who = move.controlled(character)
    _wait(move, ChangeAsked(seat=move.seated().words, who=who.words(), draft=draft, changes=changes))


# A new character


@dataclass(frozen=True)
class Newcomer:
    """The file of a character, typed or uploaded, that breaks the creation rules and waits for the GM."""

    text: str
    name: str | None
    player: tuple[int, str]
    """Their id and name."""
    reasons: str
    portrait: str | None = None
    """The name under which the file's own is kept."""

    def carry_out(self, move: TableMove, draft: int) -> None:
        """Waive the creation rules, and make the character as its player."""
        player = Person(*self.player)
        seat = move.table.seat_of(player)
        if seat and not seat.present:
            raise Refusal(NO_LONGER_HERE)
        gm = move.person
        gms_seat = move.seated()
        move.announce(Accepted(seat=gms_seat.words))
        move.person = player
        admit(move, self.text, self.name, self.portrait, waived=True)
        move.person = gm
        move.seat = gms_seat


@move_by(Who.ANYONE)
def introduce(move: TableMove, draft: int, newcomer: Newcomer) -> None:
    """Ask the GM to accept the file that the host holds as `draft`."""
    if not move.gm.gives_rulings:
        raise Refusal(f"That character needs a GM to accept it, and an adventure has none. {newcomer.reasons}")
    seat = move.sit_down()
    with going_ahead():
        who = Trial(move).play(admit, newcomer.text, newcomer.name, newcomer.portrait, waived=True).after.own()[0]
    lines = system_of(move).export_character(who, who.name).in_brief()
    sheet = [Words(text=line, by=seat.id) for line in abridged(lines)]
    reasons = move.words(newcomer.reasons[:900], "The reasons", 1000)
    _wait(
        move,
        Offered(seat=seat.words, draft=draft, reasons=reasons, who=who.words(), sheet=sheet, portrait=who.portrait),
    )
