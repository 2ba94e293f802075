"""A pack as its GM sees it while preparing."""

from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.core.play.system import system_of
from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import Scene
from rules.core.saved.parts import parts_of
from rules.core.words.matching import existing
from rules.packs.preparing import blanks
from rules.packs.preparing.blanks import Filled, Spot
from rules.packs.reading import routes


@dataclass(frozen=True)
class PrepView:
    title: str
    scenes: list[Scene]
    npcs: list[str]
    lacks: list[str]
    """What keeps it from being played as an adventure."""


@dataclass(frozen=True)
class ScenePrep:
    scene: Scene
    filled: Filled
    is_first: bool
    npcs: dict[str, str]
    """The sheets of the pack's own NPCs who are in it, by name."""
    test_kinds: list[str]
    follows_a_draw: bool


@view_for(Who.GM)
def prep_view(viewer: TableViewer) -> PrepView:
    pack = blanks.own_pack(viewer)
    return PrepView(pack.title, pack.scene, [each.name for each in pack.npc], routes.lacks(pack))


@view_for(Who.GM)
def scene_meant_view(viewer: TableViewer, typed: str) -> str | None:
    """The prepared scene that a typed name means, or None for a new one."""
    return existing(typed, ((name, name) for name in blanks.own_pack(viewer).scenes), "scene")


@view_for(Who.GM)
def filled_view(viewer: TableViewer, spot: Spot) -> Filled:
    return blanks.filled(blanks.own_pack(viewer), spot)


@view_for(Who.GM)
def scene_prep_view(viewer: TableViewer, name: str) -> ScenePrep:
    pack = blanks.own_pack(viewer)
    spot = Spot("scene", name)
    position = int(blanks.place_of(pack, spot)[1])
    scene = pack.scene[position]
    named = {getattr(part, key, None) for _, part in parts_of(scene) for key in ("npc", "opponent")}
    return ScenePrep(
        scene=scene,
        filled=blanks.filled(pack, spot),
        is_first=position == 0,
        npcs={each.name: each.sheet for each in pack.npc if each.name in named},
        test_kinds=list(system_of(viewer).staging.test_kinds),
        follows_a_draw=any("if_drawn" in place for place, _ in parts_of(scene)),
    )
