"""One character as a file: a versioned JSON export, or a plain outline."""

from dataclasses import dataclass

from rules.campaign.exports import is_export, read_json, read_model
from rules.core.move import TableMove
from rules.core.refusals import Refusal
from rules.core.seats import Person
from rules.core.sheets import abridged
from rules.core.table_events import Accepted, Offered
from rules.core.text import Words
from rules.core.trial import Trial
from rules.core.viewer import Ref, TableViewer

MAX_CHARACTER_BYTES = 256 * 1024


@dataclass(frozen=True)
class CharacterExport:
    name: str
    text: str


def export_character(viewer: TableViewer, character: Ref | None = None) -> CharacterExport:
    """A sheet is exported, and never a board. What only its player knows is in their own copy alone."""
    who = viewer.controlled(None) if character is None else viewer.find(character)
    if who.npc:
        viewer.gm_only()
    file = viewer.system.export_character(who, who.group if who.hidden else who.name)
    file.npc = who.npc
    file.hidden = who.hidden
    if not viewer.owns(who):
        file = file.for_others()
    return CharacterExport(who.name, file.model_dump_json(indent=2))


def import_character(move: TableMove, text: str, name: str | None = None, as_read: bool = False) -> None:
    """From an export or a plain outline. A GM is not held to the creation rules. `as_read` settles any doubts."""
    if as_read:
        move.confirmed = True
    _admit(move, text, name, waived=move.is_gm)


def offer_character(move: TableMove, draft: int, reasons: str, text: str, name: str | None = None) -> None:
    """Ask the GM to accept a file that the host is holding under the number `draft`."""
    if move.table.adventure:
        raise Refusal(f"That character needs a GM to accept it, and an adventure has none. {reasons}")
    seat = move.sit_down()
    who = Trial(move).play(_admit, text, name, waived=True).after.own()[0]
    sheet = [Words(text=line, by=seat.id) for line in abridged(move.system.describe(who))]
    breaches = move.words(reasons[:900], "The reasons", 1000)
    offered = Offered(seat=seat.words, draft=draft, reasons=breaches, who=who.words(), sheet=sheet)
    seat.request(draft, move.announce(offered))


def accept_character(move: TableMove, draft: int, text: str, name: str | None, player: Person) -> None:
    """The GM waives the creation rules for a player's file. The character is made as that player."""
    move.gm_only()
    gm = move.person
    gms_seat = move.seated()
    move.announce(Accepted(seat=gms_seat.words))
    move.person = player
    move.confirmed = True
    _admit(move, text, name, waived=True)
    move.person = gm
    move.seat = gms_seat
    move.table.close_request(draft)


def _admit(move: TableMove, text: str, name: str | None, waived: bool) -> None:
    system = move.system
    if not is_export(text):
        system.import_outline(move, text, name, waived)
        return
    data = read_json(text, "character", MAX_CHARACTER_BYTES)
    theirs = data.get("system")
    if isinstance(theirs, str) and theirs != system.key:
        raise Refusal(f"That character is for {theirs[:40].title()}, and this table plays {system.name}.")
    file = read_model(text, system.character_file, data=data)
    if file.npc and not move.is_gm:
        raise Refusal(f"{file.name} is an NPC, which only the GM can bring in.")
    system.import_character(move, file, name or file.name, waived)
