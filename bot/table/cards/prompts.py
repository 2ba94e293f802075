"""Who must act or narrate after a move, in sentences that make sense alone in a phone's notification.

The news stands just under them, so they say what is wanted and never what happened.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.delivery.quiet import card_key, request_key
from bot.moves.outcome import Listener, MoveOutcome
from bot.table.cards import offers
from bot.table.cards.news import News
from bot.table.cards.next_steps import NARRATE
from bot.table.cards.story import look_of
from bot.table.game.absence import I_AM_BACK
from bot.ui import Step, named, typed
from bot.ui.text import clip
from rules.campaign.views import CardView, status_view
from rules.core.saved.events import GM, events_of
from rules.core.saved.story_events import Arrived, TurnPassed, TurnTaken
from rules.core.saved.table_events import ChangeAsked, MarkedAway, Offered

MOST_PINGS = 50


@dataclass(frozen=True)
class Summons:
    """Tells some people what is wanted of them: by a ping in the channel, and by direct message."""

    text: str
    readers: list[Listener]
    steps: list[Step]
    card: CardView | None = None
    """The card that waits for them, if one does."""
    want: str = ""
    """The key of the answer that it asks for, if that can cease to be wanted while a direct message waits."""


def _answering_for(outcome: MoveOutcome, owners: Iterable[int]) -> list[Listener]:
    wanted = list(owners)
    return [each for each in outcome.listeners if any(map(each.answers_for, wanted))]


def _subject(outcome: MoveOutcome, card: CardView) -> str:
    subject = look_of(outcome.views, card).subject
    if attempt := card.opening.attempt():
        return f"{subject} ({clip(typed(attempt), 100)})"
    return subject


def _to_answer(outcome: MoveOutcome) -> Iterator[Summons]:
    for card in outcome.waiting:
        readers = _answering_for(outcome, outcome.timing.called.get(card.id, []))
        if not readers:
            continue
        text = f"{_subject(outcome, card)} is waiting for you."
        if card.id in outcome.timing.reminded:
            text = f"{_subject(outcome, card)} is still waiting for you, and its deadline is near."
        look = look_of(outcome.views, card)
        if card.stage != "open":
            text = f"{text} {look.how_to_answer}"
        yield Summons(text, readers, look.answers, card, want=card_key(card))


def _to_allow(outcome: MoveOutcome, news: News) -> Iterator[Summons]:
    """Summon the GM to decide each player's request in the news. A request holds up nobody else."""
    for record in news.told:
        if record.type in (Offered, ChangeAsked):
            text = "A player's request is yours to decide."
            yield Summons(text, _answering_for(outcome, [GM]), offers.answers(record), want=request_key(record))


def _to_narrate(outcome: MoveOutcome, news: News) -> Iterator[Summons]:
    """Summon the GM to narrate the results of a player's move. A card's are narrated together, once it is done."""
    if outcome.by_gm:
        return
    gms = _answering_for(outcome, [GM])
    for card in news.results.values():
        if card.stage == "done":
            yield Summons(f"{_subject(outcome, card)} is yours to narrate.", gms, [NARRATE])
    for taken in events_of(outcome.public, TurnTaken):
        yield Summons(f"{named(taken.who)} has posted.", gms, [NARRATE])
    for passed in events_of(outcome.public, TurnPassed):
        yield Summons(f"Yours to go on with: there is no post from {named(passed.names)}.", gms, [NARRATE])
    if any(record.event.drama() for record in news.told if not record.card):
        yield Summons("A player's result is yours to narrate.", gms, [NARRATE])


def _to_reconsider(outcome: MoveOutcome, news: News) -> Iterator[Summons]:
    views = outcome.views
    for card in news.results.values():
        for chance in views.presenter.aftermath(views, card).chances:
            text = f"{_subject(outcome, card)}: {chance.text}"
            yield Summons(text, _answering_for(outcome, [chance.owner]), [chance.step], want=str(chance.step.route))


def _to_come_back(outcome: MoveOutcome) -> Iterator[Summons]:
    """Tell whoever has been marked away, who would otherwise wonder why nothing asks for them."""
    for event in events_of(outcome.public, MarkedAway):
        text = "You are marked away, so nobody waits for you. Press **I am back**, or make any move."
        yield Summons(text, _answering_for(outcome, [event.number]), [I_AM_BACK])


def _to_follow(outcome: MoveOutcome) -> Iterator[Summons]:
    """Call players to where their characters now are, which they may not be watching."""
    for arrived in events_of(outcome.public, Arrived):
        yield Summons(f"Play goes on here for {named(arrived.names)}.", _answering_for(outcome, arrived.players), [])


def prompts(outcome: MoveOutcome, news: News) -> list[Summons]:
    """The prompts that follow a move. At a live table everyone sees a result, so only the awaited are prompted."""
    found = [*_to_follow(outcome), *_to_answer(outcome), *_to_come_back(outcome)]
    # In an adventure nobody narrates, and the story's own card offers any second chance.
    if outcome.by_post and outcome.views.once(status_view).gm_narrates:
        found = [*_to_narrate(outcome, news), *_to_reconsider(outcome, news), *_to_allow(outcome, news), *found]
    return [prompt for prompt in found if prompt.readers]


def pinged(prompts: list[Summons]) -> list[int]:
    people = dict.fromkeys(reader.person for prompt in prompts for reader in prompt.readers)
    return list(people)[:MOST_PINGS]


def with_mentions(prompts: list[Summons]) -> str:
    lines = []
    for prompt in prompts:
        mentions = [f"<@{reader.person}>" for reader in prompt.readers[:MOST_PINGS]]
        lines.append(" ".join([*mentions, prompt.text]))
    return "\n".join(lines)
