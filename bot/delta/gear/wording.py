"""Gear in words: what an item does, and what happens to it."""

from typing import assert_never

from bot.ui import count, escape, joined, named, typed
from rules.core.words.text import Words
from rules.delta.events import gear as events
from rules.delta.events.gear import GearEvent
from rules.delta.gear.carrying import write_cash
from rules.delta.views.sheets import ItemView


def item_facts(item: ItemView) -> str:
    match item.kind:
        case "weapon":
            return f"stun {item.power}" if item.stun else f"damage {item.power}"
        case "gun" if item.range is None:
            return f"damage {item.power}, {item.rounds}/{item.magazine} loaded"
        case "gun":
            return f"damage {item.power}, range {item.range} m, {item.rounds}/{item.magazine} loaded"
        case "ammunition":
            return count(item.rounds, "round")
        case "armour":
            return f"absorbs {item.power}"
        case "shield":
            return f"absorbs {item.power} from attended attackers"
        case "cyber":
            return "raises a skill for good"
        case "drug":
            return "raises a skill for a scene"
        case "thing":
            return ""


def item_line(item: ItemView) -> str:
    box = "▣" if item.equipped else "▢"
    parts = [f"{box} {escape(item.label)}"]
    if facts := item_facts(item):
        parts.append(facts)
    if item.equipped:
        parts.append("in use")
    return " · ".join(parts)


def words(event: GearEvent) -> str:
    who = named(event.who)
    match event:
        case events.Bought():
            cost = write_cash(event.cost)
            return f"🛒 {who} buys {_item(event.item, event.levels)} for {cost}, and has {write_cash(event.cash)} left."
        case events.Equipped(drug=True):
            return f"{who} takes {typed(event.item)}."
        case events.Equipped(equipped=True):
            return f"{who} readies {typed(event.item)}."
        case events.Equipped():
            return f"{who} puts away {typed(event.item)}."
        case events.Dropped():
            if event.refund:
                return f"🛒 {who} returns {typed(event.item)} for {write_cash(event.refund)}."
            return f"{who} drops {typed(event.item)}."
        case events.Packed():
            return f"🎒 {who} has {typed(event.item)}, from their trade or history."
        case events.Given():
            if event.giver:
                return f"🎁 {named(event.giver)} gives {who} {_gifts(event)}."
            return f"🎁 {who} receives {_gifts(event)}."
        case _:
            assert_never(event)


def _item(name: Words, levels: int) -> str:
    return f"{typed(name)} (+{levels})" if levels else typed(name)


def _gifts(event: events.Given) -> str:
    gifts = []
    if event.item:
        gifts.append(_item(event.item, event.levels))
    if event.cash or not event.item:
        gifts.append(write_cash(event.cash))
    return joined(gifts)
