"""What one move tells the whole table: its results, and whatever else happened."""

from dataclasses import replace
from itertools import pairwise

from bot.games.posts import FROM_THE_GM, picture_of, post_pages
from bot.games.views import TableViews
from bot.interactions.places import JOIN_STEP
from bot.moves.outcome import MoveOutcome
from bot.table.cards import offers
from bot.table.cards.next_steps import NARRATE, panels
from bot.table.learning.tutorial import TUTORIAL
from bot.ui import Message, Row, Step
from bot.ui.controls import ROW_WIDTH
from bot.ui.cutting import PAGE_BYTES, PAGE_SIZE, lines_of, paged
from rules.campaign.views import CardView, status_view
from rules.core.saved.events import Record, events_of
from rules.core.saved.story_events import (
    CharacterOffered,
    ClueFound,
    HandoutGiven,
    Narrated,
    Prompted,
    SceneEnded,
    SceneStarted,
    TurnGiven,
    TurnPassed,
    WentOffstage,
)
from rules.core.saved.table_events import Appeared, Began, Erased, NPCsAdded, Undone
from rules.story.giving import receiver_view
from rules.story.posts import post_of

SHORT_PAGE = 3000
SHORT_PAGE_BYTES = 4400
"""How much of a story goes in one message, to leave room for a card under it."""
MOST_PAGES = 5
"""Messages of news from one move."""
CUT_SHORT = "*… There is more than I post at once. /log has all of it, and /journal the handouts and clues.*"
BUSY_RESULT = 3
"""A result with this many buttons of its own leaves what is done between tests to For you and the tracker."""

_PROSE = (Narrated, HandoutGiven)
_QUOTED = (ClueFound, HandoutGiven)
_STAGECRAFT = (NPCsAdded, WentOffstage, SceneEnded)


def worth_reading(views: TableViews, records: list[Record]) -> list[Record]:
    """The records to tell as news. An adventure's own words say who is there and when a scene ends; the log has all."""
    records = [record for record in records if record.type not in (Prompted, TurnGiven)]
    if views.once(status_view).gm_narrates:
        return records
    arriving = bool(events_of(records, SceneStarted))
    unsaid = (*_STAGECRAFT, Appeared) if arriving else _STAGECRAFT
    return [record for record in records if record.type not in unsaid]


def _is_adopted(record: Record) -> bool:
    post = post_of(record)
    return post is not None and post.adopted


def _worth_posting(public: list[Record]) -> list[Record]:
    """The records to post, or none if all are small business, which is told only where there is a message anyway."""
    told = [record for record in public if record.type.told and not _is_adopted(record)]
    if all(record.type.quiet for record in told):
        return []
    return told


def _told(outcome: MoveOutcome) -> list[Record]:
    """The records that make the move's news. An erasure posts none for an ended game, of which a channel has many."""
    if outcome.views.once(status_view).ended and events_of(outcome.public, Erased):
        return []
    return _worth_posting(worth_reading(outcome.views, outcome.public))


def _results(outcome: MoveOutcome, told: list[Record]) -> dict[int, CardView]:
    """The cards on which something came of the move, each cut down to its opening and what came of it."""
    results = {}
    for card in outcome.changed:
        if card.of_the_story:
            continue
        opening, *later = card.told
        if not (outcome.is_undo and card.stage != "done"):
            later = [record for record in told if record.card == card.id and record is not opening]
        if later:
            results[card.id] = replace(card, told=[opening, *later])
    return results


def _single_spaced(lines: list[str]) -> list[str]:
    """The lines, less any blank one that is first or follows another."""
    return [line for before, line in pairwise(["", *lines]) if line or before]


def _within_the_limit(lines: list[str], size: int, most_bytes: int) -> list[list[str]]:
    """Split lines into at most `MOST_PAGES` pages. The middle ones give way, as the last tells where things stand."""
    pages = paged(lines, size, most_bytes)
    if len(pages) <= MOST_PAGES:
        return pages
    *earlier, last = paged(lines, size - len(CUT_SHORT) - 1, most_bytes - 2 * len(CUT_SHORT))
    return [*earlier[: MOST_PAGES - 1], [CUT_SHORT, *last]]


