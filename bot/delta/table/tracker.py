"""Delta's part of the tracker: the scene, and how each character stands."""

from bot.delta.signatures import DeltaViews
from bot.ui import bold, escape, joined, minus
from rules.delta.views.scenes import SceneTarget, scene_view, standings_view

MOST_TARGETS = 15


def _target(target: SceneTarget) -> str:
    if target.direction:
        return escape(f"{target.name} ({target.direction})")
    return escape(target.name)


def scene_lines(views: DeltaViews) -> list[str]:
    scene = views.get(scene_view)
    lines = []
    if scene.name:
        lines.append(f"🎬 {bold(scene.name)}")
    if scene.targets:
        lines.append(f"👁️ {joined([_target(each) for each in scene.targets], most=MOST_TARGETS)}")
    if scene.distance is not None:
        lines.append(f"⚔️ Round {scene.round}, fighting at {scene.distance} m")
    elif scene.round is not None:
        lines.append(f"⚔️ Round {scene.round}")
    return lines


def notes(views: DeltaViews, character: int) -> list[str]:
    who = views.once(standings_view)[character]
    found = []
    if who.hp:
        found.append(f"{minus(who.hp.now)}/{who.hp.most} HP")
    if who.hp is None or not who.awake:
        found.append(who.condition)
    if who.distance is not None:
        found.append(f"at {who.distance} m")
    usual_side = "foes" if who.npc else "party"
    if who.team not in (None, usual_side):
        found.append(f"side: {who.team}")
    return found
