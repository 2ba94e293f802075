"""The private panel on which a bid is sealed."""

from bot.delta.bids.wording import cost_note
from bot.delta.checks.wording import PACES
from bot.delta.signatures import DeltaCall
from bot.interactions.actions import action
from bot.ui import Form, Menu, Message, Row, Step, bold, chits, escape, joined
from bot.ui.fields import text_field
from rules.core.play.viewer import Ref
from rules.core.words.questions import Question
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.delta.bids import bidding
from rules.delta.model.keys import TargetKey
from rules.delta.skills.trees import NO_SKILL
from rules.delta.system import DELTA
from rules.delta.views.tests import BidView, Offer, bid_view, bidders_view, owes_another_view


async def show_bid(
    call: DeltaCall, card: int | None, character: Ref | None, ap: int | None = None, source: TargetKey | None = None
) -> None:
    """Show the bid panel, with what has been chosen so far: the `ap`, and the `source` to draw on first."""
    if character is None and await _asked_who(call, card, ap):
        return
    view = await call.view(bid_view, character, card, ap, source)
    message = Message(
        title=f"{escape(view.name)} bids",
        lines=[*_situation(view), "", *_status(view, ap)],
        rows=_rows(view, ap, source),
        again=bid_panel.route(view.card, view.character, ap, source),
        lapses_with=view.card if view.sealed else None,
    )
    await call.show(message)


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
    if view.dice == "2d6":
        return f"{skill} + 2d6"
    if not offer.total:
        return f"{skill}, with no attention → 0"
    counted = offer.total - offer.level
    ap = f"{counted} of {offer.ap}" if counted < offer.ap else str(offer.ap)
    total = f"{offer.total} + 1d6" if view.dice == "1d6" else str(offer.total)
    return f"{skill} + {ap} AP → {total}"


def _situation(view: BidView) -> list[str]:
    lines = []
    if view.task and view.task != view.target:
        lines.append(f"*{escape(view.task)}*")
    if view.disallowed:
        return [*lines, f"The GM has disallowed {joined([bold(skill) for skill in view.disallowed])}. The AP stand."]
    if view.dice == "2d6":
        return lines
    lines += [f"{chits(view.there)} AP on {bold(view.target)} so far", f"{chits(view.pool)} free"]
    if view.pace in PACES:
        lines.append(PACES[view.pace])
    return lines


def _how_to_seal(view: BidView, ap: int | None) -> str:
    if len(view.reachable) < 2:
        return "Choosing a skill seals the bid."
    if ap is None:
        return "Choosing a skill seals the bid, with all the AP that count for it."
    return f"Choosing a skill seals the bid, with **{ap} AP**."


def _status(view: BidView, ap: int | None) -> list[str]:
    if view.sealed is None:
        if any(offer.cost for offer in view.offers):
            return [_how_to_seal(view, ap), "⚠️ Too few AP are free for some skills. Each says what it takes."]
        return [_how_to_seal(view, ap)]
    lines = [f"🔒 Sealed: {bold(_offer(view, view.sealed))}"]
    if view.reason:
        lines.append(f"💬 *{escape(view.reason)}*")
    if view.sealed.cost:
        lines.append(f"It {escape(str(view.sealed.cost))}.")
    if ap in (None, view.sealed.ap):
        lines.append("You can change it until the last bid is in.")
    else:
        lines.append(f"To bid **{ap} AP** instead, choose a skill again.")
    return lines


def skill_tag(skill: str | None) -> str:
    """How a control names the skill of a bid."""
    return tag(skill) if skill else NO_SKILL


def _seal(view: BidView, offer: Offer, source: TargetKey | None) -> Step:
    route = seal.route(view.card, view.character, offer.ap, skill_tag(offer.skill), source, offer.cost.stamp)
    about = cost_note(offer.cost)
    if offer.needs_reason and not about:
        about = "Needs a reason"
    return Step(_offer(view, offer), route, about=about)


