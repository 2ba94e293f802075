"""The characters who have come through an adventure, and can go on to another."""

from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.core.play.system import system_of
from rules.core.play.viewer import TableViewer


@dataclass(frozen=True)
class Survivor:
    id: int
    name: str
    is_alive: bool
    adventure: str
    """The title of the one that they came through."""


@view_for(Who.ANYONE)
def survivors_view(viewer: TableViewer) -> list[Survivor]:
    """The viewer's own characters, once the story is over. The dead are listed, to mark the end of their line."""
    if viewer.state.story.ending is None or not viewer.present:
        return []
    system = system_of(viewer)
    return [
        Survivor(who.id, who.name, system.export_character(who, who.name).is_alive, viewer.state.title.text)
        for who in viewer.own()
        if not who.npc
    ]
