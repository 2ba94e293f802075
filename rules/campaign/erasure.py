"""Erasing a person: their seat is unlinked, their characters go, and all that they typed is blanked."""

from itertools import count
from string import ascii_uppercase
from typing import Any

from rules.campaign import cast
from rules.campaign.game import STATE
from rules.core.events import Event
from rules.core.move import AnyMove
from rules.core.state import Figure
from rules.core.text import fold
from rules.delta import skills, waiting
from rules.delta.state import Character, Delta
from rules.escalation import rolls
from rules.escalation.state import Escalation, EscalationMove

ERASED = "[erased]"


def blanked(data: Any, seat: int) -> Any:
    """Plain JSON data, less the words of one seat."""
    if isinstance(data, dict):
        if data.keys() == {"text", "by"} and data["by"] == seat:
            return {"text": ERASED, "by": 0}
        return {key: blanked(value, seat) for key, value in data.items()}
    return [blanked(each, seat) for each in data] if isinstance(data, list) else data


def erase(move: AnyMove) -> int | None:
    """Gives the seat, whose words the host must also blank in the events that it keeps."""
    seat, state = move.seat, move.state
    move.confirmed = move.housekeeping = True
    if seat is None:
        return None
    cast.dismiss(move, move.own(), "Erasing")
    for npc in state.characters.values():
        if npc.author == seat.id:
            _unname(move, npc)
        if npc.sheet_author == seat.id and isinstance(npc, Character):
            _unname_skills(state, npc)
    if isinstance(state, Escalation) and state.stats_by == seat.id:
        _unname_stats(move)
    if isinstance(state, Delta) and not move.table.ended:
        waiting.settle(move)
    move.state = STATE.validate_python(blanked(state.model_dump(), seat.id))
    move.events = [Event(**blanked(event.model_dump(), seat.id)) for event in move.events]
    shown = {id: type(card)(**blanked(card.model_dump(), seat.id)) for id, card in move.shown.items()}
    move.shown = shown | {card.id: card for card in move.state.cards() if card.stage != "done"}
    for each in move.table.seats.values():
        each.notices = [Event(**blanked(event.model_dump(), seat.id)) for event in each.notices]
    seat.person, seat.name, seat.present, seat.gm, seat.notices = None, ERASED, False, False, []
    move.seat = move.person = None
    move.announce("erased")
    return seat.id


def _unname(move: AnyMove, npc: Figure) -> None:
    taken = {fold(each.name) for each in move.characters.values()}
    names = (f"NPC (hidden {number})" if npc.hidden else f"NPC {number}" for number in count(1))
    npc.name, npc.group, npc.author = next(name for name in names if fold(name) not in taken), "NPC", 0


def _unname_stats(move: EscalationMove) -> None:
    state = move.state
    rolls.withdraw(move, list(state.characters))
    names = {stat: f"Stat {ascii_uppercase[index]}" for index, stat in enumerate(state.settings.stats)}
    state.settings.stats, state.stats_by = list(names.values()), 0
    for hero in state.characters.values():
        hero.stats = {names[stat]: value for stat, value in hero.stats.items()}


def _unname_skills(state: Delta, npc: Character) -> None:
    sheet, npc.sheet_author = npc.sheet, 0
    names = {skill.name: f"Skill #{number}" for number, skill in enumerate(sheet.skills, 1)}
    # A tree may be magic by its root's name alone.
    for skill in skills.spells(sheet.skills):
        skill.magic = True
    for skill in sheet.skills:
        skill.name, skill.parents = names[skill.name], [names[parent] for parent in skill.parents]
    for item in sheet.items:
        item.skill = names.get(item.skill, "")
    sheet.combat_skill = names.get(sheet.combat_skill or "")
    npc.board.last_skill = {}
    npc.board.on = {key: ap for key, ap in npc.board.on.items() if key[0] != "s"}
    npc.board.targets = {key: target for key, target in npc.board.targets.items() if key[0] != "s"}
    if npc.fighter:
        npc.fighter.plan = npc.fighter.last = None
    if found := state.test_of(npc):
        found[1].bid = None
