"""Delta's characters, scenes and gear, as a pack has them."""

from rules.core.saved.pack import Pack, ReadyMade, Scene
from rules.core.saved.parts import parts_of
from rules.core.words.text import fold
from rules.delta.gear import shop
from rules.delta.model.pack_keys import DeltaPackScene, DeltaPresence, DeltaReadyMade, Ware
from rules.delta.model.sheet import Item
from rules.delta.sheets.characters import NPC_HP
from rules.delta.skills.branches import write_skills
from rules.delta.state import Character, DeltaViewer

MOST_GEAR = 20


def _portable(who: Character) -> list[Item]:
    """The gear that a pack can hold. A cyber part or a drug is fitted to a skill, which a pack cannot say."""
    return [item for item in who.sheet.items if not item.boosts][:MOST_GEAR]


def ready_made(who: Character, name: str) -> ReadyMade:
    """A character as a pack's ready-made. It is held to a pack's limits only once the whole pack is written."""
    hp = who.sheet.max_hp if who.npc and who.sheet.max_hp != NPC_HP else None
    gear = [item.name.text for item in _portable(who)]
    sheet = write_skills(who.sheet.skills)
    return DeltaReadyMade.model_construct(name=name, sheet=sheet, gear=gear, hp=hp)


def _unsold(item: Item) -> Ware:
    traits = item.model_dump(exclude={"name", "cost", "skill", "equipped"})
    return Ware.model_construct(name=item.name.text, sold=False, **traits)


def wares(viewer: DeltaViewer, cast: list[Character]) -> list[Ware]:
    """The table's shop, and whatever else these characters carry."""
    stock = shop.stock_of(viewer.pack)
    if stock is None:
        stock = shop.BOOK_WARES
    known = {fold(item.name.text) for item in shop.known(viewer)}
    carried = {fold(item.name.text): item for who in cast for item in _portable(who)}
    return stock + [_unsold(item) for name, item in carried.items() if name not in known]


def sketched(sketch: Scene, watched: list[str], directions: dict[str, str]) -> DeltaPackScene:
    scene = DeltaPackScene.of(sketch)
    scene.watch = watched
    cast = [DeltaPresence.of(each) for each in scene.cast]
    for presence in cast:
        presence.direction = directions.get(presence.npc)
    scene.cast = [*cast]
    return scene


def direction_is_lost(who: Character, ready: ReadyMade, pack: Pack) -> bool:
    """Whether an NPC has a direction that the pack nowhere gives its ready-made."""
    if not who.npc or who.direction is None:
        return False
    presences = [each for _, each in parts_of(pack) if isinstance(each, DeltaPresence) and each.npc == ready.name]
    given = [DeltaReadyMade.of(ready).direction, *(each.direction for each in presences)]
    return who.direction.text not in given


def write_direction(viewer: DeltaViewer, pack: Pack, who: Character, ready: ReadyMade) -> None:
    """Give an NPC's direction to its part in the scene being played, or else to the ready-made."""
    if who.direction is None or not direction_is_lost(who, ready, pack):
        return
    playing = [scene for scene in pack.scene if scene.name == viewer.state.story.at]
    presences = [each for scene in playing for each in scene.cast if each.npc == ready.name]
    for presence in presences:
        DeltaPresence.of(presence).direction = who.direction.text
    if not presences:
        DeltaReadyMade.of(ready).direction = who.direction.text
