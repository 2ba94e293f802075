"""Sheets, and the scene: a PC's sheet is open to all, and an NPC's only to the GM."""

from dataclasses import dataclass

from rules.delta import skills
from rules.delta.sheet import Sheet
from rules.delta.state import Character, DeltaViewer, Team


@dataclass(frozen=True)
class SheetView:
    condition: str
    team: Team | None
    distance: int | None
    sheet: Sheet | None = None
    points: int = 0
    """The skill points that a PC may spend in all."""
    combat_skill: str | None = None


@dataclass(frozen=True)
class SceneView:
    name: str | None
    targets: list[tuple[str, str | None]]
    """What there is to watch, each with its direction."""
    round: int | None
    distance: int | None
    attention: bool


def sheet_view(viewer: DeltaViewer, who: Character) -> SheetView:
    fighter = who.fighter
    seen = (who.sheet.condition, fighter.team if fighter else None, fighter.distance if fighter else None)
    if who.npc and not viewer.is_gm:
        return SheetView(*seen)
    points = 0 if who.npc else viewer.state.settings.skill_points + who.sheet.grown
    return SheetView(*seen, who.sheet, points, skills.combat_skill(who.sheet))


def scene_view(viewer: DeltaViewer) -> SceneView:
    scene, fight = viewer.state.scene, viewer.state.fight
    return SceneView(
        name=scene.name.text if scene.name else None,
        targets=[(each.label.text, each.direction.text if each.direction else None) for each in scene.targets.values()],
        round=fight.round.number if fight else None,
        distance=fight.distance if fight else None,
        attention=viewer.state.settings.attention,
    )
