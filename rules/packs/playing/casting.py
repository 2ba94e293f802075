"""Putting a pack's NPCs on stage."""

from rules.core.play.move import TableMove
from rules.core.play.naming import MAX_NPCS
from rules.core.play.sheets import SheetOptions
from rules.core.play.system import system_of
from rules.core.saved.pack import Pack, Presence
from rules.core.saved.state import Figure
from rules.story import stage


def on_stage(move: TableMove, npc: str) -> list[Figure]:
    return [who for who in move.characters.values() if who.npc and who.role == npc]


def _make_room(move: TableMove, wanted: int) -> None:
    """Drop the NPCs longest offstage, if an adventure has too many. The pack makes them anew if they are wanted."""
    if move.gm.leads:
        return
    offstage = move.state.offstage
    over = sum(who.npc for who in move.characters.values()) + len(offstage) + wanted - MAX_NPCS
    for id in list(offstage)[: max(0, over)]:
        del offstage[id]


def summon(move: TableMove, presence: Presence) -> list[Figure]:
    """Bring on as many of an NPC as the party calls for: those here, then those offstage who can act, then new ones."""
    wanted = presence.number(len(move.party()))
    missing = wanted - sum(who.can_act for who in on_stage(move, presence.npc))
    waiting = [who for who in move.state.offstage.values() if who.role == presence.npc and who.can_act]
    for who in waiting[: max(0, missing)]:
        stage.bring_back(move, who, presence.hidden)
        missing -= 1
    if missing > 0:
        _make_room(move, missing)
        system_of(move).add_npcs(move, presence.npc, presence.npc, missing, presence.hidden, SheetOptions())
    present = [who for who in on_stage(move, presence.npc) if who.can_act]
    system_of(move).staging.befall(move, presence, present)
    return present


def reveal(move: TableMove, npc: str) -> list[Figure]:
    """Bring a pack's NPC out of hiding, and give those of that name. One arrives, if none is there."""
    people = summon(move, Presence(npc=npc))
    stage.reveal(move, people)
    return people


def clear_stage(move: TableMove, pack: Pack, staying: list[Presence]) -> None:
    """Send the pack's other NPCs offstage. The GM's own stay, and the fallen are not kept."""
    prepared = {each.name for each in pack.npc}
    wanted = {presence.npc for presence in staying}
    theirs = [who for who in move.characters.values() if who.npc and who.role in prepared]
    leaving = [who for who in theirs if who.role not in wanted or not who.can_act]
    stage.withdraw(move, leaving)
    for who in leaving:
        if not who.can_act:
            del move.state.offstage[who.id]
