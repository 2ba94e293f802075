"""What a viewer may know of a game's pack. Beyond its title, it is all the GM's."""

from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import Beat, EndingKind, Grade, Outcome, PackTest, Scene
from rules.core.saved.story import Story
from rules.core.words.text import fold
from rules.packs.playing import conditions, prep, scenes
from rules.packs.reading import checking


@dataclass(frozen=True)
class PackView:
    title: str
    about: str
    contents: dict[str, list[str]]
    """For a GM: the names of its parts, by kind."""
    house_rules: dict[str, str]
    """For a GM: those that the table does not have yet."""


@dataclass(frozen=True)
class SceneChoice:
    name: str
    visited: bool


@dataclass(frozen=True)
class PreparedBeat:
    beat: Beat
    played: bool
    allowed: bool
    """Whether its conditions hold."""
    taker: str | None
    """Whoever is tested, unless the GM names another."""


@dataclass(frozen=True)
class PreparedWay:
    name: str
    to: str
    allowed: bool
    due: bool
    """Whether what has been played leads there."""


@dataclass(frozen=True)
class PreparedScene:
    name: str
    notes: str | None
    ending: EndingKind | None
    beats: list[PreparedBeat]
    ways: list[PreparedWay]


@dataclass(frozen=True)
class BeatDetail:
    beat: Beat
    outcomes: dict[Grade, Outcome]
    takers: dict[int, str]
    """Those among whom the GM can choose, by id. It is empty if everyone takes part."""


@view_for(Who.ANYONE)
def pack_view(viewer: TableViewer) -> PackView | None:
    pack = viewer.pack
    if pack is None or (viewer.table.pack_untold and not viewer.is_gm):
        return None
    if not viewer.is_gm:
        return PackView(pack.title, pack.about, contents={}, house_rules={})
    return PackView(pack.title, pack.about, pack.contents(), prep.house_rules_to_adopt(viewer))


@view_for(Who.ANYONE)
def scene_choices_view(viewer: TableViewer) -> list[SceneChoice]:
    """The pack's scenes for a GM to choose from, with those still to be played first."""
    if not viewer.is_gm or viewer.pack is None:
        return []
    choices = [SceneChoice(scene.name, scene.name in viewer.state.story.visited) for scene in viewer.pack.scene]
    return sorted(choices, key=lambda choice: choice.visited)


def _beat(viewer: TableViewer, scene: Scene, beat: Beat) -> PreparedBeat:
    people = scenes.taking_part(viewer, beat, [])
    taker = people[0].name if isinstance(beat, PackTest) and len(people) == 1 else None
    return PreparedBeat(beat, conditions.was_played(viewer, scene, beat), conditions.allows(viewer, scene, beat), taker)


def _latest_outcomes(story: Story, scene: Scene) -> list[Outcome]:
    """What came of the beat that was played last, if it was this scene's."""
    if not story.played or story.played[-1].scene != scene.name:
        return []
    latest = story.played[-1]
    beat = scene.beat(latest.beat)
    if beat is None:
        return []
    return beat.following(latest.grade or ("success" if latest.passed else "failure"))


def _due(viewer: TableViewer, scene: Scene) -> set[str]:
    """The scenes to which the beat that was played last leads, or a clock that has struck."""
    story = viewer.state.story
    outcomes = _latest_outcomes(story, scene)
    struck = {fold(clock.name.text) for clock in story.clocks if clock.full and clock.has_struck}
    for clock in scenes.loaded(viewer).clock:
        outcome = scene.if_full.get(clock.name, clock.full)
        if outcome and fold(clock.name) in struck and outcome.go not in story.visited:
            outcomes.append(outcome)
    return {outcome.go for outcome in outcomes if outcome.go}


def _ways(viewer: TableViewer, scene: Scene) -> list[PreparedWay]:
    """The ways on: the scene's own, and then wherever else an outcome or a full clock leads."""
    due = _due(viewer, scene)
    ways = [PreparedWay(way.name, way.to, conditions.allows(viewer, scene, way), way.to in due) for way in scene.way]
    elsewhere = checking.leads_to(scene)
    full = {fold(clock.name.text) for clock in viewer.state.story.clocks if clock.full}
    for clock in scenes.loaded(viewer).clock:
        if fold(clock.name) in full:
            elsewhere |= checking.leads_to(clock)
    elsewhere -= {scene.name, *(way.to for way in ways)}
    return ways + [PreparedWay(name, name, allowed=True, due=name in due) for name in sorted(elsewhere)]


@view_for(Who.ANYONE)
def prepared_scene_view(viewer: TableViewer) -> PreparedScene | None:
    scene = scenes.current(viewer) if viewer.is_gm else None
    if scene is None:
        return None
    beats = [_beat(viewer, scene, beat) for beat in scene.beats]
    return PreparedScene(scene.name, scene.notes, scene.ending, beats, _ways(viewer, scene))


@view_for(Who.GM)
def beat_view(viewer: TableViewer, name: str) -> BeatDetail:
    _, beat = prep.beat_called(viewer, name)
    takers = [] if beat.takes_everyone else scenes.able_party(viewer)
    return BeatDetail(beat, beat.outcomes(), {who.id: who.name for who in takers})
