"""Escalation, as the shared cards and panels reach it."""

from bot.escalation import recap, sheet, tracker, wording
from bot.escalation.gm import calls, pacing, panel, positions
from bot.escalation.learning import tables, tutorial
from bot.escalation.rolls import commands, consequences
from bot.escalation.rolls.panel import ROLL, roll_for
from bot.escalation.signatures import EscalationViews
from bot.games.presenter import Advice, GMControls, PlayerControls, Presenter, SheetPart, TallyWords
from bot.games.tutorials import Lessons
from bot.table.history.undo import undo_move
from bot.ui import Colour, Step
from bot.ui.fields import SheetFields
from rules.campaign.views import CardView, FigureView, TableView, status_view
from rules.core.saved.events import Event, Record, events_of
from rules.core.words.text import Words
from rules.escalation.events import EscalationEvent, Rolled
from rules.escalation.state import Escalation, Hero
from rules.escalation.system import ESCALATION
from rules.escalation.views import dice_view


class EscalationPresenter(Presenter[Escalation, Hero, EscalationEvent]):
    system = ESCALATION
    title = "Escalation"
    pitch = "Read one of two climbing dice, add a stat, and aim for 6."
    cogs = (commands.Rolls, commands.OppositionRolls, pacing.Pacing, positions.Positions, calls.Calls)
    lessons = Lessons(
        package="bot.escalation.learning",
        credit="After “A ‘Diceless’ Idea”, Telling Stories Together (2017).",
        tables=tables.tables,
        plot=tutorial.plot,
        standing=tutorial.standing,
    )
    party_heading = "Heroes and their Hero Points"
    gm_moves = "calls for rolls, your own rolls and de-escalation"
    tally_words = TallyWords(test="roll", spent="Points spent")
    chart = recap.CHART

    # Events

    def words(self, event: EscalationEvent) -> str:
        return wording.words(event)

    def story_line(self, event: Event, attempt: Words | None) -> str:
        return recap.story_line(event, attempt) or self.line(event)

    def colour(self, records: list[Record]) -> Colour:
        """That of the outcome, where only one character rolled."""
        rolls = events_of(records, Rolled)
        if not rolls or any(roll.who != rolls[-1].who for roll in rolls):
            return Colour.PLAIN
        return wording.BANDS[rolls[-1].band].colour

    def after_news(self, records: list[Record]) -> list[str]:
        if not events_of(records, Rolled):
            return []
        return [f"Now: {wording.both_dice(pacing.dice_after(records))}", *pacing.nudge_lines(records)]

    def news_steps(self, records: list[Record]) -> list[Step]:
        return [*consequences.news_steps(records), *pacing.nudge_steps(records)]

    # Cards. The only one is the call for a roll.

    def card_title(self, card: CardView) -> str:
        return "🎲 Call for a roll"

    def deadline_words(self, card: CardView) -> str:
        return "The call lapses"

    def answers(self, card: CardView) -> list[Step]:
        return [ROLL]

    def how_to_answer(self, card: CardView) -> str:
        return "Press **Roll**. You see each outcome before you commit."

    # Next steps

    def onward(self, views: EscalationViews, cards: list[CardView]) -> list[Step]:
        """In an adventure there is no roll but those that are called for."""
        if not cards and views.get(status_view).adventure:
            return []
        return [ROLL]

    def idle_advice(self, views: EscalationViews) -> Advice:
        return Advice("Say what you do, and press **Roll** when it matters.", [ROLL])

    # The tracker

    def tracker_lines(self, views: EscalationViews) -> list[str]:
        return tracker.head(views)

    def at_a_glance(self, views: EscalationViews) -> list[str]:
        return [wording.both_dice(views.get(dice_view).dice)]

    def tracker_notes(self, views: EscalationViews, who: FigureView) -> list[str]:
        return tracker.notes(views, who)

    def tracker_steps(self, views: EscalationViews) -> list[Step]:
        return pacing.lowering(views)

    # Panels

    def sheet(self, views: EscalationViews, who: FigureView) -> SheetPart:
        return SheetPart(sheet.lines(views, who), [roll_for(who, "Roll")])

    def sheet_fields(self, views: EscalationViews, npc: bool, value: str = "") -> SheetFields:
        return sheet.fields(views, value)

    def sheet_text(self, views: EscalationViews, who: FigureView) -> str:
        return sheet.as_typed(views, who)

    def gm_controls(self, views: EscalationViews, table: TableView) -> GMControls:
        return panel.gm_controls(views, table)

    def player_controls(self, views: EscalationViews, table: TableView) -> PlayerControls:
        if table.adventure:
            return PlayerControls()
        return PlayerControls(more=[*consequences.menu_steps(views), Step("Take back my roll", undo_move.route())])


PRESENTER = EscalationPresenter()