class News:
    def __init__(self, outcome: MoveOutcome) -> None:
        self._outcome = outcome
        self._views = outcome.views
        self._presenter = outcome.views.presenter
        self.told = _told(outcome)
        self._status = self._views.once(status_view)
        self._look = self._presenter.news_look(self.told)
        self.results = _results(outcome, self.told)
        self._heading = self._heading_card()

    def _heading_card(self) -> CardView | None:
        """The result that gives the news its title: the first, unless it is still open or a story leads up to it."""
        if not self._status.gm_narrates and self.told and not self.told[0].card:
            return None
        first = next(iter(self.results.values()), None)
        if first is None or first.stage == "open":
            return None
        return first

    def _lines(self, told: list[Record]) -> list[str]:
        lines = []
        untold = dict(self.results)
        for before, record in zip([None, *told], told, strict=False):
            if not record.card or record.type is TurnPassed:
                lines += self._passage(record, before)
            elif card := untold.pop(record.card, None):
                lines += self._result(card)
        for card in untold.values():
            lines += self._result(card)
        return _single_spaced(lines)

    def _passage(self, record: Record, before: Record | None) -> list[str]:
        """The lines of a record that is on no card. A gap opens a scene, and keeps narration out of another quote."""
        lines = self._views.lines([record])
        if record.type is Narrated:
            gap = [""] if before and before.type in _QUOTED else []
            return [*gap, *(line for text in lines for line in lines_of(text))]
        return ["", *lines] if record.type is SceneStarted else lines

    def _result(self, card: CardView) -> list[str]:
        """A result's lines, under its title unless that heads the news, or the card is open and stands just below."""
        if card is self._heading:
            return self._story(card)
        if card.stage == "open":
            return ["", *self._story(card)]
        return ["", f"**{self._presenter.card_look(card).title}**", *self._story(card)]

    def _story(self, card: CardView) -> list[str]:
        """What came of a card. What was asked is left out if the card still waits, since it stands just below."""
        story = self._presenter.card_story(card)
        if card.stage == "done":
            return story
        asked = self._presenter.card_story(replace(card, told=card.told[:1]))
        return story[len(asked) :]

    def follow_ups(self) -> dict[int, list[Step]]:
        """What can still be done about each card that the move finished, or that an undo brought back."""
        done = [card for card in self._outcome.changed if card.stage == "done" and not card.of_the_story]
        if not self._status.gm_improvises:
            return {}  # They are a GM's, but for luck, which the story's own card offers.
        return {card.id: steps for card in done if (steps := self._presenter.aftermath(self._views, card).steps)}

    def standing_offer(self) -> list[Step]:
        """The buttons of an offer, a request or a new game in this news, which stay however much is posted after."""
        for record in self.told:
            if record.type in offers.OFFERS:
                return offers.answers(record)
        if events_of(self.told, Undone):
            return offers.revived(self._outcome)
        if events_of(self.told, Began):
            return [JOIN_STEP, TUTORIAL]
        return []

    def nudges(self) -> list[Step]:
        """What the game suggests be done about the news."""
        return self._look.steps if self._status.gm_leads else []

    def _rows(self, onward: list[Step]) -> list[Row]:
        if offer := self.standing_offer():
            return [offer, self.nudges()]
        follow_ups = [step for steps in self.follow_ups().values() for step in steps]
        if len(follow_ups) >= BUSY_RESULT and not self._outcome.waiting:
            onward = []
        suggested = [*self.nudges(), *follow_ups]
        next_steps = [*suggested, *onward]
        others = panels(self._views)
        if self._status.by_post and self._status.gm_narrates:
            others.append(NARRATE)
        if len(next_steps) + len(others) <= ROW_WIDTH:
            return [[*next_steps, *others]]
        if len(next_steps) <= ROW_WIDTH:
            return [next_steps, others]
        return [suggested, onward, others]

    def pages(self, onward: list[Step]) -> list[Message]:
        """The news as messages, of which the last has the buttons. A post comes first, apart from the bot's words."""
        posted = [page for post in map(post_of, self.told) if post for page in post_pages(post)]
        rest = self._pages(_worth_posting([record for record in self.told if not post_of(record)]), onward)
        if posted and not rest:
            posted[-1].rows = self._rows(onward)
        return [*posted, *rest]

    def _pages(self, told: list[Record], onward: list[Step]) -> list[Message]:
        """Records as messages. Only a story takes several, up to `MOST_PAGES`."""
        whole = self._message(told, onward)
        if whole is None:
            return []
        if self._status.gm_narrates and not any(record.type in _PROSE for record in told):
            return [whole]
        room = (SHORT_PAGE, SHORT_PAGE_BYTES) if self._outcome.waiting else (PAGE_SIZE, PAGE_BYTES)
        *earlier, last = _within_the_limit(whole.lines, *room)
        pages = [Message(lines=lines, colour=whole.colour) for lines in earlier]
        pages.append(replace(whole, title="", lines=last))
        pages[0].title = whole.title
        return pages

    def message(self, onward: list[Step]) -> Message | None:
        """All of the news as one message, to stand above a direct one. It quotes a message added to the story."""
        adopted = list(filter(_is_adopted, self._outcome.public))
        return self._message([*adopted, *self.told], onward)

    def without_words(self, onward: list[Step]) -> Message:
        """A message with only the usual buttons, to carry a ping when the move has no news to post."""
        return Message(rows=self._rows(onward))

    def _message(self, told: list[Record], onward: list[Step]) -> Message | None:
        lines = self._lines(told)
        if not lines:
            return None
        closing = self._look.closing if self._status.gm_leads else []
        message = Message(
            title=self._presenter.card_look(self._heading).title if self._heading else "",
            lines=lines + closing,
            rows=self._rows(onward),
            colour=self._look.colour,
        )
        for record in told:
            self._dress(message, record)
        return message

    def _dress(self, message: Message, record: Record) -> None:
        """Add what an event brings besides its words."""
        match record.event:
            case Narrated(picture=picture) if picture:
                message.picture = picture.text
                message.alt = FROM_THE_GM
            case HandoutGiven(picture=picture, title=title) if picture:
                message.picture = picture.text
                message.alt = picture_of(title.text)
            case CharacterOffered(character=character):
                if person := self._views.get(receiver_view, character):
                    message.content = f"<@{person}> A character is on offer to you."
                    message.pings = [person]
