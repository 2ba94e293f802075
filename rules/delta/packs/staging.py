"""A pack's scenes and outcomes, in Delta."""

from collections.abc import Iterator

from rules.core.play.staging import Fault, Habit, Knack, Staging, Trait
from rules.core.saved.events import Card, Event
from rules.core.saved.pack import Beat, Facts, Outcome, Pack, PackFight, PackTest, Presence, ReadyMade, Scene
from rules.core.saved.story import Running, Verdict
from rules.core.words.matching import existing
from rules.core.words.text import NAME_LIMIT
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.events import DeltaEvent
from rules.delta.events.attention import MemoryGiven
from rules.delta.events.scenes import TargetsNamed
from rules.delta.gear import carrying
from rules.delta.model.board import Target
from rules.delta.model.keys import memory_key, thing_key
from rules.delta.model.pack_keys import (
    DeltaFacts,
    DeltaOutcome,
    DeltaPack,
    DeltaPackFight,
    DeltaPackScene,
    DeltaPackTest,
    DeltaPresence,
    DeltaReadyMade,
)
from rules.delta.packs import checking, fights, gm, players, tests, traits, writing
from rules.delta.sheets import growth
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer

RALLY_HP = 4
"""What the fallen come round with, as a new scene begins."""


class DeltaStaging(Staging[Delta, Character, DeltaEvent]):
    has_targets = True
    test_kinds = ("check", "contest", "research", "notice")

    def faults(self, pack: Pack) -> Iterator[Fault]:
        return checking.faults(DeltaPack.of(pack))

    def advice(self, pack: Pack) -> Iterator[Fault]:
        return checking.advice(DeltaPack.of(pack))

    def skill_meant(self, viewer: DeltaViewer, pack: Pack, typed: str) -> str:
        known = {name for scene in pack.scene for test in scene.test for name in test.skills}
        known |= {skill.name for who in viewer.party() for skill in who.sheet.skills}
        return existing(typed, ((name, name) for name in sorted(known)), "skill", new="As typed") or typed

    # Writing a game out as a pack

    def ready_made(self, who: Character, name: str) -> ReadyMade:
        return writing.ready_made(who, name)

    def watched(self, event: Event) -> list[str]:
        return [name.text for name in event.names] if isinstance(event, TargetsNamed) else []

    def sketched(self, scene: Scene, watched: list[str], directions: dict[str, str]) -> Scene:
        return writing.sketched(scene, watched, directions)

    def finish_pack(self, viewer: DeltaViewer, pack: Pack, cast: list[Character], npcs: dict[str, Character]) -> None:
        DeltaPack.of(pack).shop = writing.wares(viewer, cast)
        for ready in pack.npc:
            if ready.name in npcs:
                writing.write_direction(viewer, pack, npcs[ready.name], ready)

    def unsaved(self, who: Character, ready: ReadyMade, saved: Pack) -> list[str]:
        return ["direction"] if writing.direction_is_lost(who, ready, saved) else []

    # Loading a pack again

    def traits(self, move: DeltaMove, who: Character, ready: ReadyMade, pack: Pack) -> Iterator[Trait]:
        return traits.traits(move, who, DeltaReadyMade.of(ready), pack)

    # Roles

    def own_skills(self, who: Character) -> dict[str, int]:
        return {skill.name: who.sheet.level(skill.name) for skill in who.sheet.skills}

    def has_been_tested(self, viewer: DeltaViewer, who: Character) -> bool:
        part = viewer.state.test_of(who)
        return who.sheet.tested or (part is not None and part.side.bid is not None)

    # Scenes

    def start_scene(self, move: DeltaMove, name: str, prepared: Scene | None) -> None:
        watch = []
        if isinstance(prepared, DeltaPackScene):
            watch = prepared.watch
            if prepared.new_day:
                scenes.end(move, day_ends=True)
        scenes.start(move, name)
        labels = [move.words(each, "A target's name", NAME_LIMIT) for each in watch]
        if labels and move.state.settings.attention:
            move.state.scene.targets |= {thing_key(label.text): Target(label=label) for label in labels}
            move.announce(TargetsNamed(names=labels, direction=None))

    def end_scene(self, move: DeltaMove, day_ends: bool) -> None:
        scenes.end(move, day_ends)

    def name_targets(self, move: DeltaMove, names: str) -> None:
        scenes.add_targets(move, names)

    def rally(self, move: DeltaMove) -> None:
        for who in move.party():
            if who.sheet.hp < 1 and not who.sheet.dead:
                health.adjust(move, who.id, RALLY_HP - who.sheet.hp)

    def reward(self, move: DeltaMove) -> None:
        growth.award(move)

    # Tests and fights

    def open(self, move: DeltaMove, beat: Beat, running: Running, opponent: Character | None) -> None:
        if isinstance(beat, DeltaPackTest):
            tests.open_prepared(move, beat, running, opponent)
        elif isinstance(beat, PackFight):
            fights.open_prepared(move, DeltaPackFight.of(beat))

    def verdict(self, move: DeltaMove, beat: Beat, running: Running) -> Verdict | None:
        if isinstance(beat, DeltaPackTest):
            return tests.verdict(move, beat, running)
        return fights.verdict(move, running)

    def stop(self, move: DeltaMove, beat: Beat, running: Running) -> None:
        if isinstance(beat, PackFight):
            fights.end(move, running)
        else:
            tests.let_stand(move, running)

    def befall(self, move: DeltaMove, part: Outcome | Presence, people: list[Character]) -> None:
        if isinstance(part, DeltaOutcome):
            _play_outcome(move, part, people)
        elif isinstance(part, DeltaPresence) and part.direction:
            for npc in people:
                npc.direction = move.words(part.direction, "A direction", NAME_LIMIT)

    def would_befall(self, viewer: DeltaViewer, outcome: Outcome, people: list[Character]) -> bool:
        own = DeltaOutcome.of(outcome)
        if own.gear or any(_hp_change(who, own.hp) for who in people):
            return True
        if not viewer.state.settings.attention:
            return False
        if own.remember and not all(_holds(who, own.remember) for who in people):
            return True
        return bool(own.startle)

    def truths(self, viewer: DeltaViewer, facts: Facts) -> list[bool]:
        if not isinstance(facts, DeltaFacts):
            return []
        return [_remembers(viewer, memory) for memory in facts.remembered]

    def play_gm(self, move: DeltaMove) -> bool:
        return gm.play(move)

    # Playtesting

    def lazy_habits(self, pack: Pack) -> list[Habit]:
        if any(scene.fight for scene in pack.scene):
            return ["least bid", "same again"]
        return ["least bid"]

    def play_seeded(self, move: DeltaMove, card: Card, habit: Habit) -> bool:
        return players.play(move, card, habit)

    def knack(self, who: Character, test: PackTest) -> Knack | None:
        skill = tests.best_skill(who, test.skills)
        return Knack(skill, who.sheet.level(skill)) if skill else None


