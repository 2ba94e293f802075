"""The private panel on which a bid is split and sealed."""

from bot.delta.attention.lines import placed_lines
from bot.delta.attention.taps import BoardRoutes, board_rows, with_fatigue
from bot.delta.bids.wording import cost_note
from bot.delta.checks.wording import PACES
from bot.delta.signatures import BID_BOARD, DeltaCall, DeltaViews
from bot.interactions.actions import action
from bot.ui import Form, Menu, Message, Route, Row, Step, bold, escape, joined
from bot.ui.controls import MAX_ROWS
from bot.ui.fields import text_field
from rules.core.play.viewer import Ref
from rules.core.words.questions import Question
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.delta.attention.spreads import Spread
from rules.delta.bids import bidding, splitting
from rules.delta.checks.fitting import UNLISTED_PRICE
from rules.delta.model.keys import TargetKey
from rules.delta.skills.trees import NO_SKILL
from rules.delta.system import DELTA
from rules.delta.views.taps import taps_view
from rules.delta.views.tests import BidView, Offer, bid_view, bidders_view, owes_another_view

MOST_SKILL_BUTTONS = 3
PRICE = f"Our ruling: alone, a skill that the test does not name takes {UNLISTED_PRICE} off your sum."


async def show_bid(
    call: DeltaCall, card: int | None, character: Ref | None, ap: int | None = None, chosen: TargetKey | None = None
) -> None:
    """Show the bid panel. `ap` is asked for on the task first, and `chosen` is the target whose AP the menu sets."""
    if character is None and await _asked_who(call, card, ap):
        return
    if ap is not None:
        view = await call.view(bid_view, character, card)
        if view.dice != "2d6" and not view.disallowed:
            await call.play(splitting.split, view.key, ap, view.character, view.card)
    await call.show(panel(await call.views(), card, character, chosen))


def panel(
    views: DeltaViews, card: int | None = None, character: Ref | None = None, chosen: TargetKey | None = None
) -> Message:
    view = views.get(bid_view, character, card)
    rows = _skill_rows(view)
    if view.may_shift:
        taps = views.get(taps_view, view.character, view.slots, chosen)
        first = []
        if view.asked is not None and chosen in (None, view.key):
            first.append(Step("Each skill's full bid", in_full.route(view.card, view.character)))
        rows += board_rows(taps, _routes(view), room=MAX_ROWS - len(rows), first=first)
    return Message(
        title=f"{escape(view.name)} bids",
        lines=[*_situation(view, chosen), "", *_status(view)],
        rows=rows,
        again=bid_board.route(view.card, view.character, chosen),
        lapses_with=view.card if view.sealed else None,
    )


async def _asked_who(call: DeltaCall, card: int | None, ap: int | None) -> bool:
    bidders = await call.view(bidders_view, card)
    if len(bidders) < 2:
        return False
    choices = [Step(each.name, bid_panel.route(card, each.character, ap), about=each.task) for each in bidders]
    menu = Menu("Choose a character", choices)
    await call.show(Message(lines=["Who is bidding?"], rows=[menu], again=bid_panel.route(card, None, ap)))
    return True


def _offer(view: BidView, offer: Offer) -> str:
    if not offer.skill:
        return "No skill fits → 0"
    skill = f"{offer.skill} {offer.level}"
    price = f" − {offer.price}" if offer.price else ""
    if view.dice == "2d6":
        return f"{skill} + 2d6{price}"
    if not offer.total and not offer.price:
        return f"{skill}, with no attention → 0"
    counted = offer.total + offer.price - offer.level
    ap = f"{counted} of {offer.ap}" if counted < offer.ap else str(offer.ap)
    total = f"{offer.total} + 1d6" if view.dice == "1d6" else str(offer.total)
    return f"{skill} + {ap} AP{price} → {total}"


def _situation(view: BidView, chosen: TargetKey | None) -> list[str]:
    lines = []
    if view.task and view.task != view.target:
        lines.append(f"*{escape(view.task)}*")
    if any(offer.price for offer in view.offers):
        lines.append(PRICE)
    if view.disallowed:
        return [*lines, f"The GM has disallowed {joined([bold(skill) for skill in view.disallowed])}. The AP stand."]
    if view.dice == "2d6":
        return lines
    lines += placed_lines(view.slots, view.pool, view.total, chosen or view.key)
    if view.pace in PACES:
        lines.append(PACES[view.pace])
    return lines


def _how_to_seal(view: BidView) -> str:
    if not view.may_shift:
        return "Choosing a skill seals the bid."
    amount = "all the AP that count for it" if view.asked is None else f"**{view.asked} AP**"
    how = f"Choosing a skill seals the bid, with {amount}."
    if len(view.slots) > 1:
        return f"{how} First tap anything else that you want to watch."
    return how


def _status(view: BidView) -> list[str]:
    if view.sealed is None:
        if any(offer.cost for offer in view.offers):
            return [_how_to_seal(view), "⚠️ Too few AP are free for some skills. Each says what it takes."]
        return [_how_to_seal(view)]
    lines = [f"🔒 Sealed: {bold(with_fatigue(_offer(view, view.sealed), view.sealed.tiring))}"]
    if view.reason:
        lines.append(f"💬 *{escape(view.reason)}*")
    if view.sealed.cost:
        lines.append(f"It {escape(str(view.sealed.cost))}.")
    return [*lines, "You can change it until the last bid is in."]


def skill_tag(skill: str | None) -> str:
    """How a control names the skill of a bid."""
    return tag(skill) if skill else NO_SKILL


