"""What a game must provide for the commands that all fights share: /combat, /gm hp and /gm rest."""

from abc import ABC, abstractmethod
from typing import Generic, Literal, TypeVar

from rules.core.play.gm import GameMaster
from rules.core.play.move import Move
from rules.core.play.viewer import Ref
from rules.core.saved.events import Event
from rules.core.saved.state import Figure, State
from rules.core.words.refusals import Refusal

S = TypeVar("S", bound=State[Figure])
F = TypeVar("F", bound=Figure)
E = TypeVar("E", bound=Event)

FightSide = Literal["party", "foes", "others"]


def no_fight(gm: GameMaster) -> Refusal:
    """What to say to someone who acts as if in a fight, when there is none."""
    if gm.leads:
        return Refusal("There is no fight on. The GM starts one with /combat start.")
    return Refusal("There is no fight on. The newest card shows what is next.")


class Fighting(ABC, Generic[S, F, E]):
    """A game's fights, from the GM's seat. An option that the game does not have is refused, not dropped."""

    @abstractmethod
    def start(self, move: Move[S, F, E], who: str | None, surprised: str | None, distance: int | None) -> None:
        """Start a fight, with everyone or with those named. If only NPCs are named, the party fights them."""

    @abstractmethod
    def add(self, move: Move[S, F, E], character: Ref, side: FightSide | None) -> None:
        """Bring someone in, or move them to another side."""

    @abstractmethod
    def remove(self, move: Move[S, F, E], character: Ref) -> None: ...

    @abstractmethod
    def end(self, move: Move[S, F, E]) -> None: ...

    @abstractmethod
    def hurt_or_heal(self, move: Move[S, F, E], character: Ref, change: int, wound: bool) -> None:
        """Hurt with a negative change, or heal with a positive one."""

    @abstractmethod
    def rest(self, move: Move[S, F, E], character: Ref, hp: int | None) -> None:
        """Heal so much, or everything."""
