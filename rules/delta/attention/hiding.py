"""Coming out of hiding."""

from rules.core.play import naming
from rules.delta.attention import attending
from rules.delta.events.attention import Spotted
from rules.delta.model.keys import character_key, thing_key
from rules.delta.state import Character, DeltaMove


def emerge(move: DeltaMove, npc: Character) -> None:
    """Reveal a hidden NPC. Our ruling: AP on a direction pass to the first character to come out of it."""
    if not npc.hidden:
        return
    naming.unhide(move, npc)
    if npc.direction is None:
        return
    direction = thing_key(npc.direction.text)
    for watcher in move.characters.values():
        ap = watcher.board.at(direction)
        if not ap or watcher is npc:
            continue
        watcher.board.put(direction, 0)
        watcher.board.put(character_key(npc.id), ap)
        if not watcher.npc:
            move.whisper([watcher.owner], Spotted(who=watcher.words(), target=npc.words(), ap=ap))
        attending.changed(move, watcher)
