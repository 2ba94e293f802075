"""Putting a pack's NPCs on stage."""

from rules.campaign.story import stage
from rules.core.move import TableMove
from rules.core.pack import Pack, Presence
from rules.core.sheets import SheetOptions
from rules.core.state import Figure


def on_stage(move: TableMove, npc: str) -> list[Figure]:
    return [who for who in move.characters.values() if who.npc and who.group == npc]


def summon(move: TableMove, presence: Presence) -> list[Figure]:
    """As many as the party calls for: those who are here, then those offstage who can still act, then new ones."""
    able = move.system.staging.can_act
    wanted = presence.number(len(move.party()))
    missing = wanted - len(list(filter(able, on_stage(move, presence.npc))))
    waiting = [who for who in move.state.offstage.values() if who.group == presence.npc and able(who)]
    for who in waiting[: max(0, missing)]:
        stage.bring_back(move, who, presence.hidden)
        missing -= 1
    if missing > 0:
        move.system.add_npcs(move, presence.npc, presence.npc, missing, presence.hidden, SheetOptions())
    present = list(filter(able, on_stage(move, presence.npc)))
    if presence.direction:
        for who in present:
            move.system.staging.place(move, who, presence.direction)
    return present


def reveal(move: TableMove, npc: str) -> list[Figure]:
    """One arrives, if none is there."""
    people = summon(move, Presence(npc=npc))
    for who in people:
        if who.hidden:
            move.system.reveal(move, who)
    return people


def clear_stage(move: TableMove, pack: Pack, staying: list[Presence]) -> None:
    """The pack's other NPCs go offstage. The GM's own stay, and the fallen are not kept."""
    prepared = {each.name for each in pack.npc}
    wanted = {presence.npc for presence in staying}
    able = move.system.staging.can_act
    theirs = [who for who in move.characters.values() if who.npc and who.group in prepared]
    leaving = [who for who in theirs if who.group not in wanted or not able(who)]
    stage.withdraw(move, leaving)
    for who in leaving:
        if not able(who):
            del move.state.offstage[who.id]
