"""Thousands of games, copied from one of each kind that was really played."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.games import SCRIPTS
from benchmarks.venues import Table, Venue, venue
from tools.loopback.payloads import snowflake

WARM_CYCLES = 2


async def play_originals(database: Path) -> Venue:
    async with venue("diceless", database) as studio, studio.running():
        for kind, script in SCRIPTS.items():
            table = studio.add_table(kind)
            await table.open()
            for _ in range(WARM_CYCLES * len(script.cycle)):
                await table.move()
        await studio.settle()
    return studio


def _game(connection: sqlite3.Connection, table: Table) -> dict[str, Any]:
    connection.row_factory = sqlite3.Row
    return dict(connection.execute("SELECT * FROM games WHERE channel = ?", [table.channel.id]).fetchone())


def _copy(connection: sqlite3.Connection, original: Table, table: Table, channel: int) -> None:
    game = _game(connection, original)
    id = snowflake()
    for old, new in zip(original.people, table.people, strict=True):
        game["timers"] = game["timers"].replace(str(old.id), str(new.id))
        game["seating"] = game["seating"].replace(b"%d" % old.id, b"%d" % new.id)
        connection.execute("INSERT INTO members VALUES (?, ?, 0)", [new.id, id])
    row = game | {
        "id": id,
        "guild": table.channel.guild_id,
        "channel": channel,
        "open": int(channel == table.channel.id),
    }
    connection.execute(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", list(row.values()))
    for name in ("moves", "snapshots", "cards"):
        _, *columns = (column["name"] for column in connection.execute(f"PRAGMA table_info({name})"))
        sql = f"INSERT INTO {name} SELECT ?, {', '.join(columns)} FROM {name} WHERE game = ?"
        connection.execute(sql, [id, game["id"]])


def seed(place: Venue, studio: Venue, live: int, stored: int) -> None:
    """A third of each kind. Every live game has a server of its own, and the idle ones share those.

    Those have ended, or the bot would spend its first minutes finding that their channels do not exist.
    """
    originals = [studio.tables[n % len(studio.tables)] for n in range(live)]
    pairs = [(original, place.add_table(original.kind)) for original in originals]
    shutil.copy(studio.database, place.database)
    with closing(sqlite3.connect(place.database)) as connection, connection:
        if place.bot == "diceless":
            for n in range(stored):
                original, table = pairs[n % live]
                _copy(connection, original, table, table.channel.id if n < live else snowflake())
            return
        connection.execute("CREATE TABLE states (channel INTEGER PRIMARY KEY, state TEXT)")
        for original, table in pairs:
            game = _game(connection, original)
            state = {"play": json.loads(zlib.decompress(game["snapshot"])), "seats": json.loads(game["seating"])}
            connection.execute("INSERT INTO states VALUES (?, ?)", [table.channel.id, json.dumps(state | {"moves": 0})])
