"""Everything that one move has to say, and to whom. It is rendered now, and saved with the move."""

from collections.abc import Iterator
from dataclasses import replace

from bot import waits, wording
from bot.cards import news, steps, waiting
from bot.ui import Colour, Message, escape
from bot.ui.text import relative
from rules.campaign.views import CardView, card_view, figure_view
from rules.core.move import AnyMove
from rules.core.seats import Seat
from storage.outbox import Post


def card_name(card: int) -> str:
    return f"c{card}"


def news_name(seq: int) -> str:
    return f"m{seq}"


def opening(posts: list[Post]) -> list[Post]:
    """The first of a move's posts, if it is a card or news that an answer could carry."""
    return [post for post in posts[:1] if post.name[0] in "cm"]


def _mentions(people: list[int]) -> str:
    return " ".join(f"<@{person}>" for person in people[:50])


class Announcement:
    def __init__(self, move: AnyMove, cards: list[CardView], change: waits.Change, seq: int, channel: int) -> None:
        self.move, self.change, self.seq, self.channel = move, change, seq, channel
        self.anyone = move.anyone()
        self.open = {card.id: card for card in cards}
        state = move.state
        attention = state.system == "delta" and state.settings.attention
        self.onward = steps.onward(state.system, state.in_session, move.table.ended, cards, attention)
        self.mover = move.person and move.person.id
        shown = {id: self.open.get(id) or card_view(self.anyone, card) for id, card in move.shown.items()}
        self.cards = sorted((shown | {id: self.open[id] for id in change.retimed}).values(), key=lambda card: card.id)

    def _awaited(self, card: CardView) -> list[int]:
        return [person for person in waits.people(self.move, card.waiting_for) if person != self.mover]

    def _opened(self, card: CardView) -> bool:
        return any(event is card.told[0] for event in self.move.events)

    def _card(self, card: CardView) -> Message:
        superseded = steps.kind(card) == "round" and any(steps.kind(each) == "round" for each in self.open.values())
        planning = steps.kind(card) == "round" and card.stage == "open"
        fighters = [figure_view(self.anyone, who) for who in self.anyone.visible()] if planning else []
        due = self.change.waits.deadline(card.id)
        return waiting.card_message(card, due, None if superseded else self.onward, fighters)

    def _nudge(self, card: CardView, people: list[int]) -> Message:
        """An edit pings nobody, so a new wait on an old card needs a message of its own."""
        due = self.change.waits.deadline(card.id)
        text = f"{waiting.title(card)} is waiting for you{f'. The deadline is {relative(due)}' if due else ''}."
        return Message(content=f"{_mentions(people)} {text}", pings=people[:50], rows=[steps.answers(card)])

    def public(self) -> Iterator[tuple[str, Message]]:
        """By name, in the order in which they are to appear."""
        if message := news.news(self.move.events, self.onward):
            yield news_name(self.seq), message
        for card in self.cards:
            message = self._card(card)
            if self._opened(card) and (people := self._awaited(card)):
                message.content, message.pings = _mentions(people), people[:50]
            yield card_name(card.id), message
        for card in self.open.values():
            calls = card.id in self.change.reminded or (card.id in self.change.begun and not self._opened(card))
            if calls and (people := self._awaited(card)):
                yield f"p{self.seq}.{card.id}", self._nudge(card, people)

    def _prompts(self, seat: Seat) -> list[CardView]:
        called = self.change.begun | self.change.reminded
        return [card for card in self.open.values() if card.id in called and seat.person in self._awaited(card)]

    def _notices(self, seat: Seat) -> list[str]:
        private = (event for event in self.move.events if not event.public and event.kind not in wording.RECEIPTS)
        return wording.lines(event for event in private if seat.hears(event))

    def readers(self) -> list[Seat]:
        """Those who would be sent a direct message, if they want one."""
        seats = [s for s in self.move.table.seats.values() if s.present and not s.imported and s.person != self.mover]
        return [seat for seat in seats if seat.person and (self._prompts(seat) or self._notices(seat))]

    def direct(self, seat: Seat) -> Message:
        prompts = self._prompts(seat)
        message = Message(rows=[[*self.onward, steps.FOR_YOU]], colour=Colour.WAITING)
        if prompts:
            message = self._card(prompts[0])
            results = [card for card in self.cards if card.stage == "done"]
            before = [line for card in results for line in ["", f"**{waiting.title(card)}**", *waiting.story(card)]]
            rows = [[*steps.answers(card), steps.FOR_YOU] for card in prompts[:5]]
            message = replace(message, lines=message.lines + before, rows=list(rows))
        message.content = f"**{escape(self.move.state.title.text)}** in <#{self.channel}>"
        message.aside = self._notices(seat)
        return message