def _rows(view: BidView, ap: int | None, source: TargetKey | None) -> list[Row]:
    rows: list[Row] = [Menu("Seal with a skill…", [_seal(view, offer, source) for offer in view.offers])]
    if view.dice != "2d6" and len(view.reachable) > 1:
        rows.append(_amounts(view, ap, source))
    if view.sources:
        rows.append(_sources(view, ap, source))
    if any(offer.skill for offer in view.offers):
        meant = view.sealed.ap if view.sealed and ap is None else ap
        rows.append([Step("With a reason…", reason_form.route(view.card, view.character, meant, source))])
    return rows


def _amounts(view: BidView, chosen: int | None, source: TargetKey | None) -> Menu:
    steps = [Step("Full bid", bid_panel.route(view.card, view.character, None, source))]
    for ap in view.reachable:
        steps.append(Step(f"Bid {ap} AP", bid_panel.route(view.card, view.character, ap, source)))
    return Menu("AP: each skill's full bid" if chosen is None else f"AP: {chosen}", steps)


def _sources(view: BidView, ap: int | None, chosen: TargetKey | None) -> Menu:
    steps = [Step("Take first from the free AP", bid_panel.route(view.card, view.character, ap))]
    for slot in view.sources:
        route = bid_panel.route(view.card, view.character, ap, slot.key)
        steps.append(Step(f"Take first from {slot.label} ({slot.ap})", route))
    first = next((slot.label for slot in view.sources if slot.key == chosen), "the free AP")
    return Menu(f"Taken first from {first}", steps)


# What the controls do


async def place_bid(
    call: DeltaCall,
    card: int | None,
    character: Ref | None,
    ap: int | None,
    skill: str | None,
    source: TargetKey | None = None,
    reason: str | None = None,
    shown: str | None = None,
) -> None:
    """Seal a bid, and show the panel of the caller's next bidder or this one. The last bid's answer is the result."""
    try:
        bidder = await call.play(bidding.bid, ap, skill, character, card, source, reason, shown)
    except Question as question:
        if question.key == bidding.WHICH_SKILL:
            await show_bid(call, card, character, ap)
        elif question.key == bidding.WHY_IT_FITS:
            call.prefill(skill=question.about)
            await call.ask(await _reason_form(call, card, character, ap, source), why=escape(question.text))
        else:
            raise
        return
    if call.lifted():
        return
    if card is not None and await call.view(owes_another_view, card, bidder):
        await show_bid(call, card, None)
    else:
        await show_bid(call, card, bidder, source=source)


@action("bid", DELTA)
async def bid_panel(
    call: DeltaCall,
    card: int | None = None,
    character: int | None = None,
    ap: int | None = None,
    source: TargetKey | None = None,
) -> None:
    await show_bid(call, card, character, ap, source)


@action("seal", DELTA)
async def seal(
    call: DeltaCall,
    card: int,
    character: int,
    ap: int | None = None,
    skill: str | None = None,
    source: TargetKey | None = None,
    shown: str | None = None,
) -> None:
    await place_bid(call, card, character, ap, skill, source, shown=shown)


async def _reason_form(
    call: DeltaCall, card: int | None, character: Ref | None, ap: int | None, source: TargetKey | None
) -> Form:
    view = await call.view(bid_view, character, card, ap, source)
    names = [offer.skill for offer in view.offers if offer.skill]
    return seal_with_reason.form(
        f"{view.name} bids",
        view.card,
        view.character,
        ap,
        source,
        skill=text_field("Skill", value=names[0] if names else "", names=names),
        reason=text_field("Why it fits", "It is told with the result", limit=bidding.REASON_LIMIT),
    )


@action("reason", DELTA)
async def reason_form(
    call: DeltaCall, card: int, character: int, ap: int | None = None, source: TargetKey | None = None
) -> None:
    await call.ask(await _reason_form(call, card, character, ap, source))


@action("reason!", DELTA)
async def seal_with_reason(
    call: DeltaCall,
    card: int,
    character: int,
    ap: int | None = None,
    source: TargetKey | None = None,
    *,
    skill: str,
    reason: str,
) -> None:
    if not reason:
        raise Refusal("Nothing is sealed yet: say why the skill fits.")
    await place_bid(call, card, character, ap, skill, source, reason)
