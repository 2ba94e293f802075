"""The card of a check, a contest or research, from its opening to its result."""

from bot.delta.bids.luck import let_stand, luck_panel
from bot.delta.bids.panel import bid_panel, full_bid
from bot.delta.checks.another_number import another_number_step
from bot.delta.checks.consent import disallow_panel
from bot.delta.checks.forms import new_source
from bot.delta.checks.wording import look_of
from bot.delta.signatures import DeltaViews
from bot.games.presenter import Aftermath, CardLook, SecondChance
from bot.ui import Colour, Step, escape
from rules.campaign.views import CardView
from rules.core.saved.events import GM, Event, Record
from rules.delta.events.bids import LuckCalled
from rules.delta.events.checks import (
    Checked,
    CheckOpened,
    Contested,
    ContestOpened,
    Decided,
    NumberKnown,
    NumberSealed,
    ResearchOpened,
)
from rules.delta.views.tests import ResultView, result_view

HOW_TO_ANSWER = "Press **Bid** and pick a skill. Nobody sees it until every bid is in."
HOW_TO_ANSWER_LUCK = "Press **Seal luck** and pick an amount, or 0. The two amounts are revealed together."

_TITLES: dict[type[Event], str] = {CheckOpened: "🎯 Check", ContestOpened: "🤼 Contest", ResearchOpened: "📚 Research"}


def is_test(card: CardView) -> bool:
    return card.told[0].type in _TITLES


def _awaits_another_number(card: CardView) -> bool:
    news = [record.event for record in card.told if record.type in (NumberKnown, NumberSealed)]
    return bool(news) and isinstance(news[-1], NumberKnown) and news[-1].replaceable


def look(card: CardView) -> CardLook:
    if card.told[0].type is LuckCalled:
        answer = Step("Seal luck", luck_panel.route(card.id), "primary")
        return CardLook("🍀 Luck against luck", [answer], HOW_TO_ANSWER_LUCK, at_deadline="Silence answers 0")
    answers = [Step("Bid", bid_panel.route(card.id), "primary")]
    if _awaits_another_number(card):
        answers.append(another_number_step(card.id))
    return CardLook(
        _TITLES[card.told[0].type],
        answers,
        HOW_TO_ANSWER,
        at_deadline="Players with no bid sit it out",
        shortcuts=[Step("Full bid", full_bid.route(card.id), "success")],
    )


def story(card: CardView) -> list[Record]:
    """The records that a card tells. A bare pass or failure is left out once the same card tells it in full."""
    told = []
    told_in_full = set()
    for record in reversed(card.told):
        event = record.event
        if isinstance(event, Checked) and event.late:
            told_in_full.add(event.subject())
        if isinstance(event, Decided) and event.subject() in told_in_full:
            told_in_full.remove(event.subject())
        else:
            told.append(record)
    return told[::-1]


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
    if result.number_known:
        steps.append(another_number_step(card.id))
    if result.stuck:
        steps.append(Step("New source", new_source.route(card.id)))
    if result.may_disallow:
        steps.append(Step("GM: Disallow", disallow_panel.route(card.id)))
    return Aftermath(steps, _second_chances(result, card))
