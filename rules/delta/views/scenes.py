"""The scene, and how everyone in it stands."""

from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.delta.attention import targets
from rules.delta.fights import distances
from rules.delta.model.terms import Condition, Team
from rules.delta.state import Character, Delta, DeltaViewer


@dataclass(frozen=True)
class SceneTarget:
    name: str
    direction: str | None


@dataclass(frozen=True)
class SceneView:
    name: str | None
    targets: list[SceneTarget]
    """What there is to watch."""
    round: int | None
    distance: int | None
    """Between the nearest foes, where it is counted."""
    physical: bool


@dataclass(frozen=True)
class HP:
    now: int
    most: int


@dataclass(frozen=True)
class StandingView:
    name: str
    npc: bool
    condition: Condition
    awake: bool
    hp: HP | None
    """An NPC's are the GM's to know."""
    team: Team | None
    """Set for those in a fight."""
    distance: int | None
    """Set for those who stand apart from it: to their nearest foe."""


@view_for(Who.ANYONE)
def scene_view(viewer: DeltaViewer) -> SceneView:
    scene = viewer.state.scene
    fight = viewer.state.fight
    return SceneView(
        name=scene.name.text if scene.name else None,
        targets=[
            SceneTarget(each.label.text, each.direction.text if each.direction else None)
            for each in scene.targets.values()
        ],
        round=fight.round.number if fight else None,
        distance=distances.narrowest(viewer.state, fight) if fight and viewer.state.settings.physical else None,
        physical=viewer.state.settings.physical,
    )


@view_for(Who.ANYONE)
def has_attention_view(viewer: DeltaViewer) -> bool:
    """Whether the table plays with attention, and not with 2d6 in place of it."""
    return viewer.state.settings.attention


@view_for(Who.ANYONE)
def shared_targets_view(viewer: DeltaViewer) -> list[str]:
    return [label.text for label in targets.shared(viewer.state).values()]


def may_read(viewer: DeltaViewer, who: Character) -> bool:
    """Whether the viewer may read a sheet. A PC's is open to all, and an NPC's only to the GM."""
    return viewer.is_gm or not who.npc


def _apart(state: Delta) -> dict[int, int]:
    if not state.fight:
        return {}
    far = {id: gap for id, gap in distances.gaps(state, state.fight).items() if gap > distances.USUAL_DISTANCE}
    if not far:
        return {}
    narrowest = distances.narrowest(state, state.fight)
    return {id: gap for id, gap in far.items() if gap > narrowest}


def _standing(viewer: DeltaViewer, who: Character, apart: dict[int, int]) -> StandingView:
    return StandingView(
        name=who.name,
        npc=who.npc,
        condition=who.sheet.condition,
        awake=who.sheet.awake,
        hp=HP(who.sheet.hp, who.sheet.max_hp) if may_read(viewer, who) else None,
        team=who.fighter.team if who.fighter and viewer.state.fight else None,
        distance=apart.get(who.id),
    )


@view_for(Who.ANYONE)
def standing_view(viewer: DeltaViewer, character: int) -> StandingView:
    return _standing(viewer, viewer.find(character), _apart(viewer.state))


@view_for(Who.ANYONE)
def standings_view(viewer: DeltaViewer) -> dict[int, StandingView]:
    apart = _apart(viewer.state)
    return {who.id: _standing(viewer, who, apart) for who in viewer.visible()}
