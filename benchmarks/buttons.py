"""The same three games, with today's defaults, as players press them. Only the GM types."""

import asyncio
from dataclasses import dataclass
from itertools import cycle
from time import perf_counter

from benchmarks.games import DELTA, ESCALATION, SCRIPTS, SEATS, Step
from benchmarks.venues import PATIENCE_UNDER_LOAD, Table, Venue


@dataclass(frozen=True)
class Presses:
    """One move. Its first control is on the table's newest card, and each of the others is in the answer before it."""

    seat: int
    labels: list[str]
    """How each button or entry of a menu begins."""


_CONTEST, *_ = SCRIPTS["bid"].cycle
*_, _REST = SCRIPTS["plan"].cycle

OPENINGS = {"roll": ESCALATION, "bid": DELTA, "plan": [*SCRIPTS["plan"].opening, *SCRIPTS["plan"].cycle]}
CYCLES: dict[str, list[Step | Presses]] = {
    "roll": [Presses(seat, ["Roll", "DEX", "Free"]) for seat in range(1, SEATS)],
    "bid": [_CONTEST, Presses(1, ["Bid", "Stealth"]), Presses(2, ["Bid", "Listening"])],
    "plan": [
        Presses(1, ["Plan", "Goblin 1"]),
        *(Presses(seat, ["Same again"]) for seat in (2, 3, 4, 0)),
        _REST,
    ],
}


class ButtonTable(Table):
    def __init__(self, venue: Venue, kind: str, pace: float = 0, number: int = 0) -> None:
        """`pace` is the least time, in seconds, from one press or command to the next.

        Tables of one kind with different numbers open at different points of their cycle, so that they are not in step.
        """
        super().__init__(venue, kind)
        self.slowest = 0.0
        """The longest wait so far, in seconds, from a press or a command to its answer and any card that it brought."""
        self._pace = pace
        self._head_start = number % len(CYCLES[kind])
        self._pressed_at = 0.0
        self._moves = cycle(CYCLES[kind])

    async def open(self) -> None:
        await self.send_all(OPENINGS[self.kind])
        await self._told()
        for _ in range(self._head_start):
            await self.move()

    async def move(self) -> tuple[str, float]:
        """The kind of game, and the seconds from the move's first press until the table has been told."""
        start = perf_counter()
        move = next(self._moves)
        if isinstance(move, Presses):
            await self._make(move)
        else:
            await self._wait_for_the_pace()
            await self.send(move)
        await self._told()
        self._note_the_wait()
        return self.kind, perf_counter() - start

    async def _make(self, move: Presses) -> None:
        self.venue.sent += 1
        server, person = self.venue.server, self.people[move.seat]
        *_, message = (each for each in server.offering(self.channel, None, move.labels[0]) if not each["pinned"])
        for label in move.labels:
            await self._wait_for_the_pace()
            message = await server.press(person, message, label).answer(PATIENCE_UNDER_LOAD)
            self._note_the_wait()

    async def _told(self) -> None:
        """Wait until every new message of this game has been posted."""
        unsent = (
            "SELECT count(*) FROM cards JOIN games ON games.id = game"
            f" WHERE channel = {self.channel.id} AND retry IS NOT NULL AND message IS NULL"
        )
        while self.venue.query(unsent):  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    async def _wait_for_the_pace(self) -> None:
        await asyncio.sleep(self._pressed_at + self._pace - perf_counter())
        self._pressed_at = perf_counter()

    def _note_the_wait(self) -> None:
        self.slowest = max(self.slowest, perf_counter() - self._pressed_at)
