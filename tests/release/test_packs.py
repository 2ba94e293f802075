"""The first format of packs. Every later release must pass with these fixtures exactly as they are."""

import json
import tomllib
from pathlib import Path

import pytest

from rules import SYSTEMS
from rules.packs.reading.loading import is_sound, json_schema, read_pack

FROZEN = Path(__file__).with_name("pack1")


def test_every_key_is_still_taken():
    schema = json_schema()
    parts = {"Pack": schema, **schema["$defs"]}
    for part, keys in json.loads((FROZEN / "keys.json").read_text(encoding="utf-8")).items():
        assert set(keys) <= set(parts[part]["properties"]), part


@pytest.mark.parametrize("game", ["delta", "escalation"])
def test_a_pack_still_loads_and_its_copy_in_an_export_is_still_let_in(game):
    text = (FROZEN / f"{game}.toml").read_text(encoding="utf-8")
    assert list(read_pack(text, SYSTEMS.by_key).scenes) == ["Yard", "Hall"]
    assert is_sound(json.dumps(tomllib.loads(text)).encode(), SYSTEMS.by_key[game])
