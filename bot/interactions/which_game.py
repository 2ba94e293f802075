"""Telling a person's games apart, in a direct message."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.games.views import TableViews
from bot.ui import bold
from rules.campaign.views import status_view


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
        lines.append(f"{bold(labels[views.game])} in <#{views.channel}>")
    return NumberedGames(labels, lines)
