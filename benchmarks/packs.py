"""What a move costs with the largest pack loaded."""

import tomli_w

from benchmarks import loads
from benchmarks.venues import Venue
from rules.packs.reading.loading import MAX_PACK_BYTES

MOST = 100
TESTS = 12


def largest_pack() -> bytes:
    """For Escalation: the most scenes, tests and NPCs, with notes that bring it to within 1% of the limit."""
    outcome = {"text": "The door gives way"}
    tests = [{"name": f"Test {number}", "skills": "DEX", "success": outcome} for number in range(TESTS)]
    npcs = [{"name": f"Extra {number}", "sheet": "STR +1"} for number in range(MOST)]

    def written(padding: int) -> bytes:
        scenes = [{"name": f"Scene {number}", "notes": "x" * padding, "test": tests} for number in range(MOST)]
        return tomli_w.dumps({"title": "The largest", "game": "escalation", "npc": npcs, "scene": scenes}).encode()

    return written((MAX_PACK_BYTES - len(written(0))) // MOST)


async def rolls(venue: Venue) -> tuple[float, float]:
    """Median milliseconds, in one of the pack's scenes and at a table with no pack."""
    prepared = venue.add_table("roll")
    plain = venue.add_table("roll")
    await prepared.open()
    await prepared.send((0, "pack load", {"file": venue.server.upload("largest.toml", largest_pack())}))
    await plain.open()
    for table in (prepared, plain):
        await table.send((0, "scene start", {"name": "Scene 1"}))
    with_pack, without = await loads.medians([[prepared], [plain]], 300)
    return with_pack["roll"], without["roll"]
