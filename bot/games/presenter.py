"""What a game must provide to be played in Discord. The shared cards and panels reach a game only through this."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, cast

from discord.ext import commands

from bot.games import wording
from bot.games.rule_views import RuleViews
from bot.games.tutorials import Lessons
from bot.ui import Colour, Row, Step, escape, joined, minus
from bot.ui.canvas import Ink, Shape
from bot.ui.fields import SheetFields
from rules.campaign.recap.course import Series
from rules.campaign.views import CardView, FigureView, TableView
from rules.core.play.system import E, F, S, System
from rules.core.saved.events import Event, Record
from rules.core.saved.table_events import TableEvent, Undone
from rules.core.words.text import Words


@dataclass(frozen=True)
class MarkLook:
    """How one kind of mark is drawn. Each has its own shape, for those who cannot tell the colours apart."""

    label: str
    shape: Shape
    ink: Ink


@dataclass(frozen=True)
class ChartLook:
    title: str = "The session"
    summary: str = "peak {peak}, last {last}"
    """Of one line, from any of `peak`, `last` and `most`."""
    floor: int = 0
    """The foot of the scale."""
    marks: dict[str, MarkLook] = field(default_factory=dict)
    """By `Mark.kind`."""

    def summed_up(self, line: Series) -> str:
        return self.summary.format(peak=line.peak, last=minus(line.last.value), most=line.last.most)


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
class Vocabulary:
    """What the shared screens call a game's things."""

    party: str = "Party"
    """The tracker's heading for the player characters."""
    test: str = "test"
    spent: str = "Points spent"
    """What a recap totals for each character."""
    gm_moves: str = "the usual moves"
    """Completes "**GM** has …"."""
    direct_hint: str = ""
    """What a plain direct message can do in this game."""


@dataclass(frozen=True)
class NewsLook:
    """What a game adds to a move's news."""

    colour: Colour = Colour.PLAIN
    closing: list[str] = field(default_factory=list)
    """Lines to end it with, where a person is the GM."""
    steps: list[Step] = field(default_factory=list)
    """Buttons to go first under it at such a table. Any that a row cannot hold are left out."""


@dataclass(frozen=True)
class CardLook:
    """What a card is called, and how it is answered while it waits."""

    title: str = "⏳ Waiting"
    answers: list[Step] = field(default_factory=list)
    how_to_answer: str = "The newest card says what is wanted."
    at_deadline: str = "Defaults are taken"
    """What happens then. The time follows."""
    awaited: str = ""
    """What it waits for, if not the people who have yet to answer."""
    shortcuts: list[Step] = field(default_factory=list)
    """Answers of one tap, for an adventure, where the pack has said what fits."""
    called: str = ""
    """What a sentence calls it, where the title is someone's name for a place, and so may be a plural."""

    @property
    def subject(self) -> str:
        """Begins "… is waiting"."""
        return self.called or self.title

    def waiting_for(self, card: CardView) -> str:
        """Completes "Waiting for …"."""
        return self.awaited or joined([escape(each.name) for each in card.awaited if not each.answered], most=20)


@dataclass(frozen=True)
class Aftermath:
    """What can still be done about a card's results."""

    steps: list[Step] = field(default_factory=list)
    """The buttons under them, once the card is done."""
    chances: list[SecondChance] = field(default_factory=list)
    """Who could still change them."""


@dataclass(frozen=True)
class TrackerPart:
    lines: list[str] = field(default_factory=list)
    """The tracker's head."""
    steps: list[Step] = field(default_factory=list)
    """Its last row, where a person is the GM."""


