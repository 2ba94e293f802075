"""What a person takes from one adventure to the next: the endings that they found, and their characters."""

from dataclasses import dataclass

from bot.games.views import TableViews
from bot.interactions.own_games import unless_broken
from bot.interactions.services import Services
from bot.moves import endings
from bot.moves.saving import Where
from rules.campaign.characters.survivors import Survivor, survivors_view
from rules.campaign.files import character_files
from rules.core.saved.pack import Pack
from rules.core.saved.seats import Person
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold

MOST_GAMES = 5
"""How many of a person's finished adventures, in each game, are looked through for their characters."""


@dataclass(frozen=True)
class Veteran:
    """A character who can go on, and the game that has their sheet."""

    game: int
    who: Survivor


@dataclass(frozen=True)
class EndingsFound:
    names: list[str]
    out_of: int


class Career:
    def __init__(self, services: Services, person: Person) -> None:
        self._services = services
        self._person = person

    async def endings(self, packs: list[Pack]) -> list[EndingsFound]:
        """The endings that the caller has found in each of these adventures."""
        person = self._person.id
        found = await self._services.store.endings.found_by(person)
        return [EndingsFound(endings.found_in(pack, person, found), len(endings.of_the_pack(pack))) for pack in packs]

    async def count_endings(self) -> int:
        return len(await self._services.store.endings.found_by(self._person.id))

    async def veterans(self, system: str) -> list[Veteran]:
        """The caller's characters who can go on, the last played first. Each is as their latest ending left them."""
        latest: dict[str, Veteran] = {}
        for game in await self._services.store.endings.latest_games(self._person.id, system, MOST_GAMES):
            with unless_broken(game):
                views = await self._views(game)
                for who in views.get(survivors_view):
                    latest.setdefault(fold(who.name), Veteran(game, who))
        return [each for each in latest.values() if each.who.is_alive]

    async def file_of(self, game: int, character: int) -> character_files.CharacterExport:
        """A character who is to go on, as their player would export them."""
        views = await self._views(game)
        if character not in (who.id for who in views.get(survivors_view)):
            raise Refusal("That character can no longer go on: their ending has been undone, or you left their table.")
        kept_as = views.get(character_files.portrait_to_export, character)
        portrait = await self._services.store.blobs.get(game, kept_as) if kept_as else None
        return views.get(character_files.export_character, character, portrait)

    async def _views(self, game: int) -> TableViews:
        return self._services.catalogue.views(await self._services.moves.load(Where(game)), self._person)
