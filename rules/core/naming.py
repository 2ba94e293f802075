"""Naming characters, so that no clash, number or id betrays a hidden one."""

import re
from itertools import count
from typing import Any

from rules.core.events import GM
from rules.core.move import AnyMove
from rules.core.refusals import Refusal, within
from rules.core.state import Figure
from rules.core.text import clean, fold
from rules.core.viewer import GROUP_NAMES

MAX_PCS = 30
MAX_PER_PLAYER = 5
MAX_NPCS = 100


def _taken(move: AnyMove, but: Figure | None = None) -> set[str]:
    return {fold(each.name) for each in move.characters.values() if each is not but}


def sounds_hidden(name: str) -> bool:
    """Judged by its form alone, so that the answer says nothing of who is hiding."""
    return bool(re.search(r"\(hidden( \d+)?\)", fold(name)))


def _allowed(name: str) -> str:
    name = clean(name, "A name")
    if fold(name) in GROUP_NAMES or sounds_hidden(name):
        raise Refusal(f"“{name}” has a meaning of its own in commands. Choose another name.")
    return name


def _numbered(move: AnyMove, group: str, hidden: bool, alone: bool) -> str:
    """Hidden NPCs are numbered apart, and take a public number only when they appear."""
    taken = _taken(move)
    name = f"{group} (hidden)" if hidden else group
    kin = any(each.hidden == hidden and fold(each.group) == fold(group) for each in move.characters.values())
    if alone and not kin and fold(name) not in taken:
        return name
    names = (f"{group} (hidden {n})" if hidden else f"{group} {n}" for n in count(2 if fold(name) in taken else 1))
    return next(name for name in names if fold(name) not in taken)


def unique(move: AnyMove, name: str, but: Figure | None = None) -> str:
    name = _allowed(name)
    if fold(name) in _taken(move, but):
        raise Refusal(f"There is already a character called {name}. Choose another name.")
    return name


def new_pc(move: AnyMove, name: str) -> dict[str, Any]:
    """Seat the mover, and give the fields that any new PC of theirs starts with."""
    assert move.person
    name = unique(move, name)
    seat = move.seat = move.table.sit(move.person)
    if len(move.own()) >= MAX_PER_PLAYER or sum(not each.npc for each in move.characters.values()) >= MAX_PCS:
        raise Refusal(f"A player can have {MAX_PER_PLAYER} characters, and a game {MAX_PCS}. Delete one first.")
    seat.active = move.table.next_id()
    return {"id": seat.active, "name": name, "owner": seat.id, "author": seat.id, "sheet_author": seat.id}


def add_npcs(move: AnyMove, kind: type[Figure], name: str, number: int, hidden: bool, **sheet: Any) -> list[Any]:
    group = _allowed(name)
    within(number, 1, 50, "The count")
    if sum(each.npc for each in move.characters.values()) + number > MAX_NPCS:
        raise Refusal(f"A game can hold {MAX_NPCS} NPCs. Clear some out with /npc remove.")
    added = []
    for _ in range(number):
        npc = kind(
            id=_secret_id(move) if hidden else move.table.next_id(),
            name=_numbered(move, group, hidden, alone=number == 1),
            owner=GM,
            author=move.seated().id,
            sheet_author=move.seated().id,
            group=group,
            hidden=hidden,
            **sheet,
        ).model_copy(deep=True)
        move.characters[npc.id] = npc
        added.append(npc)
    move.mention("npcs_added", added[0], names=added, hidden=hidden)
    return added


def _secret_id(move: AnyMove) -> int:
    return next(id for id in count(move.chance(10**9, 10**10)) if id not in move.characters)


def rename(move: AnyMove, character: Figure, name: str) -> None:
    if name == character.name or (character.hidden and name == character.group):
        return
    before = character.words()
    if character.npc:
        character.author = move.seated().id
    if character.hidden:
        group = _allowed(name)
        character.name, character.group = _numbered(move, group, hidden=True, alone=True), group
    else:
        character.name = unique(move, name, but=character)
        character.group = character.name if character.npc else ""
    move.mention("renamed", character, before=before)


def unhide(move: AnyMove, npc: Figure) -> None:
    """It takes a public name, and the last place in every list, as though it had just been added."""
    npc.name = _numbered(move, npc.group, hidden=False, alone=True)
    npc.hidden = False
    move.characters[npc.id] = move.characters.pop(npc.id)
    move.announce("appeared", who=npc)
