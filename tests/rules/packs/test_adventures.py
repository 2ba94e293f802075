"""What holds for every adventure that comes with the bot."""

from pathlib import Path

import pytest

import rules
from rules import SYSTEMS
from rules.packs.reading import routes
from tests.rules.packs.samples import plays, read

FILES = sorted(Path(rules.__file__).parent.glob("*/adventures/*.toml"))


@pytest.fixture(scope="module", params=FILES, ids=lambda file: file.stem)
def pack(request):
    """Reading refuses a pack with any fault."""
    return read(request.param.read_text(encoding="utf-8"))


def test_every_game_has_an_adventure():
    assert {file.parent.parent.name for file in FILES} == set(SYSTEMS.by_key)


def test_no_scene_is_out_of_reach_or_a_dead_end(pack):
    assert list(routes.traps(pack)) == []


def test_it_has_eight_scenes_three_endings_and_four_pcs(pack):
    assert len(pack.scene) >= 8
    assert len([scene for scene in pack.scene if scene.ending]) >= 3
    assert len(pack.pc) >= 4


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_seeded_players_never_stick(pack, players):
    for habit in ["careful", "random", *SYSTEMS.by_key[pack.game].staging.lazy_habits(pack)]:
        [play] = plays(pack, habit, 1, players)
        assert play.ending, play.stuck