def sealing(view: BidView, offer: Offer) -> Route:
    return seal.route(view.card, view.character, offer.ap, skill_tag(offer.skill), offer.cost.stamp)


def _seal(view: BidView, offer: Offer) -> Step:
    notes = []
    if offer.skill in view.need_a_reason:
        notes.append("Needs a reason")
    if offer.cost:
        notes.append(cost_note(offer.cost))
    about = " · ".join(notes)
    return Step(with_fatigue(_offer(view, offer), offer.tiring), sealing(view, offer), "success", about)


def _skill_rows(view: BidView) -> list[Row]:
    """A button for each of the likeliest skills, and a menu of the rest. Only a menu has room to warn of a cost."""
    steps = {offer.skill: _seal(view, offer) for offer in view.offers}
    plain = [skill for skill in view.likely if not steps[skill].about]
    buttons = [steps.pop(skill) for skill in plain[:MOST_SKILL_BUTTONS]]
    others = list(steps.values())
    if any(offer.skill for offer in view.offers):
        ap = view.sealed.ap if view.sealed else view.asked
        others.append(Step("With a reason…", reason_form.route(view.card, view.character, ap)))
    if not buttons:
        return [Menu("Seal with a skill…", others)]
    return [buttons, Menu("Seal with another skill…", others)]


def _routes(view: BidView) -> BoardRoutes:
    return BoardRoutes(
        choose=lambda key: bid_board.route(view.card, view.character, key),
        put=lambda key, ap, then: split.route(view.card, view.character, key, ap, then),
        spread=lambda how: spread.route(view.card, view.character, how),
    )


# What the controls do


async def place_bid(
    call: DeltaCall,
    card: int | None,
    character: Ref | None,
    ap: int | None,
    skill: str | None,
    reason: str | None = None,
    shown: str | None = None,
    price_shown: bool = False,
) -> None:
    """Seal a bid, and show the panel of the caller's next bidder or this one. The last bid's answer is the result."""
    try:
        bidder = await call.play(bidding.bid, ap, skill, character, card, reason, shown, price_shown)
    except Question as question:
        if question.key == bidding.WHICH_SKILL:
            await show_bid(call, card, character, ap)
        elif question.key == bidding.WHY_IT_FITS:
            call.prefill(skill=question.about)
            await call.ask(await _reason_form(call, card, character, ap), why=escape(question.text))
        else:
            raise
        return
    if call.lifted():
        return
    if card is not None and await call.view(owes_another_view, card, bidder):
        await show_bid(call, card, None)
    else:
        await show_bid(call, card, bidder)


@action("bid", DELTA)
async def bid_panel(
    call: DeltaCall, card: int | None = None, character: int | None = None, ap: int | None = None
) -> None:
    await show_bid(call, card, character, ap)


@BID_BOARD.handles
async def bid_board(call: DeltaCall, card: int | None, character: int, chosen: TargetKey | None = None) -> None:
    await show_bid(call, card, character, chosen=chosen)


@action("split", DELTA)
async def split(
    call: DeltaCall, card: int, character: int, key: TargetKey, ap: int, then: TargetKey | None = None
) -> None:
    await call.play(splitting.split, key, ap, character, card)
    await show_bid(call, card, character, chosen=then or key)


@action("split-all", DELTA)
async def spread(call: DeltaCall, card: int, character: int, how: Spread) -> None:
    await call.play(splitting.spread, how, character, card)
    await show_bid(call, card, character)


@action("in-full", DELTA)
async def in_full(call: DeltaCall, card: int, character: int) -> None:
    await call.play(splitting.in_full, character, card)
    await show_bid(call, card, character)


@action("seal-bid", DELTA)
async def seal(
    call: DeltaCall,
    card: int,
    character: int,
    ap: int | None = None,
    skill: str | None = None,
    shown: str | None = None,
) -> None:
    await place_bid(call, card, character, ap, skill, shown=shown)


@action("full-bid", DELTA)
async def full_bid(call: DeltaCall, card: int) -> None:
    """Seal the full bid of the best skill that fits. With none, or with several bidders, there is more to choose."""
    if await _asked_who(call, card, None):
        return
    view = await call.view(bid_view, None, card)
    fitting = [offer for offer in view.offers if offer.skill in view.likely and offer.skill not in view.need_a_reason]
    if not fitting:
        await show_bid(call, card, view.character)
        return
    best = max(fitting, key=lambda offer: (offer.total, offer.level))
    await place_bid(call, card, view.character, best.ap, skill_tag(best.skill))


async def _reason_form(call: DeltaCall, card: int | None, character: Ref | None, ap: int | None) -> Form:
    view = await call.view(bid_view, character, card)
    names = [offer.skill for offer in view.offers if offer.skill]
    hint = PRICE if any(offer.price for offer in view.offers) else ""
    return seal_with_reason.form(
        f"{view.name} bids",
        view.card,
        view.character,
        ap,
        skill=text_field("Skill", hint, value=names[0] if names else "", names=names),
        reason=text_field("Why it fits", "It is told with the result", limit=bidding.REASON_LIMIT),
    )


@action("reason", DELTA)
async def reason_form(call: DeltaCall, card: int, character: int, ap: int | None = None) -> None:
    await call.ask(await _reason_form(call, card, character, ap))


@action("reason!", DELTA)
async def seal_with_reason(
    call: DeltaCall,
    card: int,
    character: int,
    ap: int | None = None,
    *,
    skill: str,
    reason: str,
) -> None:
    if not reason:
        raise Refusal("Nothing is sealed yet: say why the skill fits.")
    await place_bid(call, card, character, ap, skill, reason, price_shown=True)
