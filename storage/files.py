"""A SQLite database as a file: who may read it, which bot holds it, and its backups."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from storage import schema
from storage.database import Unavailable

LOCK_SECONDS = 1
"""Windows may take a moment to release the locks of a process that was killed."""


@contextmanager
def naming(path: str | Path) -> Iterator[None]:
    """Turn whatever goes wrong with a file into Unavailable, in one line that starts with the file's name."""
    try:
        yield
    except OSError as error:
        raise Unavailable(f"{path}: {error.strerror}") from error
    except (sqlite3.Error, Unavailable) as error:
        raise Unavailable(f"{path}: {error}") from error


def create_privately(path: Path) -> None:
    """Create a file, if it is missing, that only its owner can read. SQLite's side files get the same permissions."""
    with suppress(FileExistsError):
        path.resolve().touch(mode=0o600, exist_ok=False)


def lock(path: Path) -> sqlite3.Connection:
    """Keep other bots off a database, until the connection is closed or the process ends, however it ends.

    The lock is SQLite's own, on an empty file beside the database, so a backup can still read.
    """
    file = Path(f"{path.resolve()}-lock")
    create_privately(file)
    held = sqlite3.connect(file, timeout=LOCK_SECONDS, isolation_level=None)
    try:
        held.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE;")
    except sqlite3.Error as error:
        held.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise Unavailable(
            "another Diceless is running on this file, and only one at a time can keep its games. Stop that one first."
            " A second bot needs a DATABASE_URL of its own, and several processes of one bot need PostgreSQL."
        ) from None
    return held


def reader(path: Path) -> sqlite3.Connection:
    """A connection that leaves no trace. It will not do for a backup: if a bot starts meanwhile, it may misread."""
    address = f"{path.resolve().as_uri()}?mode=ro"
    if not Path(f"{path.resolve()}-wal").exists():
        address += "&immutable=1"  # Nobody has it open, and a reader would leave an empty log behind.
    return sqlite3.connect(address, uri=True, check_same_thread=False)


def _reading(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def backup(path: Path, copy: Path) -> None:
    """Copy a database consistently, even while the bot is writing. The copy gets its name only once it is whole."""
    unfinished = Path(f"{copy}.unfinished")
    with naming(copy):
        unfinished.unlink(missing_ok=True)
        create_privately(unfinished)
    try:
        with naming(path), _reading(path) as source:
            source.execute("VACUUM INTO ?", (str(unfinished),))
        with naming(copy):
            unfinished.replace(copy)
    finally:
        unfinished.unlink(missing_ok=True)


def restore(path: Path, copy: Path, aside: Path) -> bool:
    """Put a backup in a database's place. Gives whether there was a database, which is then kept as `aside`."""
    with naming(path):
        held = lock(path)
    with closing(held):
        unfinished = Path(f"{path.resolve()}.unfinished")
        try:
            _check_backup(copy)
            backup(copy, unfinished)
            with naming(path):
                replaced = _set_aside(path.resolve(), aside)
                unfinished.replace(path.resolve())
        finally:
            unfinished.unlink(missing_ok=True)
    return replaced


def _check_backup(copy: Path) -> None:
    with naming(copy), _reading(copy) as source:
        try:
            source.execute(schema.VERSION).fetchall()
        except sqlite3.DatabaseError:
            raise Unavailable("it is damaged, or is no backup of Diceless. Nothing was changed.") from None


def _set_aside(path: Path, aside: Path) -> bool:
    """Move a database, which may be too damaged to copy, and its log, which would corrupt any other of that name."""
    found = path.exists()
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return found
