"""Which private notices each person has been shown, in an answer or a direct message, so that none is shown twice."""

from collections.abc import Callable

from cachetools import LRUCache

from rules.core.saved.events import Event, Record

REMEMBERED = 2000
MOST_NOTICES = 50


class ShownNotices:
    """Those since each person's last move, in words. After a restart, they are merely shown once more."""

    def __init__(self) -> None:
        self._shown: LRUCache[tuple[int, int], list[str]] = LRUCache(REMEMBERED)

    def unseen(self, game: int, person: int, waiting: list[Record], word: Callable[[Event], str]) -> list[Record]:
        """The waiting notices that a person has not been shown. The same words a second time are news again."""
        shown = list(self._shown.get((game, person), []))
        if not shown:
            return waiting
        unseen = []
        for record in waiting:
            notice = word(record.event)
            if notice in shown:
                shown.remove(notice)
            else:
                unseen.append(record)
        for lapsed in shown:
            self._shown[game, person].remove(lapsed)
        return unseen

    def add(self, game: int, person: int, notices: list[str]) -> None:
        self.replace(game, person, [*self._shown.get((game, person), []), *notices])

    def replace(self, game: int, person: int, notices: list[str]) -> None:
        if notices:
            self._shown[game, person] = notices[-MOST_NOTICES:]
        else:
            self._shown.pop((game, person), None)
