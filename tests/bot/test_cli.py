import re
import signal
import socket
import sys
import tomllib
from ipaddress import IPv4Address
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from bot import cli
from bot.app.settings import CONTAINER_HOSTS, BadSettings, HostSettings, check_games_last, read_settings
from storage.ownership import Owner
from tests.storage.writes import GAME, move, opened, play
from tools.loopback import TOKEN, BotProcess, Loopback, text_of, until
from tools.loopback.limits import NoLimits


@pytest.fixture(autouse=True)
def clean_slate(tmp_path, monkeypatch):
    """Neither a developer's settings nor their .env may reach a test."""
    monkeypatch.chdir(tmp_path)
    for name in [*HostSettings.model_fields, *CONTAINER_HOSTS]:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
async def server():
    async with Loopback() as server:
        yield server


def refusal(*arguments):
    with pytest.raises(SystemExit, match=r"\A\D.*\Z") as exit:
        cli.main(list(arguments))
    return exit.value.code


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_dotenv_is_read_as_windows_saves_it_and_the_environment_wins(encoding, monkeypatch):
    lines = ["DISCORD_TOKEN = 'a.b-c' ", "# Zoë's", r"DATABASE_URL=sqlite:///C:\new\${x}.db", "LOG_LEVEL=INFO", "DYNO="]
    Path(".env").write_bytes("\r\n".join(lines).encode(encoding))
    monkeypatch.setenv("LOG_LEVEL", "debug")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert read_settings().model_dump(exclude_none=True) == {
        "database_pool_size": 8,
        "discord_rate_limit": 50,
        "discord_token": "a.b-c",
        "database_url": r"sqlite:///C:\new\${x}.db",
        "log_level": "DEBUG",
        "metrics_address": IPv4Address("127.0.0.1"),
        "storage_per_person": 250,
        "storage_per_server": 1000,
    }


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_dotenv_in_another_encoding_is_refused_with_the_cause(encoding):
    Path(".env").write_bytes("# Zoë's\nDISCORD_TOKEN=a.b".encode(encoding))
    assert "UTF-8" in refusal("run")


def test_the_example_dotenv_holds_the_defaults():
    Path(".env").write_bytes((Path(__file__).parents[2] / ".env.example").read_bytes())
    assert read_settings() == HostSettings()


