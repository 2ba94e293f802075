"""Which Discord application a database belongs to.

Another application is in none of its servers, and would take them all to have removed the bot.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from storage.database import Database, Unavailable

OWNER = "application"
COMMANDS = "commands:"
"""With an application's id, the name of the note of its last sync. Schemas 1 to 3 have no other sign of their owner."""


@dataclass(frozen=True)
class Owner:
    """The application that means to run on a database."""

    application: int
    takes_over: bool = False
    """Whether the host has asked to move the database to it."""

    @classmethod
    def of(cls, application: int, move_to: int | None) -> "Owner":
        return cls(application, takes_over=application == move_to)

    def check(self, notes: Mapping[str, str]) -> None:
        if OWNER in notes:
            owners = [notes[OWNER]]
        else:
            owners = sorted(name.removeprefix(COMMANDS) for name in notes if name.startswith(COMMANDS))
        if self.takes_over or owners in ([], [str(self.application)]):
            return
        raise Unavailable(
            f"it has been run by Discord application {' and by '.join(owners)}, and DISCORD_TOKEN is that of"
            f" {self.application}. The games of every server that this application is not in would be erased after 30"
            " days. Use the right token, or give this bot a DATABASE_URL of its own. To give the database to this"
            f" application for good, invite it to those servers and start once with"
            f" MOVE_TO_APPLICATION={self.application}"
        )

    async def claim(self, database: Database) -> None:
        """Record this application as the owner. Of two that start together on a new database, one is refused."""
        kept = "excluded.value" if self.takes_over else "meta.value"
        sql = f"INSERT INTO meta VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = {kept}"
        await database.fetch(sql, OWNER, str(self.application))
        self.check(await database.notes())
