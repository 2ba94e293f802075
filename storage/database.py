"""What the two databases have in common."""

from collections.abc import Sequence
from typing import Any, Protocol

Statement = tuple[str, Sequence[Any]]
"""SQL with $1-style parameters, and their values."""

DatabaseRow = Sequence[Any]


class Unavailable(Exception):
    """The database could not be opened, read or written. The message is fit for a log: it holds no password."""


class Conflict(Exception):
    """A constraint refused a transaction: someone else got there first."""


class Database(Protocol):
    shared: bool
    """Whether other processes may be writing too."""

    async def notes(self) -> dict[str, str]:
        """The notes in the `meta` table, which every schema has. A new database has none."""

    async def migrate(self) -> None:
        """Bring the tables up to date, wholly or not at all."""

    async def fetch(self, sql: str, *values: Any) -> list[DatabaseRow]:
        """Run one statement, as a transaction of its own."""

    async def look_up(self, sql: str, *values: Any) -> list[DatabaseRow]:
        """Read a few rows through an index. It waits for no write, and may not let other tasks run."""

    async def transact(self, statements: Sequence[Statement]) -> None:
        """Run statements as one durable transaction: all of them, or none."""

    async def scrub(self) -> None:
        """Clear what was just erased out of the database's own side files, where that is ours to do.

        If a backup is reading them, that happens as soon as it has finished.
        """

    async def compact(self) -> None:
        """Finish the scrubs since last time, if there were any. It takes long, and play goes on meanwhile."""

    async def close(self) -> None: ...
