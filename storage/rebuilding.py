"""Writing a SQLite database's tables afresh, in steps so short that play goes on between them.

secure_delete misses the odd copy that a row leaves when it moves between pages. VACUUM clears those, but holds up every
writer until it is done. Here each table is copied to a spare, which triggers keep up to date. The two then exchange
their pages, and the old ones are freed, which zeroes them. Each step is a transaction, so it is safe to stop anywhere.
"""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass

from storage import schema

SPARE = "spare_"
KEY_INDEX = "sqlite_autoindex_"
STEP_ROWS = 500
STEP_BYTES = 2**19
FIRST_ROW = -(2**63)


def _names(connection: sqlite3.Connection, kind: str) -> list[str]:
    return [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = ?", (kind,))]


def _from_bracket(definition: str) -> str:
    return definition[definition.index("(") :]


def _twin(name: str) -> str:
    """The spare of a table or an index. SQLite names the index of a key after its table."""
    if name.startswith(KEY_INDEX):
        return KEY_INDEX + SPARE + name.removeprefix(KEY_INDEX)
    return SPARE + name


@dataclass(frozen=True)
class _Table:
    connection: sqlite3.Connection
    name: str

    @property
    def spare(self) -> str:
        return SPARE + self.name

    def rebuild(self) -> Iterator[None]:
        columns = ", ".join(["rowid", *self._columns(self.name)])
        copy = f"INSERT OR IGNORE INTO {self.spare} ({columns}) SELECT {columns} FROM {self.name}"
        add = f"{copy} WHERE rowid = NEW.rowid;"
        remove = f"DELETE FROM {self.spare} WHERE rowid = OLD.rowid;"
        self._make_spare()
        self._follow(insert=add, update=remove + add, delete=remove)
        yield
        for stretch in self._stretches(self.name):
            self.connection.execute(f"{copy} WHERE rowid BETWEEN ? AND ?", stretch)
            yield
        # This fails if the triggers have gone, since the spare could then lack a change.
        for event in ("insert", "update", "delete"):
            self.connection.execute(f"DROP TRIGGER {self.spare}_{event}")
        self._follow(update=remove, delete=remove)  # What is erased meanwhile must not stay behind for a backup.
        self._exchange_pages()
        yield
        yield from self.discard_spare()

    def discard_spare(self) -> Iterator[None]:
        for stretch in self._stretches(self.spare):
            self.connection.execute(f"DELETE FROM {self.spare} WHERE rowid BETWEEN ? AND ?", stretch)
            yield
        drop_triggers(self.connection)
        self.connection.execute(f"DROP TABLE {self.spare}")
        yield

    def _columns(self, table: str) -> list[str]:
        return [f'"{name}"' for (name,) in self.connection.execute("SELECT name FROM pragma_table_info(?)", (table,))]

    def _make_spare(self) -> None:
        sql = "SELECT type, name, sql FROM sqlite_master WHERE tbl_name = ? AND sql IS NOT NULL ORDER BY type DESC"
        for kind, name, definition in self.connection.execute(sql, (self.name,)).fetchall():
            if kind == "table":
                self.connection.execute(f"CREATE TABLE {self.spare} {_from_bracket(definition)}")
            elif kind == "index":
                create = "CREATE UNIQUE INDEX" if definition.startswith("CREATE UNIQUE") else "CREATE INDEX"
                self.connection.execute(f'{create} "{SPARE}{name}" ON {self.spare} {_from_bracket(definition)}')

    def _follow(self, **actions: str) -> None:
        for event, action in actions.items():
            trigger = f"{self.spare}_{event}"
            self.connection.execute(f"CREATE TRIGGER {trigger} AFTER {event} ON {self.name} BEGIN {action} END")

    def _stretches(self, table: str) -> Iterator[tuple[int, int]]:
        """The first and last row of each step's work."""
        size = " + ".join(f"coalesce(length({column}), 0)" for column in self._columns(table))
        sql = f"SELECT rowid, {size} FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT {STEP_ROWS}"
        last = FIRST_ROW
        while True:
            cursor = self.connection.execute(sql, (last,))
            rows = []
            room = STEP_BYTES
            while room > 0 and (row := cursor.fetchone()):
                rows.append(row[0])
                room -= row[1]
            cursor.close()
            if not rows:
                return
            last = rows[-1]
            yield rows[0], last

    def _exchange_pages(self) -> None:
        """The table and each of its indexes keep their names and definitions, and take the spare's contents.

        SQLite cannot rename an index, so this edits the schema, by the steps in its manual's page on ALTER TABLE.
        """
        run = self.connection.execute
        roots = dict(run("SELECT name, rootpage FROM sqlite_master").fetchall())
        ours = run("SELECT name FROM sqlite_master WHERE tbl_name = ? AND rootpage > 0", (self.name,)).fetchall()
        (version,) = run("PRAGMA schema_version").fetchone()
        run("PRAGMA writable_schema = ON")
        try:
            for (name,) in ours:
                twin = _twin(name)
                run("UPDATE sqlite_master SET rootpage = ? WHERE name = ?", (roots[twin], name))
                run("UPDATE sqlite_master SET rootpage = ? WHERE name = ?", (roots[name], twin))
            run(f"PRAGMA schema_version = {version + 1}")
        finally:
            run("PRAGMA writable_schema = RESET")


def drop_triggers(connection: sqlite3.Connection) -> None:
    for trigger in _names(connection, "trigger"):
        if trigger.startswith(SPARE):
            connection.execute(f"DROP TRIGGER {trigger}")


def clearing_up(connection: sqlite3.Connection) -> Iterator[None]:
    """The steps that remove what an unfinished rebuild has left."""
    drop_triggers(connection)
    for name in _names(connection, "table"):
        if name.startswith(SPARE):
            yield from _Table(connection, name.removeprefix(SPARE)).discard_spare()


def rebuilding(connection: sqlite3.Connection) -> Iterator[None]:
    """The steps of a whole rebuild. Take each with `take_step`."""
    yield from clearing_up(connection)
    ours = schema.tables()
    for name in _names(connection, "table"):
        if name in ours:
            yield from _Table(connection, name).rebuild()


def take_step(connection: sqlite3.Connection, steps: Iterator[None]) -> bool:
    """Take the next step in a transaction of its own, and say whether there was one."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for _ in steps:
            return True
    return False
