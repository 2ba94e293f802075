"""What a game must provide to be played in Discord. The shared cards and panels reach a game only through this."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, cast

from discord.ext import commands

from bot.games import wording
from bot.games.charts import ChartLook
from bot.games.rule_views import RuleViews
from bot.games.tutorials import Lessons
from bot.ui import Colour, Row, Step, escape, joined
from bot.ui.fields import SheetFields
from rules.campaign.views import CardView, FigureView, TableView
from rules.core.play.system import E, F, S, System
from rules.core.saved.events import Event, Record
from rules.core.saved.table_events import TableEvent, Undone
from rules.core.words.text import Words

SheetOption = Literal["skill", "weapon", "armour"]


@dataclass(frozen=True)
class Advice:
    text: str
    steps: list[Step] = field(default_factory=list)
    """The buttons that it names."""


@dataclass(frozen=True)
class SecondChance:
    owner: int
    text: str
    """A sentence, which must make sense in a notification."""
    step: Step


@dataclass(frozen=True)
class SheetPart:
    lines: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    """Offered after Edit, to someone who may edit."""
    looks: list[Step] = field(default_factory=list)
    """Offered to anyone."""


@dataclass(frozen=True)
class GMControls:
    rows: list[Row] = field(default_factory=list)
    """The usual moves, in at most two rows."""
    more: list[Step] = field(default_factory=list)
    """The rarer ones, for a menu."""
    for_npcs: list[Step] = field(default_factory=list)
    """What the NPCs can do, for the head of their menu."""


@dataclass(frozen=True)
class PlayerControls:
    before_sheet: list[Step] = field(default_factory=list)
    """Left out where they are among the next steps already."""
    after_sheet: list[Step] = field(default_factory=list)
    more: list[Step] = field(default_factory=list)
    """For a menu: only what can be done now."""
    unusable: list[Step] = field(default_factory=list)
    """Those of the table's next steps that would do nothing for this person."""


@dataclass(frozen=True)
class TallyWords:
    """What a recap calls a game's figures."""

    test: str = "test"
    spent: str = "Points spent"


class Cards(ABC, Generic[S, F]):
    """How cards are drawn: a game's by its Presenter, and the story's own by shared code.

    Their views are those of the whole table.
    """

    @abstractmethod
    def line(self, event: Event) -> str:
        """Any event, in words."""

    def lines(self, records: Iterable[Record]) -> list[str]:
        texts = (self.line(record.event) for record in records)
        return [text for text in texts if text]

    def story_line(self, event: Event, attempt: Words | None) -> str:
        """As `line`, for a recap: with what was being attempted, and without the working."""
        return self.line(event)

    def card_title(self, card: CardView) -> str:
        return "⏳ Waiting"

    def card_story(self, card: CardView) -> list[str]:
        return self.lines(card.told)

    def card_standing(self, views: RuleViews[S, F], card: CardView) -> list[str]:
        """Lines between the story of a card that is not done and whom it waits for."""
        return []

    def awaited_words(self, card: CardView) -> str:
        """Completes "Waiting for …"."""
        return joined([escape(each.name) for each in card.awaited if not each.answered], most=20)

    def deadline_words(self, card: CardView) -> str:
        """What happens at its deadline. The time follows."""
        return "Defaults are taken"

    def answers(self, card: CardView) -> list[Step]:
        """How those who are awaited answer a card."""
        return []

    def answer_rows(self, card: CardView) -> list[Row]:
        """The same, as they stand on the card itself. At most four rows."""
        return [self.answers(card)]

    def beside(self, card: CardView) -> list[Step]:
        """At most two buttons for its last row."""
        return []

    def how_to_answer(self, card: CardView) -> str:
        return "The newest card says what is wanted."


