"""What the table would wait on a GM for, done by the bot in an adventure."""

from rules.delta import bids
from rules.delta.combat import fights, plans, rounds
from rules.delta.state import DeltaMove


def play(move: DeltaMove) -> bool:
    """Do one thing, and say whether there was any."""
    for test in move.state.open_tests():
        for side in test.sides:
            npc = move.characters[side.character]
            if npc.npc and npc.sheet.awake and side.bid is None:
                best = max((skill.name for skill in npc.sheet.skills), key=npc.sheet.level, default=None)
                bids.bid(move, skill=best, character=npc.id, card=test.id)
                return True
    fight = move.state.fight
    if fight is None:
        return False
    if fight.round.stage != "open":
        rounds.go_on(move)
        return True
    if fight.round.gm_sealed:
        return False
    if any(who.npc and fights.foes(move.state, who) for who, _ in fights.standing(move.state)):
        plans.submit(move, "attack", character=plans.ALL_NPCS)
    else:
        plans.seal(move, plans.ALL_NPCS)
    return True
