"""The mistakes in a pack that its shape alone does not show, such as names that lead nowhere; and advice on it."""

from collections.abc import Iterable, Iterator

from rules.core.play.naming import MAX_NPCS
from rules.core.play.staging import Fault, refused
from rules.core.play.system import AnySystem
from rules.core.saved.pack import Facts, Outcome, Pack, PackTest, Presence, Scene, Way
from rules.core.saved.parts import OpenPart, Part, Place, parts_of
from rules.core.words.text import fold, listed, parts, tidied
from rules.packs.reading.examples import as_in, hint

LARGEST_PARTY = 5
"""That a pack is expected to have room for."""
MOST_NAMES = 20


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


def _list_key(place: Place) -> str | None:
    """The key of the list that holds a name, unless the name is a key's only value."""
    if place[-1] == "npc":
        return str(place[-3])
    return None if place[-1] in ("to", "go", "opponent") else str(place[-1])


def unknown(place: Place, names: Iterable[str], what: str, known: set[str]) -> Iterator[Fault]:
    for name in names:
        if name in known:
            continue
        several = parts(name)
        key = _list_key(place)
        if key and len(several) > 1 and known.issuperset(several):
            advice = as_in(" Put each name in quotes of its own", key, several)
        elif known:
            advice = hint(name, known) or f" Add it, or use one of these: {listed(sorted(known), most=6)}."
        else:
            advice = " The pack has none yet."
        yield Fault(place, f"There is no {what} called “{name}”.{advice}", lacking=name)


REFERENCES: dict[type[Part], dict[str, str]] = {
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
        "gain": "item to gain",
        "lose": "item to gain",
        "tick": "clock",
        "reveal": "NPC",
        "dismiss": "NPC",
        "go": "scene",
    },
}


def repeated(named: Iterable[tuple[Place, str]]) -> Iterator[Fault]:
    """The fault of each name that has been used already. Its place ends with its key."""
    seen = set()
    for place, name in named:
        if fold(name) in seen:
            advice = f"The name “{name}” is used already. Give this one its own"
            yield Fault(place, as_in(advice, str(place[-1]), f"{name[:30]} {int(place[-2]) + 1}"))
        seen.add(fold(name))


def names_in(part: Part, *sections: str, under: Place = ()) -> Iterator[tuple[Place, str]]:
    """The name or title of each entry in some of a part's sections, with its place."""
    for section in sections:
        for index, entry in enumerate(getattr(part, section) or []):
            key = "name" if "name" in type(entry).model_fields else "title"
            yield (*under, section, index, key), getattr(entry, key)


def _repeats(pack: Pack) -> Iterator[Fault]:
    yield from repeated(names_in(pack, "pc", "npc"))
    for section in ("handout", "clue", "clock", "scene"):
        yield from repeated(names_in(pack, section))
    for index, scene in enumerate(pack.scene):
        yield from repeated(names_in(scene, *scene.sections, under=("scene", index)))


def _untidy(place: Place, part: Part) -> Iterator[Fault]:
    """The faults of untidy names. A game tidies what it is given, and could then not find it by the pack's name."""
    for key in ("name", "title"):
        name = getattr(part, key, None)
        if name and (name != " ".join(name.split()) or not fold(name)):
            yield Fault(
                (*place, key), as_in("A name is one line, with single spaces", key, tidied(name) or "Some name")
            )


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
                yield Fault((*place, "then"), problem, lacking=part.then)
    for index, clock in enumerate(pack.clock):
        if clock.full and clock.full.then:
            yield Fault(("clock", index, "full", "then"), "A clock can fill in any scene, so use “go” and not “then”.")


def _crowd(scene: Scene, party: int) -> int:
    """How many NPCs a scene has on stage at once, with the foes of its largest fight."""
    cast = {presence.npc: presence.number(party) for presence in scene.cast}
    arriving = [
        sum(max(0, foe.number(party) - cast.get(foe.npc, 0)) for foe in {foe.npc: foe for foe in fight.foes}.values())
        for fight in scene.fight
    ]
    return sum(cast.values()) + max(arriving, default=0)


def _crowds(pack: Pack, party: int) -> Iterator[Fault]:
    for index, scene in enumerate(pack.scene):
        if (crowd := _crowd(scene, party)) > MAX_NPCS:
            problem = f"With a party of {party} this scene needs {crowd} NPCs, and a game holds {MAX_NPCS}. Use fewer"
            yield Fault(("scene", index), as_in(problem, "count", 5), harmless=True)


def faults(pack: Pack, system: AnySystem) -> Iterator[Fault]:
    """Every mistake that stops a well-shaped pack from loading."""
    names = _Names(pack, system)
    yield from _repeats(pack)
    yield from _house_rules(pack, system)
    for place, part in parts_of(pack):
        for kind, wanted in REFERENCES.items():
            if isinstance(part, kind):
                yield from names.check(place, part, wanted)
        yield from _untidy(place, part)
        for key in part.foreign_keys if isinstance(part, OpenPart) else ():
            yield Fault((*place, key), f"“{key}” has no meaning in {system.name}. Take it out.")
    yield from _follow_ons(pack)
    yield from _crowds(pack, party=1)
    yield from system.staging.faults(pack)


def leads_to(part: Part) -> set[str]:
    found = set()
    for _, each in parts_of(part):
        if isinstance(each, Way):
            found.add(each.to)
        elif isinstance(each, Outcome) and each.go:
            found.add(each.go)
    return found


def part_skills(pack: Pack) -> None:
    """Read "Searching, Questioning" as two skills. No skill's name has a comma, so it can mean nothing else."""
    for _, part in parts_of(pack):
        written = getattr(part, "skills", [])
        parted = [skill for each in written for skill in parts(each)]
        if 0 < len(parted) <= MOST_NAMES:
            written[:] = parted


def run_together(place: Place, names: list[str]) -> Iterator[Fault]:
    """Advice on a list whose only name has commas, and so may be several."""
    if len(names) == 1 and len(several := parts(names[0])) > 1:
        advice = f"“{names[0]}” is read as one name. If it is several, put each in quotes of its own"
        yield Fault(place, as_in(advice, str(place[-1]), several))


def advice(pack: Pack, system: AnySystem) -> Iterator[Fault]:
    """What is likely to play otherwise than it was meant, in a pack that loads."""
    yield from _crowds(pack, LARGEST_PARTY)
    for place, part in parts_of(pack):
        if isinstance(part, Outcome):
            yield from run_together((*place, "gain"), part.gain)
    yield from system.staging.advice(pack)
