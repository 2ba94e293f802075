"""`diceless doctor`, as a real process."""

import re

import discord
import pytest

from storage.ownership import Owner
from tests.hosting.host import PATIENCE
from tests.storage.writes import GAME, move, opened
from tools.loopback import TOKEN, BotProcess, payloads, text_of


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


async def doctor(host, **settings):
    """Its report. It must exit with 1 if that has a fault, and otherwise with 0."""
    env = {"DATABASE_URL": host.database_url, "LOG_LEVEL": "DEBUG"} | settings
    async with BotProcess(host.server, "bot", "doctor", env=env, ready=False) as process:
        assert await process.wait(PATIENCE) == (1 if faults(process.log) else 0)
        assert re.findall(f"Traceback|Unclosed|hunter2|{TOKEN}", process.log) == []
    return process.log


def faults(report):
    return re.findall(r"^FAULT +(.*)", report, re.MULTILINE)


async def test_before_the_first_start_it_gives_the_invite_and_makes_nothing(sqlite_host, tmp_path):
    report = await doctor(sqlite_host)
    assert faults(report) == []
    assert re.search(r"(?s)database is new.*first starts.*in no server.*oauth2/authorize", report)
    assert [file.name for file in tmp_path.iterdir()] == ["clock"]
    assert {call.method for call in sqlite_host.server.calls} == {"GET"}


async def test_a_running_bot_is_found_well_and_plays_on_until_its_commands_are_replaced(host):
    server = host.server
    async with host.process():
        table = await host.table()
        report = await doctor(host)
        assert re.findall(r"^(\w+)  ", report, re.MULTILINE) == ["ok"] * 5
        assert "Open games: 1" in report
        assert "Brannoch" in text_of(await table.send(table.ann, "game status").answer())

        server.commands.pop()
        (fault,) = faults(await doctor(host))
        assert "Restart the bot" in fault
    assert (server.gateway.identifies, len(server.syncs)) == (1, 1)


async def test_each_fault_in_starting_is_named_and_no_secret(sqlite_host, tmp_path):
    (tmp_path / ".env").write_text("DATABSE_URL=sqlite:///games.db")
    report = await doctor(sqlite_host, DISCORD_TOKEN="Bot hunter2")
    assert "Did you mean DATABASE_URL?" in report
    (setting,) = faults(report)
    assert "DISCORD_TOKEN: give the token alone" in setting

    nowhere = f"postgresql://bot:hunter2@/diceless?host={tmp_path}"
    database, token = faults(await doctor(sqlite_host, DISCORD_TOKEN="hunter2", DATABASE_URL=nowhere))
    assert re.search("Cannot use the database.*is running", database)
    assert "Discord rejected DISCORD_TOKEN" in token

    (tmp_path / ".env").write_text("DISCORD_TOKN=hunter2\nhunter2\nLOG_LEVEL=INFO\nEDITOR=vi")
    report = await doctor(sqlite_host, DISCORD_TOKEN="")
    assert re.findall(r"(\w+) in \.env is no setting.* (\w+)\?", report) == [("DISCORD_TOKN", "DISCORD_TOKEN")]
    (token,) = faults(report)
    assert "DISCORD_TOKEN is not set" in token


async def test_an_application_that_is_set_up_wrongly_or_has_anothers_database_is_told(sqlite_host, monkeypatch):
    monkeypatch.setitem(payloads.APPLICATION, "interactions_endpoint_url", "http://127.0.0.1/interactions")
    monkeypatch.setitem(payloads.APPLICATION, "bot_require_code_grant", True)
    async with opened(sqlite_host.database_url, owner=Owner(7)):
        pass
    endpoint, grant, owner = faults(await doctor(sqlite_host))
    assert "Interactions Endpoint URL" in endpoint
    assert "Code Grant" in grant
    assert "MOVE_TO_APPLICATION" in owner


async def test_missing_permissions_are_named_for_each_server_and_each_channel_with_a_game(sqlite_host):
    server = sqlite_host.server
    idle = [server.add_channel() for _ in range(201)]
    server.withheld[idle[-1].guild_id] = discord.Permissions(pin_messages=True).value

    well = server.add_channel()
    plain, quiet, unused = (server.add_channel(guild_id=well.guild_id) for _ in range(3))
    server.denied[plain.id] = discord.Permissions(embed_links=True, send_messages_in_threads=True).value
    server.denied[quiet.id] = server.denied[unused.id] = discord.Permissions(send_messages=True).value
    shut, joined, muted = (server.add_private_thread(parent) for parent in (well, quiet, plain))
    server.unjoined -= {joined.id, muted.id}
    deleted = payloads.Channel(guild_id=well.guild_id)
    left = payloads.Channel(guild_id=7)
    async with opened(sqlite_host.database_url) as store:
        for n, channel in enumerate([well, plain, shut, joined, muted, deleted, left]):
            await store.journal.create(move(1, game=GAME + n, guild=channel.guild_id, channel=channel.id))

    report = await doctor(sqlite_host)
    role, channel, unseen, thread = faults(report)
    assert re.search(f"{idle[-1].guild_id}.* lack Pin Messages\\..*oauth2/authorize", role)
    assert f"lacks Embed Links in 'table' ({plain.id})" in channel
    assert f"cannot see channel {shut.id}" in unseen
    assert f"lacks Send Messages in Threads and Embed Links in 'table' ({plain.id})" in thread
    assert "Server 7 has games, and the bot is not in it" in report
    assert report.count("have the permissions") == 200
