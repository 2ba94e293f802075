"""Coming out of hiding."""

from rules.core import naming
from rules.delta import attention
from rules.delta.board import character_key, thing_key
from rules.delta.state import Character, DeltaMove


def emerge(move: DeltaMove, npc: Character) -> None:
    """Our ruling: AP on a direction pass to the first hidden character to come out of it."""
    if not npc.hidden:
        return
    naming.unhide(move, npc)
    direction = npc.direction and thing_key(npc.direction.text)
    for watcher in move.characters.values():
        if direction and watcher is not npc and (ap := watcher.board.at(direction)):
            watcher.board.put(direction, 0)
            watcher.board.put(character_key(npc.id), ap)
            if not watcher.npc:
                move.whisper("spotted", [watcher.owner], who=watcher, target=npc, ap=ap)
            attention.changed(move, watcher)
