"""Buying, equipping, giving and dropping gear."""

import re
from decimal import Decimal

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.words.matching import Fit, matches, pick
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import NAME_LIMIT, fold
from rules.delta.attention import attending
from rules.delta.events.gear import Bought, Dropped, Equipped, Given, Packed
from rules.delta.gear import shop
from rules.delta.gear.shop import from_shop
from rules.delta.model.sheet import MAX_CASH, MAX_ITEMS, MAX_LEVEL, MAX_NUMBER, Item, Sheet
from rules.delta.model.terms import ItemKind
from rules.delta.skills import trees
from rules.delta.state import Character, DeltaMove

MAX_POWER = 99
MAX_RANGE = 5000
USUAL_RANGE = 10
USUAL_MAGAZINE = 10


def read_cash(text: str) -> Decimal:
    """Read an amount of cash exactly, in fractions of a C if need be."""
    amount = re.sub(r"\s*c$", "", fold(text))
    if not re.fullmatch(r"\d{1,9}(\.\d{1,4})?|\.\d{1,4}", amount):
        raise Refusal(f"Write cash as 12 or 2.5, with a point and up to four decimals, not “{text[:30]}”.")
    return Decimal(amount)


def write_cash(amount: Decimal) -> str:
    return f"{amount.normalize():f} C"


def _pile(sheet: Sheet, like: Item) -> Item | None:
    """The carried ammunition that suits a gun, or that more of the same would join."""
    return next((each for each in sheet.items if each.kind == "ammunition" and each.fires == like.fires), None)


def _remove(sheet: Sheet, item: Item) -> None:
    """Remove that very item, though another may equal it."""
    sheet.items = [each for each in sheet.items if each is not item]


def _credit(sheet: Sheet, amount: Decimal) -> None:
    sheet.cash = min(sheet.cash + amount, MAX_CASH)


def receive(sheet: Sheet, item: Item) -> None:
    """Add an item to a sheet. Ammunition joins its pile, and what fills an empty hand or back is put to use."""
    if item.kind == "ammunition" and (pile := _pile(sheet, item)):
        pile.rounds = min(MAX_NUMBER, pile.rounds + item.rounds)
        return
    if len(sheet.items) >= MAX_ITEMS:
        raise Refusal(f"A character can carry {MAX_ITEMS} items. Drop something first.")
    fills_a_gap = item.slot is not None and item.kind != "ammunition" and not sheet.using(item.slot)
    item.equipped = fills_a_gap or item.kind == "cyber"
    sheet.items.append(item)


def can_reload(sheet: Sheet) -> bool:
    """Whether the gun in hand has room for a round that is carried."""
    gun = sheet.gun
    if gun is None or gun.rounds >= gun.magazine:
        return False
    pile = _pile(sheet, gun)
    return pile is not None and pile.rounds > 0


def reload(sheet: Sheet) -> int:
    """Fill the gun in hand from what is carried, and give the rounds loaded."""
    gun = sheet.gun
    pile = _pile(sheet, gun) if gun else None
    if gun is None or pile is None:
        return 0
    loaded = max(0, min(pile.rounds, gun.magazine - gun.rounds))
    gun.rounds += loaded
    pile.rounds -= loaded
    if not pile.rounds:
        _remove(sheet, pile)
    return loaded


def _handling(move: DeltaMove, character: Ref | None) -> Character:
    """The character whose gear is to change. In a fight, a player may change it only while their action is ruled on."""
    who = move.acting(character)
    if not move.is_gm:
        attending.able(who)
        if move.state.being_ruled_on() is not who:
            attending.at_leisure(move, who)
    return who


def _settle(move: DeltaMove, who: Character) -> None:
    """Follow up a change of gear, reloading if outside a fight, where that takes no action."""
    if not who.fighter:
        reload(who.sheet)
    attending.changed(move, who)


def _room(who: Character, skill: str) -> int:
    """The levels that a skill can still gain."""
    return MAX_LEVEL - who.sheet.level(skill)


