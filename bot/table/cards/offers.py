"""Whatever waits for someone's approval: a request of the GM, or the offer of a character, and its buttons."""

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.moves.outcome import MoveOutcome
from bot.table.characters.sheet import show_sheet
from bot.ui import Step
from bot.ui.text import clip
from rules.campaign import approvals
from rules.campaign.approvals import Newcomer, Proposal
from rules.campaign.views import requests_view
from rules.core.saved.events import Record
from rules.core.saved.story_events import CharacterOffered
from rules.core.saved.table_events import ChangeAsked, Offered
from rules.story import giving
from rules.story.giving import offered_view

OFFERS = (Offered, ChangeAsked, CharacterOffered)
LONGEST_HEADLINE = 300


def headline(views: TableViews, record: Record) -> str:
    return clip(views.presenter.line(record.event).splitlines()[0], LONGEST_HEADLINE)


def answers(record: Record) -> list[Step]:
    match record.event:
        case Offered(draft=draft, seat=seat):
            return [
                Step("GM: accept", accept.route(draft), "success"),
                Step("GM: decline", decline_newcomer.route(draft, seat.by)),
            ]
        case ChangeAsked(draft=draft, seat=seat):
            return [
                Step("GM: allow", allow.route(draft), "success"),
                Step("GM: decline", decline_edit.route(draft, seat.by)),
            ]
        case CharacterOffered(character=character):
            return _gift_answers(character)
        case _:
            return []


def _gift_answers(character: int) -> list[Step]:
    return [Step("Accept", take_on.route(character), "success"), Step("Decline", decline_gift.route(character))]


def revived(outcome: MoveOutcome) -> list[Step]:
    """The buttons of a character's offer that stands again since its answer was undone, and had lost them."""
    posted = outcome.before.layout.offers.values()
    for row in map(_gift_answers, outcome.views.get(offered_view)):
        if str(row[0].route) not in posted:
            return row
    return []


def unanswered(views: TableViews) -> set[str]:
    """The requests and offers that await an answer, each by the route of its first button."""
    rows = [*map(answers, views.get(requests_view).values()), *map(_gift_answers, views.get(offered_view))]
    return {str(row[0].route) for row in rows}


# Answering a request of the GM


async def _grant(call: TableCall, draft: int, shape: type[Proposal | Newcomer]) -> None:
    petition = await call.kept(draft, shape)
    call.act_once(f"answer:{draft}")  # Of two GMs' answers, only one counts.
    await call.play(approvals.grant, draft, petition)
    await call.drop(draft)


async def _decline(call: TableCall, draft: int, asker: int, shape: type[Proposal | Newcomer]) -> None:
    """Decline a request, even if its draft has lapsed. One that an earlier release posted has only its draft."""
    if draft not in await call.view(requests_view):
        await call.kept(draft, shape)
    call.act_once(f"answer:{draft}")
    await call.play(approvals.decline, draft, asker)
    await call.drop(draft)


@action("allow")
async def allow(call: TableCall, draft: int) -> None:
    await _grant(call, draft, Proposal)


@action("accept")
async def accept(call: TableCall, draft: int) -> None:
    await _grant(call, draft, Newcomer)


@action("decline-edit")
async def decline_edit(call: TableCall, draft: int, asker: int) -> None:
    await _decline(call, draft, asker, Proposal)


@action("decline-offer")
async def decline_newcomer(call: TableCall, draft: int, asker: int) -> None:
    await _decline(call, draft, asker, Newcomer)


# Answering the offer of a character


@action("take-on")
async def take_on(call: TableCall, character: int) -> None:
    await call.play(giving.accept, character)
    await show_sheet(call, character)


@action("decline")
async def decline_gift(call: TableCall, character: int) -> None:
    await call.play(giving.decline, character)
