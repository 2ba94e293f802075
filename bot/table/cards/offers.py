"""The buttons under a request to the GM, or the offer of a character."""

from bot.games.views import TableViews
from bot.moves.outcome import MoveOutcome
from bot.table.characters import giving
from bot.table.characters.changes import allow, decline_edit
from bot.table.characters.files import accept, decline_offer
from bot.ui import Step
from bot.ui.text import clip
from rules.campaign.views import requests_view
from rules.core.saved.events import Record
from rules.core.saved.story_events import CharacterOffered
from rules.core.saved.table_events import ChangeAsked, Offered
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
                Step("GM: decline", decline_offer.route(draft, seat.by)),
            ]
        case ChangeAsked(draft=draft, seat=seat):
            return [
                Step("GM: allow", allow.route(draft), "success"),
                Step("GM: decline", decline_edit.route(draft, seat.by)),
            ]
        case CharacterOffered(character=character):
            return giving.answers(character)
        case _:
            return []


def revived(outcome: MoveOutcome) -> list[Step]:
    """The buttons of a character's offer that stands again since its answer was undone, and had lost them."""
    posted = outcome.before.layout.offers.values()
    for row in map(giving.answers, outcome.views.get(offered_view)):
        if str(row[0].route) not in posted:
            return row
    return []


def unanswered(views: TableViews) -> set[str]:
    """The requests and offers that await an answer, each by the route of its first button."""
    rows = [*map(answers, views.get(requests_view).values()), *map(giving.answers, views.get(offered_view))]
    return {str(row[0].route) for row in rows}
