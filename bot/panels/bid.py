"""Sealing a bid, and calling on luck after the result."""

from bot.actions import action
from bot.call import Call
from bot.ui import Menu, Message, Row, Step, bold, chits, escape, step
from bot.wording.delta import BANDS, PACES
from bot.wording.facts import joined
from rules import Refusal
from rules.core.text import tag
from rules.core.viewer import Ref
from rules.delta import bids, luck
from rules.delta.skills import NO_SKILL
from rules.delta.state import Delta
from rules.delta.views.tests import BidView, Offer, bid_view, bidders_view, luck_view


def _offer(view: BidView, offer: Offer) -> str:
    if not offer.skill:
        return "No skill fits → 0"
    if view.dice == "2d6":
        return f"{offer.skill} {offer.level} + 2d6"
    if not offer.total:
        return f"{offer.skill} {offer.level}, with no attention → 0"
    counted = offer.total - offer.level
    ap = f"{counted} of {offer.ap}" if counted < offer.ap else offer.ap
    return f"{offer.skill} {offer.level} + {ap} AP → {offer.total}{' + 1d6' * (view.dice == '1d6')}"


def _lines(view: BidView, ap: int | None) -> list[str]:
    lines = [f"*{escape(view.task)}*"] if view.task and view.task != view.target else []
    if view.dice != "2d6":
        lines += [f"{chits(view.there)} AP on {bold(view.target)} so far", f"{chits(view.pool)} free", PACES[view.pace]]
    if not view.sealed:
        amount = ", with all the AP that count for it" if ap is None else f", with **{ap} AP**"
        return [*filter(None, lines), "", f"Choosing a skill seals the bid{amount * (len(view.reachable) > 1)}."]
    moves = joined([f"{escape(slot.label)} {slot.ap} → {slot.planned}" for slot in view.moves])
    sealed = [f"🔒 Sealed: {bold(_offer(view, view.sealed))}", moves and f"It also shifts {moves}."]
    change = "You can change it until the last bid is in."
    if ap not in (None, view.sealed.ap):
        change = f"To bid **{ap} AP** instead, choose a skill again."
    return [*filter(None, lines), "", *filter(None, sealed), change]


def _panel(view: BidView, ap: int | None, source: str | None) -> Message:
    def seal(offer: Offer) -> Step:
        skill = tag(offer.skill) if offer.skill else NO_SKILL
        return step(_offer(view, offer), "seal", view.card, view.character, offer.ap, skill, source)

    def redraw(label: str, ap: int | None, source: str | None) -> Step:
        return step(label, "bid", view.card, view.character, ap, source)

    rows: list[Row] = [Menu("Seal with a skill…", [seal(offer) for offer in view.offers])]
    if view.dice != "2d6" and len(view.reachable) > 1:
        amounts = [redraw(f"Bid {each} AP", each, source) for each in view.reachable]
        rows.append(
            Menu(
                "AP: each skill's full bid" if ap is None else f"AP: {ap}", [redraw("Full bid", None, source), *amounts]
            )
        )
    if view.sources:
        taken = next((slot.label for slot in view.sources if slot.key == source), "the free AP")
        givers = [redraw(f"Take first from {slot.label} ({slot.ap})", ap, slot.key) for slot in view.sources]
        rows.append(Menu(f"Taken first from {taken}", [redraw("Take first from the free AP", ap, None), *givers]))
    return Message(f"{escape(view.name)} bids", _lines(view, ap), rows, again=redraw("", ap, source))


async def show_bid(
    call: Call, card: int | None, character: Ref | None, ap: int | None = None, source: str | None = None
) -> None:
    viewer = await call.look()
    if character is None and len(mine := bidders_view(viewer, card)) > 1:
        menu = Menu("Choose a character", [step(name, "bid", card, id, ap, about=task) for id, name, task in mine])
        return await call.show(Message(lines=["Who is bidding?"], rows=[menu], again=step("", "bid", card, None, ap)))
    return await call.show(_panel(bid_view(viewer, character, card, ap, source), ap, source))


async def place_bid(
    call: Call, card: int | None, character: Ref | None, ap: int | None, skill: str | None, source: str | None = None
) -> None:
    try:
        bidder = await call.play(bids.bid, ap, skill, character, card, source)
    except bids.WhichSkill:
        return await show_bid(call, card, character, ap)
    if call.lifted():
        return None
    viewer = await call.look()
    others = card is not None and any(id != bidder for id, _, _ in bidders_view(viewer, card)) and bids.gm_owes(viewer)
    return await show_bid(call, card, None if others else bidder, None, None if others else source)


@action("bid", Delta)
async def bid(
    call: Call, card: int | None = None, character: int | None = None, ap: int | None = None, source: str | None = None
) -> None:
    await show_bid(call, card, character, ap, source)


@action("seal", Delta)
async def seal(
    call: Call, card: int, character: int, ap: int | None = None, skill: str | None = None, source: str | None = None
) -> None:
    await place_bid(call, card, character, ap, skill, source)


async def show_luck(call: Call, card: int | None, character: Ref | None) -> None:
    viewer = await call.look()
    view = luck_view(viewer, character, card)
    if not view.options:
        raise Refusal(f"{view.name} has too few AP left for luck to change this.")
    cheapest = list({band: (ap, total, band) for ap, total, band in reversed(view.options)}.values())[::-1]
    lines = [
        "Each AP moved into Luck adds 1. It stays there, and tires you, until the scene ends.",
        f"{chits(view.pool)} free",
        "",
        *(
            f"{BANDS[band][0]} {ap} AP → {total}, **{BANDS[band][1]}**{' · draws on other targets' * (ap > view.pool)}"
            for ap, total, band in cheapest
        ),
    ]
    calls = [step(f"{ap} AP: {BANDS[band][1]}", "lucky", view.card, view.character, ap) for ap, _, band in view.options]
    return await call.show(Message(f"🍀 Luck for {escape(view.name)}", lines, [Menu("Move AP into Luck…", calls)]))


@action("luck", Delta)
async def luck_panel(call: Call, card: int | None = None, character: int | None = None) -> None:
    await show_luck(call, card, character)


@action("lucky", Delta)
async def lucky(call: Call, card: int, character: int, ap: int) -> None:
    await call.play(luck.call, ap, character, card)
