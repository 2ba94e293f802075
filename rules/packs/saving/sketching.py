"""The scenes that a GM started by hand, as the log tells of them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rules.core.play.system import system_of
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import EVERYONE, Event, Room
from rules.core.saved.pack import MOST_ALIKE, MOST_SCENES, PROSE_LIMIT, Presence, Scene
from rules.core.saved.state import Figure
from rules.core.saved.story_events import ClockMoved, Narrated, SceneEnded, SceneStarted
from rules.core.saved.table_events import NPCsAdded, Renamed
from rules.core.words.text import Words, fold
from rules.packs.saving.fitting import LeftOut

_NUMBERING = re.compile(r" (\d+|\(hidden( \d+)?\))$")


@dataclass
class _Sketch:
    """What the log tells of one visit to a scene, or of several."""

    name: str = ""
    text: str | None = None
    again: str | None = None
    watch: list[str] = field(default_factory=list)
    in_view: Counter[str] = field(default_factory=Counter)
    hidden: Counter[str] = field(default_factory=Counter)
    """Both count the NPCs who were added, by what their group is called now."""
    directions: dict[str, str] = field(default_factory=dict)
    """The last that each group or target was given."""
    clocks: list[str] = field(default_factory=list)

    def take_in(self, later: "_Sketch") -> None:
        """Merge in a later visit, whose opening is then read out on coming back."""
        if self.text is None:
            self.text = later.text
            self.again = later.again
        else:
            self.again = later.text
        self.watch += later.watch
        self.in_view |= later.in_view
        self.hidden |= later.hidden
        self.directions = later.directions | self.directions

    def _cast(self) -> Iterator[Presence]:
        """The scene's cast. A count takes in those of the group who are there already, so the hidden come last."""
        for group in reversed(self.in_view + self.hidden):
            if number := self.in_view[group]:
                yield Presence(npc=group, count=min(number, MOST_ALIKE))
            if self.hidden[group]:
                number += self.hidden[group]
                yield Presence(npc=group, count=min(number, MOST_ALIKE), hidden=True)

    def scene(self) -> Scene:
        """The sketch as a pack's scene, whose lists are not yet held to a pack's limits."""
        return Scene.model_construct(
            name=self.name,
            text=self.text and self.text[:PROSE_LIMIT],
            again=self.again and self.again[:PROSE_LIMIT],
            cast=list(self._cast()),
        )

    def left_out(self) -> Iterator[LeftOut]:
        parts = [f"the direction of “{name}”" for name in dict.fromkeys(self.watch) if name in self.directions]
        if any(len(text or "") > PROSE_LIMIT for text in (self.text, self.again)):
            parts.append(f"narration past {PROSE_LIMIT:,} characters")
        for group, number in (self.in_view + self.hidden).items():
            if number > MOST_ALIKE:
                parts.append(f"all but {MOST_ALIKE} of “{group}”")
        for part in parts:
            yield LeftOut("scene", self.name, part)


class Sketching:
    """Scenes being sketched from events, taken newest first. A prepared scene is left as its pack has it."""

    def __init__(self, viewer: TableViewer, figures: list[Figure], prepared: Iterable[str]) -> None:
        self._staging = system_of(viewer).staging
        self._prepared = set(map(fold, prepared))
        self._people = {who.name for who in figures}
        self._groups = {who.group for who in figures if who.npc}
        self._formerly: dict[str, str] = {}
        """By a name that an NPC had at this point of the log, what its group is called now."""
        self._sketch = _Sketch()
        self._room = EVERYONE
        self._elsewhere: dict[Room, _Sketch] = {}
        """Where the party was split, the sketches of the scenes in other rooms."""
        self._sketches: dict[str, _Sketch] = {}
        """The scene that was first visited last comes first."""
        self._crowded_out: dict[str, LeftOut] = {}
        self.clock_scenes: dict[str, str] = {}
        """By clock, the scene in which it was started, folded."""

    def turn_to(self, room: Room) -> None:
        """Take the next events as those of the scene in this room."""
        if room != self._room:
            self._elsewhere[self._room] = self._sketch
            self._sketch = self._elsewhere.pop(room, _Sketch())
            self._room = room

    def note(self, event: Event) -> None:
        if isinstance(event, SceneStarted):
            self._keep(event.name.text)
        if isinstance(event, SceneStarted | SceneEnded):
            self._sketch = _Sketch()
        elif isinstance(event, Narrated) and event.text:
            self._sketch.text = event.text.text
        elif isinstance(event, ClockMoved) and event.change == 0:
            self._sketch.clocks.append(event.name.text)
        elif isinstance(event, Renamed):
            self._people.add(event.before.text)
            if group := self._group_of(event.who.text):
                self._formerly[event.before.text] = group
        elif isinstance(event, NPCsAdded):
            self._arrive(event)
        else:
            self._watch(event)

    def _group_of(self, name: str) -> str | None:
        """An NPC's group as it is called now; None for one who has been removed, and so has no sheet to save."""
        if name in self._formerly:
            return self._formerly[name]
        if name in self._groups:
            return name
        unnumbered = _NUMBERING.sub("", name)
        if unnumbered in self._groups:
            return unnumbered
        return self._formerly.get(unnumbered)

    def _arrive(self, added: NPCsAdded) -> None:
        arrivals = self._sketch.hidden if added.hidden else self._sketch.in_view
        for name in reversed(added.names):
            if group := self._group_of(name.text):
                arrivals[group] += 1
                self._place(group, added.direction)

    def _watch(self, event: Event) -> None:
        """Note the things to watch that an event names, and any direction it gives to its subject or to them."""
        names = self._staging.watched(event)
        self._sketch.watch[:0] = [name for name in names if name not in self._people and not self._group_of(name)]
        if direction := getattr(event, "direction", None):
            subject: Words | None = getattr(event, "who", None)
            for name in [subject.text] if subject else names:
                self._place(self._group_of(name) or name, direction)

    def _place(self, name: str, direction: Words | None) -> None:
        if direction:
            self._sketch.directions.setdefault(name, direction.text)

    def _keep(self, name: str) -> None:
        sketch = self._sketch
        sketch.name = name
        key = fold(name)
        for clock in sketch.clocks:
            self.clock_scenes.setdefault(clock, key)
        if key in self._prepared:
            return
        if later := self._sketches.pop(key, None):
            sketch.take_in(later)
        if len(self._prepared) + len(self._sketches) < MOST_SCENES:
            self._sketches[key] = sketch
        else:
            self._crowded_out[key] = LeftOut("scene", name)

    def scenes(self) -> list[Scene]:
        """The sketched scenes, in the order of their first visits."""
        return [
            self._staging.sketched(sketch.scene(), list(dict.fromkeys(sketch.watch)), sketch.directions)
            for sketch in reversed(self._sketches.values())
        ]

    def left_out(self) -> list[LeftOut]:
        parts = [part for sketch in reversed(self._sketches.values()) for part in sketch.left_out()]
        return [*reversed(self._crowded_out.values()), *parts]
