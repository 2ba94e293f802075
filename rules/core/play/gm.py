"""Whoever is the GM: a person, or in an adventure the bot. Rules ask `viewer.gm` what it does, never which it is."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal

from rules.core.saved.events import GM
from rules.core.saved.seats import NO_GM, Adventure, Seat, Table
from rules.core.saved.story import Story
from rules.core.words.refusals import Refusal

Keeper = Literal["GM", "host"]


class GameMaster(ABC):
    keeper: ClassVar[Keeper]
    """Who looks after the table: undoes, goes on without the silent, and ends the game."""
    leads: ClassVar[bool]
    """Whether they say what happens next, and when. If not, the pack does, and is played on within each move."""
    improvises: ClassVar[bool]
    """Whether play can go beyond the pack: other characters, rolls that nobody called for, a price for a roll."""
    gives_rulings: ClassVar[bool]
    """Whether they decide what the rules leave open: a request, a skill's fit, a fight that nobody is winning."""
    narrates: ClassVar[bool]
    """Whether they put results into words of their own. If not, the pack's words are all the story."""

    def __init__(self, table: Table) -> None:
        self._table = table

    @property
    def host(self) -> Seat | None:
        """The player who looks after the table, if the GM does not."""
        return None

    @abstractmethod
    def refusal(self) -> Refusal:
        """What to say to a player who tries what only the GM can do."""

    @abstractmethod
    def put_in_charge(self, importer: Seat) -> None:
        """Make whoever imports a game its keeper."""

    def is_seated_soundly(self) -> bool:
        """Whether the GM's seats in an imported game could have come from play."""
        return all(seat.present for seat in self._table.seats.values() if seat.gm)

    @abstractmethod
    def may_be_replaced(self) -> None:
        """Refuse, if the GM's seat cannot be given or shared."""

    @abstractmethod
    def hand_over_secrets(self, story: Story) -> None:
        """Let the keeper have the whole game as a file, or refuse."""

    @abstractmethod
    def may_play_on(self) -> None:
        """Refuse, if the game cannot be resumed or undone with this GM."""


class PersonGM(GameMaster):
    """A GM who is one person, several, or for a while nobody."""

    keeper = "GM"
    leads = True
    improvises = True
    gives_rulings = True
    narrates = True

    def refusal(self) -> Refusal:
        if not self._table.holders(GM):
            return Refusal(f"Only the GM can do that. {NO_GM}")
        return Refusal("Only the GM can do that.")

    def put_in_charge(self, importer: Seat) -> None:
        importer.appoint()

    def may_be_replaced(self) -> None:
        """Refuse nothing: a person's seat can always be given or shared."""

    def hand_over_secrets(self, story: Story) -> None:
        """Refuse nothing, since the secrets are the GM's own."""

    def may_play_on(self) -> None:
        """Refuse nothing: a game with a person as its GM can always go on."""


class BotGM(GameMaster):
    """The GM of an adventure. Its turn is played by `rules.packs.playing.directing`."""

    keeper = "host"
    leads = False
    improvises = False
    gives_rulings = False
    narrates = False

    def __init__(self, table: Table, adventure: Adventure) -> None:
        super().__init__(table)
        self._adventure = adventure

    @property
    def host(self) -> Seat | None:
        return self._table.seats.get(self._adventure.host)

    def refusal(self) -> Refusal:
        return Refusal("Only the GM can do that, and in an adventure I am the GM. Its host has the Host button.")

    def put_in_charge(self, importer: Seat) -> None:
        self._adventure.host = importer.id

    def is_seated_soundly(self) -> bool:
        gms = [(seat.id, seat.person) for seat in self._table.seats.values() if seat.gm]
        return super().is_seated_soundly() and gms == [(self._adventure.bot, None)]

    def may_be_replaced(self) -> None:
        raise Refusal("In an adventure I am the GM. Its host can take the seat from me, under Host.")

    def hand_over_secrets(self, story: Story) -> None:
        if not self._table.ended and story.ending is None:
            raise Refusal(
                "The file holds the adventure's secrets, and you are playing it. "
                "Export it once it has ended. In a server, you can also take the GM's seat, under Host."
            )
        self._adventure.exported = True

    def may_play_on(self) -> None:
        if self._adventure.exported:
            raise Refusal(
                "This adventure has been exported with its secrets, so it goes on only with a person as its GM. "
                "In a server, take the GM's seat first, under Host."
            )


def gm_of(table: Table) -> GameMaster:
    return BotGM(table, table.adventure) if table.adventure else PersonGM(table)
