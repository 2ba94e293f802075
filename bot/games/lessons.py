"""What a game teaches: its rules by topic, and a tutorial."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from bot.games.tutorials import Playthrough, Plot
from bot.games.views import Views
from rules.core.play.system import E, F, S


@dataclass(frozen=True)
class Lessons(Generic[S, F, E]):
    package: str
    """It holds `topics.toml`, a list of `[[topic]]`, and `tutorial.toml`, the words of the tutorial."""
    credit: str
    """Whose game it is."""
    tables: Callable[[], Mapping[str, str]]
    """Those that topics quote by a name in braces."""
    plot: Callable[[Playthrough[S, F, E]], Plot]
    standing: Callable[[Views[S, F]], list[str]]
    """How the tutorial's hero stands, shown above each choice."""
