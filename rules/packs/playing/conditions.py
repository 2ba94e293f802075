"""Whether the story so far allows a beat or a way on."""

from collections.abc import Collection, Iterator

from rules.core.play.system import system_of
from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import Beat, Deed, Facts, Guarded, Outcome, Scene, Way
from rules.core.saved.state import Figure
from rules.story import clocks, holdings


def _results(viewer: TableViewer, name: str, own: Collection[str]) -> list[bool]:
    """Whether each playing of a beat was passed. A name among `own` means this scene's, and any other, any scene's."""
    story = viewer.state.story
    named = [each for each in story.played if each.beat == name]
    return [each.passed for each in named if name not in own or each.scene == story.at]


def _truths(viewer: TableViewer, facts: Facts, own: Collection[str]) -> Iterator[bool]:
    story = viewer.state.story
    for name in facts.clues:
        yield any(clue.name == name for clue in story.clues)
    for name in facts.items:
        yield holdings.item_called(viewer, name) is not None
    for name in facts.full:
        clock = clocks.called(viewer, name)
        yield clock is not None and clock.full
    for name in facts.passed:
        yield True in _results(viewer, name, own)
    for name in facts.failed:
        yield False in _results(viewer, name, own)
    for name in facts.done:
        yield bool(_results(viewer, name, own))
    for name in facts.visited:
        yield name in story.visited
    if facts.drawn and viewer.pack:
        for draw in viewer.pack.draw:
            if set(draw.values).intersection(facts.drawn):
                yield draw.value_among(viewer.table.drawn) in facts.drawn
    yield from system_of(viewer).staging.truths(viewer, facts)


def _names(scene: Scene) -> set[str]:
    return {beat.name for beat in scene.beats}


def hold(viewer: TableViewer, scene: Scene, facts: Facts) -> bool:
    return all(_truths(viewer, facts, _names(scene)))


def allows(viewer: TableViewer, scene: Scene, guarded: Guarded) -> bool:
    """Whether the conditions of a beat or a way hold.

    A beat cannot wait for itself, nor bar itself if it is played only once. So its own name means a namesake.
    """
    if not guarded.when.model_fields_set and not guarded.unless.model_fields_set:
        return True
    own = _names(scene)
    others = own - {guarded.name}
    can_recur = isinstance(guarded, Beat) and (guarded.repeat or guarded.opens == "then")
    if any(_truths(viewer, guarded.unless, own if can_recur else others)):
        return False
    return all(_truths(viewer, guarded.when, others))


def was_played(viewer: TableViewer, scene: Scene, beat: Beat) -> bool:
    return any(each.scene == scene.name and each.beat == beat.name for each in viewer.state.story.played)


def open_beats(viewer: TableViewer, scene: Scene) -> list[Beat]:
    """The beats that can be played now. Only one that is chosen can repeat, since any other would never stop."""
    played = {each.beat for each in viewer.state.story.played if each.scene == scene.name}
    fresh = [beat for beat in scene.beats if (beat.repeat and beat.opens == "chosen") or beat.name not in played]
    return [beat for beat in fresh if allows(viewer, scene, beat)]


def _would_tick(viewer: TableViewer, name: str, change: int) -> bool:
    clock = clocks.called(viewer, name)
    if clock is None:
        return True
    return clock.filled > 0 if change < 0 else change > 0 and not clock.full


def _would_change(viewer: TableViewer, outcome: Outcome, people: list[Figure]) -> bool:
    """Whether an outcome that has been played would do more than read out its text."""
    if outcome.then or outcome.go or outcome.reveal or outcome.dismiss:
        return True
    if not {clue.name for clue in viewer.state.story.clues}.issuperset(outcome.clues):
        return True
    if not all(holdings.item_called(viewer, item) for item in outcome.gain):
        return True
    if any(holdings.item_called(viewer, item) for item in outcome.lose):
        return True
    if any(_would_tick(viewer, name, change) for name, change in outcome.tick.items()):
        return True
    return system_of(viewer).staging.would_befall(viewer, outcome, people)


def is_spent(viewer: TableViewer, scene: Scene, beat: Beat, people: list[Figure]) -> bool:
    """Whether a beat is a deed that has been done, and would do nothing more for any of these people."""
    if not isinstance(beat, Deed) or not was_played(viewer, scene, beat):
        return False
    return not _would_change(viewer, beat.outcome, people)


def open_choices(viewer: TableViewer, scene: Scene) -> list[Beat]:
    """The beats that a player can pick now."""
    able = [who for who in viewer.party() if who.can_act]
    chosen = [beat for beat in open_beats(viewer, scene) if beat.opens == "chosen"]
    return [beat for beat in chosen if not is_spent(viewer, scene, beat, able)]


def open_ways(viewer: TableViewer, scene: Scene) -> list[Way]:
    return [way for way in scene.way if allows(viewer, scene, way)]
