"""What a careful player picks on the story's card. They cannot read, so a pack's `wise` and `unwise` read for them."""

from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import Beat, Scene, Way
from rules.packs.playing import conditions

Pick = Beat | Way


def _is_ruled_out(viewer: TableViewer, scene: Scene, pick: Pick) -> bool:
    if pick.wise and not conditions.hold(viewer, scene, pick.wise):
        return True
    return pick.unwise is not None and conditions.hold(viewer, scene, pick.unwise)


def _sensible_beats(viewer: TableViewer, scene: Scene, beats: list[Beat]) -> list[Beat]:
    """Those not yet tried: first any that there is reason for, and last any that may end the scene."""
    untried = [beat for beat in beats if not conditions.was_played(viewer, scene, beat)]
    staying = [beat for beat in untried if not beat.may_cut_short] or untried
    return [beat for beat in staying if beat.wise] or staying


def _sensible_ways(viewer: TableViewer, ways: list[Way]) -> list[Way]:
    """Those that there is reason for; or else those that lead somewhere new, and of those any that were earned."""
    reasoned = [way for way in ways if way.wise]
    unvisited = [way for way in ways if way.to not in viewer.state.story.visited] or ways
    earned = [way for way in unvisited if way.when.model_fields_set - {"drawn"}]
    return reasoned or earned or unvisited


def sensible(viewer: TableViewer, scene: Scene, offered: list[Pick]) -> list[Pick]:
    """The picks among which a careful player sees nothing to choose."""
    left = [pick for pick in offered if not _is_ruled_out(viewer, scene, pick)]
    beats = _sensible_beats(viewer, scene, [pick for pick in left if isinstance(pick, Beat)])
    ways = _sensible_ways(viewer, [pick for pick in left if isinstance(pick, Way)])
    return [*(beats or ways or left or offered)]
