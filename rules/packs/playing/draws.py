"""A pack's draws at one table. What was drawn is kept outside the snapshots, so undo never draws again."""

from dataclasses import dataclass

from rules.core.play.access import Who, move_by, view_for
from rules.core.play.move import TableMove, any_of
from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import Draw
from rules.core.words.matching import pick


@dataclass(frozen=True)
class DrawView:
    name: str
    value: str
    others: list[str]
    """The values that were not drawn."""


def _draws(viewer: TableViewer) -> list[Draw]:
    return viewer.written_pack.draw if viewer.written_pack else []


def make(move: TableMove, kept: list[str]) -> None:
    """Draw a value for each of the pack's draws, unless one of those to be `kept` is among its values."""
    move.table.drawn = []
    for draw in _draws(move):
        possible = [value for value in draw.values if value in kept] or draw.values
        move.table.drawn.append(any_of(move.chance, possible))


@view_for(Who.GM)
def draws_view(viewer: TableViewer) -> list[DrawView]:
    seen = []
    for draw in _draws(viewer):
        value = draw.value_among(viewer.table.drawn)
        seen.append(DrawView(draw.name, value, [each for each in draw.values if each != value]))
    return seen


@move_by(Who.GM)
def change(move: TableMove, value: str) -> None:
    """Put a value in the place of the one that was drawn. What has been played stays, so nobody else can tell."""
    move.housekeeping = True
    values = ((each, each) for draw in _draws(move) for each in draw.values)
    wanted = pick(value, values, "value to draw")
    move.table.drawn = [draw.value_among([wanted, *move.table.drawn]) for draw in _draws(move)]
