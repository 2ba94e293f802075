"""A game's cast, shop, handouts, clocks and scenes, as a pack. It holds nothing that only a player knows."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

import tomli_w

from rules.campaign.history import Entry
from rules.campaign.packs import checking
from rules.core.events import Event
from rules.core.pack import PACK_FORMAT, PROSE_LIMIT, SECTIONS, Pack, PackClock, PackHandout, Presence, ReadyMade, Scene
from rules.core.state import Figure
from rules.core.story_events import ClockMoved, Narrated, SceneEnded, SceneStarted
from rules.core.table_events import NPCsAdded
from rules.core.text import NAME_LIMIT, fold
from rules.core.viewer import TableViewer

MOST_SCENES = 100
MOST_WATCHED = 20
MOST_PRESENT = 10
MOST_ALIKE = 20


def _tables(part: dict[str, object], place: tuple[str, ...] = ()) -> Iterator[str]:
    """Each in the manual's `[[scene]]` form. tomli_w puts a short list inline, where no `[[scene]]` can add to it."""
    lists = {key: value for key, value in part.items() if key in SECTIONS and isinstance(value, list) and value}
    table: dict[str, object] = {key: value for key, value in part.items() if key not in lists}
    for key in reversed(place):
        table = {key: table}
    text = tomli_w.dumps(table, multiline_strings=True)
    if place:
        header, _, body = text.partition("\n")
        text = f"[{header}]\n{body}"
    yield text
    for key, parts in lists.items():
        for each in parts:
            yield from _tables(each, (*place, key))


@dataclass
class _Sketch:
    """A scene, as far as the log has told of it."""

    text: str | None = None
    watch: deque[str] = field(default_factory=lambda: deque(maxlen=MOST_WATCHED))
    cast: deque[Presence] = field(default_factory=lambda: deque(maxlen=MOST_PRESENT))
    clocks: list[str] = field(default_factory=list)

    def scene(self, name: str) -> Scene:
        return Scene(name=name, text=self.text, watch=list(dict.fromkeys(self.watch)), cast=list(self.cast))


@dataclass(frozen=True)
class Written:
    title: str
    text: str
    left_out: list[str]
    """The names of PCs who could not be made afresh, and of handouts that are only a picture."""


class Writing:
    """It takes the log newest first, and keeps only the scenes that the GM started by hand."""

    def __init__(self, viewer: TableViewer) -> None:
        viewer.gm_only()
        self._viewer = viewer
        self._base = viewer.pack or Pack(title=viewer.state.title.text, game=viewer.system.key)
        self._figures: list[Figure] = [*viewer.characters.values(), *viewer.state.offstage.values()]
        self._groups = sorted({who.group for who in self._figures if who.npc}, key=len, reverse=True)
        self._taken = {fold(scene.name) for scene in self._base.scene}
        self._scenes: list[Scene] = []
        self._sketch = _Sketch()
        self._left_out: list[str] = []
        prepared = {fold(each.name) for each in self._base.clock}
        self._clocks = [
            PackClock(name=each.name.text, segments=each.segments, hidden=each.hidden)
            for each in viewer.state.story.clocks
            if fold(each.name.text) not in prepared
        ]
        self._starts: dict[str, str] = {}
        """By clock, the scene in which it was started."""

    def add(self, entry: Entry) -> None:
        if not entry.undone:
            for record in reversed(entry.events):
                self._note(record.event)

    def _note(self, event: Event) -> None:
        if isinstance(event, SceneStarted):
            self._keep(event.name.text)
        if isinstance(event, SceneStarted | SceneEnded):
            self._sketch = _Sketch()
        elif isinstance(event, Narrated) and event.text:
            self._sketch.text = event.text.text[:PROSE_LIMIT]
        elif isinstance(event, NPCsAdded):
            self._arrive(event)
        elif isinstance(event, ClockMoved) and event.change == 0:
            self._sketch.clocks.append(event.name.text)
        else:
            people = {who.name for who in self._figures}
            watched = self._viewer.system.staging.watched(event)
            self._sketch.watch.extendleft(name[:NAME_LIMIT] for name in reversed(watched) if name not in people)

    def _keep(self, name: str) -> None:
        for clock in self._sketch.clocks:
            self._starts.setdefault(clock, fold(name))
        if fold(name) not in self._taken and len(self._taken) < MOST_SCENES:
            self._taken.add(fold(name))
            self._scenes.insert(0, self._sketch.scene(name))

    def _arrive(self, added: NPCsAdded) -> None:
        """One who has since been removed has no sheet to save."""
        if group := next((group for group in self._groups if added.who.text.startswith(group)), None):
            presence = Presence(npc=group, count=min(len(added.names), MOST_ALIKE), hidden=added.hidden)
            self._sketch.cast.appendleft(presence)

    def _house_rules(self) -> dict[str, str]:
        settings = self._viewer.state.settings
        usual = type(settings)()
        return {name: settings.shown(name) for name in settings.options() if settings.shown(name) != usual.shown(name)}

    def _handouts(self) -> list[PackHandout]:
        handouts = {fold(each.title): each for each in self._base.handout}
        for each in self._viewer.state.story.handouts:
            if each.text:
                handouts.setdefault(fold(each.title.text), PackHandout(title=each.title.text, text=each.text.text))
            else:
                self._left_out.append(each.title.text)
        return list(handouts.values())

    def _scenes_with_clocks(self) -> list[Scene]:
        """A clock that was started between scenes starts with the first."""
        scenes = {fold(scene.name): scene.model_copy() for scene in [*self._base.scene, *self._scenes]}
        if not scenes:
            return []
        first = next(iter(scenes.values()))
        for clock in self._clocks:
            scene = scenes.get(self._starts.get(clock.name, ""), first)
            scene.clocks = [*scene.clocks, clock.name]
        return list(scenes.values())

    def _can_be_made(self, pc: ReadyMade, pack: Pack) -> bool:
        """One who has grown is past the creation rules."""
        alone = Pack(title=pack.title, game=pack.game).model_copy(
            update={"settings": pack.settings, "shop": pack.shop, "pc": [pc]}
        )
        return not any(fault.place[0] == "pc" for fault in checking.faults(alone, self._viewer.system))

    def _add_cast(self, pack: Pack) -> None:
        """The first of a group stands for all of it."""
        taken = {fold(each.name) for each in [*pack.pc, *pack.npc]}
        for who in self._figures:
            name = who.group or who.name
            if fold(name) in taken:
                continue
            taken.add(fold(name))
            ready = self._viewer.system.staging.ready_made(who, name[:NAME_LIMIT])
            if who.npc:
                pack.npc = [*pack.npc, ready]
            elif self._can_be_made(ready, pack):
                pack.pc = [*pack.pc, ready]
            else:
                self._left_out.append(name)

    def written(self) -> Written:
        changes = {
            "settings": self._house_rules(),
            "shop": self._viewer.system.staging.shop(self._viewer, self._figures),
            "handout": self._handouts(),
            "clock": [*self._base.clock, *self._clocks],
            "scene": self._scenes_with_clocks(),
        }
        pack = self._base.model_copy(update=changes)
        self._add_cast(pack)
        data = {"format": PACK_FORMAT, **pack.model_dump(exclude_defaults=True)}
        return Written(pack.title, "\n".join(_tables(data)), self._left_out)
