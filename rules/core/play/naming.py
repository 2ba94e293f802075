"""Naming characters, so that no clash, number or id betrays a hidden one."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import count
from typing import NotRequired, TypedDict, TypeVar

from rules.core.play.move import TableMove
from rules.core.play.templates import Template
from rules.core.saved.events import GM, is_private
from rules.core.saved.pack import DESCRIPTION_LIMIT
from rules.core.saved.state import Figure, names_of
from rules.core.saved.table_events import Appeared, NPCsAdded, Renamed
from rules.core.words.matching import loose
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import NOBODY, Words, clean, fold, paragraphs

F = TypeVar("F", bound=Figure)

MAX_PCS = 30
MAX_PER_PLAYER = 5
MAX_NPCS = 100
MAX_NPCS_AT_ONCE = 50

GROUP_NAMES = ("everyone", "pcs", "npcs")
SECRET_IDS = (10**9, 10**10)
"""A hidden NPC's id is drawn from here, so that the public count of ids shows no gap."""


class Identity(TypedDict):
    """The fields that a new character of any game starts with."""

    id: int
    name: str
    owner: int
    author: int
    sheet_author: int
    group: NotRequired[str]
    hidden: NotRequired[bool]
    about: NotRequired[Words]
    ready_made: NotRequired[Words]


def writer_of(move: TableMove, ready_made: str) -> int:
    """The seat that uploaded the pack with this ready-made. Nobody wrote those that come with Diceless."""
    if move.pack and move.pack.ready_made(ready_made):
        return move.table.pack_by
    return NOBODY


def _take_after(move: TableMove, identity: Identity, name: str, template: Template) -> None:
    """Fill in what a character takes from a template. An NPC's stays its uploader's words, whoever adds it.

    Our ruling: a player makes a ready-made PC's name and sheet their own, so another's erasure leaves them.
    """
    writer = writer_of(move, template.name)
    is_the_same = bool(template.name) and loose(name) == loose(template.name)
    if is_the_same:
        identity["ready_made"] = Words(text=template.name, by=writer)
    if template.description:
        identity["about"] = Words(text=paragraphs(template.description, "A description", DESCRIPTION_LIMIT), by=writer)
    if identity["owner"] != GM or writer == NOBODY:
        return
    if is_the_same:
        identity["author"] = writer
    if template.sheet:
        identity["sheet_author"] = writer


def _taken(move: TableMove, but: Figure | None = None) -> set[str]:
    """The names of this scene's characters, and of every PC. Another scene's NPCs may be a secret."""
    pcs = (each for each in move.state.everyone() if not each.npc)
    return {fold(each.name) for each in (*move.characters.values(), *pcs) if each is not but}


def sounds_hidden(name: str) -> bool:
    """Whether a name has the form of a hidden NPC's. Only its form counts, so as to say nothing of who is hiding."""
    return bool(re.search(r"\(hidden( \d+)?\)", fold(name)))


def _allowed(name: str) -> str:
    name = clean(name, "A name")
    if fold(name) in GROUP_NAMES or sounds_hidden(name):
        raise Refusal(f"“{name}” has a meaning of its own in commands. Choose another name.")
    return name


def numbered_name(group: str, number: int, hidden: bool) -> str:
    if hidden:
        return f"{group} (hidden {number})"
    return f"{group} {number}"


def _next_name(move: TableMove, group: str, hidden: bool, alone: bool) -> str:
    """The next free name in a group. Hidden NPCs are numbered apart, and take a public number only as they appear."""
    taken = _taken(move)
    bare = f"{group} (hidden)" if hidden else group
    has_kin = any(each.hidden == hidden and fold(each.group) == fold(group) for each in move.characters.values())
    if alone and not has_kin and fold(bare) not in taken:
        return bare
    first = 2 if fold(bare) in taken else 1
    names = (numbered_name(group, number, hidden) for number in count(first))
    return next(name for name in names if fold(name) not in taken)


def unique(move: TableMove, name: str, but: Figure | None = None) -> str:
    name = _allowed(name)
    if fold(name) in _taken(move, but):
        raise Refusal(f"There is already a character called {name}. Choose another name.")
    return name


def room_for_a_pc(move: TableMove, joins_the_party: bool = True) -> None:
    """Refuse if the mover, or the game, can have no more PCs."""
    pcs = [each for each in move.state.everyone() if not each.npc]
    if sum(map(move.owns, pcs)) >= MAX_PER_PLAYER or (joins_the_party and len(pcs) >= MAX_PCS):
        raise Refusal(f"A player can have {MAX_PER_PLAYER} characters, and a game {MAX_PCS}. Delete one first.")


