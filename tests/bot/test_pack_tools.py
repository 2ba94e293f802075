"""`diceless pack`, the schema, and the manual's example."""

import json
import re
import tomllib
from pathlib import Path

import jsonschema
import pytest

from bot import cli
from tests.rules.packs.samples import VAULT, read

ROOT = Path(__file__).parents[2]
[EXAMPLE] = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/packs.md").read_text(encoding="utf-8"), re.DOTALL)
SCHEMA = json.loads((ROOT / "docs/pack.schema.json").read_text(encoding="utf-8"))


@pytest.fixture
def check(tmp_path, capsys):
    """Gives the exit code and what was printed."""

    def run(text, *options, encoding="utf-8"):
        file = tmp_path / "pack.toml"
        file.write_text(text, encoding=encoding)
        code = 0
        try:
            cli.main(["pack", "check", str(file), *options])
        except SystemExit as exit:
            code = exit.code
        return code, capsys.readouterr().out

    return run


def test_the_manuals_example_is_sound_and_careful_players_solve_it(check):
    code, report = check(EXAMPLE, "--plays", "3", "--players", "2", encoding="utf-16")
    assert code == 0
    assert re.search(r"Careful players +2\n.*?A confession +100%.*Random players", report, re.DOTALL)


def test_each_mistake_is_given_with_its_line(check):
    code, report = check(VAULT.replace('to = "Rich"', 'to = "Rihc"').replace('opponent = "Watchman"', 'opponent = "X"'))
    assert code == 1
    assert [line.split(",")[0] for line in report.splitlines()] == ["Line 23", "Line 29"]


def test_an_unreachable_scene_and_a_dead_end_are_faults(check):
    code, report = check(VAULT + '[[scene]]\nname = "The attic"\n')
    assert code == 1
    assert "leads to this scene" in report and "dead end" in report


def test_a_game_that_sticks_is_a_fault(check):
    locked = VAULT.replace('to = "Poor"', 'to = "Poor"\nunless = { visited = "The door" }')
    locked = locked.replace('to = "Rich"', 'to = "Rich"\nunless = { visited = "The door" }')
    code, report = check(locked, "--plays", "1", "--players", "2")
    assert code == 1
    assert "Stuck in 1 of 1 careful plays by a party of 2. The door" in report


def test_prep_with_no_ending_is_checked_and_not_played(check):
    code, report = check('title = "Notes"\ngame = "delta"\n[[scene]]\nname = "The pub"\n')
    assert code == 0
    assert "needs a GM" in report


def test_a_missing_file_is_named(tmp_path, capsys):
    with pytest.raises(SystemExit, match="1"):
        cli.main(["pack", "check", str(tmp_path / "lost.toml")])
    assert "lost.toml: No such file" in capsys.readouterr().out


def test_the_checked_in_schema_is_current(capsys):
    cli.main(["pack", "schema"])
    assert json.loads(capsys.readouterr().out) == SCHEMA, "Run: diceless pack schema > docs/pack.schema.json"


def test_the_schema_takes_every_pack_that_ships_and_not_a_misspelt_key():
    shipped = [*ROOT.glob("rules/*/book.toml"), *ROOT.glob("rules/*/adventures/*.toml")]
    validator = jsonschema.Draft202012Validator(SCHEMA)
    for text in [EXAMPLE, *(file.read_text(encoding="utf-8") for file in shipped)]:
        validator.validate(tomllib.loads(text))
    assert not validator.is_valid(tomllib.loads(EXAMPLE.replace("notes =", "ntoes =")))


@pytest.mark.parametrize("game", ["delta", "escalation"])
def test_each_games_own_ready_mades_are_a_sound_pack(game):
    assert read((ROOT / "rules" / game / "book.toml").read_text(encoding="utf-8")).pc
