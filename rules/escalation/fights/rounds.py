"""Carrying a fight on after each move, until it waits for a person or is over."""

from rules.core.play.access import Who, move_by
from rules.core.saved.events import GM, Card, events_of
from rules.core.saved.settings import Foes
from rules.core.words.refusals import Refusal
from rules.escalation.fight_events import FoughtBack, OppositionIsUp, RoundBegan
from rules.escalation.fights import fighting, foes, sides, turns
from rules.escalation.state import EscalationMove, EscalationViewer, Hero


def _tactics(move: EscalationMove) -> Foes:
    """How the bot plays the NPCs. As an adventure's GM, it must."""
    tactics = move.state.settings.foes
    if tactics == "manual" and not move.gm.leads:
        return "simple"
    return tactics


def _play_for(move: EscalationMove, npc: Hero, tactics: Foes) -> None:
    choose = foes.cunning_swing if tactics == "cunning" else foes.simple_swing
    with move.as_gm():
        turns.strike(move, npc.id, choose(move, npc))


def settle(move: EscalationMove) -> None:
    """Play on until a person is wanted. The card keeps no blow by blow account: it shows how things stand."""
    with move.within(move.scene):
        while move.state.fight and _step(move):
            pass
    if fight := move.state.fight:
        fight.round.told = [record for record in fight.round.told if record.type in (RoundBegan, OppositionIsUp)]


def _step(move: EscalationMove) -> bool:
    """Do the next thing that needs no person, and say whether there was any."""
    if sides.is_paused(move):
        return False
    if winner := sides.winner(move):
        fighting.finish(move, winner)
        return True
    waiting = sides.up_next(move)
    if not waiting:
        fighting.next_round(move)
        return True
    if not waiting[0].npc:
        return False
    if _tactics(move) != "manual" and move.table.holders(GM):
        _play_for(move, waiting[0], _tactics(move))
        return True
    round = sides.current(move).round
    if not events_of(round.told, OppositionIsUp):
        move.tell(round, OppositionIsUp())
    return False


def is_timed(viewer: EscalationViewer, round: Card) -> bool:
    """Whether a deadline may run on a round. None does while the heroes' players are all away, or have gone quiet."""
    fight = viewer.state.fight
    if fight is None or fight.round.id != round.id:
        return False
    return not fight.deserted and not sides.is_paused(viewer)


def go_on(move: EscalationMove) -> None:
    """Go on without those whom the round waits for. If that is every hero, no deadline runs until one acts again."""
    if move.state.fight and move.person and sides.is_paused(move):
        fighting.call_off(move, "Every hero's player is away, so going on without them")
        return
    waiting = sides.up_next(move)
    if not waiting:
        return
    fight = sides.current(move)
    is_every_hero = waiting == [who for who in sides.standing(move) if not who.npc]
    deserted = move.person is None if is_every_hero else fight.deserted
    for who in filter(move.is_quiet, waiting):
        _fight_back(move, who)
    if holding := [who for who in waiting if fight.fighters[who.id].turns]:
        turns.pass_turns(move, holding, lapsed=True)
    fight.deserted = deserted


def _fight_back(move: EscalationMove, who: Hero) -> None:
    """Take a quiet player's turn, if there is a blow worth striking and no call for another roll stands in the way."""
    with move.as_seat(move.table.seats[who.owner]):
        swing = foes.heros_swing(move, who)
        if swing and not move.state.call_on(who):
            move.tell(sides.current(move).round, FoughtBack(who=who.words()))
            turns.strike(move, who.id, swing)


@move_by(Who.GM)
def play_the_npcs(move: EscalationMove, card: int) -> None:
    """Have the bot take the turns that the NPCs have left in this round, as simple foes."""
    if sides.current(move).round.id != card:
        raise Refusal("That round is over. The newest card shows what is next.")
    if not _npcs_to_act(move):
        raise Refusal("The NPCs have all acted in this round.")
    while (npcs := _npcs_to_act(move)) and not sides.winner(move):
        _play_for(move, npcs[0], "simple")


def _npcs_to_act(move: EscalationMove) -> list[Hero]:
    return [who for who in sides.yet_to_act(move) if who.npc]
