"""Plans, tried for their panel: the round's own steps, as far as they depend on nobody else's secrets."""

from dataclasses import dataclass

from rules.core.play.trial import Trial
from rules.delta import scoring
from rules.delta.attention import costs
from rules.delta.bids import allowances
from rules.delta.events.fights import Obstacle
from rules.delta.fights import attacks, distances, fighting, plans, rounds, turns
from rules.delta.fights.distances import Run
from rules.delta.gear import carrying
from rules.delta.magic import casting
from rules.delta.model.board import Board
from rules.delta.model.keys import character_key
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, Fight, Fighter, Plan


@dataclass(frozen=True)
class Shot:
    distance: int
    furthest: int
    range_number: int
    if_aimed: int
    """The range number after a round of aiming."""


@dataclass(frozen=True)
class Blow:
    skill: str | None
    total: int
    """Before dice and luck."""
    shot: Shot | None


@dataclass(frozen=True)
class Ammunition:
    loaded: int
    magazine: int
    can_reload: bool


@dataclass(frozen=True)
class Gamble:
    """What a blind allowance would do, if it moved before anything else had changed the board."""

    ap: int
    """Those that can move, which may be fewer than are allowed."""
    cost: costs.Cost
    fatigue: int | None
    """If the scene ended after this round. NPCs pay none."""


@dataclass(frozen=True)
class Rehearsed:
    plan: Plan
    board: Board
    """After the shifts, and read for fatigue as at the round's end."""
    victim: str | None
    obstacle: Obstacle | None
    run: Run | None
    blow: Blow | None
    """Of an attack, or of the one that aiming prepares."""
    power: int | None
    ammunition: Ammunition | None
    """None where it is not counted."""
    gamble: Gamble | None


def rehearse(viewer: DeltaViewer, people: list[Character]) -> list[Rehearsed]:
    """What sealing now would make each of these do, if nobody else stirred."""
    return Trial(viewer, *people).play(_rehearse_all, [who.id for who in people]).result


def _rehearse_all(move: DeltaMove, ids: list[int]) -> list[Rehearsed]:
    fight = fighting.current(move)
    return [_rehearse(move, fight, move.characters[id]) for id in ids]


def _rehearse(move: DeltaMove, fight: Fight, who: Character) -> Rehearsed:
    state = move.state
    fighter = who.fighter
    assert fighter
    plan = plans.pending(state, who, fighter)
    rounds.commit(move, who, fighter, plan)
    turn = turns.begin(state, fight, who, fighter, plan)
    gamble = _gamble(state, who, turn.victim) if plan.luck and state.settings.luck == "blind" else None
    who.board.read()
    blow = None
    if turn.victim and not plan.casting:
        blow = _blow(state, fight, who, fighter, turn.victim)
    return Rehearsed(
        plan=plan,
        board=who.board,
        victim=turn.victim.name if turn.victim else None,
        obstacle=turn.obstacle,
        run=turn.run,
        blow=blow,
        power=casting.power(state, who, plan.casting) if plan.casting else None,
        ammunition=_ammunition(state, who),
        gamble=gamble,
    )


def _gamble(state: Delta, who: Character, victim: Character | None) -> Gamble | None:
    """Lose an exchange, on a copy of the fighter: with their victim, or else with the foe whom they watch most."""
    foes = fighting.foes(state, who)
    if not victim and not foes:
        return None
    key = character_key((victim or fighting.most_attended(who, foes)).id)
    loser = costs.as_now(who)
    assert who.fighter and who.fighter.plan
    loser.fighter = who.fighter.model_copy(update={"plan": who.fighter.plan.model_copy()})
    score = scoring.score(state.settings, loser, key, trees.combat_skill(who.sheet), faces=[])
    allowances.turn(state, loser, key, score, goal=score.total + 1)
    loser.board.read()
    return Gamble(score.luck, costs.of(state, who, loser.board), fatigue=None if who.npc else loser.board.fatigue())


def _blow(state: Delta, fight: Fight, who: Character, fighter: Fighter, victim: Character) -> Blow:
    skill = trees.combat_skill(who.sheet)
    total = attacks.blow(state, who, victim, skill).total
    gun = who.sheet.gun
    if gun is None or not state.settings.physical:
        return Blow(skill, total, shot=None)
    shot = Shot(
        distance=distances.between(fight, who, victim),
        furthest=attacks.furthest(gun),
        range_number=attacks.range_number(state, fight, who, victim, skill, attacks.has_aimed(fighter, victim)),
        if_aimed=attacks.range_number(state, fight, who, victim, skill, aimed=True),
    )
    return Blow(skill, total, shot)


def _ammunition(state: Delta, who: Character) -> Ammunition | None:
    gun = who.sheet.gun
    if gun is None or not attacks.tracks_ammunition(state, who):
        return None
    return Ammunition(gun.rounds, gun.magazine, carrying.can_reload(who.sheet))
