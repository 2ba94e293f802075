"""The mistakes in a pack that its shape alone does not show, such as names that lead nowhere; and advice on it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from rules.core.play.naming import MAX_NPCS
from rules.core.play.staging import Fault, refused
from rules.core.play.system import AnySystem
from rules.core.saved.pack import Facts, Outcome, Pack, PackTest, Presence, Scene, Way
from rules.core.saved.parts import OpenPart, Part, Place, VaryingPart, parts_of
from rules.core.words.text import fold, listed, parts, tidied
from rules.packs.reading.examples import as_in, hint, nearest

LARGEST_PARTY = 5
"""That a pack is expected to have room for."""
MOST_NAMES = 20
FIXED_KEYS = ("name", "title", "kind")
"""No draw changes these, nor a part's sections."""

_TAKING_TABLES = ("tick", "if_full")
_COUNT = re.compile(r"\A(\d{1,2}) ?[x×]? |[ (]+[x×]? ?(\d{1,2})\)?\Z")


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
            "value of a draw": {value for draw in pack.draw for value in draw.values},
        }

    def check(self, place: Place, part: Part, wanted: dict[str, str]) -> Iterator[Fault]:
        """The faults of a part's names that lead nowhere. `wanted` says what each of its keys refers to."""
        for key, what in wanted.items():
            value = getattr(part, key) or []
            names = [value] if isinstance(value, str) else value
            for fault in unknown((*place, key), names, what, self.known[what]):
                yield self._under_another_key(fault, wanted) or fault

    def _under_another_key(self, fault: Fault, wanted: dict[str, str]) -> Fault | None:
        """The fault of a name that another of the part's keys would take, such as an item among `clues`."""
        for key, what in wanted.items():
            if fault.lacking in self.known[what] and key not in _TAKING_TABLES:
                problem = f"There is no {wanted[str(fault.place[-1])]} called “{fault.lacking}”. Use “{key}” for it"
                return replace(fault, problem=as_in(problem, key, fault.lacking))
        return None


def _list_key(place: Place) -> str | None:
    """The key of the list that holds a name, unless the name is a key's only value."""
    if place[-1] == "npc":
        return str(place[-3])
    return None if place[-1] in ("to", "go", "opponent", "if_full") else str(place[-1])


def _counted(name: str, npcs: set[str]) -> dict[str, object] | None:
    """The table that "2 Hounds" or "Hound x2" stands for."""
    count = _COUNT.search(name)
    if count and (npc := nearest(_COUNT.sub("", name), npcs)):
        return {"npc": npc, "count": int(count[1] or count[2])}
    return None


def unknown(place: Place, names: Iterable[str], what: str, known: set[str]) -> Iterator[Fault]:
    for name in names:
        if name in known:
            continue
        several = parts(name)
        key = _list_key(place)
        if key and len(several) > 1 and known.issuperset(several):
            advice = as_in(" Put each name in quotes of its own", key, several)
        elif key and place[-1] == "npc" and (presence := _counted(name, known)):
            advice = as_in(" Give the NPC and the count a key each", key, [presence])
        elif known:
            advice = hint(name, known) or f" Add it, or use one of these: {listed(sorted(known), most=6)}."
        else:
            advice = " The pack has none yet."
        yield Fault(place, f"There is no {what} called “{name}”.{advice}", lacking=name)


