"""Ways in which one person might stop the bot. Each is prepared first, and fails if the bot's answers are wrong."""

import asyncio
import sqlite3
import zlib
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass, replace

from benchmarks.stage import Json, Place, Stage, lengthened, signed
from tools.loopback import until

PACKED = "game.json.gz"
MAX_SKILLS = 200
MAX_ITEMS = 60


@dataclass(frozen=True)
class Abuse:
    name: str
    run: Callable[[], Awaitable[None]]
    refused: bool = False
    """Whether it is past a limit, and so must be turned away at once."""
    repeatable: bool = False
    """Whether it can be run a second time, for the process to be stopped in the middle of it."""
    smaller: "Abuse | None" = None
    """The same at a tenth of the size, whose memory it must not much exceed."""


@dataclass(frozen=True)
class Scale:
    broken_games: int = 200
    players: int = 29
    npcs: int = 100
    moves: int = 20_000
    scans: int = 400
    imports: int = 10
    games: int = 60
    megabytes: int = 500
    backup_seconds: int = 10


def expect(answer: str, *wanted: str) -> None:
    """Any one of them will do."""
    assert any(each in answer for each in wanted), answer


def _refused_file(name: str, place: Place, content: bytes, why: str) -> Abuse:
    async def run() -> None:
        expect(await place.elsewhere().bring_in(PACKED, content), why)

    return Abuse(name, run, refused=True)


async def forged_files(stage: Stage, scale: Scale) -> list[Abuse]:
    place = stage.place()
    await place.play("bid", cycles=0)
    await place.do(0, "contest", character="Wren", opponent="Fen")
    game = await place.exported()
    empty = signed(game | {"log": [{"at": 0, "session": 1, "events": [{}] * 1_000_000}]})
    (test,) = game["state"]["tests"].values()
    del test["told"][0]["facts"]["names"]
    return [
        _refused_file("Import a million empty events", place, empty, "larger than any game"),
        _refused_file("Import a game with a fact removed", place, signed(game), "changed or damaged"),
    ]


async def swelling_texts(stage: Stage, scale: Scale) -> list[Abuse]:
    heroes = stage.place()
    await heroes.play("roll", cycles=0)
    sailors = stage.place()
    await sailors.play("bid", cycles=0)

    async def stats() -> None:
        await heroes.do(0, "character create", name="Swollen", stats="\ufdfa" * 1000)
        expect((await heroes.do(0, "character show", character="Swollen")).text, "no character")

    async def outline() -> None:
        file = stage.server.upload("Swollen.txt", ("\u0f73" * 39_999).encode())
        await sailors.do(0, "character import", file=file)
        expect((await sailors.do(0, "character show", character="Swollen")).text, "no character")

    return [
        Abuse("Stats of 1,000 × U+FDFA", stats, refused=True),
        Abuse("An outline of 39,999 × U+0F73", outline, refused=True),
    ]


def _fill_sheet(who: Json) -> None:
    sheet = who["sheet"]
    root = "Every kind of learning there is"
    sheet["skills"].append({"name": root, "level": 1})
    for number in range(MAX_SKILLS - len(sheet["skills"])):
        sheet["skills"].append({"name": f"A skill with a very long name {number}", "level": 1, "parents": [root]})
    for number in range(MAX_ITEMS - len(sheet["items"])):
        sheet["items"].append({"name": {"text": f"A sword with a very long name {number}", "by": 1}, "kind": "weapon"})
    who["board"]["forgotten"] = [{"text": f"{number} {'lost ' * 38}", "by": 1} for number in range(50)]


async def crowd(stage: Stage, scale: Scale) -> list[Abuse]:
    players = range(1, scale.players + 1)
    small = stage.place(seats=scale.players + 1)
    await small.do(0, "game start", system="delta")
    for seat in players:
        await small.do(seat, "character create", template="Wren", name=f"Hero {seat}")
    for name in ("Goblin", "Orc"):
        await small.do(0, "npc add", name=name, template="Goblin", count=scale.npcs // 2)
    game = await small.exported()
    for who in game["state"]["characters"].values():
        _fill_sheet(who)
    place = small.elsewhere()
    await place.bring_in(PACKED, signed(game))
    await place.do(0, "combat start")

    async def run() -> None:
        plans = [place.do(seat, "plan", action="attack", target="Goblin 1") for seat in players]
        for planned in await asyncio.gather(*plans):
            expect(planned.text, "Goblin 1")

    return [Abuse(f"{scale.players} players plan at once among {scale.npcs} NPCs, every sheet full", run)]


async def long_history(stage: Stage, moves: int) -> list[Abuse]:
    """In the order in which they must run."""
    short = stage.place()
    await short.play("plan", cycles=3)
    parts = [(PACKED, lengthened(await short.exported(), moves))]
    place = short.elsewhere()

    async def bring_in(to: Place) -> None:
        for part in parts:
            await to.bring_in(*part)
        expect((await to.do(1, "game status")).text, "Wren")

    async def recap() -> None:
        expect((await place.do(0, "session recap")).text, "this session")

    async def export() -> None:
        parts[:] = await place.export()

    async def erase() -> None:
        expect(await place.erase(1), "erased from 3 games")

    return [
        Abuse(f"Import {moves:,} moves", lambda: bring_in(place)),
        Abuse(f"Recap {moves:,} moves", recap),
        Abuse(f"Export {moves:,} moves", export),
        Abuse(f"Import the export of {moves:,} moves", lambda: bring_in(place.elsewhere())),
        Abuse(f"Erase a player from {moves:,} moves, twice over", erase),
    ]


async def long_histories(stage: Stage, scale: Scale) -> list[Abuse]:
    shorter = await long_history(stage, scale.moves)
    longer = await long_history(stage, 10 * scale.moves)
    return shorter + [replace(abuse, smaller=smaller) for abuse, smaller in zip(longer, shorter, strict=True)]


async def broken_games(stage: Stage, scale: Scale) -> list[Abuse]:
    """No import lets these in, so they are written to the database. They fall due when the process next starts."""
    count = scale.broken_games
    place = stage.place()
    await place.play("roll", cycles=1)
    with closing(sqlite3.connect(stage.database)) as database, database:
        for id in range(1, count + 1):
            database.execute(
                "INSERT INTO games (id, guild, channel, open, seq, format, due, timers, seating, snapshot)"
                " VALUES (?, ?, ?, 1, 1, 1, 1, '{}', ?, ?)",
                (id, place.channel.guild_id, id, b"{}", zlib.compress(b"{}")),
            )
            database.execute("INSERT INTO members VALUES (?, ?, 0)", (place.people[1].id, id))

    def all_parked() -> bool:
        with closing(sqlite3.connect(stage.database)) as database:
            return not database.execute("SELECT 1 FROM games WHERE due = 1").fetchall()

    async def run() -> None:
        await until(all_parked, 60)
        expect(await place.erase(1), f"erased from 1 of your {count + 1} games")

    return [Abuse(f"{count} broken games fall due, and one of their players erases", run)]
