"""Erasing a person: their seat is unlinked, their characters go, and all that they typed is blanked."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import TypeVar

from rules.campaign.characters import cast
from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.naming import numbered_name
from rules.core.play.system import system_of
from rules.core.saved.events import GM
from rules.core.saved.pack import Pack
from rules.core.saved.seats import Seat
from rules.core.saved.state import Figure
from rules.core.saved.table_events import Erased
from rules.core.words.questions import going_ahead
from rules.core.words.text import NOBODY, Model, fold, tidied
from rules.packs.playing import mending, prep
from rules.story import stage, turns

M = TypeVar("M", bound=Model)

ERASED = "[erased]"


def _reworded(data: object, seat: int, reword: Callable[[str], dict[str, object]]) -> object:
    """Dumped data, with something else in place of each of one seat's `Words`."""
    if isinstance(data, list):
        return [_reworded(each, seat, reword) for each in data]
    if not isinstance(data, dict):
        return data
    if data.keys() == {"text", "by"} and data["by"] == seat:
        return reword(data["text"])
    return {key: _reworded(value, seat, reword) for key, value in data.items()}


def blanked(saved: M, seat: int) -> M:
    """A copy of saved data, with one seat's words blanked."""
    return saved.model_validate(_reworded(saved.model_dump(), seat, lambda text: {"text": ERASED, "by": NOBODY}))


@move_by(Who.ANYONE)
@going_ahead()
def erase(move: TableMove) -> int | None:
    """Erase the mover from the game. Gives their seat, whose words the host must also blank in its own records."""
    move.housekeeping = True
    seat = move.seat
    if seat is None:
        return None
    _pass_on_the_pack(move, seat.id)
    for _ in move.each_scene():
        cast.dismiss(move, move.own(), "Erasing")
    for _ in move.each_scene():
        _erase_npcs(move, seat.id)
    if move.table.pack_by == seat.id:
        prep.put_away(move)
    for _ in move.each_scene():
        prep.forget_other_packs(move)
        turns.settle(move)
        if not move.table.ended:
            system_of(move).settle(move)
    _blank_everywhere(move, seat.id)
    _unlink(seat)
    move.seat = None
    move.person = None
    move.announce(Erased(no_gm=not move.table.holders(GM)))
    return seat.id


def _pass_on_the_pack(move: TableMove, seat: int) -> None:
    """Credit a pack, and what it has in play, to someone else who has loaded it. The log is blanked all the same."""
    table = move.table
    also_brought = move.table.also_brought
    bringers = {table.pack_by, *(each for each, name in also_brought.items() if name == table.pack)}
    also_brought.pop(seat, None)
    heirs = (bringers - {seat}) & table.seats.keys()
    if seat not in bringers or not heirs or move.pack is None or move.written_pack is None:
        return
    if table.pack_by == seat:
        table.pack_by = min(heirs)
    texts = set(_texts_in(move.written_pack.model_dump()))
    with stage.everyone_on(move):
        for npc in move.state.everyone():
            _pass_on_an_npc(move, npc, move.pack, seat)

    def credited(text: str) -> dict[str, object]:
        return {"text": text, "by": table.pack_by if tidied(text) in texts else seat}

    move.state = move.state.model_validate(_reworded(move.state.model_dump(), seat, credited))


def _texts_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield tidied(data)
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts_in(each)


def _pass_on_an_npc(move: TableMove, npc: Figure, pack: Pack, seat: int) -> None:
    """Credit an NPC's name and sheet to the pack's new owner, as far as they are still the pack's."""
    ready = mending.ready_made_of(npc, pack)
    if ready is None or not npc.npc:
        return
    if npc.author == seat and npc.group == ready.name:
        npc.author = move.table.pack_by
    traits = mending.sheet_traits(move, npc, ready, pack)
    if npc.sheet_author == seat and any(each.is_as_prepared for each in traits if each.key == "sheet"):
        npc.sheet_author = move.table.pack_by


def _erase_npcs(move: TableMove, seat: int) -> None:
    with stage.everyone_on(move):
        for npc in move.characters.values():
            if npc.author == seat:
                _unname(move, npc)
        system_of(move).erase(move, seat)


def _unname(move: TableMove, npc: Figure) -> None:
    """Give a neutral name to an NPC, or to a PC that has been given to someone else."""
    group = "NPC" if npc.npc else "Character"
    taken = {fold(each.name) for each in move.state.everyone() if not each.npc or each.id in move.characters}
    names = (numbered_name(group, number, npc.hidden) for number in count(1))
    npc.name = next(name for name in names if fold(name) not in taken)
    npc.group = group if npc.npc else ""
    npc.author = NOBODY


def _blank_everywhere(move: TableMove, seat: int) -> None:
    move.state = blanked(move.state, seat)
    move.records = [blanked(record, seat) for record in move.records]
    move.shown = {id: blanked(card, seat) for id, card in move.shown.items()}
    for card in move.state.all_cards():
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
    seat.confiding = None
    seat.jottings = []
    seat.rooms = []
    seat.requests = {}