REFERENCES: dict[type[Part], dict[str, str]] = {
    Scene: {"clocks": "clock", "if_full": "clock", "clocks_wait": "clock"},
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
        "drawn": "value of a draw",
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
    for section in ("draw", "handout", "clue", "clock", "scene"):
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
                problem = f"This scene has no deed, test or fight called “{part.then}”."
                if part.then in pack.scenes:
                    problem += as_in(" Use “go” for a scene", "go", part.then)
                else:
                    problem += hint(part.then, names)
                yield Fault((*place, "then"), problem, lacking=part.then)
    for index, clock in enumerate(pack.clock):
        if clock.full and clock.full.then:
            yield Fault(("clock", index, "full", "then"), "A clock can fill in any scene, so use “go” and not “then”.")


def _crowd(scene: Scene, party: int) -> int:
    """How many NPCs a scene has on stage at once, with the foes of its largest fight."""
    cast = {presence.npc: presence.number(party) for presence in scene.cast}
    arriving = []
    for fight in scene.fight:
        foes = {foe.npc: foe.number(party) for foe in fight.foes}
        arriving.append(sum(max(0, number - cast.get(npc, 0)) for npc, number in foes.items()))
    return sum(cast.values()) + max(arriving, default=0)


def _crowds(pack: Pack, party: int) -> Iterator[Fault]:
    for index, scene in enumerate(pack.scene):
        if (crowd := _crowd(scene, party)) > MAX_NPCS:
            problem = f"With a party of {party} this scene needs {crowd} NPCs, and a game holds {MAX_NPCS}. Use fewer"
            yield Fault(("scene", index), as_in(problem, "count", 5), harmless=True)


def _shared_values(pack: Pack) -> Iterator[Fault]:
    seen = set()
    for index, draw in enumerate(pack.draw):
        for value in draw.values:
            if fold(value) in seen:
                problem = f"The value “{value}” is used already, and a condition names only the value. Change it"
                example = [f"{each[:30]} {index + 1}" if each == value else each for each in draw.values]
                yield Fault(("draw", index, "values"), as_in(problem, "values", example))
            seen.add(fold(value))


def _variants(place: Place, part: VaryingPart, values: set[str]) -> Iterator[Fault]:
    """The faults of a part's `if_drawn`: values that no draw has, and keys that cannot follow one."""
    if part.if_drawn and "if_drawn" in place:
        yield Fault(
            (*place, "if_drawn"), "One “if_drawn” cannot be inside another. For two values at once, use “when”."
        )
    for value, variant in part.if_drawn.items():
        yield from unknown((*place, "if_drawn", value), [value], "value of a draw", values)
        for key in sorted(variant.model_fields_set.intersection([*FIXED_KEYS, *part.sections])):
            problem = f"A draw cannot change “{key}”. Write another deed, test, fight or way for it"
            yield Fault((*place, "if_drawn", value, key), as_in(problem, "when", {"drawn": value}))


def _in_its_variant(fault: Fault, drawn: list[str], written: dict[Place, Part]) -> Fault:
    """A fault of a drawn pack, at the variant that gave its key; or if none did, saying what was drawn."""
    place = fault.place
    for depth, key in enumerate(place):
        for value in drawn:
            at = (*place[:depth], "if_drawn", value)
            if at in written and key in written[at].model_fields_set:
                return replace(fault, place=(*at, *place[depth:]))
    return replace(fault, problem=f"With {listed(f'“{value}”' for value in drawn)} drawn: {fault.problem}")


def _in_play(pack: Pack, system: AnySystem) -> Iterator[Fault]:
    """The faults that depend on several keys together: first as they are written, and then with each value drawn."""
    found = list(chain(_crowds(pack, party=1), system.staging.faults(pack)))
    yield from found
    if not pack.draw:
        return
    told = set(found)
    written = dict(parts_of(pack))
    without_sheets = pack.model_copy(update={"pc": [], "npc": []})
    for values in pack.some_draws():
        drawn = without_sheets.as_drawn(values)
        for fault in chain(_crowds(drawn, party=1), system.staging.faults(drawn)):
            placed = _in_its_variant(fault, values, written)
            if told.isdisjoint([fault, placed]):
                yield placed
            told |= {fault, placed}


def faults(pack: Pack, system: AnySystem) -> Iterator[Fault]:
    """Every mistake that stops a well-shaped pack from loading."""
    names = _Names(pack, system)
    yield from _repeats(pack)
    yield from _shared_values(pack)
    yield from _house_rules(pack, system)
    for place, part in parts_of(pack):
        for kind, wanted in REFERENCES.items():
            if isinstance(part, kind):
                yield from names.check(place, part, wanted)
        if isinstance(part, VaryingPart):
            yield from _variants(place, part, names.known["value of a draw"])
        yield from _untidy(place, part)
        for key in part.foreign_keys if isinstance(part, OpenPart) else ():
            yield Fault((*place, key), f"“{key}” has no meaning in {system.name}. Take it out.")
    yield from _follow_ons(pack)
    yield from _in_play(pack, system)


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