class Presenter(ABC, Generic[S, F, E]):
    """Turns one game's events and views into words and buttons.

    Only `system`, `title`, `pitch` and `words` must be given. The rest suit a game with no such feature.
    """

    system: System[S, F, E]
    title: str
    """As a heading or a button names it."""
    pitch: str
    """How it plays, in a line."""
    cogs: Sequence[type[commands.Cog]] = ()
    lessons: Lessons[S, F, E] | None = None
    vocabulary = Vocabulary()
    chart = ChartLook()

    # Events

    @abstractmethod
    def words(self, event: E) -> str:
        """One of the game's events as Markdown, of one or more lines. It is empty if the event needs no telling."""

    def line(self, event: Event) -> str:
        """Any event in words, whether it is the game's own or the table's."""
        if not isinstance(event, TableEvent):
            return self.words(cast("E", event))
        if isinstance(event, Undone):
            return wording.undone(event, self.lines(event.events))
        return wording.words(event)

    def lines(self, records: Iterable[Record]) -> list[str]:
        texts = (self.line(record.event) for record in records)
        return [text for text in texts if text]

    def story_line(self, event: Event, attempt: Words | None) -> str:
        """An event's line in a recap: with what was being attempted, and without the working."""
        return self.line(event)

    def news_look(self, records: list[Record]) -> NewsLook:
        return NewsLook()

    # Cards. Their views are those of the whole table.

    def card_look(self, card: CardView) -> CardLook:
        return CardLook()

    def card_story(self, card: CardView) -> list[str]:
        """What has happened on a card."""
        return self.lines(card.told)

    def card_standing(self, views: RuleViews[S, F], card: CardView) -> list[str]:
        """What players must weigh to answer a waiting card: one of the game's, or a choice in the story."""
        return []

    def aftermath(self, views: RuleViews[S, F], card: CardView) -> Aftermath:
        return Aftermath()

    # Next steps. They depend only on what the whole table knows.

    def onward(self, views: RuleViews[S, F], cards: list[CardView]) -> list[Step]:
        """The buttons for the likeliest next step, during a session with these cards waiting."""
        return []

    def between_sessions(self) -> list[Step]:
        """The buttons for what players can do between sessions."""
        return []

    def idle_advice(self, views: RuleViews[S, F]) -> Advice:
        """What Help tells a player when the table waits on nothing."""
        return Advice("Say what you do.")

    def handy_commands(self, views: RuleViews[S, F], table: TableView) -> list[str]:
        """The names of the two or three commands that a player or the GM most needs from this game just now."""
        return []

    # The tracker

    def tracker(self, views: RuleViews[S, F]) -> TrackerPart:
        """During a session."""
        return TrackerPart()

    def tracker_notes(self, views: RuleViews[S, F], who: FigureView) -> list[str]:
        """What follows a character's name on the tracker, such as their HP."""
        return []

    # Panels

    def sheet(self, views: RuleViews[S, F], who: FigureView) -> SheetPart:
        return SheetPart()

    def sheet_fields(self, views: RuleViews[S, F], npc: bool, value: str = "") -> SheetFields:
        """The fields of a form in which a sheet is typed, which open with `value`."""
        return SheetFields(stats=None, skills=None)

    def memories(self, views: RuleViews[S, F]) -> list[str]:
        """What the viewer's own characters remember, for their journal, as plain text."""
        return []

    def ways_to_join(self) -> list[Step]:
        """Buttons for the ways to make a character, besides a ready-made one, the form and a file."""
        return []

    def sheet_text(self, views: RuleViews[S, F], who: FigureView) -> str:
        """A character's sheet as it would be typed in `sheet_fields`."""
        return ""

    def gm_controls(self, views: RuleViews[S, F], table: TableView) -> GMControls:
        """The game's part of the GM's panel, during a session."""
        return GMControls()

    def player_controls(self, views: RuleViews[S, F], table: TableView) -> PlayerControls:
        """The game's part of anyone's For you panel. `table.own` is empty for someone with no character."""
        return PlayerControls()

    def suggestions(self, views: RuleViews[S, F], option: SheetOption, character: str | None) -> list[str]:
        """Names to suggest for an option of a shared command, given the character that the command names so far."""
        return []


AnyPresenter = Presenter[Any, Any, Any]
"""For a list of games, which can say nothing of their types."""
