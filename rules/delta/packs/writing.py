"""Delta's characters and gear, as a pack has them."""

from rules.core.saved.pack import ReadyMade, Ware
from rules.core.words.text import fold
from rules.delta.gear import shop
from rules.delta.model.sheet import Item
from rules.delta.model.state import Character, DeltaViewer
from rules.delta.sheets.characters import NPC_HP
from rules.delta.skills.branches import write_skills

MOST_GEAR = 20


def _portable(who: Character) -> list[Item]:
    """The gear that a pack can hold. A cyber part or a drug is fitted to a skill, which a pack cannot say."""
    return [item for item in who.sheet.items if not item.boosts][:MOST_GEAR]


def ready_made(who: Character, name: str) -> ReadyMade:
    """A character as a pack's ready-made. It is held to a pack's limits only once the whole pack is written."""
    hp = who.sheet.max_hp if who.npc and who.sheet.max_hp != NPC_HP else None
    gear = [item.name.text for item in _portable(who)]
    direction = who.direction.text if who.npc and who.direction else None
    sheet = write_skills(who.sheet.skills)
    return ReadyMade.model_construct(name=name, sheet=sheet, gear=gear, hp=hp, direction=direction)


def _unsold(item: Item) -> Ware:
    traits = item.model_dump(exclude={"name", "cost", "skill", "equipped"})
    return Ware.model_construct(name=item.name.text, sold=False, **traits)


def wares(viewer: DeltaViewer, cast: list[Character]) -> list[Ware]:
    """The table's shop, and whatever else these characters carry."""
    stock = shop.BOOK_WARES
    if viewer.pack and viewer.pack.shop is not None:
        stock = viewer.pack.shop
    known = {fold(item.name.text) for item in shop.known(viewer)}
    carried = {fold(item.name.text): item for who in cast for item in _portable(who)}
    return stock + [_unsold(item) for name, item in carried.items() if name not in known]