@pytest.mark.parametrize(
    ("dotenv", "named"),
    [
        ("", "DISCORD_TOKEN is not set.*Reset Token"),
        ("DISCORD_TOKEN=Bot hunter2", "DISCORD_TOKEN: give the token alone"),
        ("SHARD_COUNT=0\nLOG_LEVEL=loud", "SHARD_COUNT: .*1; LOG_LEVEL: .*DEBUG"),
        ("SHARD_COUNT=2\nSHARD_IDS=a,b", "SHARD_IDS: [^;]*integer$"),
        ("METRICS_PORT=70000\nMETRICS_ADDRESS=here", "METRICS_PORT: .*65535; METRICS_ADDRESS: .*address"),
        ("SHARD_IDS=0", "SHARD_IDS needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=1,2", "from 0 to 1"),
        ("SHARD_COUNT=2\nSHARD_IDS=0,0", "different numbers"),
        ("SHARD_COUNT=2\nSHARD_IDS=0", "PostgreSQL"),
        ("DISCORD_TOKEN=a.b\nDYNO=worker.1", "Heroku wipes.*heroku addons:create"),
        ("DISCORD_TOKEN=a.b\nDATABASE_URL=sqlite:///:memory:", "every game would be lost"),
        ("DISCORD_TOKEN=a.b\nRENDER=true\nDATABASE_URL=sqlite:////diceless.db", "mounted volume"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line(dotenv, named):
    Path(".env").write_text(dotenv)
    line = refusal("run")
    assert re.search(named, line)
    assert "hunter2" not in line


def test_postgres_or_a_volume_will_do_on_a_host_that_wipes_its_disk(monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "is_mount", lambda folder: folder in (tmp_path, Path("/")))
    check_games_last(HostSettings(DYNO="bot.worker.1", DATABASE_URL="postgresql:///diceless"))
    check_games_last(HostSettings(FLY_APP_NAME="diceless"))
    with pytest.raises(BadSettings, match="mounted volume"):
        check_games_last(HostSettings(FLY_APP_NAME="diceless", DATABASE_URL="sqlite:///../diceless.db"))


def test_the_version_is_the_packages(capsys):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"diceless {project['version']}\n"


def test_the_practice_table_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert 'pip install ".[demo]"' in refusal("demo")


async def test_a_backup_is_a_new_file_that_holds_the_games(tmp_path):
    async with opened("sqlite:///diceless.db") as store:
        await play(store, 3)
        cli.main(["backup"])
    (copy,) = tmp_path.glob("diceless-*.db")
    assert "already exists" in refusal("backup", copy.name)
    assert "missing" in refusal("backup", "missing/copy.db")
    async with opened(f"sqlite:///{copy}") as restored:
        assert (await restored.journal.load(GAME)).seq == 3


async def test_a_restore_keeps_what_it_replaces_and_is_not_spoilt_by_its_log(tmp_path):
    async with opened("sqlite:///diceless.db", owner=Owner(1)) as store:
        await play(store, 3)
        cli.main(["backup", "copy.db"])
        await store.journal.save(move(4))
        assert "Stop that one first" in refusal("restore", "copy.db")
        as_in_a_crash = {file: file.read_bytes() for file in (Path("diceless.db"), Path("diceless.db-wal"))}
    for file, content in as_in_a_crash.items():
        file.write_bytes(content)
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    assert "no backup of Diceless" in refusal("restore", "notes.txt")
    assert "missing.db" in refusal("restore", "missing.db")
    cli.main(["restore", "copy.db"])
    (replaced,) = tmp_path.glob("diceless-replaced-*.db")
    for file, moves in (("diceless.db", 3), (replaced, 4)):
        async with opened(f"sqlite:///{file}") as store:
            assert (await store.journal.load(GAME)).seq == moves


async def test_only_its_owner_can_read_a_new_database_or_a_backup(tmp_path):
    async with opened("sqlite:///diceless.db") as store:
        await play(store, 1)
        cli.main(["backup", "copy.db"])
        modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}
    assert modes == dict.fromkeys(["copy.db", "diceless.db", "diceless.db-shm", "diceless.db-wal"], 0o600)


def test_there_is_no_backup_without_a_sqlite_file(monkeypatch, tmp_path):
    assert "diceless.db" in refusal("backup")
    monkeypatch.setenv("DATABASE_URL", "postgresql:///diceless")
    assert "pg_dump" in refusal("backup")
    assert list(tmp_path.iterdir()) == []


async def last_words(server, **env):
    async with BotProcess(server, "bot", "run", env=env, ready=False) as bot:
        assert await bot.wait(within=30) == 1
    (line,) = bot.log.splitlines()
    return line


@pytest.mark.parametrize(
    ("env", "words"),
    [
        ({"DISCORD_TOKEN": "wrong"}, "Discord rejected DISCORD_TOKEN"),
        ({"DATABASE_URL": "sqlite:///missing/diceless.db"}, "Cannot use the database: missing/diceless.db"),
        ({"DATABASE_URL": "diceless.db"}, "DATABASE_URL must look like"),
    ],
)
async def test_a_failed_start_is_one_line(server, env, words):
    assert words in await last_words(server, **env)


async def test_a_second_bot_on_a_file_is_refused_but_not_a_backup_or_a_restart_after_a_kill(server, tmp_path):
    gm, table = server.add_user("Gil"), server.add_channel()
    (tmp_path / "alias.db").symlink_to("diceless.db")
    async with BotProcess(server, "bot", "run") as first:
        await server.slash(gm, table, "game start", system="escalation", title="Ashfall")
        assert "another Diceless is running" in await last_words(server, DATABASE_URL="sqlite:///alias.db")
        cli.main(["backup", "copy.db"])
        await first.kill()
    async with BotProcess(server, "bot", "run"):
        assert "Ashfall" in text_of(await server.slash(gm, table, "game status").answer())


async def test_another_applications_database_is_refused_until_the_host_moves_it_as_the_refusal_says(server):
    async with opened("sqlite:///diceless.db", owner=Owner(7)):
        pass
    name, value = (await last_words(server, MOVE_TO_APPLICATION="7")).split()[-1].split("=")
    for env in ({name: value}, {}):
        async with BotProcess(server, "bot", "run", env=env) as bot:
            assert await bot.terminate() == 0


async def test_an_unreachable_discord_is_one_line():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "Cannot connect to Discord" in await last_words(
            SimpleNamespace(port=deaf.getsockname()[1], limits=NoLimits())
        )


async def test_signals_close_cleanly_and_a_restart_has_the_game_without_syncing_again(server, database_url, tmp_path):
    gm, table, env = server.add_user("Gil"), server.add_channel(), {"DATABASE_URL": database_url}
    async with BotProcess(server, "bot", "run", env=env) as first:
        await server.slash(gm, table, "game start", system="escalation", title="Ashfall")
        first.send_signal(signal.SIGINT)
        assert await first.terminate() == 0
    assert "oauth2/authorize" in first.log
    assert list(tmp_path.glob("*-wal")) == []
    async with BotProcess(server, "bot", env=env) as second:
        assert "Ashfall" in text_of(await server.slash(gm, table, "game status").answer())
        assert await second.terminate() == 0
    assert len(server.syncs) == 1
    assert "Traceback" not in first.log + second.log


async def test_the_fullest_log_holds_no_token_and_no_bid(server):
    gm, ann, table = server.add_user("Gil"), server.add_user("Ann"), server.add_channel()
    async with BotProcess(server, "bot", "run", env={"LOG_LEVEL": "DEBUG"}) as bot:
        await server.slash(gm, table, "game start", system="delta")
        await server.slash(ann, table, "character create", template="Wren")
        await server.slash(gm, table, "check", character="Wren", task="Follow him", difficulty="4")
        bid = await server.slash(ann, table, "bid", ap=2, skill="Shadowing")
        server.send_dm(ann, "2 shadowing")
        await until(lambda: server.messages(server.dm(ann))[1:])
        await bot.terminate()
    assert "Shadowing" in " ".join(map(text_of, server.messages(table)))
    assert "Gateway" in bot.log
    assert [secret for secret in (TOKEN, bid.token, "Shadowing") if secret.lower() in bot.log.lower()] == []


@pytest.mark.parametrize(
    ("arguments", "kept"),
    [
        ([], ["practice.db"]),
        (["demo", "--system", "delta", "--no-browser"], ["practice-delta.db"]),
        (["demo", "--empty"], []),
    ],
)
async def test_the_practice_table_opens_and_keeps_only_its_game(server, tmp_path, arguments, kept):
    env = {"DISCORD_TOKEN": "", "TMPDIR": str(tmp_path), "BROWSER": "echo Browsing %s"}
    async with BotProcess(server, "bot", *arguments, env=env) as table, aiohttp.ClientSession() as web:
        (url,) = await until(lambda: re.findall(r"is at (http\S+)", table.log), within=30)
        assert (await web.get(url)).status == 200
        if "--no-browser" not in arguments:
            await until(lambda: f"Browsing {url}" in table.log)
        assert await table.terminate() == 0
    assert ("Reset Token" in table.log) == (not arguments)
    assert ("Browsing" in table.log) == ("--no-browser" not in arguments)
    assert "Traceback" not in table.log
    assert [file.name for file in tmp_path.iterdir() if not file.name.endswith("-lock")] == kept
    assert server.calls == []


async def test_a_kept_game_is_left_alone_by_a_pack_and_if_it_cannot_be_opened(server, tmp_path):
    kept = tmp_path / "practice.db"
    kept.write_bytes(b"A game that is not to be touched")
    cli.main(["pack", "new", "delta"])
    for arguments, said in [(["--pack", "pack.toml"], "Nothing is kept. "), ([], "since practice.db cannot be used")]:
        async with BotProcess(server, "bot", "demo", "--no-browser", "--fresh", *arguments) as table:
            await until(lambda: "Ctrl+C" in table.log, within=30)
            assert await table.terminate() == 0
        assert said in table.log
        assert kept.read_bytes() == b"A game that is not to be touched"
