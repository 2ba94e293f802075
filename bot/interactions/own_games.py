"""Looking through all of a person's games, since a direct message does not say which it is for."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from pydantic import ValidationError

from bot.delivery.posting import TROUBLE
from bot.games.views import TableViews
from bot.interactions.services import Services
from bot.interactions.turns import LARGE
from bot.moves.saving import NoGame, Where
from bot.ui import bold
from rules.campaign.views import status_view
from rules.core.saved.seats import Person
from rules.core.words.refusals import Refusal
from storage.journal import Saved

log = logging.getLogger(__name__)

MOST = 8 * 2**20
"""Bytes of state, between several games."""


@contextmanager
def unless_broken(game: int) -> Iterator[None]:
    """Skip a game that has gone or cannot be read, which must not keep a person from their others."""
    try:
        with suppress(NoGame):
            yield
    except ValidationError:
        log.error("Game %s cannot be read, and is left out of a list of games", game)


class OutOfSight(NoGame):
    """Raised when a direct message is for a game whose channel its sender cannot see."""

    def __init__(self, game: int) -> None:
        super().__init__(
            "As far as Discord tells me, you cannot see your game's channel, so you cannot read or play it from here. "
            "If you can, use any command there first."
        )
        self.game = game


async def is_in_sight(services: Services, person: Person, saved: Saved) -> bool:
    if saved.is_direct:
        return True  # Only the person whose direct messages they are has a seat there.
    try:
        return await services.delivery.poster.sight.sees(saved.channel, person.id)
    except TROUBLE:
        raise Refusal("Discord did not tell me whether you can see your game's channel. Please try again.") from None


async def games_of(services: Services, person: Person, awaited: bool) -> AsyncIterator[Saved]:
    """The open games at which someone is present, and whose channels they can see."""
    async for saved in seated_at(services, person, awaited):
        if await is_in_sight(services, person, saved):
            yield saved


async def seated_at(services: Services, person: Person, awaited: bool) -> AsyncIterator[Saved]:
    """The open games at which someone is present. Anyone can import a file, so a seat in one is not enough."""
    for game in await services.store.journal.games_of(person.id, awaited):
        with unless_broken(game):
            saved = await services.moves.load(Where(game))
            seat = services.catalogue.game(saved).seat_of(person)
            if saved.open and seat and seat.present and not seat.imported:
                yield saved


class OwnGames:
    """One interaction's look through a person's games. Only one at a time holds large ones, and does so until `end`."""

    def __init__(self, services: Services, person: Person) -> None:
        self._services = services
        self._person = person
        self._holds_large = False
        self._at_hand: dict[int, Saved] = {}
        """As many as are small between them, so that they need not be loaded again."""

    async def views(self, awaited: bool) -> list[TableViews]:
        services = self._services
        self._at_hand = {}
        games = []
        total = 0
        async for saved in games_of(services, self._person, awaited):
            games.append(saved.id)
            total += len(saved.snapshot)
            if total < LARGE:
                self._at_hand[saved.id] = saved
        if total > MOST and len(games) > 1:
            raise Refusal("Your games are too large for me to look through from here. Use the game's own channel.")
        if total >= LARGE and not self._holds_large:
            await services.large_own_games.acquire()
            self._holds_large = True
        if not games and not awaited:
            async for unseen in seated_at(services, self._person, awaited=False):
                raise OutOfSight(unseen.id)
        found = []
        for game in games:
            with unless_broken(game):
                saved = self._at_hand.get(game) or await services.moves.load(Where(game))
                found.append(services.catalogue.views(saved, self._person))
            if self._holds_large:
                await asyncio.sleep(0)  # Loading may not let other tables in, and decoding these is slow.
        return found

    def take(self, game: int | None) -> Saved | None:
        """Take a game that has just been looked through, if it was small enough to keep at hand."""
        return self._at_hand.pop(game or 0, None)

    def end(self) -> None:
        if self._holds_large:
            self._holds_large = False
            self._services.large_own_games.release()


@dataclass(frozen=True)
class NumberedGames:
    """A person's games, numbered, since titles can be the same and only a message's text can show a channel."""

    labels: dict[int, str]
    """By game, for a menu."""
    lines: list[str]
    """Where each of them is."""


def numbered(games: Iterable[TableViews]) -> NumberedGames:
    unique = {views.game: views for views in games}
    labels = {}
    lines = []
    for number, views in enumerate(unique.values(), 1):
        labels[views.game] = f"{views.get(status_view).title} ({number})"
        lines.append(f"{bold(labels[views.game])} in {views.place}")
    return NumberedGames(labels, lines)
