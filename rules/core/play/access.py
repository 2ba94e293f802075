"""Declaring a move or a view, with who may use it. A game is played and looked at through nothing else."""

from collections.abc import Callable
from enum import Enum, auto
from functools import update_wrapper
from inspect import signature
from typing import Concatenate, Generic, ParamSpec, TypeVar, assert_never, cast

from rules.core.play.move import TableMove
from rules.core.play.viewer import Ref, TableViewer
from rules.core.words.refusals import Refusal

P = ParamSpec("P")
R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)
M = TypeVar("M", bound=TableMove)
M_contra = TypeVar("M_contra", bound=TableMove, contravariant=True)
V = TypeVar("V", bound=TableViewer)
V_contra = TypeVar("V_contra", bound=TableViewer, contravariant=True)


class Who(Enum):
    GM = auto()
    HOST = auto()
    """A GM, or an adventure's host. It is for looking after the table, which needs no secret."""
    MANAGER = auto()
    """As HOST, or someone who can manage the server."""
    PLAYER = auto()
    """The player of the character that its `character` argument names, or a GM."""
    SEATED = auto()
    ANYONE = auto()
    CLOCK = auto()
    """No person: a deadline, or the bot's own housekeeping."""


class _Declared(Generic[V_contra, P, R_co]):
    """A function that refuses anyone else before it runs, whoever calls it."""

    def __init__(self, function: Callable[Concatenate[V_contra, P], R_co], who: Who, deed: str) -> None:
        update_wrapper(self, function)
        self.who = who
        self._function = function
        self._deed = deed
        if who is Who.PLAYER:
            _viewer, *parameters = signature(function).parameters
            if "character" not in parameters:
                raise ValueError("What is for a character's player must take the parameter `character`")
            self._character_at = parameters.index("character")

    def __call__(self, viewer: V_contra, /, *args: P.args, **options: P.kwargs) -> R_co:
        if self.who is not Who.ANYONE:
            self._admit(viewer, args, options)
        return self._function(viewer, *args, **options)

    def _admit(self, viewer: TableViewer, args: tuple[object, ...], options: dict[str, object]) -> None:
        match self.who:
            case Who.GM:
                viewer.gm_only()
            case Who.HOST:
                viewer.gm_or_host()
            case Who.MANAGER:
                _admit_a_manager(viewer, self._deed)
            case Who.PLAYER:
                named = args[self._character_at] if len(args) > self._character_at else options.get("character")
                _admit_a_player(viewer, cast("Ref | None", named))
            case Who.SEATED:
                viewer.seated()
            case Who.CLOCK:
                if viewer.person:
                    raise Refusal("Nobody at the table can do that.")
            case Who.ANYONE:
                pass
            case _:
                assert_never(self.who)


def _admit_a_manager(viewer: TableViewer, deed: str) -> None:
    if viewer.is_gm or viewer.is_host or (viewer.person and viewer.person.manager):
        return
    raise Refusal(f"Only the {viewer.gm.keeper}, or someone with the Manage Server permission, can {deed}.")


def _admit_a_player(viewer: TableViewer, character: Ref | None) -> None:
    viewer.seated()
    if character is not None and not viewer.is_gm:
        viewer.controlled(character)


def no_invitation(viewer: TableViewer) -> Refusal:
    return Refusal(f"Seats at this table are by invitation. Its {viewer.gm.keeper} gives one with /game invite.")


class DeclaredMove(_Declared[M_contra, P, R_co]):
    """A rule that can be played. Where seats are by invitation, it adds one only for whoever looks after the table."""

    def __call__(self, move: M_contra, /, *args: P.args, **options: P.kwargs) -> R_co:
        if move.state.settings.seats == "open" or move.is_gm or move.is_host or self.who is Who.MANAGER:
            return super().__call__(move, *args, **options)
        seats = set(move.table.seats)
        result = super().__call__(move, *args, **options)
        if move.table.seats.keys() - seats:
            raise no_invitation(move)
        return result


class DeclaredView(_Declared[V_contra, P, R_co]):
    """What someone may know of one part of a game. Nothing that it does to the game is ever saved."""


class _Declaration:
    def __init__(self, who: Who, deed: str = "do that") -> None:
        """Say who may use it. `deed` completes the refusal of something that is for managers."""
        self._who = who
        self._deed = deed


class move_by(_Declaration):
    """Declare a move, as in `@move_by(Who.GM)`."""

    def __call__(self, rule: Callable[Concatenate[M, P], R]) -> DeclaredMove[M, P, R]:
        return DeclaredMove(rule, self._who, self._deed)


class view_for(_Declaration):
    """Declare a view, as in `@view_for(Who.ANYONE)`."""

    def __call__(self, view: Callable[Concatenate[V, P], R]) -> DeclaredView[V, P, R]:
        return DeclaredView(view, self._who, self._deed)
