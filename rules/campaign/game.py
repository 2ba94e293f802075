"""A whole game as a value, and the one way to change it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from typing import Annotated, Any, Generic, Literal, Never, cast

from pydantic import ConfigDict, Field, RootModel, create_model

from rules.campaign.scenes import scene_meant
from rules.campaign.seats import absence, rooms
from rules.core.play.access import DeclaredMove, DeclaredView, M, P, R, R_co
from rules.core.play.move import Chance, E_contra, Move, TableMove
from rules.core.play.system import AnySystem, E, F, S, System, system_of
from rules.core.play.viewer import Packs, TableViewer, Viewer, no_packs
from rules.core.saved.events import EVERYONE, GM, Room
from rules.core.saved.folding import IN_A_SNAPSHOT
from rules.core.saved.format import readable
from rules.core.saved.seats import Person, Seat, Table
from rules.core.saved.state import F_co, Figure, S_co, State
from rules.core.words.refusals import Refusal
from rules.core.words.text import NOBODY, Model, Words, clean
from rules.packs.playing import adventures, directing
from rules.story import holdings, turns

Weight = Literal["public", "secret", "private", "aside"]
"""How undo sees a move. It steps back through public moves and the GM's secret ones; players' private moves go
with the public move before them; an aside is no part of play, and stands."""

MAX_NOTICES = 12
TITLE_LIMIT = 80
HAS_ENDED = "This game has ended. The GM can take it up again with /game resume."


def _any_state(systems: Iterable[AnySystem]) -> Any:
    """For pydantic: the union of these games' states, as an annotation."""
    states = reduce(or_, (system.state for system in systems))
    return Annotated[states, Field(discriminator="system")]


class _Snapshot(RootModel[State[Figure]]):
    # An error may be logged, and what it quotes could be a sealed bid.
    model_config = ConfigDict(hide_input_in_errors=True)


class Systems:
    """The games on offer. A snapshot says which of them it belongs to."""

    def __init__(self, systems: Iterable[AnySystem]) -> None:
        self.by_key = {system.key: system for system in systems}
        self.state_annotation = _any_state(self.by_key.values())
        self._snapshot = create_model("Snapshot", __base__=_Snapshot, root=(self.state_annotation, ...))

    def new_game(
        self, system: System[S, F, E], gm: Person, chance: Chance, title: str | None = None
    ) -> "Game[S, F, E]":
        """Start a game. Whoever starts it is its GM, and session 1 is open."""
        table = Table()
        seat = table.sit(gm)
        seat.gm = True
        name = Words(text=system.key.title(), by=NOBODY)
        if title:
            name = Words(text=clean(title, "A title", TITLE_LIMIT), by=seat.id)
        state = system.state(title=name)
        state.settings = state.settings.for_a_new_game()
        return Game(self, _stored(state), _stored(table), chance)

    def game_of(self, state: State[Figure], table: Table, chance: Chance) -> "TableGame":
        return Game(self, _stored(state), _stored(table), chance)

    def open_game(self, format: int, snapshot: bytes, seating: bytes, chance: Chance) -> "TableGame":
        """Open a game that was saved. Nothing is decoded until it is played or looked at."""
        readable(format)
        return Game(self, snapshot, seating, chance)

    def decode(self, snapshot: bytes) -> State[Figure]:
        return self._snapshot.model_validate_json(snapshot, context=IN_A_SNAPSHOT).root


def _stored(model: Model) -> bytes:
    return model.model_dump_json(context=IN_A_SNAPSHOT).encode()


@dataclass(frozen=True)
class Played(Generic[S_co, F_co, E_contra, R_co]):
    """What came of a move."""

    game: "Game[S_co, F_co, E_contra]"
    move: Move[S_co, F_co, E_contra]
    """The mover's view of the game after the move, with its records and cards."""
    weight: Weight
    result: R_co
    demoted: list[int]
    """The people who were at the table, or were GMs, and no longer are."""


