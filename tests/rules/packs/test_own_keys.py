"""Each game declares its own keys of a pack."""

import json
import pickle
import tomllib
from pathlib import Path

import pytest

from rules import SYSTEMS
from rules.core.saved.pack import Outcome, pack_from
from rules.core.saved.parts import OWN_PARTS, every_part
from rules.packs.reading.loading import BadPack, is_sound, read_pack

FROZEN = Path(__file__).parents[2] / "release" / "pack1"
DEED = 'title = "T"\ngame = "{}"\n[[scene]]\nname = "Yard"\n[[scene.deed]]\nname = "Dig"\noutcome.{}'


def mistakes(text):
    with pytest.raises(BadPack) as refused:
        read_pack(text, SYSTEMS.by_key)
    return refused.value.mistakes


def test_no_shared_part_has_a_key_that_is_one_games():
    parts = [part for part in every_part() if part.__module__ == Outcome.__module__]
    described = [field.description or "" for part in parts for field in part.model_fields.values()]
    assert described
    assert not [text for text in described if text.startswith(("Delta:", "Escalation:"))]


@pytest.mark.parametrize(
    ("game", "key", "name"), [("escalation", "hold", "Escalation"), ("delta", "hero_points", "the Delta-System")]
)
def test_the_other_games_key_is_named_in_a_file_and_keeps_an_import_out(game, key, name):
    text = DEED.format(game, f"{key} = 1")
    problem = f"“{key}” has no meaning in {name}. Take it out."
    assert mistakes(text) == [f"Line 7, scene 1 > deed 1 > outcome > {key}: {problem}"]
    assert not is_sound(json.dumps(tomllib.loads(text)).encode(), SYSTEMS.by_key[game])


def test_a_misspelt_game_is_the_only_mistake_in_a_pack_with_its_keys():
    [mistake] = mistakes(DEED.format("delt", "hp = 1"))
    assert 'game = "delta"' in mistake


@pytest.mark.parametrize("game", ["delta", "escalation"])
def test_a_games_keys_survive_storing_and_a_worker(game):
    pack = read_pack((FROZEN / f"{game}.toml").read_text(encoding="utf-8"), SYSTEMS.by_key)
    assert pack_from(json.loads(pack.model_dump_json(exclude_unset=True))) == pack
    assert pickle.loads(pickle.dumps(pack)) == pack


def test_a_third_game_adds_a_key_with_one_class(monkeypatch):
    monkeypatch.setitem(OWN_PARTS, Outcome, dict(OWN_PARTS[Outcome]))

    class CairnOutcome(Outcome, game="cairn"):
        stones: int = 0

    pack = pack_from(tomllib.loads(DEED.format("cairn", "stones = 3")))
    assert CairnOutcome.of(pack.scene[0].deed[0].outcome).stones == 3
