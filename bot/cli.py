"""The `diceless` command."""

import argparse
import asyncio
import logging
import signal
import sys
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path

import discord

from bot import pack_tools
from bot.app import doctor, faults
from bot.app.client import Diceless
from bot.app.games import PRESENTERS
from bot.app.settings import BadSettings, HostSettings, check_games_last, read_settings
from rules import SYSTEMS, Refusal
from storage import Unavailable, files
from storage.store import sqlite_path

VERSION = "1.2.0"  # Not read from the package's metadata: a Procfile host runs the checkout without installing it.


def main(argv: list[str] | None = None) -> None:
    options = _parser().parse_args(argv)
    try:
        match options.command:
            case "run":
                run(read_settings())
            case "doctor":
                examine()
            case "demo":
                system = None if options.empty else options.system
                keeps = not (options.empty or options.pack)
                demo(system, options.pack, browser=not options.no_browser, keeps=keeps, fresh=options.fresh)
            case "backup":
                backup(read_settings(), options.file)
            case "restore":
                restore(read_settings(), options.file)
            case "pack" if options.tool == "schema":
                print(pack_tools.schema())
            case "pack" if options.tool == "new":
                pack_tools.new(options.game, options.file)
            case "pack" if options.tool == "map":
                pack_tools.draw_map(options.file, options.plays, options.players)
            case "pack":
                if not pack_tools.check(options.file, options.plays, options.players, options.quick):
                    sys.exit(1)
            case _ if (settings := read_settings()).discord_token:
                run(settings)
            case _:
                print("DISCORD_TOKEN is not set, so this is the practice table.")
                print(f"To play on Discord: {faults.GET_A_TOKEN}\n")
                demo()
    except Refusal as refusal:
        sys.exit(str(refusal))
    except (BadSettings, Unavailable) as error:
        sys.exit(faults.explain(error))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="diceless",
        description="A Discord bot for Escalation and the Delta-System. With no command, it runs the bot if"
        " DISCORD_TOKEN is set, and otherwise opens the practice table.",
        epilog="Settings come from the environment, or from .env in this folder: DISCORD_TOKEN, DATABASE_URL,"
        " DATABASE_POOL_SIZE, DISCORD_RATE_LIMIT, SHARD_COUNT, SHARD_IDS, STORAGE_PER_PERSON, STORAGE_PER_SERVER,"
        " MOVE_TO_APPLICATION, METRICS_PORT, METRICS_ADDRESS and LOG_LEVEL.",
    )
    parser.add_argument("--version", action="version", version=f"diceless {VERSION}")
    commands = parser.add_subparsers(dest="command", title="commands")
    commands.add_parser("run", help="run the bot on Discord")
    commands.add_parser(
        "doctor", help="check the settings, database, token, commands and permissions; it changes nothing"
    )
    table = commands.add_parser(
        "demo", help="open the practice table in a browser; it needs no token, and keeps its game in this folder"
    )
    opening = table.add_mutually_exclusive_group()
    opening.add_argument("--system", choices=["escalation", "delta"], help="open on this game, with characters ready")
    opening.add_argument("--pack", type=Path, metavar="FILE", help="open on this pack, and take up each saved change")
    table.add_argument("--empty", action="store_true", help="open with no game, and keep nothing")
    table.add_argument("--fresh", action="store_true", help="delete the game that was kept, and start afresh")
    table.add_argument("--no-browser", action="store_true", help="only print the table's address")
    copy = commands.add_parser("backup", help="copy the SQLite database, safely even while the bot runs")
    copy.add_argument("file", nargs="?", type=Path, help="a new file; by default, diceless-<date>-<time>.db")
    back = commands.add_parser("restore", help="put a backup in the SQLite database's place, which is kept beside it")
    back.add_argument("file", type=Path, help="a file made by diceless backup")
    _add_pack_tools(commands.add_parser("pack", help="tools for writing a pack"))
    return parser


def _add_pack_tools(parser: argparse.ArgumentParser) -> None:
    tools = parser.add_subparsers(dest="tool", title="tools", required=True)
    new = tools.add_parser("new", help="write a small pack to start from")
    new.add_argument("game", type=str.lower, choices=list(SYSTEMS.by_key))
    new.add_argument(
        "file", nargs="?", type=Path, default=Path("pack.toml"), help="a new file; by default, %(default)s"
    )
    check = tools.add_parser("check", help="list a pack's mistakes, and playtest it if it is an adventure")
    _add_playtest_options(check)
    check.add_argument("--quick", action="store_true", help="leave out the lazy habits and the forks")
    _add_playtest_options(tools.add_parser("map", help="print the scenes and ways as Mermaid, with who took each"))
    tools.add_parser("schema", help="print the JSON Schema of a pack, for an editor")


