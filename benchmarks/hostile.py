"""Small files that cost a great deal to read or to play."""

import random
import struct
from io import BytesIO
from string import ascii_lowercase
from typing import TypeVar

import tomli_w
from PIL import Image

T = TypeVar("T")
Part = dict[str, object]

_FRAME_HEADER = b"\xff\xc2"
_SCAN = b"\xff\xda"
_END = b"\xff\xd9"
LONGEST_LIST = 20
DEEDS_IN_A_SCENE = 10


def _progressive(mode: str, side: int) -> bytes:
    file = BytesIO()
    Image.new(mode, (side, side), "grey").save(file, "JPEG", progressive=True, subsampling=0)
    return file.getvalue()


def vast_jpeg(side: int) -> bytes:
    """Only its header has that size, which is enough to make a decoder set aside six bytes for each pixel."""
    small = _progressive("RGB", 16)
    size_at = small.index(_FRAME_HEADER) + 5
    return small[:size_at] + struct.pack(">HH", side, side) + small[size_at + 4 :]


def rescanned_jpeg(repeats: int) -> bytes:
    """Its last scan is repeated, and a decoder goes over all 49 megapixels each time."""
    scans = _progressive("L", 7000).removesuffix(_END)
    return scans + repeats * scans[scans.rindex(_SCAN) :] + _END


def largest_webp() -> bytes:
    """Of all that is let in, it takes the most memory."""
    file = BytesIO()
    Image.new("RGBA", (4120, 4120), "#80402080").save(file, "WEBP", method=0)
    return file.getvalue()


def blank_blob(number: int, size: int) -> bytes:
    """It begins as a WebP does, and compresses to almost nothing."""
    header = b"RIFF" + struct.pack("<I", size - 8) + b"WEBPVP8 "
    return header.ljust(size, bytes([number]))


def _in_lists(things: list[T], length: int = LONGEST_LIST) -> list[list[T]]:
    return [things[at : at + length] for at in range(0, len(things), length)]


def _in_scenes(deeds: list[Part]) -> list[Part]:
    return [{"name": f"Room {at}", "deed": some} for at, some in enumerate(_in_lists(deeds, DEEDS_IN_A_SCENE))]


def misspelt_pack() -> bytes:
    """It gains 2,600 items with long names, and loses 100 that are each one letter from one of those."""
    chance = random.Random(1)
    items = ["".join(chance.choices(ascii_lowercase[:6], k=79)) for _ in range(2600)]
    outcomes = [{"gain": names} for names in _in_lists(items)]
    outcomes += [{"lose": names} for names in _in_lists([f"{item}s" for item in items[:100]])]
    deeds: list[Part] = [{"name": f"Deed {number}", "outcome": outcome} for number, outcome in enumerate(outcomes)]
    return tomli_w.dumps({"title": "Misspelt", "game": "escalation", "scene": _in_scenes(deeds)}).encode()


def chained_pack(deeds: int) -> bytes:
    """An adventure whose first deed leads to all the others, each of which gives 20 long handouts."""
    handouts = [{"title": f"Page {number}", "text": "* " * 990} for number in range(LONGEST_LIST)]
    titles = [handout["title"] for handout in handouts]

    def deed(number: int) -> Part:
        scene, place = divmod(number, DEEDS_IN_A_SCENE)
        onward = {"then": f"Pull {number + 1}"}
        if place == DEEDS_IN_A_SCENE - 1 or number == deeds - 1:
            onward = {"go": f"Room {scene + 1}"}
        opens = "then" if place else "at once"
        return {"name": f"Pull {number}", "opens": opens, "outcome": {"handouts": titles, **onward}}

    chain = [deed(number) for number in range(deeds)]
    chain[0]["opens"] = "chosen"
    scenes = _in_scenes(chain)
    scenes.append({"name": f"Room {len(scenes)}", "way": [{"name": "Leave", "to": "Street"}]})
    scenes.append({"name": "Street", "ending": "good"})
    pack = {"title": "Chained", "game": "escalation", "pc": [{"name": "Reader", "sheet": "STR +1"}]}
    return tomli_w.dumps(pack | {"handout": handouts, "scene": scenes}).encode()
