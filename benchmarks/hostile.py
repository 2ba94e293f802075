"""Small files that cost a great deal to read or to play."""

import random
import struct
from io import BytesIO
from string import ascii_lowercase

import tomli_w
from PIL import Image

_FRAME_HEADER = b"\xff\xc2"
_SCAN = b"\xff\xda"
_END = b"\xff\xd9"
LONGEST_LIST = 20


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


def _in_lists(names: list[str]) -> list[list[str]]:
    return [names[at : at + LONGEST_LIST] for at in range(0, len(names), LONGEST_LIST)]


def misspelt_pack() -> bytes:
    """It gains 2,600 items with long names, and loses 100 that are each one letter from one of those."""
    chance = random.Random(1)
    items = ["".join(chance.choices(ascii_lowercase[:6], k=79)) for _ in range(2600)]
    outcomes = [{"gain": names} for names in _in_lists(items)]
    outcomes += [{"lose": names} for names in _in_lists([f"{item}s" for item in items[:100]])]
    deeds = [{"name": f"Deed {number}", "outcome": outcome} for number, outcome in enumerate(outcomes)]
    scenes = [{"name": f"Scene {at}", "deed": deeds[at : at + 10]} for at in range(0, len(deeds), 10)]
    return tomli_w.dumps({"title": "Misspelt", "game": "escalation", "scene": scenes}).encode()


def chained_pack(deeds: int) -> bytes:
    """An adventure whose first deed leads to all the others, each of which gives 20 long handouts."""
    handouts = [{"title": f"Page {number}", "text": "Read on. " * 220} for number in range(LONGEST_LIST)]
    titles = [handout["title"] for handout in handouts]

    def room(number: int) -> dict[str, object]:
        outcome = {"handouts": titles, "go": f"Room {number + 1}"}
        deed = {"name": f"Pull {number}", "opens": "at once" if number > 1 else "chosen", "outcome": outcome}
        return {"name": f"Room {number}", "deed": [deed]}

    scenes = [*map(room, range(1, deeds + 1)), {"name": f"Room {deeds + 1}", "ending": "good"}]
    pack = {"title": "Chained", "game": "escalation", "pc": [{"name": "Reader", "sheet": "STR +1"}]}
    return tomli_w.dumps(pack | {"handout": handouts, "scene": scenes}).encode()
