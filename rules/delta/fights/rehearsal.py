"""Plans, tried for their panel: the round's own steps, as far as they depend on nobody else's secrets."""

from dataclasses import dataclass

from rules.core.play.trial import Trial
from rules.delta.events.fights import Obstacle
from rules.delta.fights import attacks, distances, fighting, plans, rounds, turns
from rules.delta.fights.distances import Run
from rules.delta.gear import carrying
from rules.delta.magic import casting
from rules.delta.model.board import Board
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
    )


def _blow(state: Delta, fight: Fight, who: Character, fighter: Fighter, victim: Character) -> Blow:
    skill = trees.combat_skill(who.sheet)
    total = attacks.blow(state, who, victim, skill).total
    gun = who.sheet.gun
    if gun is None:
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
    loaded = gun.rounds
    return Ammunition(loaded, gun.magazine, can_reload=carrying.reload(who.sheet) > 0)
