"""Making a small, plain copy of a picture that someone has sent.

Pillow is imported on first use, so that the bot can name this job without holding it.
"""

import struct
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from bot.worker.jobs import Overrun

if TYPE_CHECKING:
    from PIL.Image import Image

Size = tuple[int, int]

MEGAPIXELS = {"JPEG": 175, "progressive JPEG": 64, "PNG": 26, "GIF": 26, "WebP": 17}
"""The most for each kind. They differ as does the memory that a pixel takes to decode."""

LONGEST_ALT = 1000
"""Discord allows 1,024 characters."""

_KINDS = {"JPEG": "JPEG", "MPO": "JPEG", "PNG": "PNG", "GIF": "GIF", "WEBP": "WebP"}
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_LONGEST_WEBP = 16_383
_QUALITY = 75
_SPOILER = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><!-- A spoiler --></x:xmpmeta>'
"""The end of a covered picture's metadata. WebP puts that last, and pads none of an even length."""
_ALT_OPENS = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><!-- Alt: '
_ALT_CLOSES = b" --></x:xmpmeta>"
_MOST_METADATA = 12 * LONGEST_ALT
"""Bytes. A character can take 12 once it is quoted."""


class BadPicture(Exception):
    """Raised for a picture that cannot be used. Its text tells the sender what is wrong."""


@dataclass(frozen=True)
class Frame:
    """The limits, in pixels and in bytes, that a picture's copy must fit."""

    side: int
    size: int
    """The most bytes that any copy has."""
    breadth: int = 0
    """The shorter side is not made less than this. A long picture runs past `side` instead."""
    shares: int = 1
    """`size` is split into so many, and a copy gets one for each `side` of its length."""

    def fitted(self, size: Size) -> Size:
        scale = max(self.side / max(size), self.breadth / min(size))
        return _scaled(size, min(scale, 1, _LONGEST_WEBP / max(size)))

    def room(self, size: Size) -> float:
        """The most bytes that a copy may take, given its fitted size."""
        earned = max(1, max(size) / self.side)
        return self.size * min(1, earned / self.shares)


def is_covered(copy: bytes) -> bool:
    """Whether it was sent as a spoiler. The mark is in the picture itself, and so goes wherever that does."""
    return copy.endswith(_SPOILER)


def alt_of(copy: bytes) -> str:
    """What its sender said that it shows, if anything. That too is in the picture, and so is erased with it."""
    _, opens, rest = copy.rpartition(_ALT_OPENS)
    if not opens:
        return ""
    escaped, _, _ = rest.partition(_ALT_CLOSES)
    return unquote(escaped[:_MOST_METADATA])[:LONGEST_ALT]


def _metadata(covered: bool, alt: str) -> bytes:
    described = b""
    if alt:
        described = _ALT_OPENS + quote(alt).encode() + _ALT_CLOSES
    if len(described) % 2:
        described += b" "
    return described + _SPOILER if covered else described


def _scaled(size: Size, scale: float) -> Size:
    width, height = size
    return max(1, round(width * scale)), max(1, round(height * scale))


def _check_size(image: "Image") -> None:
    kind = "progressive JPEG" if image.info.get("progressive") else _KINDS[image.format or ""]
    if image.width * image.height > MEGAPIXELS[kind] * 10**6:
        raise BadPicture(f"That picture is too large. Scale it down: a {kind} can have {MEGAPIXELS[kind]} megapixels.")


def _orientation(image: "Image") -> object:
    """The picture's EXIF orientation, if any. The other tags are never looked at, so a fault in them does no harm."""
    from PIL.ExifTags import Base

    try:
        return image.getexif().get(Base.Orientation)
    except (SyntaxError, ValueError, struct.error):
        return None


def _upright(picture: "Image", orientation: object) -> "Image":
    from PIL.Image import Transpose

    turns: dict[object, Transpose] = {
        2: Transpose.FLIP_LEFT_RIGHT,
        3: Transpose.ROTATE_180,
        4: Transpose.FLIP_TOP_BOTTOM,
        5: Transpose.TRANSPOSE,
        6: Transpose.ROTATE_270,
        7: Transpose.TRANSVERSE,
        8: Transpose.ROTATE_90,
    }
    if orientation in turns:
        return picture.transpose(turns[orientation])
    return picture


def _scalable(image: "Image") -> "Image":
    """Convert a picture to eight bits a channel and no palette. Pillow's own conversion turns 16-bit greys white."""
    if image.mode == "I;16":
        image = image.point(lambda grey: grey / 256).convert("L")
        if "transparency" in image.info:
            image.info["transparency"] //= 256
    if image.mode != "RGBA" and image.has_transparency_data:
        return image.convert("RGBA")
    if image.mode in ("1", "P"):
        return image.convert("RGB")
    return image


def _in_srgb(picture: "Image", profile: bytes | None) -> "Image":
    """Convert a picture to sRGB, which a screen assumes of a copy with no profile. A broken profile is ignored."""
    from PIL import ImageCms

    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode=mode) or picture
    if picture.mode == mode:
        return picture
    return picture.convert(mode)


def _decoded(data: bytes, frame: Frame) -> "Image":
    """Decode a picture or its first frame, upright and fitted. Its header's type and size are checked before that."""
    from PIL import Image

    picture: Image.Image = Image.open(BytesIO(data), formats=_FORMATS)
    _check_size(picture)
    size = frame.fitted(picture.size)
    picture.draft(None, size)
    picture.load()
    orientation = _orientation(picture)
    profile = picture.info.get("icc_profile")
    picture = _scalable(picture)
    if picture.mode == "RGBA":
        # Resizing would make this copy itself, but keep the original and its decoder in memory meanwhile.
        picture = picture.convert("RGBa")
    picture = picture.resize(size, reducing_gap=2)
    if picture.mode == "RGBa":
        picture = picture.convert("RGBA")
    return _upright(_in_srgb(picture, profile), orientation)


def _encoded(picture: "Image", frame: Frame, metadata: bytes) -> bytes:
    room = frame.room(picture.size)
    while True:
        encoded = BytesIO()
        picture.save(encoded, "WEBP", quality=_QUALITY, xmp=metadata)
        if encoded.tell() <= room:
            return encoded.getvalue()
        picture = picture.resize(_scaled(picture.size, 3 / 4))


def shrunk(data: bytes, frame: Frame, covered: bool = False, alt: str = "") -> bytes:
    """Copy a picture as a WebP that fits the frame, with none of its metadata, such as where it was taken."""
    from PIL import Image, UnidentifiedImageError

    try:
        return _encoded(_decoded(data, frame), frame, _metadata(covered, alt))
    except Image.DecompressionBombError:
        raise BadPicture(
            f"That picture is too large. Scale it down to {min(MEGAPIXELS.values())} megapixels."
        ) from None
    except UnidentifiedImageError:
        raise BadPicture("I cannot read that as a picture. Send a PNG, JPEG, WebP or GIF.") from None
    except (OSError, SyntaxError, ValueError):
        # A codec that has run out of memory reports a damaged file.
        raise Overrun from None
