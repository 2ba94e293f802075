"""One upload against everyone. Each holds whether the bot refuses it or bounds it."""

import asyncio
import base64
import sqlite3
from contextlib import closing

from benchmarks import hostile
from benchmarks.abuses import PACKED, Abuse, Scale, expect
from benchmarks.stage import PATIENCE, Place, Stage, signed
from tools.loopback import until

BLOBS = 60
DEEDS = 28


async def _playing(stage: Stage) -> Place:
    place = stage.place()
    await place.play("roll", cycles=0)
    return place


def _portrait(name: str, place: Place, picture: bytes, *answers: str, refused: bool = False) -> Abuse:
    async def run() -> None:
        sent = await place.do(1, "character edit", portrait=place.server.upload("face", picture))
        expect(sent.text, *answers)

    return Abuse(name, run, refused, repeatable=True)


async def vast_pictures(stage: Stage, scale: Scale) -> list[Abuse]:
    place = await _playing(stage)
    past_the_limit = hostile.vast_jpeg(13_000)
    return [
        _portrait("A progressive JPEG of 13,000 pixels a side", place, past_the_limit, "too large", refused=True),
        _portrait("A progressive JPEG of 7,900 pixels a side", place, hostile.vast_jpeg(7900), "too much"),
        _portrait("A WebP of 17 megapixels", place, hostile.largest_webp(), "Brannoch"),
    ]


async def rescanned_jpeg(stage: Stage, scale: Scale) -> list[Abuse]:
    """A fast machine reads it within a worker's time."""
    name = f"A JPEG whose last scan repeats {scale.scans} times"
    return [_portrait(name, await _playing(stage), hostile.rescanned_jpeg(scale.scans), "too much", "Brannoch")]


async def misspelt_pack(stage: Stage, scale: Scale) -> list[Abuse]:
    place = await _playing(stage)
    pack = hostile.misspelt_pack()

    async def run() -> None:
        expect((await place.do(0, "pack load", file=stage.server.upload("pack.toml", pack))).text, "has mistakes")

    return [Abuse("A pack with 2,600 long item names and 100 unknown ones", run, repeatable=True)]


async def chained_deeds(stage: Stage, scale: Scale) -> list[Abuse]:
    pack = hostile.chained_pack(DEEDS)

    async def run() -> None:
        place = stage.place()
        started = await place.do(0, "adventure start", file=stage.server.upload("pack.toml", pack))
        expect(started.text, "is ready")
        await place.press(0, "Play Reader")
        await place.press(0, "Begin")
        tapped = await place.press(0, "Pull 0")
        await until(lambda: "Page 0" in place.screen() or "too much" in tapped.text, PATIENCE)
        await place.do(0, "undo")
        await place.do(0, "game end")
        await place.fallen_quiet()

    return [Abuse(f"One tap on {DEEDS} chained deeds of 20 handouts, then undo and end", run, repeatable=True)]


async def hoarding(stage: Stage, scale: Scale) -> list[Abuse]:
    source = await _playing(stage)
    game = await source.exported()
    del game["checksum"]  # It must come last.
    hoarder = stage.place()

    def importing(megabytes: int, *answers: str) -> Abuse:
        contents = (hostile.blank_blob(number, megabytes * 10**6 // BLOBS) for number in range(BLOBS))
        blobs = [{"seat": 1, "data": base64.b64encode(data).decode()} for data in contents]
        swollen = signed(game | {"blobs": blobs})

        async def run() -> None:
            for _ in range(scale.imports):
                expect(await source.next_door().bring_in(PACKED, swollen), *answers)

        return Abuse(
            f"Import {megabytes} MB in {BLOBS} compressible blobs, {scale.imports} times", run, repeatable=True
        )

    async def start_and_end() -> None:
        for _ in range(scale.games):
            await hoarder.do(0, "game start", system="delta")
            await hoarder.do(0, "game end")

    return [
        importing(86, "a game can hold"),
        importing(20, "Done", "raise the limit"),
        Abuse(f"Start and end {scale.games} games", start_and_end, repeatable=True),
    ]


def _weigh_down(stage: Stage, place: Place, megabytes: int) -> None:
    """Stands for other servers' games. No upload could store so much, so it is written to the database."""
    with closing(sqlite3.connect(stage.database)) as database, database:
        database.executemany(
            "INSERT INTO blobs (game, name, seat, data) SELECT id, ?, 1, randomblob(250000) FROM games"
            " WHERE channel = ?",
            [(str(number), place.channel.id) for number in range(4 * megabytes)],
        )


async def erasing(stage: Stage, scale: Scale) -> list[Abuse]:
    """In the order in which they must run. A process begins the rebuild as it starts."""
    place = await _playing(stage)
    _weigh_down(stage, await _playing(stage), scale.megabytes)

    async def erase() -> None:
        with closing(sqlite3.connect(stage.database, isolation_level=None)) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT count(*) FROM moves").fetchall()
            answer, _ = await asyncio.gather(place.erase(1), asyncio.sleep(scale.backup_seconds))
        expect(answer, "erased")

    def is_rebuilt() -> bool:
        with closing(sqlite3.connect(stage.database)) as database:
            return not database.execute("SELECT 1 FROM meta WHERE name = 'erased'").fetchall()

    async def rebuild() -> None:
        await until(is_rebuilt, PATIENCE)

    return [
        Abuse(f"Erase while a backup reads for {scale.backup_seconds} s", erase),
        Abuse(f"Rebuild {scale.megabytes} MB afterwards", rebuild),
    ]
