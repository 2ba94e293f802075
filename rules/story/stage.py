"""NPCs leaving the stage and coming back. Offstage they are kept apart from the cast, so no rule meets them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rules.core.play import naming
from rules.core.play.access import Who, move_by
from rules.core.play.finding import Finder, means_group
from rules.core.play.move import TableMove
from rules.core.play.system import system_of
from rules.core.play.viewer import Ref
from rules.core.saved.state import Figure, names_of
from rules.core.saved.story_events import WentOffstage
from rules.core.words.refusals import Refusal


@contextmanager
def everyone_on(move: TableMove) -> Iterator[None]:
    """Put those offstage among the cast, for as long as it takes to change them."""
    offstage = move.state.offstage
    move.characters.update(offstage)
    yield
    for id in offstage:
        del move.characters[id]


def withdraw(move: TableMove, npcs: list[Figure]) -> None:
    """Take NPCs offstage, without a word to the table."""
    system_of(move).dismiss(move, npcs, "Going offstage")
    for npc in npcs:
        move.state.offstage[npc.id] = move.characters.pop(npc.id)


def told_apart(people: list[Figure]) -> list[list[Figure]]:
    """Characters in two batches, the hidden and those in view, as no event may name both. Neither is there if empty."""
    hidden = [who for who in people if who.hidden]
    in_view = [who for who in people if not who.hidden]
    return [batch for batch in (hidden, in_view) if batch]


def send_off(move: TableMove, npcs: list[Figure]) -> None:
    withdraw(move, npcs)
    for batch in told_apart(npcs):
        move.mention(batch[0], WentOffstage(names=names_of(batch)))


@move_by(Who.GM)
def offstage(move: TableMove, character: Ref) -> None:
    people = move.find_all(character)
    for who in people:
        if not who.npc:
            raise Refusal(f"{who.name} is a player's character. Only NPCs go offstage.")
    send_off(move, people)


def reveal(move: TableMove, people: Iterable[Figure]) -> None:
    """Bring out of hiding, all at once, those of these characters who are hidden."""
    hidden = [who for who in people if who.hidden]
    naming.number_together(move, hidden)
    for npc in hidden:
        system_of(move).reveal(move, npc)


def bring_back(move: TableMove, npc: Figure, hidden: bool = False) -> None:
    """Bring an NPC back from offstage. It comes through hiding, and so is named and announced as any who appears."""
    del move.state.offstage[npc.id]
    naming.hide(move, npc)
    move.characters[npc.id] = npc
    if not hidden:
        system_of(move).reveal(move, npc)


def named_offstage(move: TableMove, character: Ref) -> list[Figure]:
    """Those offstage whom a name means. It is looked for among the cast too, so as not to be taken for a slip."""
    offstage = move.state.offstage
    if isinstance(character, int):
        return [offstage[character]] if character in offstage else []
    if not offstage:
        return []
    group = [npc for npc in offstage.values() if means_group(character, npc.group)]
    found = group or Finder([*offstage.values(), *move.visible()], move.table).several(character)
    return [npc for npc in found if npc.id in offstage]
