"""Looking through all of a person's games, since a direct message does not say which it is for."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pydantic import ValidationError

from bot.games.views import TableViews
from bot.interactions.services import Services
from bot.interactions.turns import LARGE
from bot.moves.saving import NoGame, Where
from rules.core.refusals import Refusal
from rules.core.seats import Person

log = logging.getLogger(__name__)

MOST = 8 * 2**20
"""Bytes of state, between several games."""


@contextmanager
def _unless_broken(game: int) -> Iterator[None]:
    """One game that cannot be read must not keep a person from their others."""
    try:
        with suppress(NoGame):
            yield
    except ValidationError:
        log.error("Game %s cannot be read, and is left out of direct messages", game)


async def sizes_of_games(services: Services, person: Person, awaited: bool) -> dict[int, int]:
    """The open games at which someone is present. Anyone can import a file, so a seat in one is not enough."""
    sizes = {}
    for game in await services.store.journal.games_of(person.id, awaited):
        with _unless_broken(game):
            saved = await services.moves.load(Where(game))
            seat = services.catalogue.game(saved).seat_of(person)
            if saved.open and seat and seat.present and not seat.imported:
                sizes[game] = len(saved.snapshot)
    return sizes


class Survey:
    """One interaction's. Only one at a time holds games that are large between them, and it does so until `end`."""

    def __init__(self, services: Services, person: Person) -> None:
        self._services = services
        self._person = person
        self._holds_large = False

    async def games(self, awaited: bool) -> list[TableViews]:
        services = self._services
        sizes = await sizes_of_games(services, self._person, awaited)
        total = sum(sizes.values())
        if total > MOST and len(sizes) > 1:
            raise Refusal("Your games are too large for me to look through from here. Use the game's own channel.")
        if total >= LARGE and not self._holds_large:
            await services.large_survey.acquire()
            self._holds_large = True
        found = []
        for game in sizes:
            with _unless_broken(game):
                saved = await services.moves.load(Where(game))
                found.append(services.catalogue.views(saved, self._person))
        return found

    def end(self) -> None:
        if self._holds_large:
            self._holds_large = False
            self._services.large_survey.release()
