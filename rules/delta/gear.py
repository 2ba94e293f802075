"""Buying, equipping, giving and dropping gear."""

import re
from decimal import Decimal

from rules.core.refusals import Refusal, within
from rules.core.text import NAME_LIMIT, fold, listed, pick, search
from rules.core.viewer import Ref
from rules.delta import attention, skills
from rules.delta.sheet import MAX_ITEMS, MAX_LEVEL, MAX_NUMBER, Item, ItemKind, Sheet
from rules.delta.shop import SHOP
from rules.delta.state import Character, DeltaMove

MAX_CASH = 10**9


def read_cash(text: str) -> Decimal:
    """Exact, in fractions of a C if need be."""
    amount = re.sub(r"\s*c$", "", fold(text))
    if not re.fullmatch(r"\d{1,9}(\.\d{1,4})?|\.\d{1,4}", amount):
        raise Refusal(f"Write cash as 12 or 2.5, with a point and up to four decimals, not “{text[:30]}”.")
    return Decimal(amount)


_SPELLINGS = {
    "armor": "armour",
    "handgun": "hand gun",
    "longsword": "long sword",
    "stungun": "stun gun",
    "submachine": "sub machine",
    "sub-machine": "sub machine",
    "chainmail": "chain mail",
    "platemail": "plate mail",
    "cyber parts": "cyber part",
    "drugs": "drug",
}


def _shop_spelling(name: str) -> str:
    return re.sub("|".join(_SPELLINGS), lambda match: _SPELLINGS[match[0]], fold(name))


def stocked(name: str, kinds: tuple[ItemKind, ...] | None = None) -> Item | None:
    """A copy of what the shop sells under this name, in any usual spelling."""
    wares = [(item.name.text, item) for item in SHOP if kinds is None or item.kind in kinds]
    item = search(_shop_spelling(name).split(" (")[0], wares, "item")
    return item and item.model_copy()


def from_shop(name: str, kinds: tuple[ItemKind, ...] | None = None) -> Item:
    if item := stocked(name, kinds):
        return item
    wares = listed((item.name.text for item in SHOP if kinds is None or item.kind in kinds), 30)
    raise Refusal(f"The shop has no “{name[:40]}”. It sells: {wares}. The GM can invent more with /gear give.")


def receive(sheet: Sheet, item: Item) -> None:
    """Ammunition joins its pile, and anything that fills an empty hand or back is put to use."""
    pile = next(
        (each for each in sheet.items if each.kind == item.kind == "ammunition" and each.fires == item.fires), None
    )
    if pile:
        pile.rounds = min(MAX_NUMBER, pile.rounds + item.rounds)
        return
    if len(sheet.items) >= MAX_ITEMS:
        raise Refusal(f"A character can carry {MAX_ITEMS} items. Drop something first.")
    empty = item.slot is not None and item.kind != "ammunition" and not sheet.using(item.slot)
    item.equipped = empty or item.kind == "cyber"
    sheet.items.append(item)


def reload(sheet: Sheet) -> int:
    """Fill the gun in hand from what is carried, and give the rounds loaded."""
    gun = sheet.using("hand")
    for pile in sheet.items:
        if gun and gun.kind == "gun" and pile.kind == "ammunition" and pile.fires == gun.fires:
            loaded = max(0, min(pile.rounds, gun.magazine - gun.rounds))
            gun.rounds += loaded
            pile.rounds -= loaded
            sheet.items = [item for item in sheet.items if item is not pile or pile.rounds]
            return loaded
    return 0


def _handling(move: DeltaMove, character: Ref | None) -> Character:
    """A GM may change gear at any time, and a player in a fight while the GM rules on their action."""
    who, fight = move.acting(character), move.state.fight
    if not move.is_gm:
        attention.able(who)
        if not (fight and fight.round.stage == "paused" and fight.round.queue[:1] == [who.id]):
            attention.at_leisure(move, who)
    return who


def _settle(move: DeltaMove, who: Character) -> None:
    if not who.fighter:
        reload(who.sheet)
    attention.changed(move, who)


def _boosting(who: Character, item: Item, skill: str | None, levels: int) -> None:
    if item.kind in ("cyber", "drug"):
        if not skill:
            raise Refusal(f"Say which skill the {item.name.text.lower()} raises, with the skill option.")
        item.skill = skills.find(who.sheet, skill).name
        item.power = within(levels, 1, MAX_LEVEL - 1, "The levels")


def label(item: Item) -> str:
    return f"{item.name.text} (+{item.power} {item.skill})" if item.skill else item.name.text


def _carried(who: Character, name: str, equipped: bool = False) -> Item:
    items = sorted(who.sheet.items, key=lambda item: item.equipped != equipped)
    named = {label(item): item for item in reversed(items)}.items()
    return search(name, named, "carried item") or pick(_shop_spelling(name), named, "carried item")


