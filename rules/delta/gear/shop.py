"""The shop, which is the book's unless a pack has its own, and finding a ware by name."""

import re
from decimal import Decimal

from rules.core.play.templates import book
from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import Pack
from rules.core.words.matching import Fit, certain, existing, search
from rules.core.words.refusals import Refusal
from rules.core.words.text import NOBODY, Words, fold, listed
from rules.delta.model.pack_keys import DeltaPack, Ware
from rules.delta.model.sheet import Item
from rules.delta.model.terms import ItemKind

BURST_ROUNDS = 10
BURST_DAMAGE = 5
MOST_LISTED = 25

WEAPONS: tuple[ItemKind, ...] = ("weapon", "gun")
ARMOUR: tuple[ItemKind, ...] = ("armour", "shield")


def item_of(ware: Ware, by: int = NOBODY) -> Item:
    cost = f"{ware.cost:.4f}".rstrip("0").removesuffix(".")
    traits = ware.model_dump(exclude={"name", "cost", "sold"})
    return Item(name=Words(text=ware.name, by=by), cost=Decimal(cost), **traits)


def stock_of(pack: Pack | None) -> list[Ware] | None:
    """A pack's own shop, if it has one."""
    return DeltaPack.of(pack).shop if pack else None


BOOK_WARES = stock_of(book("rules.delta")) or []
SHOP = [item_of(ware) for ware in BOOK_WARES]


def catalogue(pack: Pack) -> dict[str, Ware]:
    """The wares that a pack can name, by their folded names: the book's and its own."""
    return {fold(ware.name): ware for ware in [*BOOK_WARES, *(stock_of(pack) or [])]}


def spelling(name: str) -> str:
    """A name as the shop would write it."""
    return re.sub(r"\b(drug|cyber ?part)s\b", r"\1", fold(name).replace("armor", "armour"))


def wares(viewer: TableViewer, kinds: tuple[ItemKind, ...] | None = None) -> list[Item]:
    stock = SHOP
    prepared = stock_of(viewer.pack)
    if prepared is not None:
        stock = [item_of(ware, viewer.table.pack_by) for ware in prepared if ware.sold]
    return [item for item in stock if kinds is None or item.kind in kinds]


def known(viewer: TableViewer) -> list[Item]:
    """What a ready-made character can carry and the GM can give: all of the pack's, and the rest of the book's."""
    stock = stock_of(viewer.pack)
    if not stock:
        return SHOP
    prepared = [item_of(ware, viewer.table.pack_by) for ware in stock]
    replaced = {fold(item.name.text) for item in prepared}
    return prepared + [item for item in SHOP if fold(item.name.text) not in replaced]


def _named(stock: list[Item]) -> list[tuple[str, Item]]:
    return [(ware.name.text, ware) for ware in stock]


def _without_price(name: str) -> str:
    return spelling(name).rsplit(" (", 1)[0]


def stocked(name: str, stock: list[Item]) -> Item | None:
    """A copy of the ware with this name, or None for an item of the GM's own."""
    named = _named(stock)
    item = certain(name, named, Fit.EXACT) or certain(_without_price(name), named) or existing(name, named, "item")
    return item.model_copy() if item else None


def from_shop(name: str, stock: list[Item]) -> Item:
    named = _named(stock)
    if item := certain(name, named, Fit.EXACT) or search(_without_price(name), named, "item"):
        return item.model_copy()
    on_sale = listed((ware.name.text for ware in stock), MOST_LISTED) or "nothing"
    raise Refusal(f"The shop has no “{name[:40]}”. It sells: {on_sale}. The GM can invent more with /gear give.")
