"""Erasing a person: their seat is unlinked, their characters go, and all that they typed is blanked."""

from itertools import count
from typing import TypeVar

from rules.campaign import cast
from rules.campaign.packs import prep
from rules.core.events import GM
from rules.core.move import TableMove
from rules.core.naming import numbered_name
from rules.core.seats import Seat
from rules.core.state import Figure
from rules.core.table_events import Erased
from rules.core.text import NOBODY, Model, fold

M = TypeVar("M", bound=Model)

ERASED = "[erased]"


def _without_words(data: object, seat: int) -> object:
    if isinstance(data, list):
        return [_without_words(each, seat) for each in data]
    if not isinstance(data, dict):
        return data
    if data.keys() == {"text", "by"} and data["by"] == seat:
        return {"text": ERASED, "by": NOBODY}
    return {key: _without_words(value, seat) for key, value in data.items()}


def blanked(saved: M, seat: int) -> M:
    """A copy, less the words of one seat."""
    return saved.model_validate(_without_words(saved.model_dump(), seat))


def erase(move: TableMove) -> int | None:
    """Gives the seat, whose words the host must also blank in the records that it keeps."""
    move.confirmed = True
    move.housekeeping = True
    seat = move.seat
    if seat is None:
        return None
    cast.dismiss(move, move.own(), "Erasing")
    _erase_npcs(move, seat.id)
    if move.table.pack_by == seat.id:
        prep.put_away(move)
    prep.forget_other_packs(move)
    if not move.table.ended:
        move.system.settle(move)
    _blank_everywhere(move, seat.id)
    _unlink(seat)
    move.seat = None
    move.person = None
    move.announce(Erased(no_gm=not move.table.holders(GM)))
    return seat.id


def _erase_npcs(move: TableMove, seat: int) -> None:
    """Those offstage join the cast for as long as it takes."""
    offstage = move.state.offstage
    move.characters.update(offstage)
    for npc in move.characters.values():
        if npc.author == seat:
            _unname(move, npc)
    move.system.erase(move, seat)
    for id in offstage:
        del move.characters[id]


def _unname(move: TableMove, npc: Figure) -> None:
    """An NPC, or a PC that has been given to someone else."""
    group = "NPC" if npc.npc else "Character"
    taken = {fold(each.name) for each in move.characters.values()}
    names = (numbered_name(group, number, npc.hidden) for number in count(1))
    npc.name = next(name for name in names if fold(name) not in taken)
    npc.group = group if npc.npc else ""
    npc.author = NOBODY


def _blank_everywhere(move: TableMove, seat: int) -> None:
    move.state = blanked(move.state, seat)
    move.records = [blanked(record, seat) for record in move.records]
    move.shown = {id: blanked(card, seat) for id, card in move.shown.items()}
    for card in move.state.cards():
        if card.stage != "done":
            move.show(card)
    for each in move.table.seats.values():
        each.notices = [blanked(record, seat) for record in each.notices]
        each.requests = {draft: blanked(record, seat) for draft, record in each.requests.items()}


def _unlink(seat: Seat) -> None:
    seat.person = None
    seat.name = ERASED
    seat.present = False
    seat.gm = False
    seat.notices = []
    seat.jottings = []
    seat.rooms = []
    seat.requests = {}
