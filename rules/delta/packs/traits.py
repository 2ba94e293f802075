"""What a Delta character takes from a ready-made, and can take again when its pack is mended."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.core.play.staging import Trait
from rules.core.saved.pack import Pack
from rules.core.words.text import NOBODY, fold
from rules.delta.attention import health
from rules.delta.gear import carrying, shop
from rules.delta.model.pack_keys import DeltaReadyMade, Ware
from rules.delta.model.sheet import Item
from rules.delta.sheets import characters
from rules.delta.skills import outline
from rules.delta.skills.branches import write_skills
from rules.delta.state import Character, DeltaMove


def traits(move: DeltaMove, who: Character, ready: DeltaReadyMade, pack: Pack) -> Iterator[Trait]:
    skills = write_skills(outline.read(ready.sheet).skills)
    reskill = partial(_reskill, move, who, ready.sheet)
    yield Trait("sheet", write_skills(who.sheet.skills), skills, reskill)

    if who.npc:
        hp = ready.hp or characters.NPC_HP
        yield Trait("hp", who.sheet.max_hp, hp, partial(_resize, move, who, hp))

    wares = shop.catalogue(pack)
    outfit = [_item(move, wares[fold(name)]) for name in ready.gear]
    yield Trait("gear", _kinds(who.sheet.items), _kinds(outfit), partial(_outfit, who, outfit))


def _reskill(move: DeltaMove, who: Character, sheet: str) -> None:
    if sheet:
        characters.edit(move, who.id, sheet=sheet)
    else:
        who.sheet.skills = []
        who.sheet.combat_skill = None


def _resize(move: DeltaMove, who: Character, hp: int) -> None:
    """Change a character's maximum HP. The damage that they have taken stays, but does not fell them."""
    sheet = who.sheet
    if sheet.hp > 0:
        sheet.hp = max(1, hp - sheet.missing_hp)
    sheet.max_hp = hp
    health.refit(move, who)


def _item(move: DeltaMove, ware: Ware) -> Item:
    return shop.item_of(ware, NOBODY if ware in shop.BOOK_WARES else move.table.pack_by)


def _kind(item: Item) -> tuple[str, str]:
    """What an item is, for comparing it, however much it has been used."""
    return fold(item.name.text), item.traits


def _kinds(items: Sequence[Item]) -> set[tuple[str, str]]:
    return set(map(_kind, items))


def _outfit(who: Character, outfit: list[Item]) -> None:
    """Replace a character's gear. Whatever is in both the old outfit and the new stays as it is."""
    wanted = _kinds(outfit)
    who.sheet.items = [item for item in who.sheet.items if _kind(item) in wanted]
    carried = _kinds(who.sheet.items)
    for item in outfit:
        if _kind(item) not in carried:
            carrying.receive(who.sheet, item)
