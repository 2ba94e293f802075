"""Pictures that people send, which are made small and kept with the move that uses them."""

from dataclasses import replace

from bot.worker.pictures import Frame
from rules.core.words.refusals import Refusal
from storage.blobs import Blob, Blobs
from storage.journal import Write

MAX_UPLOAD = 20 * 2**20
GAME_LIMIT = 20 * 2**20
"""Bytes, for all of a game's blobs."""

PORTRAIT = Frame(side=256, size=32 * 2**10)
ILLUSTRATION = Frame(side=1600, size=1500 * 2**10, breadth=900, shares=5)


async def with_picture(write: Write, picture: Blob, blobs: Blobs) -> Write:
    """Add a picture to a write. A full game first drops what it no longer holds, such as old or narrated pictures."""
    game = write.game
    sizes = await blobs.sizes(game.id)
    sizes[picture.name] = len(picture.data)
    unused = []
    if sum(sizes.values()) > GAME_LIMIT:
        held = game.snapshot + game.seating + picture.name.encode()
        unused = [name for name in sizes if name.encode() not in held]
    if sum(size for name, size in sizes.items() if name not in unused) > GAME_LIMIT:
        raise Refusal(f"A game can hold {GAME_LIMIT // 2**20} MB of pictures. Make room with /handout remove.")
    return replace(write, blobs=[*write.blobs, picture], dropped=[*write.dropped, *unused])
