"""`diceless pack`, the schema, and the manual's example."""

import json
import re
import tomllib
from pathlib import Path

import jsonschema
import pytest

from bot import cli
from bot.playtests import running
from tests.rules.packs.samples import BELFRY, MANOR, VAULT, read
from tests.rules.packs.test_recipes import EXAMPLE, RECIPES

ROOT = Path(__file__).parents[2]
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
    assert json.loads(capsys.readouterr().out) == SCHEMA, "Run: make reference"


def test_the_schema_takes_every_pack_that_ships_and_not_a_misspelt_key():
    shipped = [
        *ROOT.glob("rules/*/book.toml"),
        *ROOT.glob("rules/*/starter.toml"),
        *ROOT.glob("rules/*/adventures/*.toml"),
    ]
    validator = jsonschema.Draft202012Validator(SCHEMA)
    for text in [EXAMPLE, *(file.read_text(encoding="utf-8") for file in shipped)]:
        validator.validate(tomllib.loads(text))
    assert not validator.is_valid(tomllib.loads(EXAMPLE.replace("notes =", "ntoes =")))


def test_the_schema_takes_every_recipe_and_knows_what_a_draw_can_change():
    validator = jsonschema.Draft202012Validator(SCHEMA)
    for recipe in RECIPES.values():
        validator.validate(tomllib.loads(f'title = "T"\ngame = "delta"\n{recipe}'))
    validator.validate(tomllib.loads(MANOR))
    for wrong in ("if_drawn.wet.txet", "if_drawn.wet.name", "if_drawn.wet.ending"):
        assert not validator.is_valid(tomllib.loads(MANOR.replace("if_drawn.wet.text", wrong)))


@pytest.mark.parametrize(("game", "lazy"), [("delta", "The least bid"), ("Escalation", "Always Free")])
def test_a_new_pack_passes_the_check_with_no_advice_and_never_takes_a_files_place(game, lazy, tmp_path, check, capsys):
    file = tmp_path / "mine.toml"
    cli.main(["pack", "new", game, str(file)])
    code, report = check(file.read_text(encoding="utf-8"), "--players", "1")
    assert code == 0
    assert "Advice" not in report and "Choices that change nothing: none" in report
    assert re.search(rf"Good endings.*Careful +100%.*{lazy}.*1 of 1 forks", report, re.DOTALL)
    file.write_text("Mine")
    with pytest.raises(SystemExit, match="already exists"):
        cli.main(["pack", "new", game, str(file)])
    assert file.read_text() == "Mine"


def test_a_quick_playtest_leaves_out_the_lazy_habits_and_the_forks(check):
    for options, is_there in (([], True), (["--quick"], False)):
        _, report = check(MANOR, "--plays", "2", "--players", "1", *options)
        assert ("Same again" in report, "forks" in report) == (is_there, is_there)


def test_a_playtest_is_the_same_on_one_core_or_two_and_shows_its_progress(monkeypatch, capsys):
    made = []
    for cores in (1, 2):
        monkeypatch.setattr(running.os, "cpu_count", lambda cores=cores: cores)
        made.append(running.playtest(read(VAULT), ["careful", "random"], [1], running.BATCH, forks=True))
    assert made[0] == made[1]
    assert capsys.readouterr().err.splitlines()[:4] == [f"Played {done} of 40" for done in (10, 20, 30, 40)]


def chart(text, tmp_path, capsys, *options):
    (tmp_path / "map.toml").write_text(text, encoding="utf-8")
    cli.main(["pack", "map", str(tmp_path / "map.toml"), *options])
    return capsys.readouterr().out


def test_a_map_has_each_way_outcome_and_clock_with_the_share_that_took_it(tmp_path, capsys):
    drawn = chart(BELFRY, tmp_path, capsys, "--players", "1")
    assert 'scene1["The nave<br>100% / 100%"]' in drawn
    arrows = re.findall(r'(\S+) (-->|-\.->)\|"(.*?)<br>\d+% / (\d+)%"\| (\w+)', drawn)
    assert {(label, arrow, to) for _, arrow, label, _, to in arrows} == {
        ("Sing", "-->", "scene2"),
        ("Go home", "-->", "scene3"),
        ("Rush the stair", "-.->", "scene2"),
        ("Rush the stair", "-.->", "scene3"),
        ("full", "-.->", "scene3"),
    }
    assert sum(int(share) for _, _, _, share, _ in arrows) == 100


def test_a_map_of_prep_has_no_shares_and_a_name_in_it_stays_text(tmp_path, capsys):
    drawn = chart('title = "T"\ngame = "delta"\n[[scene]]\nname = \'<b>"x"] #1\'', tmp_path, capsys)
    assert drawn.splitlines()[:2] == ["flowchart TD", '  scene1["#60;b#62;#34;x#34;] #35;1"]']


@pytest.mark.parametrize("game", ["delta", "escalation"])
def test_each_games_own_ready_mades_are_a_sound_pack(game):
    assert read((ROOT / "rules" / game / "book.toml").read_text(encoding="utf-8")).pc
