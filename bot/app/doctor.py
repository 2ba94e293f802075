"""`diceless doctor`: check what the bot needs, and say what to do about each fault.

It only reads. It never joins the gateway, where it would be sent a running bot's interactions.
"""

from collections.abc import AsyncIterator
from dataclasses import dataclass

import discord

from bot.app import commands, faults
from bot.app.client import Diceless, invite_link
from bot.app.games import PRESENTERS
from bot.app.settings import BadSettings, HostSettings, check_games_last, misspelt_settings, read_settings
from bot.interactions.permissions import PERMISSIONS, missing_in
from bot.ui import joined
from storage import Unavailable
from storage.ownership import Owner
from storage.store import ORPHAN_DAYS
from storage.survey import Survey, survey

CALLS_A_SECOND = 5
"""A running bot shares the token's limit."""
SERVERS_A_PAGE = 200


class Report:
    """Prints each finding as it is made."""

    def __init__(self) -> None:
        self.faults = 0

    def ok(self, text: str) -> None:
        print(f"ok     {text}", flush=True)

    def note(self, text: str) -> None:
        print(f"note   {text}", flush=True)

    def fault(self, text: str) -> None:
        self.faults += 1
        print(f"FAULT  {text}", flush=True)


class _Visitor(Diceless):
    async def setup_hook(self) -> None:
        """Do nothing at login, where the bot would open its database and sync its commands."""


@dataclass(frozen=True)
class _Server:
    id: int
    name: str
    held: discord.Permissions
    """What the bot's roles allow it, before any channel's own permissions."""

    def __str__(self) -> str:
        return f"Server {self.name!r} ({self.id})"


async def examine() -> bool:
    """Run every check that can be run, and give whether all passed."""
    report = Report()
    try:
        for name, meant in misspelt_settings().items():
            report.note(f"{name} in .env is no setting, and is ignored. Did you mean {meant}?")
        settings = read_settings()
        check_games_last(settings)
    except BadSettings as error:
        report.fault(faults.explain(error))
    else:
        report.ok("The settings are valid.")
        found = await _check_database(report, settings)
        await _check_discord(report, settings, found)
    if report.faults:
        print(f"\nFaults found: {report.faults}. Mend them and run this again, as one can hide another.")
    else:
        print("\nNo fault found.")
    return not report.faults


async def _check_database(report: Report, settings: HostSettings) -> Survey | None:
    try:
        found = await survey(settings.database_url)
    except Unavailable as error:
        report.fault(faults.explain(error))
        return None
    if not found.notes:
        report.note("The database is new, and the first start sets it up. If you expected games, check DATABASE_URL.")
    elif found.needs_migrating:
        report.note("The database is from an earlier release, and the next start migrates it. Take a backup first.")
    else:
        report.ok("The database is up to date.")
    return found


async def _check_discord(report: Report, settings: HostSettings, found: Survey | None) -> None:
    if settings.discord_token is None:
        report.fault(faults.NO_TOKEN)
        return
    try:
        async with _Visitor(PRESENTERS, settings.database_url, calls_a_second=CALLS_A_SECOND) as bot:
            await bot.login(settings.discord_token)
            assert bot.application
            _check_application(report, bot.application)
            if found and _is_ours(report, found, Owner.of(bot.application.id, settings.move_to_application)):
                await _check_commands(report, bot, found)
            await _check_servers(report, bot, found.channels if found else {})
    except faults.FROM_DISCORD as error:
        report.fault(faults.explain(error))


def _check_application(report: Report, application: discord.AppInfo) -> None:
    report.ok(f"The token is that of {application.name!r} ({application.id}).")
    if application.interactions_endpoint_url:
        report.fault(
            "Discord sends commands to a web address, and not to the bot. On your application's page, clear"
            " General Information > Interactions Endpoint URL."
        )
    if application.bot_require_code_grant:
        report.fault("The invite link cannot work. On your application's page, turn off Requires OAuth2 Code Grant.")


def _is_ours(report: Report, found: Survey, owner: Owner) -> bool:
    try:
        owner.check(found.notes)
    except Unavailable as error:
        report.fault(faults.explain(error))
        return False
    return True