def _play_outcome(move: DeltaMove, outcome: DeltaOutcome, people: list[Character]) -> None:
    for who in people:
        if change := _hp_change(who, outcome.hp):
            health.adjust(move, who.id, change)
    for item in outcome.gear if people else []:
        carrying.give(move, people[0].id, item)
    if not move.state.settings.attention:
        return
    if outcome.remember and (awake := [who for who in people if who.sheet.awake]):
        _hold(move, awake[0], outcome.remember, outcome.hold)
    if outcome.startle:
        attending.startle(move, outcome.startle)


def _remembers(viewer: DeltaViewer, memory: str) -> bool:
    """Whether the party still has a memory. At a table without AP, nothing is forgotten."""
    if not viewer.state.settings.attention:
        return True
    return any(_holds(who, memory) for who in viewer.party())


def _holds(who: Character, memory: str) -> bool:
    return who.board.at(memory_key(memory)) > 0 or any(known.text == memory for known in who.board.known)


def _hp_change(who: Character, change: int) -> int:
    """What a pack's damage or healing comes to. Its damage never takes the last HP."""
    if who.sheet.dead:
        return 0
    to_spare = max(0, who.sheet.hp - 1)
    return max(-to_spare, min(change, who.sheet.missing_hp))


def _hold(move: DeltaMove, who: Character, memory: str, ap: int) -> None:
    """Give a character a memory, which takes its AP as a startle would."""
    key = memory_key(memory)
    attending.make_room(who)
    who.board.targets[key] = Target(label=move.words(memory, "A memory"), kind="memory")
    move.mention(who, MemoryGiven(who=who.words()))
    attending.wrench(move, who, key, ap, announced=True)
