"""Where the players of a pack can get to, worked out without playing it.

It gives them the benefit of every doubt: each test may go either way, nothing is lost, and `unless` bars nothing. So
whatever it finds out of reach truly is. A GM can step over all of it, and an adventure cannot.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core.play.staging import Fault
from rules.core.saved.pack import MAX_SEGMENTS, Beat, Deed, Facts, Guarded, Outcome, Pack, Scene, Way
from rules.core.saved.parts import Part, Place, parts_of
from rules.packs.reading.examples import as_in, without_a_file, written

_GIVEN_BY = {"clues": "clues", "items": "gain", "remembered": "remember"}
"""By a condition's key, the key that makes it true."""
_WAITED_FOR = (*_GIVEN_BY, "full", "passed", "failed", "done", "visited")


class Fact(NamedTuple):
    key: str
    """A condition's key; or "cued", for a beat that a `then` leads to."""
    name: str
    scene: str = ""


@dataclass
class _Step:
    """Something that can happen once all that it needs is true."""

    place: Place
    needs: set[Fact]
    gives: set[Fact] = field(default_factory=set)
    ticks: Counter[str] = field(default_factory=Counter)


def _names(part: Part, key: str) -> list[str]:
    value = getattr(part, key, None) or []
    return [value] if isinstance(value, str) else value


def _needs(guarded: Guarded) -> set[Fact]:
    """What a beat or a way waits for, whichever way the pack is drawn."""
    conditions = [part for place, part in parts_of(guarded) if "when" in place]
    if len(conditions) != 1:
        return set()
    return {Fact(key, name) for key in _WAITED_FOR for name in _names(guarded.when, key)}


def _step(place: Place, part: Part, needs: set[Fact], scene: str = "") -> _Step:
    step = _Step(place, needs)
    for _, each in parts_of(part):
        if not isinstance(each, Facts):
            step.gives |= {Fact(key, name) for key, giver in _GIVEN_BY.items() for name in _names(each, giver)}
        if isinstance(each, Way):
            step.gives.add(Fact("visited", each.to))
        elif isinstance(each, Outcome):
            step.gives |= {Fact("visited", name) for name in _names(each, "go")}
            step.gives |= {Fact("cued", name, scene) for name in _names(each, "then")}
            step.ticks += Counter(each.tick)
    return step


def _varies(part: Part, key: str) -> bool:
    """Whether a draw can change one of a part's keys."""
    return any(key in place or key in each.model_fields_set for place, each in parts_of(part) if "if_drawn" in place)


def _scene_steps(at: int, scene: Scene) -> Iterator[_Step]:
    here = Fact("visited", scene.name)
    cued = {part.then for _, part in parts_of(scene) if isinstance(part, Outcome)}
    for place, part in parts_of(scene, ("scene", at)):
        if not isinstance(part, Guarded) or "if_drawn" in place[4:]:
            continue
        step = _step(place, part, {here, *_needs(part)}, scene.name)
        if isinstance(part, Beat):
            results = ("done", "passed") if isinstance(part, Deed) else ("done", "passed", "failed")
            step.gives |= {Fact(result, part.name) for result in results}
            if part.opens == "then" and not _varies(part, "opens"):
                step.needs.add(Fact("cued", part.name, scene.name))
            if part.repeat or part.name in cued or _varies(part, "repeat"):
                step.ticks = Counter(dict.fromkeys(step.ticks, MAX_SEGMENTS))
        yield step
    for place, part in parts_of(scene, ("scene", at)):
        if place[-2] == "if_full":
            yield _step(place, part, {here, Fact("full", str(place[-1]))}, scene.name)


def _steps(pack: Pack) -> list[_Step]:
    steps = [step for at, scene in enumerate(pack.scene) for step in _scene_steps(at, scene)]
    return steps + [_step(("clock", at), clock, {Fact("full", clock.name)}) for at, clock in enumerate(pack.clock)]


def _possible(pack: Pack, steps: list[_Step]) -> set[Fact]:
    """Everything that can become true, from the first scene on."""
    segments = {clock.name: clock.segments for clock in pack.clock}
    waiting = defaultdict(list)
    for step in steps:
        for need in step.needs:
            waiting[need].append(step)
    possible: set[Fact] = set()
    ticks: Counter[str] = Counter()
    fresh = {Fact("visited", pack.scene[0].name)}
    while fresh:
        fact = fresh.pop()
        possible.add(fact)
        for step in waiting.pop(fact, []):
            if step.needs <= possible:
                ticks += step.ticks
                full = {Fact("full", name) for name in step.ticks if ticks[name] >= segments[name]}
                fresh |= (step.gives | full) - possible
    return possible


def _never(fact: Fact, place: Place) -> Fault:
    """The fault of something that waits for what cannot happen."""
    name = fact.name
    if fact.key == "cued":
        problem = "Nothing that can be played leads to this. Have an outcome do so"
        return Fault((*place, "opens"), as_in(problem, "then", name))
    if fact.key == "full":
        problem = as_in(f"the clock “{name}” is never ticked enough to fill. Tick it more", "tick", {name: 1})
    elif fact.key in _GIVEN_BY:
        problem = as_in(f"nothing before it gives “{name}”. Have an outcome give it", _GIVEN_BY[fact.key], name)
    else:
        problem = f"{written(fact.key, name)} cannot be true before it. Change the condition."
    return Fault((*place, "when", fact.key), f"This can never be played, since {problem}")


