"""Everything that one move has to say, and to whom.

Its news, and any card that now waits, are one new message at the bottom of the channel. Earlier messages make way.
"""

from dataclasses import replace

from bot.delivery import names
from bot.games.waits import Layout
from bot.interactions.notices import replies
from bot.interactions.places import CATCH_UP_STEP, FOR_YOU_STEP, GM_STEP
from bot.moves.outcome import Listener, MoveOutcome, Redrawing
from bot.table.cards import offers
from bot.table.cards.news import News
from bot.table.cards.next_steps import onward
from bot.table.cards.prompts import pinged, prompts, with_mentions
from bot.table.cards.waiting import waiting_card
from bot.ui import Colour, Message, Step, escape
from bot.ui.controls import MAX_ROWS
from rules.campaign.scenes import places_view
from rules.campaign.views import CardView, results_view, status_view


class Announcement:
    def __init__(self, outcome: MoveOutcome) -> None:
        self._outcome = outcome
        self._views = outcome.views
        self._gm_narrates = self._views.once(status_view).gm_narrates
        self._news = News(outcome)
        self._prompts = prompts(outcome, self._news)
        self.onward = onward(outcome.views, outcome.waiting)
        self.messages: dict[str, Message] = {}
        self.edits: dict[str, Redrawing] = {}
        self.layout = Layout()
        self._offered_anew: list[int] = []
        self._post()
        self._keep_cards()
        self._keep_buttons()
        self._keep_offers()

    # In the channel

    def _goes_to_the_bottom(self, card: CardView) -> bool:
        """Whether a card is posted anew. An edit is unseen and pings nobody, so is only for an answer or a deadline."""
        outcome = self._outcome
        if card.id in outcome.timing.begun or card.id in outcome.timing.called:
            return True
        if not self._gm_narrates and self._news.told:
            return True  # As in a gamebook, the choice comes last.
        return outcome.is_undo or card.id in self._news.results

    def _add(self, message: Message, further_name: str) -> str:
        """Add a message, and give its name: the move's own for the first, and `further_name` for any other."""
        name = further_name if self.messages else names.news(self._outcome.seq, self._outcome.room)
        self.messages[name] = message
        return name

    def _post(self) -> None:
        seq = self._outcome.seq
        pages = self._news.pages(self.onward)
        cards = list(filter(self._goes_to_the_bottom, self._outcome.waiting))
        offer = self._news.standing_offer()
        if self._prompts and not pages and not cards:
            pages = [self._news.without_words(self.onward)]
        above = []
        if pages and cards and not offer:
            pages[-1] = pages[-1].without_controls()
            if not pages[-1].post:  # A post keeps a message to itself, to be edited or deleted.
                above.append(pages.pop())
        asking = ""
        for number, page in enumerate(pages):
            asking = self._add(page, names.further_page(seq, number, self._outcome.room))
        if offer and str(offer[0].route) in offers.unanswered(self._views):
            self.layout.offers[asking] = str(offer[0].route)
        if pages and not cards and not offer:
            self._offered_anew = list(self._news.follow_ups())
            self.layout.buttons[asking] = self._offered_anew
        for card in cards:
            self.layout.cards[card.id] = self._add(waiting_card(self._views, card), names.further_card(seq, card.id))
        if cards:
            asking = self.layout.cards[cards[0].id]
            self.messages[asking].above = above
            rows = self.messages[asking].rows
            if above and len(rows) < MAX_ROWS and (nudges := self._news.nudges()):
                rows.insert(-1, nudges)
        if self._prompts:
            self.messages[asking].content = with_mentions(self._prompts)
            self.messages[asking].pings = pinged(self._prompts)
            self.messages[asking].reminder = bool(self._outcome.timing.reminded)

    def _keep_cards(self) -> None:
        outcome = self._outcome
        changed = {card.id: card for card in outcome.changed}
        for id in outcome.before.timers:
            name = outcome.before.layout.cards.get(id, names.card(id))
            if id in self.layout.cards or id not in outcome.timing.waits.timers:
                self.edits[name] = _withdrawn
                continue
            self.layout.cards[id] = name
            if id in changed:
                self.edits[name] = _redrawn(waiting_card(self._views, changed[id]))

    def _still_offered(self, cards: list[int]) -> list[Step]:
        """What is left to be done about earlier results, unless the new message offers it."""
        if not cards:
            return []
        views = self._views
        lasting = [card for card in views.get(results_view) if card.id in cards and card.id not in self._offered_anew]
        return [step for card in lasting for step in views.presenter.aftermath(views, card).steps]

    def _keep_buttons(self) -> None:
        """Cut earlier news down to the buttons still of use, unless nothing is posted but an offer with its own."""
        before = self._outcome.before.layout
        if not self.messages or self._news.standing_offer():
            self.layout.buttons = before.buttons
            self.layout.lingering = before.lingering
            return
        for name, cards in before.buttons.items():
            steps = self._still_offered(cards)
            routes = [str(step.route) for step in steps]
            if routes != before.lingering.get(name):
                self.edits[name] = _left_with(steps)
            if steps:
                self.layout.buttons[name] = cards
                self.layout.lingering[name] = routes

    def _keep_offers(self) -> None:
        """Keep the buttons of each request or offer that is unanswered, and strip those of the rest."""
        before = self._outcome.before.layout.offers
        if not before:
            return
        unanswered = offers.unanswered(self._views)
        for name, route in before.items():
            if route in unanswered:
                self.layout.offers[name] = route
            else:
                self.edits[name] = _left_with([])

    # By direct message

    def readers(self) -> list[Listener]:
        prompted = {reader.seat for prompt in self._prompts for reader in prompt.readers}
        reachable = [each for each in self._outcome.listeners if each.reachable]
        return [each for each in reachable if each.seat in prompted or self._notices(each)]

    def _notices(self, reader: Listener) -> list[str]:
        return self._views.lines(record for record in reader.notices if not record.type.receipt)

    def _for_the_gm(self) -> list[Step]:
        """The news's own buttons, for the GM's direct message. Second chances go only to those who have them."""
        views = self._views
        results = self._news.results.values()
        chances = [each.step.route for card in results for each in views.presenter.aftermath(views, card).chances]
        offered = [step for steps in self._news.follow_ups().values() for step in steps]
        follow_ups = [step for step in offered if step.route not in chances]
        return [*self._news.nudges(), *follow_ups]

    def _place(self) -> int:
        """The channel or the thread in which this is told."""
        return self._views.get(places_view).get(self._outcome.room, self._views.channel)

    def direct(self, reader: Listener) -> Message:
        theirs = [prompt for prompt in self._prompts if reader in prompt.readers]
        message = Message(colour=Colour.WAITING)
        if cards := [prompt.card for prompt in theirs if prompt.card]:
            message = waiting_card(self._views, cards[0])
        if theirs and (news := self._news.message(self.onward)):
            message.above = [news.without_controls()]
        asked = [prompt.steps for prompt in theirs if prompt.steps] or [self.onward]
        if theirs and reader.gm and (steps := self._for_the_gm()):
            asked.append(steps)
        if answers := replies(reader.notices, reader.gm):
            asked.insert(0, answers)
        message.rows = [*asked[: MAX_ROWS - 1], [CATCH_UP_STEP, GM_STEP if reader.gm else FOR_YOU_STEP]]
        place = f"**{escape(self._views.once(status_view).title)}** in <#{self._place()}>"
        lines = [place, *(prompt.text for prompt in theirs)]
        if any(card.is_turn for card in cards):
            lines.append("You can type your post here, and I put it in the story for the table to read.")
        message.content = "\n".join(lines)
        message.aside = self._notices(reader)
        message.wants = [prompt.want for prompt in theirs if prompt.want]
        return message


# How an earlier message changes. Any news above a waiting card stays, whatever becomes of the card.


def _redrawn(card: Message) -> Redrawing:
    """An edit that redraws a card that still waits, as it now stands."""

    def edit(posted: Message | None) -> Message:
        return replace(card, above=posted.above if posted else [])

    return edit


def _withdrawn(posted: Message | None) -> Message | None:
    """Take a card out of its message, once its wait is over or it has been posted again further down.

    The news above it then reads on. If it had the message to itself, one line is left.
    """
    if posted is None:
        return None
    if not posted.above:
        return Message(lines=[f"{posted.title} · see below"], colour=Colour.FADED, tidying=True)
    *earlier, news = posted.above
    return replace(news, above=earlier, tidying=True)


def _left_with(steps: list[Step]) -> Redrawing:
    """An edit that gives news that is no longer the newest these buttons, in place of its own."""

    def edit(posted: Message | None) -> Message | None:
        if posted is None:
            return None
        return replace(posted, rows=[steps], tidying=True)

    return edit
