"""The mistakes in a pack that only Delta can judge."""

import re
from collections.abc import Iterator
from contextlib import suppress

from rules.core.play.staging import Fault, refused
from rules.core.saved.pack import Pack
from rules.core.saved.parts import Place, parts_of
from rules.core.words.matching import loose
from rules.core.words.refusals import Refusal, refuse_all
from rules.core.words.text import NAME_LIMIT, fold, parts
from rules.delta.checks import numbers
from rules.delta.gear import shop
from rules.delta.model.pack_keys import (
    DeltaFacts,
    DeltaOutcome,
    DeltaPack,
    DeltaPackScene,
    DeltaPackTest,
    DeltaReadyMade,
    PackMeanwhile,
    Ware,
    memories_in,
)
from rules.delta.model.settings import DeltaSettings
from rules.delta.skills import outline
from rules.packs.reading.checking import names_in, repeated, run_together, unknown
from rules.packs.reading.examples import as_in, hint, nearest

MISSPELT = 85
"""How alike two skills' names are, in percent, when one is a slip for the other."""

_BETWEEN_SKILLS = re.compile(r"[/&+|]| or | and ")
_GUN = {"name": "Bow", "kind": "gun", "fires": "arrows", "range": 50, "magazine": 1}
_AMMUNITION = {"name": "Quiver", "kind": "ammunition", "fires": "arrows", "rounds": 12}


def _settings(pack: Pack) -> DeltaSettings:
    """The settings that a pack's house rules give. One that cannot be read is reported elsewhere."""
    settings = DeltaSettings.for_a_new_game()
    for name, value in pack.house_rules().items():
        with suppress(KeyError, Refusal):
            settings.change(name, value)
    return settings


def _gear(place: Place, names: list[str], wares: dict[str, Ware]) -> Iterator[Fault]:
    for name in names:
        ware = wares.get(fold(name))
        several = parts(name)
        if ware is None and len(several) > 1 and all(fold(each) in wares for each in several):
            yield Fault((*place, "gear"), as_in("Put each name in quotes of its own", "gear", several))
        elif ware is None:
            suggestion = hint(name, (each.name for each in wares.values()))
            yield Fault((*place, "gear"), f"The shop has no “{name}”.{suggestion}", lacking=name)
        elif ware.kind in ("cyber", "drug"):
            yield Fault((*place, "gear"), f"“{name}” must be fitted to a skill, so a pack cannot hand it out.")


def _ware(place: Place, ware: Ware) -> Iterator[Fault]:
    if ware.kind == "gun" and not (ware.fires and ware.range and ware.magazine >= max(ware.rounds, 1)):
        problem = "A gun needs “fires”, a “range”, and a “magazine” that holds its “rounds”"
        yield Fault(place, as_in(problem, "shop", [_GUN]))
    if ware.kind == "ammunition" and not (ware.fires and ware.rounds):
        yield Fault(place, as_in("Ammunition needs “fires” and “rounds”", "shop", [_AMMUNITION]))


def _read_sheet(sheet: str, creation: DeltaSettings | None) -> None:
    """Refuse a sheet that has mistakes. A PC's is also held to the `creation` rules."""
    reading = outline.read(sheet)
    mistakes = list(reading.mistakes)
    if creation and not reading.skills:
        mistakes.append(as_in("A PC needs at least one skill", "sheet", "Sailor 2 > Navigation 4"))
    if creation:
        mistakes += reading.breaches(creation.skill_points, creation)
    refuse_all(mistakes)


def _skills(place: Place, skills: list[str]) -> Iterator[Fault]:
    if any(len(skill) > NAME_LIMIT for skill in skills):
        yield Fault((*place, "skills"), f"A skill's name can be {NAME_LIMIT} characters long.")


def _watchable(place: Place, name: str, scene: DeltaPackScene) -> Iterator[Fault]:
    watchable = [*scene.watch, *(presence.npc for presence in scene.cast)]
    if name not in watchable:
        advice = hint(name, watchable) or as_in(" Add it under the scene's name", "watch", [name])
        yield Fault(place, f"“{name}” is not in this scene's watch or cast.{advice}", lacking=name)


