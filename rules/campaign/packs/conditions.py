"""Whether the story so far allows a beat or a way on."""

from collections.abc import Iterator

from rules.core.pack import AnyBeat, Facts, Guarded, Scene, Way
from rules.core.viewer import TableViewer


def _truths(viewer: TableViewer, facts: Facts) -> Iterator[bool]:
    story = viewer.state.story
    for name in facts.clues:
        yield any(clue.name == name for clue in story.clues)
    for name in facts.items:
        yield any(item.text == name for item in story.items)
    for name in facts.full:
        yield any(clock.name.text == name and clock.full for clock in story.clocks)
    for name in facts.passed:
        yield any(each.beat == name and each.passed for each in story.played)
    for name in facts.failed:
        yield any(each.beat == name and not each.passed for each in story.played)
    for name in facts.done:
        yield any(each.beat == name for each in story.played)
    for name in facts.visited:
        yield name in story.visited
    for name in facts.remembered:
        yield viewer.system.staging.remembers(viewer, name)


def hold(viewer: TableViewer, facts: Facts) -> bool:
    return all(_truths(viewer, facts))


def allows(viewer: TableViewer, guarded: Guarded) -> bool:
    return hold(viewer, guarded.when) and not any(_truths(viewer, guarded.unless))


def was_played(viewer: TableViewer, scene: Scene, beat: AnyBeat) -> bool:
    return any(each.scene == scene.name and each.beat == beat.name for each in viewer.state.story.played)


def open_beats(viewer: TableViewer, scene: Scene) -> list[AnyBeat]:
    """Only one that is chosen can repeat, since any other would never stop."""
    fresh = [
        beat for beat in scene.beats if (beat.repeat and beat.opens == "chosen") or not was_played(viewer, scene, beat)
    ]
    return [beat for beat in fresh if allows(viewer, beat)]


def open_ways(viewer: TableViewer, scene: Scene) -> list[Way]:
    return [way for way in scene.way if allows(viewer, way)]