def _add_playtest_options(tool: argparse.ArgumentParser) -> None:
    tool.add_argument("file", type=Path, help="the pack's TOML file")
    tool.add_argument(
        "--plays",
        type=_count,
        default=pack_tools.PLAYS,
        metavar="N",
        help="plays by each kind of player, at each party size; by default %(default)s, and 0 plays none",
    )
    tool.add_argument(
        "--players", type=int, choices=pack_tools.PARTIES, metavar="N", help="only this party size, from 1 to 5"
    )


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("give a whole number, 0 or more")
    return int(text)


def run(settings: HostSettings) -> None:
    if settings.discord_token is None:
        sys.exit(faults.NO_TOKEN)
    check_games_last(settings)
    _start_logging(settings.log_level)
    try:
        asyncio.run(_until_signalled(_serve(settings, settings.discord_token)))
    except faults.FROM_DISCORD as error:
        sys.exit(faults.explain(error))


async def _serve(settings: HostSettings, token: str) -> None:
    bot = Diceless(
        PRESENTERS,
        settings.database_url,
        settings.shard_count,
        settings.shard_ids,
        pool_size=settings.database_pool_size,
        calls_a_second=settings.calls_a_second,
        allowance=settings.allowance,
        move_to_application=settings.move_to_application,
    )
    async with bot, AsyncExitStack() as beside:
        if settings.metrics_port:
            from bot.app import metrics

            await beside.enter_async_context(metrics.serving(bot, str(settings.metrics_address), settings.metrics_port))
        await bot.start(token)


def examine() -> None:
    _start_logging("ERROR")
    logging.getLogger("storage").setLevel("INFO")  # It names the options in DATABASE_URL that are ignored.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A server's name may not fit the terminal's encoding.
    try:
        healthy = asyncio.run(doctor.examine())
    except KeyboardInterrupt:
        sys.exit("Stopped before every check was made.")
    if not healthy:
        sys.exit(1)


def demo(
    system: str | None = None,
    pack: Path | None = None,
    *,
    browser: bool = True,
    keeps: bool = True,
    fresh: bool = False,
) -> None:
    if find_spec("simcord") is None:
        sys.exit('The practice table needs the demo extra. In the project\'s folder, run: pip install ".[demo]"')
    from bot.practice import open_table

    _start_logging("WARNING")
    asyncio.run(_until_signalled(open_table(system, pack, browser=browser, keeps=keeps, fresh=fresh)))


def _sqlite_file(settings: HostSettings) -> Path:
    path = sqlite_path(settings.database_url)
    if path is None:
        sys.exit("DATABASE_URL is not a SQLite file. For PostgreSQL, use pg_dump and pg_restore.")
    return Path(path)


def backup(settings: HostSettings, copy: Path | None) -> None:
    path = _sqlite_file(settings)
    copy = copy or Path(f"diceless-{datetime.now(UTC):%Y%m%d-%H%M%S}.db")
    if copy.exists():
        sys.exit(f"{copy} already exists. Name a new file.")
    files.backup(path, copy)
    print(f"Copied {path} to {copy}")


def restore(settings: HostSettings, copy: Path) -> None:
    path = _sqlite_file(settings)
    aside = path.resolve().with_name(f"diceless-replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db")
    replaced = files.restore(path, copy, aside)
    print(f"Restored {path} from {copy}")
    if replaced:
        print(f"What it replaced is kept as {aside}")


def _start_logging(level: str) -> None:
    """Set up logging. Only our loggers go down to DEBUG, where libraries print whole payloads, with bids and tokens."""
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("discord.client").setLevel("WARNING")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def _until_signalled(work: Coroutine[None, None, None]) -> None:
    """Run the work until the first SIGINT or SIGTERM cancels it, and let it finish closing however many follow."""
    task = asyncio.create_task(work)

    def stop() -> None:
        if not task.cancelling():
            task.cancel()

    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no loop.add_signal_handler.
        signal.signal(number, lambda *_: task.get_loop().call_soon_threadsafe(stop))
    with suppress(asyncio.CancelledError):
        await task
