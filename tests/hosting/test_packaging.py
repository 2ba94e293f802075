"""Installed outside the checkout. The installs that fetch every dependency need FULL_INSTALLS=1."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import aiohttp
import pytest

from rules import SYSTEMS
from rules.packs.library import built_in
from tests.hosting.host import PATIENCE
from tools.loopback import BotProcess, text_of, until
from tools.loopback.process import ROOT

PACKAGES = ("bot", "rules", "storage")


def run(*command):
    subprocess.run(command, check=True)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, since a build litters the folder that it runs in."""
    copy = tmp_path_factory.mktemp("source")
    for name in PACKAGES:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "Procfile"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, source)
    return next(folder.glob("*.whl"))


async def start_a_game(server):
    gm, channel = server.add_user("Gil"), server.add_channel()
    await server.slash(gm, channel, "game start", system="delta").answer(PATIENCE)
    joined = await server.slash(gm, channel, "character create", template="Wren").answer(PATIENCE)
    assert "Burglar" in text_of(joined)


async def load_a_pack(server):
    """Which takes a worker."""
    gm, channel = server.add_user("Gil"), server.add_channel()
    await server.slash(gm, channel, "game start", system="delta").answer(PATIENCE)
    file = server.upload("pack.toml", b'title = "Harbour"\ngame = "delta"')
    assert "Harbour" in text_of(await server.slash(gm, channel, "pack load", file=file).answer(PATIENCE))


async def press(server, user, channel, label):
    *_, newest = await until(lambda: server.offering(channel, user, label), PATIENCE)
    await server.press(user, newest, label).answer(PATIENCE)


async def begin_adventure(server, pack):
    ann, channel = server.add_user("Ann"), server.add_channel()
    await server.slash(ann, channel, "adventure start", name=pack.title).answer(PATIENCE)
    await press(server, ann, channel, f"Play {pack.pc[0].name}")
    await press(server, ann, channel, "Begin")
    await until(lambda: any(pack.scene[0].name in text_of(each) for each in server.messages(channel)), PATIENCE)


async def begin_every_adventure(server):
    for system in SYSTEMS.by_key:
        for pack in built_in(system):
            await begin_adventure(server, pack)


async def assert_runs(host, *command, plays=(start_a_game,), **options):
    async with BotProcess(host.server, *command, installed=True, **options) as bot:
        try:
            for play in plays:
                await play(host.server)
        finally:
            await bot.terminate()
    assert "Stopping" in bot.log


async def test_the_wheel_holds_every_file_and_runs(sqlite_host, source, wheel, tmp_path):
    files = {str(file.relative_to(source)) for name in PACKAGES for file in (source / name).rglob("*.*")}
    with zipfile.ZipFile(wheel) as archive:
        assert {file for file in files if "__pycache__" not in file} - set(archive.namelist()) == set()
        archive.extractall(tmp_path)
    await assert_runs(sqlite_host, sys.executable, "-m", "bot", "run", plays=(start_a_game, load_a_pack), cwd=tmp_path)


@pytest.mark.skipif(not os.environ.get("OTHER_PYTHON"), reason="set OTHER_PYTHON to one that has requirements.txt")
async def test_it_starts_and_plays_on_another_python(host, source):
    env = {"DATABASE_URL": host.database_url}
    await assert_runs(host, os.environ["OTHER_PYTHON"], "-m", "bot", "run", cwd=source, env=env)


full = pytest.mark.skipif(not os.environ.get("FULL_INSTALLS"), reason="slow: set FULL_INSTALLS=1")


@full
async def test_the_procfile_starts_under_honcho(sqlite_host, source):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = {"PATH": path, "DATABASE_URL": sqlite_host.database_url}
    await assert_runs(sqlite_host, sys.executable, "-m", "honcho", "start", cwd=source, env=env)


@pytest.fixture(params=["wheel", "git"])
def diceless(request, wheel, tmp_path):
    """The command, in a new environment. The git URL gives what is committed."""
    url = wheel.as_uri() if request.param == "wheel" else f"git+file://localhost{ROOT}"
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--quiet", f"diceless-bot[demo] @ {url}")
    return tmp_path / "venv/bin/diceless"


@full
async def test_an_install_runs_the_bot_its_adventures_and_the_practice_table(sqlite_host, diceless, tmp_path):
    await assert_runs(
        sqlite_host, diceless, "run", plays=(start_a_game, load_a_pack, begin_every_adventure), cwd=tmp_path
    )
    demo = BotProcess(sqlite_host.server, diceless, "demo", "--no-browser", installed=True, cwd=tmp_path)
    async with demo, aiohttp.ClientSession() as web:
        (url,) = await until(lambda: re.findall(r"is at (http\S+)", demo.log), PATIENCE)
        assert (await web.get(url)).status == 200
        assert await demo.terminate() == 0