def new_pc(move: TableMove, name: str, template: Template | None = None) -> Identity:
    """A new PC's identity. It seats the mover, and makes the PC their active one."""
    name = unique(move, name)
    seat = move.sit_down()
    room_for_a_pc(move)
    seat.active = move.table.next_id()
    identity = Identity(id=seat.active, name=name, owner=seat.id, author=seat.id, sheet_author=seat.id)
    if template:
        _take_after(move, identity, name, template)
    return identity


def add_npcs(
    move: TableMove,
    name: str,
    number: int,
    hidden: bool,
    make: Callable[[Identity], F],
    template: Template | None = None,
    direction: Words | None = None,
) -> list[F]:
    """Add and announce numbered NPCs. Each is a deep copy of what `make` gives, so they share no sheet."""
    group = _allowed(name)
    within(number, 1, MAX_NPCS_AT_ONCE, "The count")
    if sum(each.npc for each in move.state.everyone()) + len(move.state.offstage) + number > MAX_NPCS:
        raise Refusal(f"A game can hold {MAX_NPCS} NPCs. Clear some out with /npc remove.")
    is_secret = hidden or is_private(move.scene)
    added = []
    for _ in range(number):
        identity = Identity(
            id=_secret_id(move) if is_secret else move.table.next_id(),
            name=_next_name(move, group, hidden, alone=number == 1),
            owner=GM,
            author=move.author,
            sheet_author=move.author,
            group=group,
            hidden=hidden,
        )
        if template:
            _take_after(move, identity, group, template)
        npc = make(identity).model_copy(deep=True)
        move.characters[npc.id] = npc
        added.append(npc)
    move.mention(added[0], NPCsAdded(who=added[0].words(), names=names_of(added), hidden=hidden, direction=direction))
    return added


def _secret_id(move: TableMove) -> int:
    used = {who.id for who in move.state.everyone()}
    return next(id for id in count(move.chance(*SECRET_IDS)) if id not in used)


def _keep_role(move: TableMove, character: Figure) -> None:
    """Note which ready-made a character is, before a rename loses the name that alone ties it to one."""
    role = character.role
    if character.ready_made is None and any(each.name == role for each in move.templates()):
        character.ready_made = Words(text=role, by=writer_of(move, role) or character.author)


def rename(move: TableMove, character: Figure, name: str) -> None:
    if name == character.name or (character.hidden and name == character.group):
        return
    before = character.words()
    _keep_role(move, character)
    if move.owns(character):
        character.author = move.seated().id
    if character.hidden:
        group = _allowed(name)
        character.name = _next_name(move, group, hidden=True, alone=True)
        character.group = group
    else:
        character.name = unique(move, name, but=character)
        character.group = character.name if character.npc else ""
    move.mention(character, Renamed(who=character.words(), before=before))


def bring_in(move: TableMove, who: Figure) -> None:
    """Put someone from another scene in this one. If two would have one name, the NPC takes its group's next."""
    namesake = next((each for each in move.characters.values() if fold(each.name) == fold(who.name)), None)
    move.characters[who.id] = who
    if namesake is None:
        return
    npc = who if who.npc else namesake
    before = npc.words()
    npc.name = _next_name(move, npc.group, npc.hidden, alone=False)
    move.mention(npc, Renamed(who=npc.words(), before=before))


def hide(move: TableMove, npc: Figure) -> None:
    """Mark an NPC as hidden, under a hidden name, as it is about to join the cast again."""
    npc.name = _next_name(move, npc.group, hidden=True, alone=True)
    npc.hidden = True


def number_together(move: TableMove, npcs: list[Figure]) -> None:
    """Give public numbers to hidden NPCs who are about to appear with kin. One who comes alone must seem to be so."""
    kin = Counter(fold(npc.group) for npc in npcs)
    for npc in npcs:
        if kin[fold(npc.group)] > 1:
            npc.name = _next_name(move, npc.group, hidden=False, alone=False)


def unhide(move: TableMove, npc: Figure) -> None:
    """Reveal an NPC. It takes a public name, and the last place in every list, as though it had just been added."""
    if sounds_hidden(npc.name):
        npc.name = _next_name(move, npc.group, hidden=False, alone=True)
    npc.hidden = False
    move.characters[npc.id] = move.characters.pop(npc.id)
    move.announce(Appeared(who=npc.words()))
