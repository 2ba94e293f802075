"""The benchmark's games by buttons, small and untimed, so that a changed label is noticed before a long run."""

from benchmarks.buttons import CYCLES, ButtonTable
from benchmarks.venues import venue


async def test_every_move_that_the_benchmark_presses_is_saved(tmp_path):
    async with venue("diceless", tmp_path / "buttons.db", keeps=True) as place, place.running():
        for kind, moves in CYCLES.items():
            table = ButtonTable(place, kind)
            await table.open()
            for _ in 2 * moves:
                await table.move()
        assert place.query("SELECT count(*) FROM moves") == place.sent