@dataclass(frozen=True)
class Game(Generic[S_co, F_co, E_contra]):
    """A whole game, as bytes. Every move and every look decodes them afresh, so neither can change this value."""

    systems: Systems
    snapshot: bytes
    seating: bytes
    chance: Chance = field(compare=False)
    packs: Packs = field(default=no_packs, compare=False)

    def viewer(self, person: Person | None) -> Viewer[S_co, F_co]:
        """A copy of the game, as one person may see it, with the scene that they mean at hand."""
        state = self.systems.decode(self.snapshot)
        table = Table.model_validate_json(self.seating)
        viewer = Viewer(self.systems.by_key[state.system], state, table, person, self.packs)
        if viewer.is_split:
            viewer = viewer.at(scene_meant(viewer))
        return cast("Viewer[S_co, F_co]", viewer)

    def has_news_for(self, person: Person) -> bool:
        """Whether someone has private notices other than receipts, found without decoding the state."""
        seat = self.seat_of(person)
        return seat is not None and any(not record.type.receipt for record in seat.notices)

    def people_in(self, place: int) -> list[int]:
        """Those who take part in the room of a private place, found without decoding the state."""
        table = Table.model_validate_json(self.seating)
        room = table.room_at(place)
        return [seat.person for seat in table.seats.values() if seat.person and room in seat.rooms]

    def seat_of(self, person: Person) -> Seat | None:
        """Find someone's seat, without decoding the state."""
        return Table.model_validate_json(self.seating).seat_of(person)

    def look(
        self, person: Person | None, view: DeclaredView[Viewer[S_co, F_co], P, R], /, *args: P.args, **options: P.kwargs
    ) -> R:
        """Give a view, as this person may see it. With no person, it is as anyone may."""
        return view(self.viewer(person), *args, **options)

    def play(
        self,
        person: Person | None,
        rule: DeclaredMove[Move[S_co, F_co, E_contra], P, R],
        /,
        *args: P.args,
        **options: P.kwargs,
    ) -> Played[S_co, F_co, E_contra, R]:
        """Make a move, or raise its `Refusal`. With no person, it is the clock's."""
        return self.play_after(_no_check, person, rule, *args, **options)

    def play_after(
        self,
        check: Callable[[TableViewer], None],
        person: Person | None,
        rule: DeclaredMove[Move[S_co, F_co, E_contra], P, R],
        /,
        *args: P.args,
        **options: P.kwargs,
    ) -> Played[S_co, F_co, E_contra, R]:
        """Make a move as `play` does, after a `check` by which the host may refuse this game, or who sits where."""
        move = self._move(person)
        check(move)
        standing = _standing(move.table)
        try:
            result = run(move, rule, *args, **options)
        except directing.Stalled:
            move = self._move(person)
            move.stalled = True
            result = run(move, rule, *args, **options)
        _post_notices(move)
        snapshot = _stored(move.state.turned_to(EVERYONE))
        weight = _weight(move, changed=snapshot != self.snapshot)
        if weight in ("public", "secret"):
            move.table.undo_mark += 1
        game = replace(self, snapshot=snapshot, seating=_stored(move.table), packs=move.packs)
        demoted = {person for person, _ in standing - _standing(move.table)}
        return Played(game, move, weight, result, sorted(demoted))

    def _move(self, person: Person | None) -> Move[S_co, F_co, E_contra]:
        viewer = self.viewer(person)
        viewer.insider_only()
        return Move(viewer, person, self.chance)


TableGame = Game[State[Figure], Figure, Never]
"""Of any system. It takes only the moves and views that all of them have."""


def _no_check(viewer: TableViewer) -> None:
    pass


def run(move: M, rule: DeclaredMove[M, P, R], /, *args: P.args, **options: P.kwargs) -> R:
    """Play a rule, and all that follows from it, in place. A refusal leaves the move's game half changed."""
    was_ended = move.table.ended
    last_id = move.table.last_id
    result = rule(move, *args, **options)
    rooms.check_privacy(move)
    if not move.housekeeping:
        if was_ended and move.table.ended:
            raise Refusal(HAS_ENDED)
        absence.notice_return(move)
        for _ in move.each_scene():
            turns.settle(move)
            system_of(move).settle(move)
    adventures.keep_a_host(move)
    # A GM who leads picks things up after an undo or an erasure. Otherwise the pack carries on from those too.
    if not move.housekeeping or not move.gm.leads:
        for _ in move.each_scene():
            directing.direct(move)
    holdings.tell_of_unkept_clues(move)
    rooms.admit(move)
    _end_proxy(move, opened=move.table.last_id != last_id)
    return result


def _standing(table: Table) -> set[tuple[int, str]]:
    """Each person, with each thing that lets them hear more."""
    held = set()
    for seat in table.seats.values():
        if seat.person and seat.present:
            held.add((seat.person, "seat"))
        if seat.person and seat.gm:
            held.add((seat.person, "gm"))
    return held


def _weight(move: TableMove, changed: bool) -> Weight:
    """How undo sees a move. One that only says something is a step too, or undo would take back the move before."""
    if move.housekeeping:
        return "aside"
    steps = [record for record in move.records if record.type.undo_step]
    if not changed:
        steps = [record for record in steps if not record.type.outlasts_undo]
    if any(record.aloud for record in steps):
        return "public"
    if any(GM in record.to for record in steps):
        return "secret"
    return "private" if changed else "aside"


def _end_proxy(move: TableMove, opened: bool) -> None:
    """End a GM's acting for a PC, once its board may hold something that the table was not told they saw."""
    if move.table.acting is None:
        return
    gm, character = move.table.acting
    who = next((each for each in move.state.everyone() if each.id == character), None)
    mover = move.seat.id if move.seat else None
    someone_else_played = mover != gm and any(record.aloud for record in move.records)
    if opened or who is None or mover == who.owner or someone_else_played:
        move.table.acting = None


def _plays_on(move: TableMove, seat: Seat, ended: set[Room | None]) -> bool:
    """Whether a seat has a character in a scene other than those that have ended."""
    casts = (cast for scene, cast in move.state.casts().items() if scene not in ended)
    return any(who.owner == seat.id for cast in casts for who in cast.values())


def _post_notices(move: TableMove) -> None:
    private = [record for record in move.records if not record.aloud]
    ended = {record.room for record in move.records if record.type.ends_scene}
    for seat in move.table.seats.values():
        if ended and not _plays_on(move, seat, ended):
            seat.notices = [record for record in seat.notices if not record.type.passing]
        if seat is move.seat and move.person:
            seat.notices = []
            if not move.person.elsewhere:
                seat.name = move.person.name
            seat.imported = False
        elif seat.present and seat.person and private:
            heard = [record for record in private if seat.hears(record)]
            seat.notices = [*seat.notices, *heard][-MAX_NOTICES:]
