"""The Delta-System, as the shared cards and panels know it."""

from bot.delta.attention.board import Attention
from bot.delta.attention.gm import Peeking, Startling
from bot.delta.bids import card as test_card
from bot.delta.bids.commands import Bids
from bot.delta.bids.luck import LuckCommands
from bot.delta.checks.commands import Checks
from bot.delta.checks.wording import recalled
from bot.delta.feats import Feats
from bot.delta.fights import card as round_card
from bot.delta.fights.commands import Combat, Planning
from bot.delta.gear.commands import Gear
from bot.delta.learning import LESSONS
from bot.delta.magic.casting import MagicCommands
from bot.delta.scenes import Targets
from bot.delta.sheets import parts
from bot.delta.sheets.growth import Corrections, Growth
from bot.delta.sheets.guide import GUIDE
from bot.delta.signatures import DeltaViews
from bot.delta.table import controls, high_stakes, recap, tracker, wording
from bot.games.presenter import (
    Advice,
    Aftermath,
    CardLook,
    GMControls,
    NewsLook,
    PlayerControls,
    Presenter,
    SheetOption,
    SheetPart,
    TrackerPart,
    Vocabulary,
)
from bot.ui import Step
from bot.ui.fields import SheetFields
from rules.campaign.views import CardView, FigureView, TableView
from rules.core.saved.events import Event, Record
from rules.core.words.text import Words
from rules.delta.events import DeltaEvent
from rules.delta.events.checks import CheckOpened, ContestOpened, ResearchOpened
from rules.delta.gear import shop
from rules.delta.state import Character, Delta
from rules.delta.system import DELTA
from rules.delta.views.boards import memories_view
from rules.delta.views.sheets import likely_skills_view, own_sheet_view, shop_view


class DeltaPresenter(Presenter[Delta, Character, DeltaEvent]):
    system = DELTA
    title = "Delta-System"
    pitch = "Place your attention in secret. A test adds it to a skill."
    cogs = (
        Checks,
        LuckCommands,  # Before Bids, which would take any number in a direct message.
        Bids,
        Attention,
        Targets,
        Combat,
        Planning,
        MagicCommands,
        Feats,
        Gear,
        Growth,
        Startling,
        Peeking,
        Corrections,
    )
    lessons = LESSONS
    vocabulary = Vocabulary(
        spent="AP moved into Luck",
        gm_moves="checks, contests, fights and scenes",
        direct_hint=(
            "When a Delta test is open, send the AP and the skill to bid, such as `3 whip`. All else is done by button."
        ),
    )
    chart = recap.CHART

    # Events

    def words(self, event: DeltaEvent) -> str:
        return wording.words(event)

    def story_line(self, event: Event, attempt: Words | None) -> str:
        return recap.story_line(event, attempt) or self.line(event)

    def news_look(self, records: list[Record]) -> NewsLook:
        if high_stakes.is_offered(records):
            return high_stakes.OFFER
        return NewsLook(test_card.colour(records))

    # Cards. Each is a round's or a test's.

    def card_look(self, card: CardView) -> CardLook:
        return controls.card_look(card)

    def card_story(self, card: CardView) -> list[str]:
        if round_card.is_round(card):
            return self.lines(round_card.story(card))
        told = test_card.story(card)
        if card.stage == "done" and isinstance(card.opening, CheckOpened | ContestOpened | ResearchOpened):
            return [recalled(card.opening), *self.lines(told[1:])]
        return self.lines(told)

    def card_standing(self, views: DeltaViews, card: CardView) -> list[str]:
        if round_card.is_round(card):
            return round_card.standing(views, card)
        return []

    def aftermath(self, views: DeltaViews, card: CardView) -> Aftermath:
        if round_card.is_round(card):
            return Aftermath()
        return test_card.aftermath(views, card)

    # Next steps

    def onward(self, views: DeltaViews, cards: list[CardView]) -> list[Step]:
        return controls.onward(views, cards)

    def between_sessions(self) -> list[Step]:
        return [controls.GROW]

    def idle_advice(self, views: DeltaViews) -> Advice:
        return controls.idle_advice(views)

    def handy_commands(self, views: DeltaViews, table: TableView) -> list[str]:
        return controls.handy_commands(table)

    # The tracker

    def tracker(self, views: DeltaViews) -> TrackerPart:
        return TrackerPart(tracker.scene_lines(views))

    def tracker_notes(self, views: DeltaViews, who: FigureView) -> list[str]:
        return tracker.notes(views, who.id)

    # Panels

    def sheet(self, views: DeltaViews, who: FigureView) -> SheetPart:
        return parts.sheet_part(views, who.id)

    def sheet_fields(self, views: DeltaViews, npc: bool, value: str = "") -> SheetFields:
        return parts.sheet_fields(views, npc, value)

    def memories(self, views: DeltaViews) -> list[str]:
        return views.get(memories_view)

    def ways_to_join(self) -> list[Step]:
        return [GUIDE]

    def sheet_text(self, views: DeltaViews, who: FigureView) -> str:
        return views.get(own_sheet_view, who.id).outline

    def gm_controls(self, views: DeltaViews, table: TableView) -> GMControls:
        return controls.for_gm(views, table)

    def player_controls(self, views: DeltaViews, table: TableView) -> PlayerControls:
        return controls.for_player(views, table)

    def suggestions(self, views: DeltaViews, option: SheetOption, character: str | None) -> list[str]:
        if option == "skill":
            return views.get(likely_skills_view, character)
        kinds = shop.WEAPONS if option == "weapon" else shop.ARMOUR
        return [ware.label for ware in views.get(shop_view, kinds)]


PRESENTER = DeltaPresenter()