class Presenter(Cards[S, F], Generic[S, F, E]):
    """Only `system`, `title`, `pitch` and `words` must be given. The rest suit a game with no such feature."""

    system: System[S, F, E]
    title: str
    """As a heading or a button names it."""
    pitch: str
    """How it plays, in a line."""
    cogs: Sequence[type[commands.Cog]] = ()
    lessons: Lessons[S, F, E] | None = None
    party_heading = "Party"
    gm_moves = "the usual moves"
    """Completes "**GM** has …"."""
    direct_hint = ""
    """What a plain direct message can do in this game."""
    tally_words = TallyWords()
    chart = ChartLook()

    # Events

    @abstractmethod
    def words(self, event: E) -> str:
        """Markdown of one or more lines; empty for an event that needs no telling."""

    def line(self, event: Event) -> str:
        """As `words`, for the table's own events too."""
        if not isinstance(event, TableEvent):
            return self.words(cast("E", event))
        if isinstance(event, Undone):
            return wording.undone(event, self.lines(event.events))
        return wording.words(event)

    def colour(self, records: list[Record]) -> Colour:
        """That of a card or of news that tells these."""
        return Colour.PLAIN

    def after_news(self, records: list[Record]) -> list[str]:
        """Lines to close a move's news with."""
        return []

    def news_steps(self, records: list[Record]) -> list[Step]:
        """At most two buttons, to go first under a move's news."""
        return []

    # Results. Their views are those of the whole table.

    def follow_ups(self, views: RuleViews[S, F], card: CardView) -> list[Step]:
        """What can still be done about a card that is done."""
        return []

    def second_chances(self, views: RuleViews[S, F], card: CardView) -> list[SecondChance]:
        """Who could still change the results that a card tells."""
        return []

    # Next steps. They depend only on what the whole table knows.

    def onward(self, views: RuleViews[S, F], cards: list[CardView]) -> list[Step]:
        """The likeliest, during a session with these cards waiting."""
        return []

    def between_sessions(self) -> list[Step]:
        """For players."""
        return []

    def idle_advice(self, views: RuleViews[S, F]) -> Advice:
        """For a player, when the table waits on nothing."""
        return Advice("Say what you do.")

    # The tracker

    def tracker_lines(self, views: RuleViews[S, F]) -> list[str]:
        """Its head, during a session."""
        return []

    def at_a_glance(self, views: RuleViews[S, F]) -> list[str]:
        """What a player must weigh to choose in an adventure, such as the dice."""
        return []

    def tracker_notes(self, views: RuleViews[S, F], who: FigureView) -> list[str]:
        """What follows a character's name, such as their HP."""
        return []

    def tracker_steps(self, views: RuleViews[S, F]) -> list[Step]:
        """Its last row, during a session."""
        return []

    # Panels

    def sheet(self, views: RuleViews[S, F], who: FigureView) -> SheetPart:
        return SheetPart()

    def sheet_fields(self, views: RuleViews[S, F], npc: bool, value: str = "") -> SheetFields:
        """Where a sheet is typed in a form, which opens with `value`."""
        return SheetFields(stats=None, skills=None)

    def memories(self, views: RuleViews[S, F]) -> list[str]:
        """What the viewer's own characters remember, for their journal, as plain text."""
        return []

    def ways_to_join(self) -> list[Step]:
        """Besides a ready-made character and the form."""
        return []

    def sheet_text(self, views: RuleViews[S, F], who: FigureView) -> str:
        """A sheet as it would be typed there."""
        return ""

    def gm_controls(self, views: RuleViews[S, F], table: TableView) -> GMControls:
        """During a session."""
        return GMControls()

    def player_controls(self, views: RuleViews[S, F], table: TableView) -> PlayerControls:
        """For anyone's For you panel. `table.own` is empty for someone with no character."""
        return PlayerControls()

    def suggestions(self, views: RuleViews[S, F], option: SheetOption, character: str | None) -> list[str]:
        """For an option of a shared command, given the character that the command names so far."""
        return []


AnyPresenter = Presenter[Any, Any, Any]
"""For a list of games, which can say nothing of their types."""
