"""The table as a viewer may know it, whichever game it plays."""

from dataclasses import dataclass
from typing import Any

from rules.campaign.game import System
from rules.campaign.sessions import progress, timed
from rules.core.events import Card, Event, Stage
from rules.core.move import AnyViewer
from rules.core.state import Awaited
from rules.core.viewer import Ref
from rules.delta import checks, luck, waiting
from rules.delta.state import Character, Delta, Test
from rules.delta.views.sheets import SceneView, SheetView, scene_view, sheet_view
from rules.escalation import views as escalation
from rules.escalation.state import Call
from rules.escalation.views import DiceView, HeroView


@dataclass(frozen=True)
class FigureView:
    id: int
    name: str
    group: str
    npc: bool
    hidden: bool
    player: str | None
    away: bool
    mine: bool
    note: str | None
    detail: HeroView | SheetView


@dataclass(frozen=True)
class CardView:
    """The same for every viewer."""

    id: int
    stage: Stage
    progress: str
    told: list[Event]
    awaited: list[Awaited]
    timed: bool
    """False where a deadline would only play a fight out by itself, or cut short a check in a paused round."""
    luck: bool
    stuck: bool
    """Whether a search is waiting for a new source."""

    @property
    def waiting_for(self) -> list[int]:
        return sorted({each.owner for each in self.awaited if not each.answered})


@dataclass(frozen=True)
class TableView:
    system: System
    title: str
    session: int
    in_session: bool
    ended: bool
    gms: list[str]
    gm: bool
    seated: bool
    away: bool
    figures: list[FigureView]
    cards: list[CardView]
    """Those that the table is waiting on."""
    yours: list[int]
    """Those among them that are waiting on the viewer."""
    detail: DiceView | SceneView

    @property
    def attention(self) -> bool:
        return isinstance(self.detail, SceneView) and self.detail.attention


def figure_view(viewer: AnyViewer, who: Any) -> FigureView:
    return FigureView(
        id=who.id,
        name=who.name,
        group=who.group,
        npc=who.npc,
        hidden=who.hidden,
        player=None if who.npc else viewer.table.seats[who.owner].name,
        away=not viewer.table.here(who.owner),
        mine=viewer.owns(who),
        note=who.note and who.note.text,
        detail=sheet_view(viewer, who) if isinstance(who, Character) else escalation.hero_view(viewer, who),
    )


def character_view(viewer: AnyViewer, character: Ref | None = None) -> FigureView:
    return figure_view(viewer, viewer.controlled(None) if character is None else viewer.find(character))


def editable_view(viewer: AnyViewer, character: Ref | None = None) -> FigureView:
    return figure_view(viewer, viewer.controlled(character))


def card_view(viewer: AnyViewer, card: Card) -> CardView:
    awaited: list[Awaited] = []
    if card.stage != "done":
        awaited = escalation.awaited(viewer, card) if isinstance(card, Call) else waiting.awaited(viewer, card)
    return CardView(
        id=card.id,
        stage=card.stage,
        progress=progress(card),
        told=card.told,
        awaited=awaited,
        timed=timed(viewer, card),
        luck=isinstance(card, Test)
        and any(side.score and side.score.tested for _, side in luck.chances(viewer, card.id)),
        stuck=isinstance(card, Test) and checks.stuck(card),
    )


def waiting_view(viewer: AnyViewer) -> list[CardView]:
    return (
        [] if viewer.table.ended else [card_view(viewer, card) for card in viewer.state.cards() if card.stage != "done"]
    )


def view(viewer: AnyViewer) -> TableView:
    state, seat, cards = viewer.state, viewer.seat, waiting_view(viewer)
    return TableView(
        system=state.system,
        title=state.title.text,
        session=state.session,
        in_session=state.in_session,
        ended=viewer.table.ended,
        gms=[each.name for each in viewer.table.seats.values() if each.gm],
        gm=viewer.is_gm,
        seated=viewer.present,
        away=bool(seat and not seat.present),
        figures=[figure_view(viewer, who) for who in viewer.visible()],
        cards=cards,
        yours=[card.id for card in cards if any(viewer.answers_for(owner) for owner in card.waiting_for)],
        detail=scene_view(viewer) if isinstance(state, Delta) else escalation.dice_view(viewer),
    )


def notices_view(viewer: AnyViewer) -> list[Event]:
    return [event for event in viewer.seat.notices if viewer.hears(event)] if viewer.seat else []


def settings_view(viewer: AnyViewer) -> list[tuple[str, str, str, list[str]]]:
    """Each setting's name, value, meaning and example values."""
    settings = viewer.state.settings
    return [(name, settings.shown(name), option.about, option.examples) for name, option in settings.options().items()]
