"""The mistakes in a pack that its shape alone does not show: names that lead nowhere, and scenes that trap."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.core.play.staging import Fault, refused
from rules.core.play.system import AnySystem
from rules.core.saved.pack import Facts, Outcome, Pack, PackTest, Presence, Scene, Way
from rules.core.saved.parts import OpenPart, Part, Place, parts_of
from rules.core.words.text import fold


class _Names:
    """Everything in a pack that can be referred to, by what it is."""

    def __init__(self, pack: Pack, system: AnySystem) -> None:
        outcomes = [part for _, part in parts_of(pack) if isinstance(part, Outcome)]
        self.known = {
            "scene": set(pack.scenes),
            "clue": {each.name for each in pack.clue},
            "handout": {each.title for each in pack.handout},
            "clock": {each.name for each in pack.clock},
            "NPC": {each.name for each in pack.npc} | {each.name for each in system.templates() if each.npc},
            "deed, test or fight": {beat.name for scene in pack.scene for beat in scene.beats},
            "item to gain": {item for outcome in outcomes for item in outcome.gain},
        }

    def check(self, place: Place, part: Part, wanted: dict[str, str]) -> Iterator[Fault]:
        """The faults of a part's names that lead nowhere. `wanted` says what each of its keys refers to."""
        for key, what in wanted.items():
            value = getattr(part, key) or []
            yield from unknown((*place, key), [value] if isinstance(value, str) else value, what, self.known[what])


def unknown(place: Place, names: Iterable[str], what: str, known: set[str]) -> Iterator[Fault]:
    for name in names:
        if name not in known:
            yield Fault(place, f"There is no {what} called “{name}”.{hint(name, known)}")


_REFERENCES: dict[type[Part], dict[str, str]] = {
    Scene: {"clocks": "clock"},
    Way: {"to": "scene"},
    Presence: {"npc": "NPC"},
    PackTest: {"opponent": "NPC"},
    Facts: {
        "clues": "clue",
        "items": "item to gain",
        "full": "clock",
        "passed": "deed, test or fight",
        "failed": "deed, test or fight",
        "done": "deed, test or fight",
        "visited": "scene",
    },
    Outcome: {
        "clues": "clue",
        "handouts": "handout",
        "lose": "item to gain",
        "tick": "clock",
        "reveal": "NPC",
        "dismiss": "NPC",
        "go": "scene",
    },
}


def repeated(place: Place, names: Iterable[str]) -> Iterator[Fault]:
    for name, times in Counter(map(fold, names)).items():
        if times > 1:
            yield Fault(place, f"The name “{name}” is used {times} times. Each needs its own.")


def _repeats(pack: Pack) -> Iterator[Fault]:
    yield from repeated(("npc",), (each.name for each in [*pack.pc, *pack.npc]))
    yield from repeated(("handout",), (each.title for each in pack.handout))
    yield from repeated(("clue",), (each.name for each in pack.clue))
    yield from repeated(("clock",), (each.name for each in pack.clock))
    yield from repeated(("scene",), (each.name for each in pack.scene))
    for index, scene in enumerate(pack.scene):
        yield from repeated(("scene", index), (each.name for each in [*scene.beats, *scene.way]))


def _untidy(place: Place, part: Part) -> Iterator[Fault]:
    """The faults of untidy names. A game tidies what it is given, and could then not find it by the pack's name."""
    for key in ("name", "title"):
        name = getattr(part, key, None)
        if name and (name != " ".join(name.split()) or not fold(name)):
            yield Fault((*place, key), "A name is one line, with single spaces.")


def _house_rules(pack: Pack, system: AnySystem) -> Iterator[Fault]:
    options = system.state.model_fields["settings"].default.options()
    for name, value in pack.house_rules().items():
        if name not in options:
            yield Fault(("settings", name), f"There is no setting called “{name}”.{hint(name, options)}")
        else:
            yield from refused(("settings", name), options[name].read, value)


def _follow_ons(pack: Pack) -> Iterator[Fault]:
    """The faults of each `then` that leads out of its scene."""
    for index, scene in enumerate(pack.scene):
        names = [beat.name for beat in scene.beats]
        for place, part in parts_of(scene, ("scene", index)):
            if isinstance(part, Outcome) and part.then and part.then not in names:
                problem = f"This scene has no deed, test or fight called “{part.then}”.{hint(part.then, names)}"
                yield Fault((*place, "then"), problem)
    for index, clock in enumerate(pack.clock):
        if clock.full and clock.full.then:
            yield Fault(("clock", index, "full", "then"), "A clock can fill in any scene, so it has no “then”.")


def faults(pack: Pack, system: AnySystem) -> Iterator[Fault]:
    """Every mistake that stops a well-shaped pack from loading."""
    names = _Names(pack, system)
    yield from _repeats(pack)
    yield from _house_rules(pack, system)
    for place, part in parts_of(pack):
        for kind, wanted in _REFERENCES.items():
            if isinstance(part, kind):
                yield from names.check(place, part, wanted)
        yield from _untidy(place, part)
        for key in part.foreign_keys if isinstance(part, OpenPart) else ():
            yield Fault((*place, key), f"“{key}” has no meaning in {system.name}.")
    yield from _follow_ons(pack)
    yield from system.staging.faults(pack)


def leads_to(part: Part) -> set[str]:
    found = set()
    for _, each in parts_of(part):
        if isinstance(each, Way):
            found.add(each.to)
        elif isinstance(each, Outcome) and each.go:
            found.add(each.go)
    return found


def _reachable(starts: set[str], onward: dict[str, set[str]]) -> set[str]:
    reached = set(starts)
    waiting = list(starts)
    while waiting:
        for name in onward.get(waiting.pop(), set()) - reached:
            reached.add(name)
            waiting.append(name)
    return reached


def traps(pack: Pack) -> Iterator[Fault]:
    """Unreachable scenes and dead ends. A GM can step over them, and an adventure cannot."""
    if not pack.scene:
        return
    onward = {scene.name: leads_to(scene) for scene in pack.scene}
    endings = {scene.name for scene in pack.scene if scene.ending}
    by_clocks = {name for clock in pack.clock for name in leads_to(clock)}
    reached = _reachable({pack.scene[0].name, *by_clocks}, onward)
    for index, scene in enumerate(pack.scene):
        if scene.name not in reached:
            yield Fault(("scene", index), "No way leads to this scene from the first.")
        if not _reachable({scene.name}, onward) & endings:
            yield Fault(("scene", index), "This scene is a dead end: it is no ending, and no way leads from it to one.")


# Guessing what a misspelt name was meant to be


LEAST_LIKENESS = 60
"""In percent."""


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that is most like this one, if any is like it. Among equals, the first in the alphabet.

    A pack can hold thousands of names, which take difflib seconds. RapidFuzz is loaded only once there is a mistake.
    """
    from rapidfuzz import fuzz, process

    best = process.extractOne(
        name, sorted(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=LEAST_LIKENESS
    )
    return best[0] if best else None


def hint(name: str, known: Iterable[str]) -> str:
    """A sentence to add for a name that may be misspelt."""
    meant = nearest(name, known)
    return f" Did you mean “{meant}”?" if meant else ""
