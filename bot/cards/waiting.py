"""A test, a round or a call for a roll: one public card that goes from waiting to result."""

from collections import Counter

from bot import wording
from bot.cards import steps
from bot.ui import Colour, Message, Step, escape, minus, step
from bot.ui.text import relative
from bot.wording import delta, escalation
from bot.wording.facts import joined
from rules.campaign.views import CardView, FigureView
from rules.core.events import Event
from rules.delta.views.sheets import SheetView

_TITLES = {"asked": "🎲 Call for a roll", "check": "🎯 Check", "contest": "🤼 Contest", "research": "📚 Research"}
_DEFAULTS = {"open": "Defaults are taken", "paused": "The round goes on", "won": "The fight ends"}


def title(card: CardView) -> str:
    return _TITLES.get(steps.kind(card)) or f"⚔️ Round {card.told[0].facts['number']}"


def colour(events: list[Event]) -> Colour:
    """That of the one result, or of the last that luck made of it."""
    results = [event for event in events if "band" in event.facts]
    if not results or len({str(event.facts["who"]) for event in results}) > 1 or results[0].kind == "contested":
        return Colour.PLAIN
    return (escalation.BANDS if results[-1].kind == "rolled" else delta.BANDS)[results[-1].facts["band"]][2]


def awaited(card: CardView) -> str:
    if card.stage == "paused":
        return "the GM's ruling"
    return joined([escape(each.name) for each in card.awaited if not each.answered], most=20)


def _standing(card: CardView, fighters: list[FigureView]) -> list[str]:
    """The last round's card may have scrolled away, so the next says what came of it."""
    opening = card.told[0].facts
    hurt = [f"{escape(each['who']['text'])} −{each['damage']}" for each in opening["hurt"]]
    sheets = [(who, who.detail) for who in fighters if isinstance(who.detail, SheetView) and who.detail.team]
    pcs = [f"{escape(who.name)} {minus(seen.sheet.hp)}/{seen.sheet.max_hp}" for who, seen in sheets if seen.sheet]
    npcs = [f"{n} {condition}" for condition, n in Counter(seen.condition for who, seen in sheets if who.npc).items()]
    return [
        *([f"Last round: {joined(hurt) or 'nobody was hurt'}"] * (opening["number"] > 1)),
        *([f"❤️ {joined(pcs)}"] if pcs else []),
        *([f"NPCs: {', '.join(npcs)}"] if npcs else []),
    ]


def _status(card: CardView, due: float | None) -> list[str]:
    sealed = joined([escape(each.name) for each in card.awaited if each.answered], most=20)
    return [
        *([f"🔒 Sealed: {sealed}"] if sealed else []),
        f"⏳ Waiting for {awaited(card)}",
        *([f"⏰ {_DEFAULTS[card.stage]} {relative(due)}"] if due else []),
    ]


def _buttons(card: CardView, onward: list[Step]) -> list[Step]:
    if card.stage == "done":
        luck = [step("Call on luck", "luck", card.id, style="success")] * card.luck
        return [*luck, *([step("New source", "source", card.id)] * card.stuck), *onward, steps.FOR_YOU, steps.GM][:5]
    skip = [step("GM: go on", "resolve", card.id, card.progress)] * (card.stage == "open")
    return [*steps.answers(card), steps.FOR_YOU, *(skip or [steps.GM])]


def story(card: CardView) -> list[str]:
    told = card.told[1:] if steps.kind(card) == "round" else card.told
    return wording.lines(event for event in told if event.kind != "idle" or (not card.timed and card.stage == "open"))


def card_message(card: CardView, due: float | None, onward: list[Step] | None, fighters: list[FigureView]) -> Message:
    """With no steps onward, a newer card offers them, and this one needs no buttons once it is done."""
    if card.stage == "done":
        rows = [] if onward is None else [_buttons(card, onward)]
        return Message(title(card), story(card), list(rows), colour(card.told))
    told = story(card) + (_standing(card, fighters) if fighters else [])
    # A long round is cut short, and whom it waits for must not be the part that goes.
    lines = [*told, "", *_status(card, due)] if sum(map(len, told)) < 2500 else [*_status(card, due), "", *told]
    return Message(title(card), lines, [_buttons(card, [])], Colour.WAITING)