def _fit(move: DeltaMove, who: Character, item: Item, skill: str | None, levels: int) -> None:
    """Fit a new cyber part or drug to one of its owner's skills, with no more levels than can count."""
    if not item.boosts:
        return
    item.skill = _raised(who, item, skill)
    room = _room(who, item.skill)
    if not room:
        raise Refusal(f"{item.skill} is at {MAX_LEVEL} already, and nothing raises a skill further.")
    item.power = min(room, within(levels, 1, MAX_LEVEL - 1, "The levels"))
    if item.power < levels:
        move.confirm(f"No skill passes {MAX_LEVEL}, so this will be +{room} to {item.skill}, and not +{levels}.")


def _raised(who: Character, item: Item, skill: str | None) -> str:
    if not skill:
        raise Refusal(f"Say which skill the {item.name.text.lower()} raises, with the skill option.")
    return trees.find(who.sheet, skill).name


def _refit(move: DeltaMove, taker: Character, drug: Item, skill: str) -> None:
    """Fit a given drug to its taker. A player is not told if an NPC lacks the skill: the drug then does nothing."""
    if taker.npc and not move.is_gm:
        drug.skill = next((each.name for each in taker.sheet.skills if fold(each.name) == fold(skill)), "")
    else:
        drug.skill = _raised(taker, drug, skill)


def _levels(item: Item | None) -> int:
    return item.power if item and item.boosts else 0


def _carried(who: Character, name: str) -> Item:
    """The carried item of this name; of several alike, the first that is not in use."""
    spare_first = sorted(who.sheet.items, key=lambda item: item.equipped)
    named = {item.label: item for item in reversed(spare_first)}.items()
    if matches(name, named).fit < Fit.PART:
        name = shop.spelling(name)
    return pick(name, named, "carried item")


@move_by(Who.PLAYER)
def buy(move: DeltaMove, item: str, skill: str | None = None, levels: int = 1, character: Ref | None = None) -> None:
    who = _handling(move, character)
    bought = from_shop(item, shop.wares(move))
    _fit(move, who, bought, skill, levels)
    if bought.boosts:
        bought.cost *= bought.power
    if bought.cost > who.sheet.cash:
        raise Refusal(f"{bought.label} costs {bought.cost} C, and {who.name} has {write_cash(who.sheet.cash)}.")
    who.sheet.cash -= bought.cost
    receive(who.sheet, bought)
    receipt = Bought(who=who.words(), item=bought.name, cost=bought.cost, cash=who.sheet.cash, levels=_levels(bought))
    move.report(who, receipt)
    _settle(move, who)


@move_by(Who.PLAYER)
def equip(move: DeltaMove, item: str, character: Ref | None = None, take_up: bool | None = None) -> None:
    """Take an item up or put it away. Taking a drug uses it, for the rest of the scene.

    Of several alike, the one in hand is put away, unless another is to be taken up.
    """
    who = _handling(move, character)
    chosen = _carried(who, item)
    in_hand = who.sheet.using(chosen.slot) if chosen.slot else None
    if in_hand and in_hand.label == chosen.label and not take_up:
        chosen = in_hand
    if chosen.equipped == take_up:
        raise Refusal(f"{chosen.label} is already in use." if take_up else f"{chosen.label} is already put away.")
    if not chosen.usable:
        raise Refusal(f"{chosen.label} is not something to take up or put away.")
    if chosen.kind == "drug" and chosen.power > (room := _room(who, chosen.skill)):
        move.confirm(f"No skill passes {MAX_LEVEL}, so this adds only {room} to {chosen.skill}, and is used up.")
    if in_hand and in_hand is not chosen:
        in_hand.equipped = False
    chosen.equipped = not chosen.equipped
    move.report(who, Equipped(who=who.words(), item=chosen.name, equipped=chosen.equipped, drug=chosen.kind == "drug"))
    _settle(move, who)


def _part_with(move: DeltaMove, who: Character, name: str) -> Item:
    item = _carried(who, name)
    _remove(who.sheet, item)
    attending.changed(move, who)
    return item


def refund(sheet: Sheet, item: Item) -> Decimal:
    """What the shop refunds. Our ruling: until a character's first test, the full price of whatever is unused."""
    if sheet.tested or item.kind == "ammunition" or item.taken:
        return Decimal(0)
    return item.cost


