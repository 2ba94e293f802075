"""Which private notices a person has already been shown. After a restart, they are merely shown once more."""

from rules.core.events import Event

REMEMBERED = 2000


class Shown:
    def __init__(self) -> None:
        self._shown: dict[tuple[int, int], list[Event]] = {}

    def unseen(self, game: int, person: int, waiting: list[Event]) -> list[Event]:
        """A seat's notices only grow, until its next move clears them."""
        shown = self._shown.get((game, person), [])
        return waiting[len(shown) :] if waiting[: len(shown)] == shown else waiting

    def note(self, game: int, person: int, waiting: list[Event]) -> None:
        self._shown.pop((game, person), None)
        if waiting:
            self._shown[game, person] = waiting
        if len(self._shown) > REMEMBERED:
            del self._shown[next(iter(self._shown))]
