"""The choices in an adventure that change nothing but the words."""

from collections import defaultdict
from collections.abc import Iterator

from rules.core.saved.pack import Beat, Facts, Guarded, Outcome, Pack, Scene, Way
from rules.core.saved.parts import parts_of


class _Uses:
    """The names that a pack's conditions ask about, by the key that asks."""

    def __init__(self, pack: Pack) -> None:
        self._asked: dict[str, set[str]] = defaultdict(set)
        guarded = [part for _, part in parts_of(pack) if isinstance(part, Guarded)]
        for facts in [*(part.when for part in guarded), *(part.unless for part in guarded)]:
            for key in facts.model_fields_set:
                self._asked[key].update(getattr(facts, key))
        self._asked["full"].update(clock.name for clock in pack.clock if clock.full)
        self._asked["full"].update(name for scene in pack.scene for name in scene.if_full)

    def asks(self, name: str, *keys: str) -> bool:
        return any(name in self._asked[key] for key in keys)

    def effects(self, outcome: Outcome) -> dict[str, object]:
        """What an outcome does, less its text, and any item or clock on which nothing depends."""
        effects = outcome.model_dump(exclude_defaults=True, exclude={"text"})
        effects["gain"] = [item for item in outcome.gain if self.asks(item, "items")]
        effects["lose"] = [item for item in outcome.lose if self.asks(item, "items")]
        effects["tick"] = {clock: change for clock, change in outcome.tick.items() if self.asks(clock, "full")}
        return {key: value for key, value in effects.items() if value}


def _idle_beat(beat: Beat, uses: _Uses) -> str | None:
    """Why a beat changes nothing, if that is so. A fight is fought for its wounds too, and a meanwhile is a change."""
    if beat.is_a_fight or uses.asks(beat.name, "passed", "failed"):
        return None
    if any(not isinstance(part, Guarded | Facts | Outcome) for _, part in parts_of(beat)):
        return None
    effects = {grade: uses.effects(outcome) for grade, outcome in beat.outcomes().items()}
    if not any(effects.values()) and not uses.asks(beat.name, "done"):
        return "it only reads out text"
    if effects.get("failure") == effects["success"] and not (effects.get("cost") or effects.get("style")):
        return "its success and its failure do the same"
    return None


def _idle_way(way: Way, scene: Scene) -> str | None:
    for other in scene.way[: scene.way.index(way)]:
        if (other.to, other.when, other.unless) == (way.to, way.when, way.unless):
            return f"it leads where “{other.name}” does"
    return None


def _idle_in(pack: Pack, uses: _Uses) -> dict[tuple[str, str], str | None]:
    """By scene and name, why each choice of a drawn pack changes nothing."""
    found: dict[tuple[str, str], str | None] = {}
    for scene in pack.scene:
        found |= {(scene.name, beat.name): _idle_beat(beat, uses) for beat in scene.beats if beat.opens == "chosen"}
        found |= {(scene.name, way.name): _idle_way(way, scene) for way in scene.way}
    return found


def idle_choices(pack: Pack) -> Iterator[str]:
    """Each choice that changes nothing whatever is drawn."""
    uses = _Uses(pack)
    first, *others = [_idle_in(pack.as_drawn(values), uses) for values in pack.some_draws()]
    for choice, reason in first.items():
        if reason and all(other.get(choice) == reason for other in others):
            yield f"{' > '.join(choice)}: {reason}"
