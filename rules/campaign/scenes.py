"""Which scene someone means when the party is split, and what they may know of the others."""

from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import EVERYONE, Room, is_private
from rules.core.words.text import listed

MAX_SCENES = 8


def scene_of(viewer: TableViewer, card: int) -> Room:
    """The scene that holds a card; or the one at hand, if none does any more."""
    for scene in viewer.state.scenes:
        if any(each.id == card for each in viewer.state.turned_to(scene).cards()):
            return scene
    return viewer.scene


def _awaits(viewer: TableViewer) -> bool:
    """Whether the scene at hand is waiting for the viewer."""
    awaited = (each for card in viewer.cards() if card.stage != "done" for each in viewer.awaited(card))
    return any(viewer.answers_for(each.owner) and not each.answered for each in awaited)


def scene_meant(viewer: TableViewer) -> Room:
    """The scene that a person's move or look is for. A player's is always one in which they have a character.

    Of several, it is the one that they name, or write from, or that waits for them, or has their active character.
    """
    person = viewer.person
    if person is None:
        return EVERYONE
    if person.sent_to in viewer.state.scenes:
        return person.sent_to
    theirs = viewer.own_scenes() or viewer.known_scenes()
    likely = [person.scene, viewer.table.room_of(person.private_place or person.open_place)]
    if not person.elsewhere:
        likely.append(EVERYONE)
    likely += [scene for scene in theirs if _awaits(viewer.at(scene))]
    if viewer.seat:
        likely += [scene for scene, cast in viewer.state.casts().items() if viewer.seat.active in cast]
    return next((scene for scene in likely if scene in theirs), theirs[0])


@dataclass(frozen=True)
class SceneSummary:
    room: Room
    title: str
    place: int | None
    """The host's id for where it is played, unless that is the table's own place."""
    private: bool
    at_hand: bool
    own: bool
    """Whether the viewer has a character to play there, as a GM has in all."""


@dataclass(frozen=True)
class SplitView:
    known: list[SceneSummary]
    """The table's own scene first."""
    unknown: list[Room]
    """The private scenes in which the viewer has no part."""

    @property
    def others(self) -> list[SceneSummary]:
        return [scene for scene in self.known if not scene.at_hand]


def _title(viewer: TableViewer) -> str:
    """What to call the scene at hand: its name, or else by who is in it."""
    if name := viewer.state.scene_name:
        return name.text
    if viewer.scene == EVERYONE:
        return "The table's scene"
    return listed((who.name for who in viewer.characters.values() if not who.npc), most=3) or "An empty scene"


@view_for(Who.ANYONE)
def split_view(viewer: TableViewer) -> SplitView:
    """The scenes between which the party is split. If it is together, there are none."""
    if not viewer.is_split:
        return SplitView([], [])
    own = viewer.own_scenes()
    known = []
    for room in viewer.known_scenes():
        summary = SceneSummary(
            room=room,
            title=_title(viewer.at(room)),
            place=viewer.table.rooms.get(room),
            private=is_private(room),
            at_hand=room == viewer.scene,
            own=room in own,
        )
        known.append(summary)
    return SplitView(known, [room for room in viewer.state.scenes if not viewer.knows(room)])


@view_for(Who.ANYONE)
def places_view(viewer: TableViewer) -> dict[Room, int]:
    """The host's id for the place of each room that the viewer may know of, but for the table's own."""
    return {room: place for room, place in viewer.table.rooms.items() if place and viewer.is_among([room])}


@view_for(Who.GM)
def travellers_view(viewer: TableViewer) -> list[str]:
    """The names of those who could be brought to a scene: the PCs, and then the NPCs."""
    return ["everyone", *(who.name for who in sorted(viewer.state.everyone(), key=lambda who: who.npc))]
