"""Made-up moves, with ids as large as Discord's."""

from contextlib import asynccontextmanager

from storage import open_store
from storage.journal import Line, Saved, Write

GAME, GUILD, CHANNEL, ANN, BOB = range(2**62, 2**62 + 500, 100)
NOW = 1_800_000_000.25


@asynccontextmanager
async def opened(url, **options):
    store = await open_store(url, **options)
    try:
        yield store
    finally:
        await store.database.close()


def move(
    seq,
    *,
    game=GAME,
    guild=GUILD,
    channel=CHANNEL,
    open=True,
    due=None,
    state=None,
    cause=None,
    session=1,
    weight="public",
    events='["竜 rolled ⚂"]',
    **consequences,
):
    saved = Saved(game, guild, channel, open, seq, 1, due, "{}", b"seating", state or b"after %d" % seq)
    line = Line(seq, cause or f"cause {seq}", 1, int(NOW), session, weight, False, 1, events)
    return Write(saved, line, **consequences)


async def play(store, moves, **details):
    """A new game, of this many moves."""
    await store.journal.create(move(1, **details))
    for seq in range(2, moves + 1):
        await store.journal.save(move(seq, **details))


def numbers(lines):
    return [line.seq for line in lines]


def webp(size, mark=0):
    """A picture's header, padded to this many bytes."""
    header = b"RIFF" + (size - 8).to_bytes(4, "little") + b"WEBPVP8 %d" % mark
    return header.ljust(size, b"\0")
