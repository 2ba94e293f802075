"""How far apart fighters are, and running.

Our ruling: a fight lies along one line. The party starts at one end of it, and everyone else at the other. Where
the physical rules are off, the line has no length, so everyone is within reach.
"""

from dataclasses import dataclass
from math import ceil

from rules.delta import feats
from rules.delta.model.terms import Condition
from rules.delta.state import Character, Delta, Fight

USUAL_DISTANCE = 5
"""Anyone runs at least this far, so that no fight at the usual distance loses a round to running."""
ARMS_LENGTH = 1

APPARENT_HP: dict[Condition, int] = {"unhurt": 10, "hurt": 7, "badly hurt": 3}
"""What an NPC runs on. Everyone sees how far it gets, which would give its real HP away."""


@dataclass(frozen=True)
class Run:
    free: int
    """How far they could go without a test."""
    metres: int = 0
    gap: int | None = None
    """What is left to whomever they ran at or from. None where the run changed no distance."""


def opening(state: Delta, metres: int = USUAL_DISTANCE) -> int:
    """How far apart the sides start."""
    return metres if state.settings.physical else 0


def place(fight: Fight, who: Character) -> int:
    """Where a fighter is, in metres along the line from where the party started."""
    assert who.fighter
    from_far_end = fight.distance if who.fighter.distance is None else who.fighter.distance
    if who.fighter.team == "party":
        return fight.distance - from_far_end
    return from_far_end


def put(fight: Fight, who: Character, at: int) -> None:
    assert who.fighter
    who.fighter.distance = fight.distance - at if who.fighter.team == "party" else at


def between(fight: Fight, who: Character, other: Character) -> int:
    return abs(place(fight, who) - place(fight, other))


def nearest(fight: Fight, who: Character, others: list[Character]) -> Character:
    return min(others, key=lambda other: between(fight, who, other))


def gaps(state: Delta, fight: Fight) -> dict[int, int]:
    """The metres from each fighter who is standing to their nearest foe in view, by id."""
    standing = [(who, fighter.team, place(fight, who)) for who, fighter in state.fighters() if who.sheet.awake]
    in_view = {(team, at) for who, team, at in standing if not who.hidden}
    found = {}
    for who, team, at in standing:
        if to_foes := [abs(at - there) for other, there in in_view if other != team]:
            found[who.id] = min(to_foes)
    return found


def narrowest(state: Delta, fight: Fight) -> int:
    """The least distance between two foes whom the table can see."""
    seen = [gap for id, gap in gaps(state, fight).items() if not state.characters[id].hidden]
    return min(seen, default=fight.distance)


def _rearward(who: Character) -> int:
    """The way along the line to their own end of it."""
    assert who.fighter
    return -1 if who.fighter.team == "party" else 1


def set_apart(fight: Fight, who: Character, foes: list[Character], metres: int) -> None:
    """Put a fighter this far in front of the foremost foe from the other end of the line."""
    assert who.fighter
    facing = [place(fight, foe) for foe in foes if _rearward(foe) != _rearward(who)]
    if not facing:
        who.fighter.distance = metres
    elif who.fighter.team == "party":
        put(fight, who, min(facing) - metres)
    else:
        put(fight, who, max(facing) + metres)


def free_run(state: Delta, who: Character, ap: int, level: int) -> int:
    runner = who
    if who.npc:
        apparent = who.sheet.model_copy(update={"hp": APPARENT_HP[who.sheet.condition]})
        runner = who.model_copy(update={"sheet": apparent})
    return max(USUAL_DISTANCE, ceil(feats.limit(state, runner, feats.FeatAttempt("run"), ap, level).distance))


def close_in(fight: Fight, who: Character, other: Character, free: int, reach: int = ARMS_LENGTH) -> Run:
    """Run at someone, and stop once they are within reach."""
    gap = between(fight, who, other)
    metres = min(free, max(0, gap - reach))
    if metres:
        here = place(fight, who)
        put(fight, who, here + metres if place(fight, other) > here else here - metres)
    return Run(free, metres, gap - metres)


def back_off(fight: Fight, who: Character, foes: list[Character], free: int) -> Run:
    """Run from the nearest foe."""
    here = place(fight, who)
    threat = place(fight, nearest(fight, who, foes))
    way = _rearward(who)
    if threat != here:
        way = 1 if here > threat else -1
    put(fight, who, here + way * free)
    return Run(free, free, between(fight, who, nearest(fight, who, foes)))
