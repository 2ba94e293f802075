"""The table as a viewer may know it, whichever game it plays. Each game has its own views of the rest."""

from dataclasses import dataclass

from rules.campaign.scenes import scene_of
from rules.core.play.access import Who, view_for
from rules.core.play.finding import names_only
from rules.core.play.gm import Keeper
from rules.core.play.templates import Template
from rules.core.play.viewer import Ref, TableViewer
from rules.core.saved.events import EVERYONE, GM, Card, Event, Record, Room, Stage
from rules.core.saved.state import Awaited, Figure
from rules.core.saved.story_events import Prompted, TurnGiven


@dataclass(frozen=True)
class NoteView:
    text: str
    secret: bool


@dataclass(frozen=True)
class FigureView:
    id: int
    name: str
    group: str
    npc: bool
    hidden: bool
    owner: int
    """Their player's seat, or GM."""
    player: str | None
    away: bool
    """Whether their player is on a break, or has left."""
    mine: bool
    notes: list[NoteView]
    about: str | None
    portrait: str | None
    """The name under which the host keeps it."""


@dataclass(frozen=True)
class CardView:
    """A card and whom it waits for, which is the same for every viewer."""

    id: int
    stage: Stage
    progress: str
    told: list[Record]
    awaited: list[Awaited]
    timed: bool
    """Whether a deadline may run on it."""

    @property
    def opening(self) -> Event:
        """The card's first event, which says what kind of card it is."""
        return self.told[0].event

    @property
    def room(self) -> Room:
        return self.told[0].room or EVERYONE

    @property
    def of_the_story(self) -> bool:
        """Whether it is one of the story's own, of which the game knows nothing."""
        return self.is_prompt or self.is_turn

    @property
    def is_prompt(self) -> bool:
        return self.told[0].type is Prompted

    @property
    def is_turn(self) -> bool:
        return self.told[0].type is TurnGiven

    @property
    def waiting_for(self) -> list[int]:
        return sorted({each.owner for each in self.awaited if not each.answered})


@dataclass(frozen=True)
class StatusView:
    """Where a game stands, and the viewer's place at it."""

    system: str
    title: str
    session: int
    in_session: bool
    ended: bool
    gms: list[str]
    gm: bool
    by_post: bool
    """Whether a deadline is set."""
    seated: bool
    has_left: bool
    """Whether they have a seat, and are not in it."""
    keeper: Keeper
    gm_leads: bool
    gm_improvises: bool
    gm_narrates: bool
    """These four are as `GameMaster` describes them."""
    host: str | None
    hosting: bool
    story_over: bool
    """Whether an adventure has reached an ending."""


@dataclass(frozen=True)
class TableView(StatusView):
    figures: list[FigureView]
    on_a_break: bool
    """Whether the viewer keeps their seat, and is not waited for."""
    own: list[FigureView]
    """The PCs that the viewer is here to play, the active one first."""
    cards: list[CardView]
    """Those that the table is waiting on."""
    yours: list[CardView]
    """Those among them that are waiting on the viewer."""
    answers_for: list[int]
    """The viewer's seat, and GM if they hold that too."""


@dataclass(frozen=True)
class SettingView:
    name: str
    value: str
    about: str
    examples: list[str]


def _figure(viewer: TableViewer, who: Figure) -> FigureView:
    return FigureView(
        id=who.id,
        name=who.name,
        group=who.group,
        npc=who.npc,
        hidden=who.hidden,
        owner=who.owner,
        player=None if who.npc else viewer.table.seats[who.owner].name,
        away=not viewer.table.here(who.owner),
        mine=viewer.owns(who),
        notes=[NoteView(note.words.text, note.secret) for note in who.notes if viewer.is_gm or not note.secret],
        about=who.about.text if who.about else None,
        portrait=who.portrait.text if who.portrait else None,
    )


@view_for(Who.ANYONE)
def character_view(viewer: TableViewer, character: Ref | None = None) -> FigureView:
    """One character who is in sight; by default, the viewer's active one."""
    if character is None:
        return editable_view(viewer)
    return _figure(viewer, viewer.find(character))


@view_for(Who.PLAYER)
def editable_view(viewer: TableViewer, character: Ref | None = None) -> FigureView:
    """A character that the viewer controls; by default, their active one."""
    return _figure(viewer, viewer.controlled(character))


@view_for(Who.ANYONE)
def figures_view(viewer: TableViewer, named: Ref | None = None) -> list[FigureView]:
    """Everyone in sight, or those whom a name, a group or a list stands for."""
    found = viewer.visible() if named is None else viewer.find_all(named)
    return [_figure(viewer, who) for who in found]


@view_for(Who.ANYONE)
def speakable_view(viewer: TableViewer, typed: str) -> bool:
    """Whether the table may see these names as they were typed. A part of a name may mean one who is hidden."""
    return names_only(typed, (who.name for who in viewer.anyone().visible()))