async def _check_commands(report: Report, bot: Diceless, found: Survey) -> None:
    last_sync = found.notes.get(commands.note_name(bot))
    if last_sync is None:
        report.note("The slash commands are synced when the bot first starts.")
    elif last_sync == commands.digest(bot, await bot.tree.fetch_commands()):
        report.ok("The slash commands are synced.")
    else:
        report.fault(
            "The slash commands that Discord holds are not this release's. Restart the bot, or its process with"
            " shard 0, to sync them. If this comes back, another program is using the token."
        )


async def _servers(bot: Diceless) -> AsyncIterator[_Server]:
    """The bot's servers. discord.py's `fetch_guilds` leaves out the permissions that Discord sends with each."""
    after = None
    while True:
        page = await bot.http.get_guilds(SERVERS_A_PAGE, after=after, with_counts=False)
        for each in page:
            yield _Server(int(each["id"]), each["name"], discord.Permissions(int(each["permissions"])))
        if len(page) < SERVERS_A_PAGE:
            return
        after = page[-1]["id"]


async def _check_servers(report: Report, bot: Diceless, channels: dict[int, list[int]]) -> None:
    link = invite_link(bot)
    servers = {server.id: server async for server in _servers(bot)}
    if not servers:
        report.note(f"The bot is in no server. Invite it with {link}")
    for server in servers.values():
        try:
            await _check_server(report, bot, server, channels.get(server.id, []))
        except discord.HTTPException as error:
            report.fault(f"{server} could not be checked, as Discord answered {error.status}. Try again.")
    for gone in sorted(channels.keys() - servers.keys()):
        report.note(
            f"Server {gone} has games, and the bot is not in it. They are erased {ORPHAN_DAYS} days after it left,"
            f" unless it is invited with {link}"
        )


async def _check_server(report: Report, bot: Diceless, server: _Server, channels: list[int]) -> None:
    """Check the bot's roles in a server, and then each channel with a game, which may allow more or less."""
    lacking = [name for name in PERMISSIONS if not getattr(server.held, name)]
    if lacking and not server.held.administrator:
        say = report.note if channels else report.fault
        say(f"{server}: the bot's roles lack {_named(lacking)}. Have an admin there open {invite_link(bot)}")
    elif not channels:
        report.ok(f"{server}: the bot's roles have the permissions that it needs.")
    if channels:
        await _check_channels(report, bot, server, channels)


async def _check_channels(report: Report, bot: Diceless, server: _Server, channels: list[int]) -> None:
    assert bot.user
    guild = await bot.fetch_guild(server.id, with_counts=False)
    member = await guild.fetch_member(bot.user.id)
    faults_before = report.faults
    for channel in channels:
        if trouble := await _trouble_in(channel, member):
            report.fault(f"{server}: {trouble}")
    if report.faults == faults_before:
        report.ok(f"{server}: the bot can play in each channel that has a game. Open games: {len(channels)}.")


async def _trouble_in(id: int, member: discord.Member) -> str | None:
    """What keeps the bot from playing in a game's channel, and what to do. A thread has its parent's permissions."""
    try:
        channel = await member.guild.fetch_channel(id)
        governing = channel
        if isinstance(channel, discord.Thread):
            governing = await member.guild.fetch_channel(channel.parent_id)
    except discord.NotFound:
        return None  # The bot ends a deleted channel's game by itself.
    except discord.Forbidden:
        return (
            f"the bot cannot see channel {id}, which has a game. Have an admin there allow it View Channel, or"
            " @mention it if that is a private thread."
        )
    assert not isinstance(governing, discord.Thread)
    # A text channel's own answer also denies whatever depends on sending, which a thread may still allow.
    lacking = missing_in(channel, discord.abc.GuildChannel.permissions_for(governing, member))
    if not lacking:
        return None
    return (
        f"the bot lacks {_named(lacking)} in {governing.name!r} ({governing.id}), which has a game."
        " Have an admin there allow that, under Edit Channel > Permissions."
    )


def _named(permissions: list[str]) -> str:
    return joined([PERMISSIONS[name] for name in permissions])
