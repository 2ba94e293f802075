"""The book's tables of gear, and finding a ware by name."""

import re
from decimal import Decimal
from typing import TypedDict, Unpack

from rules.core.matching import certain, existing, search
from rules.core.refusals import Refusal
from rules.core.text import NOBODY, Words, fold, listed
from rules.delta.sheet import Fires, Item
from rules.delta.terms import ItemKind

BURST_ROUNDS = 10
BURST_DAMAGE = 5

WEAPONS: tuple[ItemKind, ...] = ("weapon", "gun")
ARMOUR: tuple[ItemKind, ...] = ("armour", "shield")


class _Traits(TypedDict, total=False):
    range: int
    fires: Fires
    rounds: int
    magazine: int
    burst: bool
    stun: bool
    slows: int


def _item(name: str, kind: ItemKind, cost: int, power: int, **traits: Unpack[_Traits]) -> Item:
    return Item(name=Words(text=name, by=NOBODY), kind=kind, cost=Decimal(cost), power=power, **traits)


# Name, kind, cost in C, and damage or damage absorbed. Cyber parts and drugs are priced by the level.
# Our rulings: a gun comes with 10 rounds, and holds 10 where the book gives no magazine.
SHOP = [
    _item("Club", "weapon", 1, 1, range=1),
    _item("Nunchaku", "weapon", 2, 2, range=1),
    _item("Tonfa", "weapon", 2, 2, range=1),
    _item("Knife", "weapon", 3, 3, range=1),
    _item("Stun gun", "weapon", 3, 3, range=1, stun=True),
    _item("Spear", "weapon", 4, 4, range=2),
    _item("Sword", "weapon", 5, 5, range=1),
    _item("Long sword", "weapon", 7, 7, range=1),
    _item("Bowgun", "gun", 3, 3, range=10, fires="arrows", rounds=10, magazine=10),
    _item("Hand gun", "gun", 5, 5, range=10, fires="bullets", rounds=10, magazine=10),
    _item("Sub machine gun", "gun", 6, 6, range=10, fires="bullets", rounds=10, magazine=50, burst=True),
    _item("Arrows", "ammunition", 2, 1, fires="arrows", rounds=10),
    _item("Bullets", "ammunition", 5, 0, fires="bullets", rounds=50),
    _item("Thick cloth jacket", "armour", 1, 1),
    _item("Leather jacket", "armour", 2, 2),
    _item("Leather armour", "armour", 3, 3),
    _item("Safe jacket", "armour", 4, 4),
    _item("Chain mail", "armour", 5, 5, slows=2),
    _item("Plate mail", "armour", 7, 7, slows=3),
    _item("Shield", "shield", 3, 3),
    _item("Cyber part", "cyber", 5, 1),
    _item("Drug", "drug", 1, 1),
]


def spelling(name: str) -> str:
    """A name as the shop would write it."""
    return re.sub(r"\b(drug|cyber ?part)s\b", r"\1", fold(name).replace("armor", "armour"))


def wares(kinds: tuple[ItemKind, ...] | None = None) -> list[Item]:
    return [item for item in SHOP if kinds is None or item.kind in kinds]


def _on_sale(kinds: tuple[ItemKind, ...] | None = None) -> list[tuple[str, Item]]:
    return [(ware.name.text, ware.model_copy()) for ware in wares(kinds)]


def _without_price(name: str) -> str:
    return spelling(name).split(" (")[0]


def stocked(name: str) -> Item | None:
    """A copy of what the shop sells under this name, or None for an item of the GM's own."""
    named = _on_sale()
    return certain(_without_price(name), named) or existing(name, named, "item")


def from_shop(name: str, kinds: tuple[ItemKind, ...] | None = None) -> Item:
    if item := search(_without_price(name), _on_sale(kinds), "item"):
        return item
    on_sale = listed((ware.name.text for ware in wares(kinds)), most=len(SHOP))
    raise Refusal(f"The shop has no “{name[:40]}”. It sells: {on_sale}. The GM can invent more with /gear give.")
