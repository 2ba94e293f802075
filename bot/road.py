"""The one road for a move: lock the game, load, apply, save, unlock. Speaking comes after, and is not done here."""

import json
import random
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from bot import waits
from bot.cards.posts import Announcement
from bot.ui import Step
from bot.ui.message import Payload
from bot.waits import Waits
from bot.work import Locks, now
from rules import FORMAT, Game, Person, Played, Refusal
from rules.campaign.views import waiting_view
from rules.core.events import Event
from rules.core.move import AnyMove
from storage import Conflict, Store
from storage.journal import Line, Saved, Write
from storage.outbox import TRACKER, Post

R = TypeVar("R")

EVENTS = TypeAdapter(list[Event], config=Event.model_config)
LEASE = 30
"""Seconds for which a move's posts are left to the process that saved it."""
ATTEMPTS = 25

chance = random.SystemRandom().randint


class NoGame(Refusal):
    """There is none in this channel, or the one on a button has been deleted."""


class Repeated(Refusal):
    """A move with this cause is already in the journal."""


@dataclass(frozen=True)
class Where:
    """A button knows its game; a command knows only its channel."""

    game: int | None = None
    channel: int | None = None


@dataclass(frozen=True)
class Attempt(Generic[R]):
    """A move that has been applied and not yet saved, with whatever it changes in history."""

    played: Played[R]
    undoes: Sequence[int] = ()
    redacted: Mapping[int, str] | None = None
    edits: Mapping[str, Payload] = field(default_factory=dict)


@dataclass(frozen=True)
class Moved(Generic[R]):
    played: Played[R]
    saved: Saved
    posts: list[Post]
    onward: list[Step]
    """The next steps that its cards offer."""


def game_of(saved: Saved) -> Game:
    return Game.load(saved.format, saved.snapshot, saved.seating)


def waits_of(saved: Saved) -> Waits:
    return Waits.model_validate_json(saved.timers)


class Road:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._locks = Locks()

    async def load(self, where: Where) -> Saved:
        if where.game:
            if saved := await self.store.journal.load(where.game):
                return saved
            raise NoGame("That game has been deleted.")
        for saved in await self.store.journal.in_channel(where.channel or 0):
            return saved
        raise NoGame("There is no game in this channel. Start one with /game start, or learn to play with /tutorial.")

    async def travel(
        self, where: Where, cause: str, attempt: Callable[[Saved], Awaitable[Attempt[R]]], loaded: Saved | None = None
    ) -> Moved[R]:
        """The lock only spares retries. The database decides a race, and the loser loads and applies again."""
        lock = self._locks[where.channel or where.game or 0]
        loaded = None if lock.locked() else loaded
        async with lock:
            lost = None
            for _ in range(ATTEMPTS):
                saved, loaded = loaded or await self.load(where), None
                if saved == lost:
                    raise Refusal("Another game is running in that channel. End it first, with /game end.")
                write, moved = await self._write(saved, cause, await attempt(saved))
                try:
                    await self.store.journal.save(write)
                except Conflict:
                    if await self.store.journal.has_acted(saved.id, cause):
                        raise Repeated("That has already been done.") from None
                    lost = saved
                else:
                    return moved
        raise Refusal("The table is very busy, and nothing was changed. Please try again.")

    async def found(
        self,
        place: tuple[int, int, int],
        game: Game,
        person: Person,
        rule: Callable[[AnyMove], None],
        earlier: Sequence[Line] = (),
    ) -> Moved[None]:
        """Save a new game under an id, a server and a channel, with its first move."""
        blank = Saved(*place, True, len(earlier), FORMAT, None, "{}", game.seating, game.snapshot)
        write, moved = await self._write(blank, str(blank.id), Attempt(game.apply(person, rule, chance)))
        try:
            await self.store.journal.create(write, earlier)
        except Conflict:
            raise Refusal("This channel already has a game. Start yours in a thread, or use /game end first.") from None
        return moved

    async def _write(self, saved: Saved, cause: str, attempt: Attempt[R]) -> tuple[Write, Moved[R]]:
        played, time, seq = attempt.played, now(), saved.seq + 1
        move, before, cards = played.move, waits_of(saved), waiting_view(played.move.anyone())
        change = waits.update(before, move, cards, time, by_clock=move.person is None)
        after = replace(
            saved,
            open=not move.table.ended,
            seq=seq,
            format=FORMAT,
            due=change.waits.due,
            timers=change.waits.model_dump_json(),
            seating=played.game.seating,
            snapshot=played.game.snapshot,
        )
        said = Announcement(move, cards, change, seq, saved.channel)
        bodies: list[tuple[str, Payload | None, int | None]] = [
            *((name, message.render(saved.id), None) for name, message in said.public()),
            *((name, payload, None) for name, payload in attempt.edits.items()),
            *await self._direct(saved.id, said),
        ]
        if change.retimed or any(event.public for event in move.events):
            bodies.append((TRACKER, None, None))
        posts = [
            Post(name, seq, place, json.dumps(body, ensure_ascii=False) if body else "", time + LEASE, person)
            for place, (name, body, person) in enumerate(bodies)
        ]
        events = EVENTS.dump_json(move.events, exclude_defaults=True).decode()
        line = Line(
            seq,
            cause,
            move.seat.id if move.seat else None,
            int(time),
            move.state.session,
            played.weight,
            False,
            FORMAT,
            events,
        )
        members = change.waits.members if change.waits.members != before.members else None
        write = Write(after, line, posts, members, attempt.undoes, attempt.redacted)
        return write, Moved(played, after, posts, said.onward)

    async def _direct(self, game: int, said: Announcement) -> list[tuple[str, Any, int]]:
        """Direct messages go to those who asked for them always, and by default wherever a deadline is set."""
        readers = {seat.person: seat for seat in said.readers() if seat.person}
        chosen, by_post = await self.store.notify(readers), bool(said.move.state.settings.deadline)
        return [
            (f"d{said.seq}.{seat.id}", said.direct(seat).render(game), person)
            for person, seat in readers.items()
            if {"always": True, "never": False}.get(chosen.get(person, ""), by_post)
        ]
