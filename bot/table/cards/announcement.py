"""Everything that one move has to say, and to whom."""

from collections.abc import Iterator

from bot.delivery import names
from bot.interactions.places import FOR_YOU_STEP
from bot.moves.outcome import Listener, Outcome
from bot.table.cards.news import news
from bot.table.cards.waiting import result_card, waiting_card
from bot.table.next_steps import onward
from bot.ui import Colour, Message, escape
from bot.ui.controls import MAX_ROWS
from bot.ui.text import relative
from rules.campaign.views import CardView, status_view

MOST_PINGS = 50


def _mentions(people: list[int]) -> str:
    return " ".join(f"<@{person}>" for person in people)


class Announcement:
    def __init__(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self._views = outcome.views
        self._presenter = outcome.views.presenter
        self.onward = onward(outcome.views, outcome.waiting)

    def _awaited(self, card: CardView) -> list[int]:
        """The people whom a card is waiting for, other than the mover."""
        listeners = self._outcome.listeners
        people = [each.person for owner in card.waiting_for for each in listeners if each.answers_for(owner)]
        return list(dict.fromkeys(people))

    def _is_new(self, card: CardView) -> bool:
        return any(record is card.told[0] for record in self._outcome.public)

    def _card(self, card: CardView) -> Message:
        if card.stage == "done":
            return result_card(self._views, card, self._outcome.waiting, self.onward)
        return waiting_card(self._views, card)

    # In the channel

    def public(self) -> Iterator[tuple[str, Message]]:
        outcome = self._outcome
        if message := news(self._views, outcome.public, self.onward):
            yield names.news(outcome.seq), message
        for card in outcome.changed:
            message = self._card(card)
            if self._is_new(card):
                message.pings = self._awaited(card)[:MOST_PINGS]
                message.content = _mentions(message.pings)
            yield names.card(card.id), message
        for card in outcome.waiting:
            if self._needs_nudge(card):
                yield names.nudge(outcome.seq, card.id), self._nudge(card)

    def _needs_nudge(self, card: CardView) -> bool:
        """An edit pings nobody, so a reminder, or a new wait on an old card, needs a message of its own."""
        timing = self._outcome.timing
        waits_anew = card.id in timing.begun and not self._is_new(card)
        return (waits_anew or card.id in timing.reminded) and bool(self._awaited(card))

    def _nudge(self, card: CardView) -> Message:
        people = self._awaited(card)[:MOST_PINGS]
        text = f"{_mentions(people)} {self._presenter.card_title(card)} is waiting for you."
        if due := self._views.deadline(card.id):
            text += f" The deadline is {relative(due)}."
        return Message(content=text, pings=people, rows=[self._presenter.answers(card)])

    # By direct message

    def readers(self) -> list[Listener]:
        reachable = [each for each in self._outcome.listeners if each.reachable]
        return [each for each in reachable if self._prompts(each) or self._notices(each)]

    def _prompts(self, reader: Listener) -> list[CardView]:
        timing = self._outcome.timing
        called = [card for card in self._outcome.waiting if card.id in timing.begun or card.id in timing.reminded]
        return [card for card in called if reader.person in self._awaited(card)]

    def _notices(self, reader: Listener) -> list[str]:
        return self._views.lines(record for record in reader.notices if not record.type.receipt)

    def _prompt(self, prompts: list[CardView]) -> Message:
        """The first card that waits for someone, with the results that led to it."""
        message = self._card(prompts[0])
        for card in self._outcome.changed:
            if card.stage == "done":
                message.lines += ["", f"**{self._presenter.card_title(card)}**", *self._presenter.card_story(card)]
        message.rows = [[*self._presenter.answers(card), FOR_YOU_STEP] for card in prompts[:MAX_ROWS]]
        return message

    def direct(self, reader: Listener) -> Message:
        message = Message(rows=[[*self.onward, FOR_YOU_STEP]], colour=Colour.WAITING)
        if prompts := self._prompts(reader):
            message = self._prompt(prompts)
        message.content = f"**{escape(self._views.get(status_view).title)}** in <#{self._views.channel}>"
        message.aside = self._notices(reader)
        return message
