"""What one move tells the whole table: its results, and whatever else happened."""

from dataclasses import replace

from bot.interactions.places import HELP_STEP, JOIN_STEP
from bot.moves.outcome import Outcome
from bot.table.characters.changes import allow
from bot.table.characters.files import accept
from bot.table.learning.tutorial import TUTORIAL
from bot.table.next_steps import panels
from bot.ui import Message, Row, Step
from bot.ui.controls import ROW_WIDTH
from rules.campaign.views import CardView
from rules.core.events import Record, events_of
from rules.core.table_events import Began, ChangeAsked, Offered


def _worth_posting(public: list[Record]) -> list[Record]:
    """Small business gets no message of its own, and is told where there is one anyway."""
    told = [record for record in public if record.type.told]
    if all(record.type.quiet for record in told):
        return []
    return told


def _results(outcome: Outcome, told: list[Record]) -> dict[int, CardView]:
    """The cards on which something came of the move, each cut down to its opening and that."""
    results = {}
    for card in outcome.changed:
        opening, *later = card.told
        if not (outcome.is_undo and card.stage != "done"):
            later = [record for record in told if record.card == card.id and record is not opening]
        if later:
            results[card.id] = replace(card, told=[opening, *later])
    return results


class News:
    def __init__(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self._views = outcome.views
        self._presenter = outcome.views.presenter
        self.told = _worth_posting(outcome.public)
        self.results = _results(outcome, self.told)

    def _lines(self) -> list[str]:
        """In the order in which they happened. The first result's title is that of the whole."""
        lines = []
        titled = next(iter(self.results), None)
        for part in dict.fromkeys([*(record.card for record in self.told), *self.results]):
            if not part:
                lines += self._views.lines(record for record in self.told if not record.card)
            elif card := self.results.get(part):
                if part != titled:
                    lines += ["", f"**{self._presenter.card_title(card)}**"]
                lines += self._story(card)
        return lines

    def _story(self, card: CardView) -> list[str]:
        """A card that still waits stands just below, and says for itself what was asked."""
        story = self._presenter.card_story(card)
        if card.stage == "done":
            return story
        asked = self._presenter.card_story(replace(card, told=card.told[:1]))
        return story[len(asked) :]

    def follow_ups(self) -> dict[int, list[Step]]:
        """What can still be done about each card that the move finished, or that an undo brought back."""
        done = [card for card in self._outcome.changed if card.stage == "done"]
        return {card.id: steps for card in done if (steps := self._presenter.follow_ups(self._views, card))}

    def standing_offer(self) -> list[Step]:
        """Buttons that stay, however much is posted after them."""
        if offers := events_of(self.told, Offered):
            return [Step("GM: accept", accept.route(offers[0].draft), "success")]
        if asked := events_of(self.told, ChangeAsked):
            return [Step("GM: allow", allow.route(asked[0].draft), "success")]
        if events_of(self.told, Began):
            return [JOIN_STEP, TUTORIAL, HELP_STEP]
        return []

    def _rows(self, onward: list[Step]) -> list[Row]:
        if offer := self.standing_offer():
            return [offer]
        follow_ups = [step for steps in self.follow_ups().values() for step in steps]
        next_steps = [*self._presenter.news_steps(self.told), *follow_ups, *onward][:ROW_WIDTH]
        others = panels(self._views)
        if len(next_steps) + len(others) <= ROW_WIDTH:
            return [[*next_steps, *others]]
        return [next_steps, others]

    def message(self, onward: list[Step]) -> Message | None:
        lines = self._lines()
        if not lines:
            return None
        presenter = self._presenter
        titles = [presenter.card_title(card) for card in self.results.values()]
        return Message(
            title=titles[0] if titles else "",
            lines=lines + presenter.after_news(self.told),
            rows=self._rows(onward),
            colour=presenter.colour(self.told),
        )
