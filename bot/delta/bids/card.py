"""The card of a check, a contest or research, from its opening to its result."""

from bot.delta.bids.luck import let_stand, luck_panel
from bot.delta.bids.panel import bid_panel
from bot.delta.checks.consent import disallow_panel
from bot.delta.checks.forms import new_source
from bot.delta.checks.wording import look_of
from bot.delta.signatures import DeltaViews
from bot.games.presenter import Aftermath, CardLook, SecondChance
from bot.ui import Colour, Step, escape
from rules.campaign.views import CardView
from rules.core.saved.events import GM, Event, Record
from rules.delta.events.checks import Checked, CheckOpened, Contested, ContestOpened, Decided, ResearchOpened
from rules.delta.views.tests import ResultView, result_view

HOW_TO_ANSWER = "Press **Bid** and pick a skill. Nobody sees it until every bid is in."

_TITLES: dict[type[Event], str] = {CheckOpened: "🎯 Check", ContestOpened: "🤼 Contest", ResearchOpened: "📚 Research"}


def look(card: CardView) -> CardLook:
    bid = Step("Bid", bid_panel.route(card.id), "primary")
    return CardLook(_TITLES[card.told[0].type], [bid], HOW_TO_ANSWER)


def _results(records: list[Record]) -> list[Decided | Checked]:
    return [record.event for record in records if isinstance(record.event, Decided | Checked)]


def colour(records: list[Record]) -> Colour:
    """The colour of one result, or of the last that luck made of it. A group's is plain."""
    results = [record.event for record in records if isinstance(record.event, Decided | Checked | Contested)]
    if len({each.subject() for each in results}) != 1:
        return Colour.PLAIN
    return look_of(results[-1]).colour


def _call_on_luck(card: CardView) -> Step:
    return Step("Call on luck", luck_panel.route(card.id), "success")


def _second_chances(result: ResultView, card: CardView) -> list[SecondChance]:
    """An offer of luck to each who can call on it. In a group, only to those whose own result is in the news."""
    told_of = {result.who.text for result in _results(card.told)}
    return [
        SecondChance(owner, f"{escape(name)} has not won, and can still call on luck.", _call_on_luck(card))
        for name, owner in result.luck.items()
        if name in told_of or card.told[0].type is ContestOpened
    ]


def aftermath(views: DeltaViews, card: CardView) -> Aftermath:
    result = views.get(result_view, card.id)
    steps = []
    if set(result.luck.values()) == {GM}:
        steps.append(Step("GM: Call on luck", luck_panel.route(card.id)))
    elif result.luck:
        steps.append(_call_on_luck(card))
    if result.may_stand:
        steps.append(Step("Let it stand", let_stand.route(card.id)))
    if result.stuck:
        steps.append(Step("New source", new_source.route(card.id)))
    if result.may_disallow:
        steps.append(Step("GM: Disallow", disallow_panel.route(card.id)))
    return Aftermath(steps, _second_chances(result, card))