@move_by(Who.PLAYER)
def drop(move: DeltaMove, item: str, character: Ref | None = None) -> None:
    who = _handling(move, character)
    dropped = _part_with(move, who, item)
    back = refund(who.sheet, dropped)
    _credit(who.sheet, back)
    move.report(who, Dropped(who=who.words(), item=dropped.name, refund=back))


@move_by(Who.PLAYER)
def give(
    move: DeltaMove,
    to: Ref,
    item: str | None = None,
    cash: str | None = None,
    kind: ItemKind | None = None,
    power: int | None = None,
    range: int = USUAL_RANGE,
    skill: str | None = None,
    character: Ref | None = None,
) -> None:
    """Give an item or cash. A player hands over what they carry, and the GM gives freely, from the shop or not."""
    giver = None if move.is_gm and character is None else _handling(move, character)
    taker = move.find(to)
    if not item and not cash:
        raise Refusal("Name an item to give, or an amount of cash.")
    if giver:
        _hand_over(move, giver, taker, item, cash, skill)
    else:
        amount = read_cash(cash or "0")
        gift = _invented(move, item, kind, power, range) if item else None
        if gift:
            _fit(move, taker, gift, skill, gift.power)
        move.report(taker, _deliver(None, taker, gift, amount))
    _settle(move, taker)


def _hand_over(
    move: DeltaMove, giver: Character, taker: Character, item: str | None, cash: str | None, skill: str | None
) -> None:
    if giver is taker or giver.hidden or taker.hidden:
        raise Refusal("A gift passes between two characters who are both in view.")
    out_of_reach = taker.fighter is not None and giver.fighter is None
    if not move.is_gm and (out_of_reach or move.state.test_of(taker)):
        raise Refusal(f"{taker.name} is busy with a test or a fight. Wait for its result.")
    amount = read_cash(cash or "0")
    if amount > giver.sheet.cash:
        raise Refusal(f"{giver.name} has only {write_cash(giver.sheet.cash)}.")
    giver.sheet.cash -= amount
    gift = None
    if item:
        gift = _part_with(move, giver, item)
        if gift.kind == "cyber" or gift.taken:
            raise Refusal(f"{gift.label} is part of {giver.name} now.")
        if gift.boosts:
            _refit(move, taker, gift, skill or gift.skill)
    move.announce(_deliver(giver, taker, gift, amount))


def _deliver(giver: Character | None, taker: Character, gift: Item | None, cash: Decimal) -> Given:
    _credit(taker.sheet, cash)
    if gift:
        receive(taker.sheet, gift)
    return Given(
        who=taker.words(),
        giver=giver.words() if giver else None,
        item=gift.name if gift else None,
        cash=cash,
        levels=_levels(gift),
    )


def _invented(move: DeltaMove, name: str, kind: ItemKind | None, power: int | None, range: int) -> Item:
    """The item that the GM gives: the shop's, if it knows the name and no kind is given, or else a new one."""
    item = None if kind else shop.stocked(name, shop.known(move))
    if item is None:
        if kind == "ammunition" or (power and not kind):
            raise Refusal("Say what kind of item it is: a weapon, gun, armour, shield, cyber part, drug or thing.")
        item = Item(name=move.words(name, "An item's name", NAME_LIMIT), kind=kind or "thing", power=1 if kind else 0)
    if kind == "gun":
        item.range = within(range, 1, MAX_RANGE, "Range")
        item.fires = "bullets"
        item.magazine = USUAL_MAGAZINE
        item.rounds = USUAL_MAGAZINE
    if power is not None:
        item.power = within(power, 0, MAX_POWER, "An item's power")
    item.cost = Decimal(0)
    return item


@move_by(Who.PLAYER)
def pack(move: DeltaMove, item: str, character: Ref | None = None) -> None:
    """Add one of the goods of a character's trade and history, which are free and have no numbers."""
    who = _handling(move, character)
    packed = Item(name=move.words(item, "An item's name", NAME_LIMIT), kind="thing")
    receive(who.sheet, packed)
    move.report(who, Packed(who=who.words(), item=packed.name))