def _test(place: Place, test: DeltaPackTest, scene: DeltaPackScene) -> Iterator[Fault]:
    if test.kind == "threat":
        yield Fault((*place, "kind"), as_in("Delta has no threats. Use a contest", "kind", "contest"))
    if test.kind == "contest" and test.opponent is None:
        yield Fault(place, as_in("A contest needs one of the pack's NPCs to oppose it", "opponent", "Guard"))
    if test.kind not in ("contest", "threat") and test.opponent is not None:
        yield Fault((*place, "opponent"), as_in("Only a contest has an opponent. Make it one", "kind", "contest"))
    if test.kind == "contest" and test.who == "everyone":
        yield Fault((*place, "who"), as_in("A contest is for one character", "who", "one"))
    if test.kind == "notice" and not test.focus:
        yield Fault(place, as_in("A notice needs something in its scene's watch or cast", "focus", "the door"))
    if test.kind == "notice" and not test.skills:
        yield Fault(place, as_in("A notice needs the skills that fit", "skills", "Searching"))
    yield from _skills(place, test.skills)
    if test.difficulty:
        read = numbers.read_rung if test.kind == "research" else numbers.read
        yield from refused((*place, "difficulty"), read, test.difficulty)
    if test.focus:
        yield from _watchable((*place, "focus"), test.focus, scene)


def _meanwhile(place: Place, test: DeltaPackTest, scene: DeltaPackScene, pack: Pack) -> Iterator[Fault]:
    meanwhile = test.meanwhile
    if meanwhile is None:
        return
    if test.kind != "check":
        yield Fault(place, as_in("Only a check can have a meanwhile", "kind", "check"))
    yield from _watchable((*place, "target"), meanwhile.target, scene)
    yield from _skills(place, meanwhile.skills)
    yield from unknown((*place, "clues"), meanwhile.clues, "clue", {clue.name for clue in pack.clue})
    if meanwhile.difficulty:
        yield from refused((*place, "difficulty"), numbers.read, meanwhile.difficulty)


def _memories(pack: Pack) -> Iterator[Fault]:
    known = memories_in(pack)
    for place, part in parts_of(pack):
        if isinstance(part, DeltaFacts):
            yield from unknown((*place, "remembered"), part.remembered, "memory to remember", known)


def faults(pack: DeltaPack) -> Iterator[Fault]:
    wares = shop.catalogue(pack)
    settings = _settings(pack)
    yield from repeated(names_in(pack, "shop"))
    yield from _memories(pack)
    for index, ready in enumerate(pack.pc):
        yield from refused(("pc", index, "sheet"), _read_sheet, ready.sheet, settings)
    for index, ready in enumerate(pack.npc):
        yield from refused(("npc", index, "sheet"), _read_sheet, ready.sheet, None)
    for place, part in parts_of(pack):
        if isinstance(part, DeltaReadyMade | DeltaOutcome):
            yield from _gear(place, part.gear, wares)
        elif isinstance(part, Ware):
            yield from _ware(place, part)
    for at, scene in enumerate(map(DeltaPackScene.of, pack.scene)):
        if any(len(name) > NAME_LIMIT for name in scene.watch):
            yield Fault(("scene", at, "watch"), f"A target's name can be {NAME_LIMIT} characters long.")
        for index, test in enumerate(map(DeltaPackTest.of, scene.test)):
            yield from _test(("scene", at, "test", index), test, scene)
            yield from _meanwhile(("scene", at, "test", index, "meanwhile"), test, scene, pack)


def _unskilled(pack: DeltaPack) -> Iterator[Fault]:
    """Advice on skills that none of the pack's PCs has. One among others may be for a character brought along."""
    had = {loose(skill.name): skill.name for pc in pack.pc for skill in outline.read(pc.sheet).skills}
    if not had:
        return
    for place, part in parts_of(pack):
        if not isinstance(part, DeltaPackTest | PackMeanwhile):
            continue
        lacking = [skill for skill in part.skills if loose(skill) not in had]
        for skill in lacking:
            problem = f"No PC in the pack has the skill “{skill}”."
            several = [had.get(loose(each)) for each in _BETWEEN_SKILLS.split(skill)]
            if all(several):
                yield Fault((*place, "skills"), as_in(f"{problem} Put each in quotes of its own", "skills", several))
            elif meant := nearest(skill, had.values(), MISSPELT):
                yield Fault((*place, "skills"), f"{problem} Did you mean “{meant}”?")
            elif lacking == part.skills:
                example = [skill, min(had.values())]
                yield Fault((*place, "skills"), as_in(f"{problem} Give it to one, or add another", "skills", example))


def _doubts(pack: DeltaPack) -> Iterator[Fault]:
    """Whatever is left out of a sheet, or may be misread. Nobody is asked about it when the character is made."""
    for key, ready in (("pc", pack.pc), ("npc", pack.npc)):
        for index, each in enumerate(ready):
            for doubt in outline.read(each.sheet).doubts:
                yield Fault((key, index, "sheet"), doubt)


def advice(pack: DeltaPack) -> Iterator[Fault]:
    yield from _doubts(pack)
    yield from _unskilled(pack)
    for at, scene in enumerate(map(DeltaPackScene.of, pack.scene)):
        yield from run_together(("scene", at, "watch"), scene.watch)
