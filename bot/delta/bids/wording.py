"""Seals and screens, in words."""

from typing import assert_never

from bot.ui import named, typed
from rules.delta.attention.costs import Cost
from rules.delta.events import bids as events
from rules.delta.events.bids import BidEvent


def cost_note(cost: Cost) -> str:
    """A warning of a cost, to go under a menu's option. It is empty if there is no cost."""
    return f"⚠️ It {cost}" if cost else ""


def words(event: BidEvent) -> str:
    match event:
        case events.Sealed():
            who = named(event.who) if event.who else "The GM"
            return f"🔒 {who} has sealed."
        case events.BidMade():
            skill = typed(event.skill) if event.skill else "no skill"
            return f"🔒 {named(event.who)} bids {event.ap} AP with {skill}."
        case events.Reseal():
            who = named(event.who)
            return f"🔄 Things have changed for {who} since you sealed. The seal stands, and you may change it."
        case events.Lifted():
            return ""
        case events.Defaulted():
            return f"⌛ {named(event.who)} did not answer, and takes the default."
        case events.LuckCalled():
            who = named(event.who)
            return f"🍀 {who} calls on luck, with a sealed amount. {named(event.rival)} seals an answer, even 0."
        case events.LuckSealed():
            return f"🔒 {named(event.who)} seals {event.ap} AP of luck."
        case events.LuckDropped():
            return "🚫 The call on luck is dropped. No AP move, and the contest's result stands."
        case events.Lucky(answering=True):
            return f"🍀 {named(event.who)} answers with luck."
        case events.Lucky():
            return f"🍀 {named(event.who)} calls on luck."
        case events.Stood():
            return f"{named(event.who)} lets the result stand."
        case events.Peeked():
            return f"👁️ {typed(event.seat)} looks behind the screen of {named(event.who)}."
        case _:
            assert_never(event)