@view_for(Who.ANYONE)
def own_view(viewer: TableViewer) -> list[FigureView]:
    """The viewer's PCs: this scene's, with the active one first, and then any others."""
    elsewhere = [who for who, _ in viewer.visible_elsewhere() if not who.npc and viewer.owns(who)]
    return [_figure(viewer, who) for who in (*viewer.own(), *elsewhere)]


@view_for(Who.ANYONE)
def pcs_elsewhere_view(viewer: TableViewer) -> list[FigureView]:
    """The PCs in other scenes, in an order that does not tell who is with whom."""
    pcs = sorted((who for who, _ in viewer.visible_elsewhere() if not who.npc), key=lambda who: who.id)
    return [_figure(viewer, who) for who in pcs]


@view_for(Who.ANYONE)
def card_view(viewer: TableViewer, card: Card) -> CardView:
    if viewer.is_split:
        viewer = viewer.at(scene_of(viewer, card.id))
    return CardView(
        id=card.id,
        stage=card.stage,
        progress=card.progress,
        told=card.told,
        awaited=[] if card.stage == "done" else viewer.awaited(card),
        timed=viewer.timed(card),
    )


@view_for(Who.ANYONE)
def waiting_view(viewer: TableViewer) -> list[CardView]:
    """The cards that the scene is waiting on."""
    if viewer.table.ended:
        return []
    return [card_view(viewer, card) for card in viewer.cards() if card.stage != "done"]


@view_for(Who.ANYONE)
def all_waiting_view(viewer: TableViewer) -> list[CardView]:
    """The cards that any scene is waiting on."""
    return [card for scene in viewer.known_scenes() for card in waiting_view(viewer.at(scene))]


@view_for(Who.ANYONE)
def results_view(viewer: TableViewer) -> list[CardView]:
    """The cards that are done, and could still change."""
    if viewer.table.ended:
        return []
    return [card_view(viewer, card) for card in viewer.cards() if card.stage == "done"]


@view_for(Who.ANYONE)
def status_view(viewer: TableViewer) -> StatusView:
    gm = viewer.gm
    return StatusView(
        system=viewer.system.key,
        title=viewer.state.title.text,
        session=viewer.state.session,
        in_session=viewer.state.in_session,
        ended=viewer.table.ended,
        gms=[seat.name for seat in viewer.table.seats.values() if seat.gm],
        gm=viewer.is_gm,
        by_post=bool(viewer.state.settings.deadline),
        seated=viewer.present,
        has_left=viewer.seat is not None and not viewer.present,
        keeper=gm.keeper,
        gm_leads=gm.leads,
        gm_improvises=gm.improvises,
        gm_narrates=gm.narrates,
        host=gm.host.name if gm.host else None,
        hosting=viewer.is_host,
        story_over=not gm.leads and viewer.state.story.ending is not None,
    )


@view_for(Who.ANYONE)
def table_view(viewer: TableViewer) -> TableView:
    cards = waiting_view(viewer)
    return TableView(
        **vars(status_view(viewer)),
        figures=figures_view(viewer),
        on_a_break=viewer.seat is not None and viewer.seat.away,
        own=[_figure(viewer, who) for who in viewer.own()] if viewer.present else [],
        cards=cards,
        yours=[card for card in cards if any(map(viewer.answers_for, card.waiting_for))],
        answers_for=list(filter(viewer.answers_for, [GM, *viewer.table.seats])),
    )


@view_for(Who.GM)
def gm_view(viewer: TableViewer) -> TableView:
    return table_view(viewer)


@view_for(Who.HOST)
def host_view(viewer: TableViewer) -> TableView:
    return table_view(viewer)


@view_for(Who.ANYONE)
def notices_view(viewer: TableViewer) -> list[Record]:
    """The private news that the viewer has been sent since their last move."""
    if viewer.seat is None:
        return []
    return [record for record in viewer.seat.notices if viewer.hears(record)]


@view_for(Who.ANYONE)
def requests_view(viewer: TableViewer) -> dict[int, Record]:
    """What players have asked of the GM, in front of the table, with no answer yet. By draft."""
    return {draft: asked for seat in viewer.table.seats.values() for draft, asked in seat.requests.items()}


@view_for(Who.ANYONE)
def settings_view(viewer: TableViewer) -> list[SettingView]:
    settings = viewer.state.settings
    return [
        SettingView(name, settings.shown(name), option.about, option.examples)
        for name, option in settings.options().items()
    ]


@view_for(Who.ANYONE)
def templates_view(viewer: TableViewer) -> list[Template]:
    return viewer.templates()


@view_for(Who.ANYONE)
def suggested_names_view(viewer: TableViewer, typed: str, names: list[str], listing: bool) -> list[str]:
    """Those of some characters' names that a text could go on to mean. With `listing`, it may name several."""
    return viewer.finder().suggestions(typed, names, listing)
