"""A whole game as a value, and the one way to change it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field, TypeAdapter

from rules.core.events import GM
from rules.core.move import AnyMove, AnyViewer, Chance, Move
from rules.core.refusals import Refusal
from rules.core.seats import Person, Table
from rules.core.text import Model, Words, clean
from rules.core.viewer import Viewer
from rules.delta import waiting
from rules.delta.state import Delta
from rules.escalation.state import Escalation

R = TypeVar("R")

FORMAT = 1
"""The shape of snapshots, events and exports. Raising it takes a migration in `Game.load`."""

System = Literal["escalation", "delta"]
AnyState = Annotated[Escalation | Delta, Field(discriminator="system")]
STATE: TypeAdapter[Escalation | Delta] = TypeAdapter(AnyState, config=Model.model_config)

Weight = Literal["public", "secret", "private", "aside"]
"""How undo sees a move. It steps back through public moves and the GM's secret ones; players' private moves go
with the public move before them; an aside changed no play, and stands."""

_QUIET = {"sealed", "bid", "planned", "reseal"}
MAX_NOTICES = 12


@dataclass(frozen=True)
class Played(Generic[R]):
    game: "Game"
    move: AnyMove
    """The mover's view of the game after the move, with its events and cards."""
    weight: Weight
    result: R


@dataclass(frozen=True)
class Game:
    """Immutable: a move decodes a fresh state, so a refusal cannot leave half a change behind."""

    snapshot: bytes
    seating: bytes

    @classmethod
    def of(cls, state: Escalation | Delta, table: Table) -> "Game":
        return cls(STATE.dump_json(state), table.model_dump_json().encode())

    @classmethod
    def load(cls, format: int, snapshot: bytes, seating: bytes) -> "Game":
        if format > FORMAT:
            raise Refusal("This game was saved by a newer Diceless. Ask whoever hosts the bot to upgrade it.")
        return cls(snapshot, seating)

    def viewer(self, person: Person | None) -> AnyViewer:
        return Viewer(STATE.validate_json(self.snapshot), Table.model_validate_json(self.seating), person)

    def apply(
        self,
        person: Person | None,
        rule: Callable[[AnyMove], R],
        chance: Chance,
        confirmed: bool = False,
        seen: AnyViewer | None = None,
    ) -> Played[R]:
        """Run one rule. With no person, the mover is the clock or the host.

        A viewer of this game that is no longer wanted can be given as `seen`, and used up, to spare decoding it again.
        """
        seen = seen or self.viewer(person)
        move: AnyMove = Move(seen.state, seen.table, person, chance, confirmed)
        was_ended, last_id = move.table.ended, move.table.last_id
        result = rule(move)
        if was_ended and move.table.ended and not move.housekeeping:
            raise Refusal("This game has ended. The GM can take it up again with /game resume.")
        if isinstance(move.state, Delta) and not move.housekeeping:
            waiting.settle(move)
        _end_proxy(move, opened=move.table.last_id != last_id)
        _post_notices(move)
        game = Game.of(move.state, move.table)
        return Played(
            game, move, "aside" if move.housekeeping or game.snapshot == self.snapshot else _weight(move), result
        )


def _weight(move: AnyMove) -> Weight:
    loud = [event for event in move.events if event.kind not in _QUIET]
    if any(event.public for event in loud):
        return "public"
    return "secret" if any(GM in event.to for event in loud) else "private"


def _end_proxy(move: AnyMove, opened: bool) -> None:
    """A GM may go on acting for a PC only while its board holds nothing that the table was not told they saw."""
    if move.table.acting:
        seat, id = move.table.acting
        who, mover = move.characters.get(id), move.seat and move.seat.id
        if opened or not who or mover == who.owner or (mover != seat and any(e.public for e in move.events)):
            move.table.acting = None


def _post_notices(move: AnyMove) -> None:
    private = [event for event in move.events if not event.public]
    for seat in move.table.seats.values():
        if seat is move.seat and move.person:
            seat.notices, seat.name, seat.imported = [], move.person.name, False
        elif seat.present and (heard := [event for event in private if seat.hears(event)]):
            seat.notices = [*seat.notices, *heard][-MAX_NOTICES:]


def new_game(system: System, gm: Person, title: str | None = None) -> Game:
    """Whoever starts a game is its GM, and session 1 is open."""
    table = Table()
    seat = table.sit(gm)
    seat.gm = True
    name = Words(text=clean(title, "A title", 80), by=seat.id) if title else Words(text=system.title(), by=0)
    return Game.of(Escalation(title=name) if system == "escalation" else Delta(title=name), table)


def playing(viewer: AnyViewer, system: type[Any]) -> None:
    """A command of the other game says which one to use."""
    if not isinstance(viewer.state, system):
        raise Refusal(f"That is for {system.NAME}, and this table plays {viewer.state.NAME}. {viewer.state.INSTEAD}")
