"""Pictures that people send: checked, made small, and kept with the move that uses them.

Pillow is imported on first use, so that a bot that is sent no picture does not hold it.
"""

from dataclasses import dataclass, replace
from io import BytesIO
from typing import TYPE_CHECKING

from rules.core.refusals import Refusal
from storage.blobs import Blob, Blobs
from storage.journal import Write

if TYPE_CHECKING:
    from PIL import Image

MAX_UPLOAD = 10 * 2**20
MAX_PIXELS = 17_000_000
"""As decoded. A JPEG is decoded at a fraction of its size, so a camera's passes."""
GAME_LIMIT = 20 * 2**20
"""Bytes, for all of a game's blobs."""

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_QUALITY = 75
_TOO_LARGE = f"That picture is too large. Scale it down to {MAX_PIXELS // 10**6} megapixels or fewer."


@dataclass(frozen=True)
class Frame:
    """What a picture must fit."""

    side: int
    size: int
    """In bytes."""


PORTRAIT = Frame(side=256, size=32 * 2**10)
ILLUSTRATION = Frame(side=1600, size=300 * 2**10)


def _decoded(data: bytes, side: int) -> "Image.Image":
    """Its type and its size are read from its header, before any pixel. Of an animation, the first frame."""
    from PIL import Image, ImageOps

    with Image.open(BytesIO(data), formats=_FORMATS) as image:
        image.draft(None, (side, side))
        if image.width * image.height > MAX_PIXELS:
            raise Refusal(_TOO_LARGE)
        picture = image.convert("RGBA" if image.has_transparency_data else "RGB")
    picture.thumbnail((side, side))
    return ImageOps.exif_transpose(picture)


def shrunk(data: bytes, frame: Frame) -> bytes:
    """As WebP, with none of its metadata, such as where it was taken. This takes a while, so run it in a thread."""
    from PIL import Image

    try:
        picture = _decoded(data, frame.side)
    except Image.DecompressionBombError:
        raise Refusal(_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("I cannot read that as a picture. Send a PNG, JPEG, WebP or GIF.") from None
    while True:
        encoded = BytesIO()
        picture.save(encoded, "WEBP", quality=_QUALITY)
        if encoded.tell() <= frame.size:
            return encoded.getvalue()
        side = max(picture.size) * 3 // 4
        picture.thumbnail((side, side))


async def with_picture(write: Write, picture: Blob, blobs: Blobs) -> Write:
    """A full game makes room by dropping what it no longer holds, such as old portraits and what was narrated."""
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
