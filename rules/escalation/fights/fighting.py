"""Starting and ending a fight and its rounds, and bringing people in and out."""

from rules.core.play.viewer import Ref
from rules.core.saved.state import names_of
from rules.core.words.refusals import Refusal
from rules.escalation import calls
from rules.escalation.dice import LOWEST_FACE
from rules.escalation.fight_events import Camp, DeEscalated, FightBegan, FightOver, RoundBegan, SideTaken
from rules.escalation.fights import sides
from rules.escalation.state import EscalationMove, Hero, Skirmish, Skirmisher, SkirmishRound
from rules.story import stage


def _skirmisher(who: Hero) -> Skirmisher:
    return Skirmisher(team="foes" if who.npc else "party", turns=who.rolls_a_round)


def drafted(move: EscalationMove, who: Ref | None) -> list[Hero]:
    """Those who would fight: everyone in view, or those named. If only NPCs are named, the party fights them."""
    named = [each for each in move.characters.values() if not each.hidden] if who is None else move.find_all(who)
    if all(each.npc for each in named):
        named = [*move.party(), *named]
    return [each for each in named if each.can_act and move.table.here(each.owner)]


def start(move: EscalationMove, people: list[Hero], surprised: list[Hero]) -> None:
    """Start a fight. Those who are surprised begin it thrown."""
    move.in_session()
    if move.state.fight:
        raise Refusal("A fight is already on. Bring someone into it with /combat add, or end it with /combat end.")
    heroes = [who for who in people if not who.npc]
    foes = [who for who in people if who.npc]
    if not heroes:
        raise Refusal("A fight needs a hero who is here, with harm boxes left. /gm rest clears harm.")
    if not foes:
        raise Refusal("A fight needs a foe in view, with harm boxes left. Add one with /npc add, such as a Monster.")
    move.ask_to_tell_the_scene()
    calls.cancel(move, heroes, "Starting a fight")
    with move.within(move.scene):
        stage.reveal(move, foes)
        caught = [who for who in people if who in surprised]
        move.announce(FightBegan(party=names_of(heroes), foes=names_of(foes), surprised=names_of(caught)))
        fighters = {who.id: _skirmisher(who) for who in [*heroes, *foes]}
        move.state.fight = Skirmish(round=_new_round(move, 1), fighters=fighters)
    for who in caught:
        fighters[who.id].thrown = True


def _new_round(move: EscalationMove, number: int) -> SkirmishRound:
    round = SkirmishRound(id=move.table.next_id(), number=number)
    move.tell(round, RoundBegan(number=number))
    return round


def _lower(move: EscalationMove, team: Camp, fled: bool) -> None:
    dice = move.state.dice
    die = sides.OWN_DIE[team]
    if dice[die] > LOWEST_FACE:
        dice[die] = LOWEST_FACE if fled else dice[die] - 1
        move.tell(sides.current(move).round, DeEscalated(die=die, face=dice[die], fled=fled))


def next_round(move: EscalationMove) -> None:
    """End the round, lowering the die of a side of which nobody rolled, and open the next."""
    fight = sides.current(move)
    ended = fight.round
    for team in sides.OWN_DIE:
        if team not in ended.rolled:
            _lower(move, team, fled=False)
    ended.stage = "done"
    move.show(ended)
    fight.round = _new_round(move, ended.number + 1)
    for who in sides.fighters(move):
        fight.fighters[who.id].turns = who.rolls_a_round


def finish(move: EscalationMove, winner: Camp | None) -> None:
    """End the fight. If any of the losers fled, their die goes to 1."""
    fight = sides.current(move)
    fled = winner is not None and sides.OTHER[winner] in fight.fled
    if winner and fled:
        _lower(move, sides.OTHER[winner], fled=True)
    foes = names_of(sides.fighters(move, "foes"))
    fallen = names_of([who for who in sides.fighters(move, "party") if not who.can_act])
    over = FightOver(winner=winner, rounds=fight.round.number, fled=fled, foes=foes, fallen=fallen)
    with move.within(move.scene):
        if winner:
            move.tell(fight.round, over)
        else:
            move.show(fight.round)
            move.announce(over)  # The round did not bring it about, and may never have been played.
    fight.round.stage = "done"
    move.state.fight = None


def call_off(move: EscalationMove, cause: str) -> None:
    """End any fight that is on, once the mover has been warned. `cause` starts the warning."""
    if move.state.fight:
        move.confirm(f"{cause} ends the fight.")
        finish(move, None)


def enlist(move: EscalationMove, people: list[Hero], team: Camp | None = None) -> None:
    """Bring characters into the fight, with a turn in this round, or move them to another side."""
    fight = sides.current(move)
    stage.reveal(move, people)
    for who in people:
        fighter = fight.fighters.setdefault(who.id, _skirmisher(who))
        fighter.team = team or fighter.team
    for side in sides.OWN_DIE:
        if joining := [who for who in people if fight.fighters[who.id].team == side]:
            move.tell(fight.round, SideTaken(names=names_of(joining), team=side))


def discharge(move: EscalationMove, people: list[Hero]) -> None:
    """Take characters out of any fight that is on, without a word."""
    fight = move.state.fight
    if fight is None:
        return
    for who in people:
        if fight.fighters.pop(who.id, None):
            move.show(fight.round)


def walk_out(move: EscalationMove, people: list[Hero]) -> None:
    """Take those who leave the scene out of its fight, once the mover has been warned. With no hero left, it ends."""
    fight = move.state.fight
    if fight is None or not any(who.id in fight.fighters for who in people):
        return
    move.confirm("Leaving the scene takes them out of its fight.")
    discharge(move, people)
    if all(who.npc for who in sides.fighters(move)):
        finish(move, None)


def add(move: EscalationMove, character: Ref, team: Camp | None) -> None:
    sides.current(move)
    move.ask_to_tell_the_scene()
    with move.within(move.scene):
        enlist(move, move.find_all(character), team)


def remove(move: EscalationMove, character: Ref) -> None:
    fight = sides.current(move)
    people = [who for who in move.find_all(character) if who.id in fight.fighters]
    if not people:
        raise Refusal("Nobody of that name is in the fight.")
    move.tell(fight.round, SideTaken(names=names_of(people), team=None))
    discharge(move, people)
