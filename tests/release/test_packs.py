"""The first format of packs. Every later release must pass with these fixtures exactly as they are."""

import json
import tomllib
from pathlib import Path

import pytest

from rules import SYSTEMS
from rules.packs.reading.loading import is_sound, json_schema, read_pack
from tests.release.saved import frozen, upload
from tests.rules.packs.samples import plays, read

FROZEN = Path(__file__).with_name("pack1")


@pytest.mark.parametrize("release", ["pack1", "v1.2"])
def test_every_key_is_still_taken(release):
    schema = json_schema()
    parts = {"Pack": schema, **schema["$defs"]}
    for part, keys in frozen("keys.json", release).items():
        assert set(keys) <= set(parts[part]["properties"]), part


@pytest.mark.parametrize("game", ["delta", "escalation"])
def test_a_pack_still_loads_and_its_copy_in_an_export_is_still_let_in(game):
    text = (FROZEN / f"{game}.toml").read_text(encoding="utf-8")
    assert list(read_pack(text, SYSTEMS.by_key).scenes) == ["Yard", "Hall"]
    assert is_sound(json.dumps(tomllib.loads(text)).encode(), SYSTEMS.by_key[game])


@pytest.mark.parametrize("release", ["v1.1", "v1.2"])
@pytest.mark.parametrize("game", ["delta", "escalation"])
def test_an_adventure_that_was_built_in_is_read_and_played_to_an_ending(game, release):
    _, data = upload(f"{game}-pack.toml", release)
    [play] = plays(read(data.decode()), "careful", 1)
    assert play.ending, play.stuck
