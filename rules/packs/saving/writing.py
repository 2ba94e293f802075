"""A game's cast, shop, handouts, clocks and scenes, as a pack. It holds nothing that only a player knows."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.core.play.system import system_of
from rules.core.play.viewer import TableViewer, Viewer
from rules.core.saved.events import EVERYONE
from rules.core.saved.pack import Pack, PackClock, PackHandout, PackTest, pack_from
from rules.core.saved.parts import parts_of
from rules.core.saved.state import Figure
from rules.core.saved.story_events import SceneStarted
from rules.core.words.text import fold, parts
from rules.packs.reading import routes
from rules.packs.saving.characters import SavedCast
from rules.packs.saving.fitting import LeftOut, fitted
from rules.packs.saving.sketching import Sketching
from rules.story.history import LogEntry


@dataclass(frozen=True)
class Written:
    title: str
    text: str
    left_out: list[LeftOut]
    lacks: list[str]
    """What keeps it from being played as an adventure."""


class Writing:
    """A pack being written from a game, and its log newest first. Where table and pack differ, the table wins."""

    def __init__(self, viewer: TableViewer) -> None:
        packs = {viewer.table.pack: viewer.written_pack}
        # Less the host's shelf of packs, so that all of this can be pickled.
        self._viewer = Viewer(viewer.system, viewer.state, viewer.table, viewer.person, packs.get)
        self._base = viewer.written_pack or pack_from({"title": viewer.state.title.text, "game": viewer.system.key})
        self._figures: list[Figure] = [*viewer.state.everyone(), *viewer.state.offstage.values()]
        self._sketching = Sketching(viewer, self._figures, self._base.scenes)
        self._private_scenes: list[str] = []

    def add(self, entry: LogEntry) -> None:
        if not entry.undone:
            for record in reversed(entry.events):
                if record.public or not record.aloud:  # A pack's scenes are read out to everyone.
                    self._sketching.turn_to(record.room or EVERYONE)
                    self._sketching.note(record.event)
                elif isinstance(record.event, SceneStarted):
                    self._private_scenes.insert(0, record.event.name.text)

    def _write_house_rules(self, pack: Pack) -> None:
        settings = self._viewer.state.settings
        usual = settings.for_a_new_game()
        changed = [name for name in settings.options() if settings.shown(name) != usual.shown(name)]
        pack.settings = {name: settings.shown(name) for name in changed if name != "seats"}
        if "stats" in settings.options():
            _restate_tests(pack, parts(settings.shown("stats")))

    def _write_handouts(self, pack: Pack) -> None:
        prepared = {fold(each.title): each for each in pack.handout}
        for kept in self._viewer.state.story.handouts:
            if kept.text is None:
                continue
            handout = prepared.get(fold(kept.title.text))
            if handout is None:
                handout = PackHandout(title=kept.title.text, text=kept.text.text)
                prepared[fold(handout.title)] = handout
            elif not kept.from_a_pack:
                handout.text = kept.text.text
        pack.handout = list(prepared.values())

    def _write_clocks(self, pack: Pack) -> None:
        """Write the table's clocks. One made by hand starts in its scene, or if made between scenes, in the first."""
        prepared = {fold(each.name): each for each in pack.clock}
        scenes = {fold(scene.name): scene for scene in pack.scene}
        for running in self._viewer.state.story.clocks:
            name = running.name.text
            if clock := prepared.get(fold(name)):
                clock.segments = running.segments
                clock.hidden = running.hidden
                continue
            prepared[fold(name)] = PackClock(name=name, segments=running.segments, hidden=running.hidden)
            if scenes:
                scene = scenes.get(self._sketching.clock_scenes.get(name, ""), pack.scene[0])
                scene.clocks = [*scene.clocks, name]
        pack.clock = list(prepared.values())

    def _pictures(self) -> Iterator[LeftOut]:
        for each in self._viewer.state.story.handouts:
            if each.picture:
                yield LeftOut("handout", each.title.text, "picture" if each.text else None)

    def _played_in_private(self) -> Iterator[LeftOut]:
        for name in self._private_scenes:
            if fold(name) not in map(fold, self._base.scenes):
                yield LeftOut("private scene", name)

    def written(self) -> Written:
        """The finished pack, with what was left out of it. For the largest packs this takes seconds."""
        viewer = self._viewer
        cast = SavedCast(viewer, self._figures, self._base)
        pack = self._base.model_copy(deep=True)
        cast.carry_renames(pack)
        pack.scene = [*pack.scene, *self._sketching.scenes()]
        self._write_house_rules(pack)
        self._write_handouts(pack)
        self._write_clocks(pack)
        cast.write(pack)
        file = fitted(pack, system_of(viewer))
        left_out = [*file.left_out, *cast.left_out(file.pack), *self._sketching.left_out(), *self._pictures()]
        left_out += self._played_in_private()
        return Written(pack.title, file.text, list(dict.fromkeys(left_out)), routes.lacks(file.pack))


def _restate_tests(pack: Pack, stats: list[str]) -> None:
    """Give tests the stats that they are played with here: those of theirs that the table has, or else any."""
    for _, part in parts_of(pack):
        if isinstance(part, PackTest) and part.skills:
            part.skills = [stat for stat in part.skills if stat in stats] or stats


@view_for(Who.GM)
def start_writing(viewer: TableViewer) -> Writing:
    return Writing(viewer)
