"""Escalation, as the shared cards and panels reach it."""

from bot.escalation import recap, sheet, tracker, wording
from bot.escalation.fights import card as round_card
from bot.escalation.gm import calls, pacing, panel
from bot.escalation.learning import tables, tutorial
from bot.escalation.rolls import commands, consequences, outcomes
from bot.escalation.rolls.panel import ROLL, roll_for
from bot.escalation.rolls.turns import HOLD_BACK
from bot.escalation.signatures import EscalationViews
from bot.games.presenter import (
    Advice,
    CardLook,
    GMControls,
    NewsLook,
    PlayerControls,
    Presenter,
    SheetPart,
    TrackerPart,
    Vocabulary,
)
from bot.games.tutorials import Lessons
from bot.table.history.undo import undo_move
from bot.ui import Colour, Step
from bot.ui.fields import SheetFields
from rules.campaign.views import CardView, FigureView, TableView, status_view
from rules.core.saved.events import Event, Record, events_of
from rules.core.words.text import Words
from rules.escalation.events import Asked, EscalationEvent, Rolled
from rules.escalation.fight_events import Struck
from rules.escalation.fights.views import skirmish_view
from rules.escalation.prospects import call_prospects_view
from rules.escalation.state import Escalation, Hero
from rules.escalation.system import ESCALATION
from rules.escalation.views import dice_view


class EscalationPresenter(Presenter[Escalation, Hero, EscalationEvent]):
    system = ESCALATION
    title = "Escalation"
    pitch = "Read one of two climbing dice, add a stat, and aim for 6."
    cogs = (commands.Rolls, commands.OppositionRolls, pacing.Pacing, calls.Positions, calls.Calls)
    lessons = Lessons(
        package="bot.escalation.learning",
        credit="After “A ‘Diceless’ Idea”, Telling Stories Together (2017).",
        tables=tables.tables,
        plot=tutorial.plot,
        standing=tutorial.standing,
    )
    vocabulary = Vocabulary(
        party="Heroes and their Hero Points", test="roll", gm_moves="calls for rolls, your own rolls and de-escalation"
    )
    chart = recap.CHART

    # Events

    def words(self, event: EscalationEvent) -> str:
        return wording.words(event)

    def story_line(self, event: Event, attempt: Words | None) -> str:
        return recap.story_line(event, attempt) or self.line(event)

    def news_look(self, records: list[Record]) -> NewsLook:
        """The dice after a roll, and the colour of its outcome if only one character rolled."""
        rolls = events_of(records, Rolled)
        naming = consequences.news_steps(records)
        if not rolls:
            return NewsLook(steps=naming)
        alone = all(roll.who == rolls[-1].who for roll in rolls)
        closing = [f"Now: {wording.both_dice(pacing.dice_after(records))}"]
        if events_of(records, Struck):
            closing = []  # The round's card has the dice.
        return NewsLook(
            colour=wording.look_of(rolls[-1].band, rolls[-1].by_a_foe).colour if alone else Colour.PLAIN,
            closing=closing,
            steps=naming,
        )

    # Cards. Each is a call for a roll, or a fight's round.

    def card_look(self, card: CardView) -> CardLook:
        if round_card.is_round(card):
            return round_card.look(card)
        how = "Press **Roll**. You see each outcome before you commit."
        return CardLook("🎲 Call for a roll", [ROLL], how, at_deadline="The call lapses")

    def card_story(self, card: CardView) -> list[str]:
        """What has happened on a card. Once a call is answered, its rolls say who rolled what."""
        if card.stage == "done" and isinstance(card.opening, Asked):
            return [*wording.task_lines(card.opening), *self.lines(card.told[1:])]
        return self.lines(card.told)

    def card_standing(self, views: EscalationViews, card: CardView) -> list[str]:
        if round_card.is_round(card):
            return round_card.standing(views)
        if card.of_the_story:
            return [wording.both_dice(views.get(dice_view).dice)]
        return outcomes.going_next(views.get(call_prospects_view, card.id))

    # Next steps

    def onward(self, views: EscalationViews, cards: list[CardView]) -> list[Step]:
        """The Roll button, which an adventure offers only while a roll is called for."""
        if any(map(round_card.is_round, cards)):
            return [ROLL, HOLD_BACK]
        if not cards and not views.get(status_view).gm_improvises:
            return []
        return [ROLL]

    def idle_advice(self, views: EscalationViews) -> Advice:
        return Advice("Say what you do, and press **Roll** when it matters.", [ROLL])

    def handy_commands(self, views: EscalationViews, table: TableView) -> list[str]:
        if not table.gm:
            return ["roll"]
        if views.get(skirmish_view):
            return ["gm roll", "gm hp", "combat end"]
        return ["gm ask", "gm roll", "scene start"]

    # The tracker

    def tracker(self, views: EscalationViews) -> TrackerPart:
        return TrackerPart(tracker.head(views), pacing.lowering(views))

    def tracker_notes(self, views: EscalationViews, who: FigureView) -> list[str]:
        return tracker.notes(views, who)

    # Panels

    def sheet(self, views: EscalationViews, who: FigureView) -> SheetPart:
        return SheetPart(sheet.lines(views, who), [roll_for(who, "Roll")])

    def sheet_fields(self, views: EscalationViews, npc: bool, value: str = "") -> SheetFields:
        return sheet.fields(views, npc, value)

    def sheet_text(self, views: EscalationViews, who: FigureView) -> str:
        return sheet.as_typed(views, who)

    def gm_controls(self, views: EscalationViews, table: TableView) -> GMControls:
        return panel.gm_controls(views, table)

    def player_controls(self, views: EscalationViews, table: TableView) -> PlayerControls:
        if not table.gm_improvises:
            return PlayerControls()
        return PlayerControls(more=[*consequences.menu_steps(views), Step("Take back my roll", undo_move.route())])


PRESENTER = EscalationPresenter()