def buy(move: DeltaMove, item: str, skill: str | None = None, levels: int = 1, character: Ref | None = None) -> None:
    who, bought = _handling(move, character), from_shop(item)
    _boosting(who, bought, skill, levels)
    bought.cost *= levels if bought.skill else 1
    if bought.cost > who.sheet.cash:
        raise Refusal(f"{label(bought)} costs {bought.cost} C, and {who.name} has {who.sheet.cash.normalize():f} C.")
    who.sheet.cash -= bought.cost
    receive(who.sheet, bought)
    move.report("bought", who, item=bought.name, cost=bought.cost, cash=who.sheet.cash)
    _settle(move, who)


def equip(move: DeltaMove, item: str, character: Ref | None = None) -> None:
    """Take an item up or put it away. Taking a drug uses it, for the rest of the scene."""
    who = _handling(move, character)
    chosen = _carried(who, item)
    if not chosen.slot and (chosen.kind != "drug" or chosen.equipped):
        raise Refusal(f"{label(chosen)} is not something to take up or put away.")
    if not chosen.equipped and chosen.slot and (held := who.sheet.using(chosen.slot)):
        held.equipped = False
    chosen.equipped = not chosen.equipped
    move.report("equipped", who, item=chosen.name, equipped=chosen.equipped, drug=chosen.kind == "drug")
    _settle(move, who)


def _part_with(move: DeltaMove, who: Character, name: str) -> Item:
    item = _carried(who, name)
    who.sheet.items = [each for each in who.sheet.items if each is not item]
    attention.changed(move, who)
    return item


def refund(sheet: Sheet, item: Item) -> Decimal:
    """Our ruling: until a character's first test, the shop takes back whatever is unused, at its price."""
    used = sheet.tested or item.kind == "ammunition" or (item.kind == "drug" and item.equipped)
    return Decimal(0) if used else item.cost


def drop(move: DeltaMove, item: str, character: Ref | None = None) -> None:
    who = _handling(move, character)
    dropped = _part_with(move, who, item)
    who.sheet.cash = min(who.sheet.cash + (back := refund(who.sheet, dropped)), Decimal(MAX_CASH))
    move.report("dropped", who, item=dropped.name, refund=back)


def give(
    move: DeltaMove,
    to: Ref,
    item: str | None = None,
    cash: str | None = None,
    kind: ItemKind | None = None,
    power: int | None = None,
    range: int = 10,
    skill: str | None = None,
    character: Ref | None = None,
) -> None:
    """A player hands over what they carry. The GM gives for free, from the shop or out of their own head."""
    giver, taker = None if move.is_gm and character is None else _handling(move, character), move.find(to)
    if not item and not cash:
        raise Refusal("Name an item to give, or an amount of cash.")
    if giver is taker or (taker.hidden and giver) or (giver and giver.hidden):
        raise Refusal("A gift passes between two characters who are both in view.")
    if not move.is_gm and (move.state.test_of(taker) or (taker.fighter and giver and not giver.fighter)):
        raise Refusal(f"{taker.name} is busy with a test or a fight. Wait for its result.")
    amount, given = read_cash(cash or "0"), None
    if giver and amount > giver.sheet.cash:
        raise Refusal(f"{giver.name} has only {giver.sheet.cash.normalize():f} C.")
    if giver:
        giver.sheet.cash -= amount
    taker.sheet.cash = min(taker.sheet.cash + amount, Decimal(MAX_CASH))
    if item and giver:
        given = _part_with(move, giver, item)
        if given.kind == "cyber" or (given.kind == "drug" and given.equipped):
            raise Refusal(f"{label(given)} is part of {giver.name} now.")
        _boosting(taker, given, skill or given.skill, given.power)
    elif item:
        given = _invented(move, item, kind, power, range)
        _boosting(taker, given, skill, given.power)
    if given:
        receive(taker.sheet, given)
    tell = move.mention if giver else move.report
    tell("given", taker, giver=giver, item=given and given.name, cash=amount)
    _settle(move, taker)


def _invented(move: DeltaMove, name: str, kind: ItemKind | None, power: int | None, range: int) -> Item:
    item = None if kind else stocked(name)
    if item is None:
        if kind == "ammunition" or (power and not kind):
            raise Refusal("Say what kind of item it is: a weapon, gun, armour, shield, cyber part, drug or thing.")
        item = Item(name=move.words(name, "An item's name", NAME_LIMIT), kind=kind or "thing", power=1 if kind else 0)
        if kind == "gun":
            item.range, item.fires, item.rounds, item.magazine = within(range, 1, 5000, "Range"), "bullets", 10, 10
    if power is not None:
        item.power = within(power, 0, 99, "An item's power")
    item.cost = Decimal(0)
    return item


def pack(move: DeltaMove, item: str, character: Ref | None = None) -> None:
    """The goods of a character's trade and history are free, and have no numbers."""
    who = _handling(move, character)
    packed = Item(name=move.words(item, "An item's name", NAME_LIMIT), kind="thing")
    receive(who.sheet, packed)
    move.report("packed", who, item=packed.name)
