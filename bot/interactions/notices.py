"""Which private notices a person has already been shown. After a restart, they are merely shown once more."""

from rules.core.saved.events import Record

REMEMBERED = 2000


class ShownNotices:
    def __init__(self) -> None:
        self._shown: dict[tuple[int, int], list[Record]] = {}

    def unseen(self, game: int, person: int, waiting: list[Record]) -> list[Record]:
        """The waiting notices that a person has not been shown. They only grow, until the seat's next move."""
        shown = self._shown.get((game, person), [])
        if waiting[: len(shown)] == shown:
            return waiting[len(shown) :]
        return waiting

    def note(self, game: int, person: int, waiting: list[Record]) -> None:
        self._shown.pop((game, person), None)
        if waiting:
            self._shown[game, person] = waiting
        if len(self._shown) > REMEMBERED:
            oldest = next(iter(self._shown))
            del self._shown[oldest]
