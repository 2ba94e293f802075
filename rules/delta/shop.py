"""The book's tables of gear."""

from decimal import Decimal
from typing import Any

from rules.core.text import Words
from rules.delta.sheet import Item, ItemKind

BURST_ROUNDS = 10
BURST_DAMAGE = 5


def _item(name: str, kind: ItemKind, cost: int, power: int, **more: Any) -> Item:
    return Item(name=Words(text=name, by=0), kind=kind, cost=Decimal(cost), power=power, **more)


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
