"""Looking through a server's games for those that a person could join."""

import asyncio
from dataclasses import dataclass

from bot.delivery.posting import TROUBLE
from bot.delivery.sight import Members
from bot.interactions.own_games import unless_broken
from bot.interactions.services import Services
from bot.interactions.turns import LARGE
from bot.moves.saving import Where
from rules.campaign.seats.invitations import VacancyView, vacancy_view
from rules.core.saved.seats import Person
from rules.core.words.refusals import Refusal

MOST_SEARCHED = 100
MOST_FOUND = 10


@dataclass(frozen=True)
class OpenTable:
    channel: int
    vacancy: VacancyView


async def _with_a_seat(services: Services, game: int, person: Person) -> OpenTable | None:
    with unless_broken(game):
        saved = await services.moves.load(Where(game))
        # A game so large takes long to decode, and has no want of players.
        if len(saved.snapshot) < LARGE and (vacancy := services.catalogue.views(saved, person).get(vacancy_view)):
            return OpenTable(saved.channel, vacancy)
    return None


async def open_tables(services: Services, guild: int, person: Person) -> list[OpenTable]:
    """The newest of a server's tables that have a seat for this person, in channels that they can see."""
    sight = services.delivery.poster.sight
    members: Members = {}
    found: list[OpenTable] = []
    for game in await services.store.open_games(guild, MOST_SEARCHED):
        table = await _with_a_seat(services, game, person)
        try:
            if table and await sight.sees_afresh(table.channel, person.id, members):
                found.append(table)
        except TROUBLE:
            raise Refusal("Discord did not tell me which channels you can see. Please try again.") from None
        if len(found) == MOST_FOUND:
            break
        await asyncio.sleep(0)  # Loading may not let other tables in.
    return found