def _leading_to(endings: set[str], onward: dict[str, set[str]]) -> set[str]:
    """The scenes from which an ending can be reached."""
    leading = set(endings)
    while more := {name for name, nexts in onward.items() if name not in leading and nexts & leading}:
        leading |= more
    return leading


def traps(pack: Pack) -> Iterator[Fault]:
    """What can never be played, the scenes and endings that cannot be reached, and dead ends."""
    if not pack.scene:
        return
    steps = _steps(pack)
    possible = _possible(pack, steps)
    clocks = [step for step in steps if step.place[0] == "clock"]
    onward: dict[str, set[str]] = {scene.name: set() for scene in pack.scene}
    for step in steps:
        if step.place[0] != "scene":
            continue
        scene = pack.scene[int(step.place[1])]
        lacking = step.needs - possible
        is_reached = Fact("visited", scene.name) in possible
        if is_reached and lacking:
            if "if_full" not in step.place:
                yield _never(min(lacking), step.place)
            continue
        filled = [Fact("full", name) for name in step.ticks if Fact("full", name) in possible]
        struck = [each for each in clocks if each.needs.intersection(filled)]
        onward[scene.name] |= {fact.name for each in (step, *struck) for fact in each.gives if fact.key == "visited"}
    leading = _leading_to({scene.name for scene in pack.scene if _can_end(scene)}, onward)
    for at, scene in enumerate(pack.scene):
        if Fact("visited", scene.name) not in possible:
            what = "ending" if scene.ending else "scene"
            problem = f"No way that can be taken leads to this {what} from the first scene. Give a scene a way here"
            yield Fault(("scene", at), as_in(problem, "to", scene.name))
        if scene.name not in leading:
            problem = "This scene is a dead end: no way leads from it to an ending. Add one, or end here"
            yield Fault(("scene", at), as_in(problem, "ending", "bad"))


def _can_end(scene: Scene) -> bool:
    return any(each.ending for each in (scene, *scene.if_drawn.values()))


def needs_no_gm(pack: Pack) -> bool:
    """Whether a pack has an ending, as it is written or with some value drawn, and so is an adventure."""
    return any(map(_can_end, pack.scene))


def ungiven(pack: Pack) -> Iterator[Fault]:
    """The conditions that wait for a clue which nothing gives, wherever a GM takes the party."""
    steps = _steps(pack)
    given = {fact for step in steps for fact in step.gives}
    for step in steps:
        for fact in sorted(step.needs - given):
            if fact.key == "clues":
                yield _never(fact, step.place)


def _goes_round(beat: Beat, among: set[str], alarms: set[str]) -> bool:
    """Whether a beat is sure to lead on to one of these, however it goes. `alarms` are clocks that end a scene."""
    outcomes = beat.outcomes()
    can_close = any(isinstance(part, Facts) and "unless" in place for place, part in parts_of(beat)) or beat.when.items
    can_leave = any(each.go or alarms.intersection(each.tick) for each in outcomes.values())
    if can_close or can_leave or any("if_drawn" in place for place, _ in parts_of(beat)):
        return False
    return all(each.then in among for grade, each in outcomes.items() if grade in ("success", "failure"))


def circles(pack: Pack) -> Iterator[Fault]:
    """The deeds, tests and fights that can be played, and then lead to each other for ever."""
    if not pack.scene:
        return
    steps = _steps(pack)
    possible = _possible(pack, steps)
    playable = {step.place for step in steps if step.needs <= possible}
    alarms = {clock.name for clock in pack.clock if clock.full and clock.full.go}
    alarms |= {name for scene in pack.scene for name, each in scene.if_full.items() if each.go or each.then}
    for at, scene in enumerate(pack.scene):
        beats = {
            place: part
            for place, part in parts_of(scene, ("scene", at))
            if place in playable and isinstance(part, Beat)
        }
        while True:
            names = {beat.name for beat in beats.values()}
            followed = {each.then for beat in beats.values() for each in beat.outcomes().values()}
            kept = {
                place: beat
                for place, beat in beats.items()
                if beat.name in followed and _goes_round(beat, names, alarms)
            }
            if len(kept) == len(beats):
                break
            beats = kept
        if beats:
            place, first = next(iter(beats.items()))
            circle = ", ".join(f"“{beat.name}”" for beat in beats.values())
            problem = f"“then” goes round in a circle for ever: {circle}. Take one out, or have this played only once"
            yield Fault(place, as_in(problem, "unless", {"done": first.name}))


def lacks(pack: Pack) -> list[str]:
    """What keeps a pack from being played through with no GM, for someone who is not looking at its file."""
    if not needs_no_gm(pack):
        return ["It needs a scene that is an ending."]
    data = pack.model_dump(exclude_unset=True)
    return [without_a_file(data, fault) for fault in [*circles(pack), *traps(pack)]]
