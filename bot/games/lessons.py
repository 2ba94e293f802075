"""What a game teaches: its rules by topic, and a solo adventure."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from bot.games.story import Plot, Story
from bot.games.views import Views
from rules.core.system import E, F, S


@dataclass(frozen=True)
class Lessons(Generic[S, F, E]):
    package: str
    """It holds `topics.toml`, a list of `[[topic]]`, and `tutorial.toml`, the words of the adventure."""
    credit: str
    """Whose game it is."""
    tables: Callable[[], Mapping[str, str]]
    """Those that topics quote by a name in braces."""
    plot: Callable[[Story[S, F, E]], Plot]
    standing: Callable[[Views[S, F]], list[str]]
    """How the adventure's hero stands, shown above each choice."""
