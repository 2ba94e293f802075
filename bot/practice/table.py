"""Seats for a GM and four players in one channel, with the bot's welcome or with a game set up by ordinary commands."""

import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot import create_bot
from bot.app.client import Diceless
from bot.app.servers import welcome
from bot.practice import keeping
from bot.practice.live import create_channel, create_user, keep_time, simulate
from bot.practice.packs import WatchedPack
from storage import Unavailable

SEATS = {"Alex": 1 << 60, "Blair": 2 << 60, "Casey": 3 << 60, "Drew": 4 << 60, "Emery": 5 << 60}
"""Their ids never change, so that a game exported from one practice table finds its players at the next."""
SERVER = 2 << 50
CHANNEL = 3 << 50
CHARACTERS = {"escalation": ("Brannoch", "Sable"), "delta": ("Inspector Vane", "Wren")}
FIRST_STEP = {
    "escalation": "As **Blair**, type `/roll` to see what each choice would do.",
    "delta": "As **Alex**, type `/contest character:Wren opponent:Guard`. Then bid, as Alex and as Casey.",
}
KEPT = "This is the game as you left it. To start afresh, close the table and open it with `diceless demo --fresh`."
EVERY_SEAT = "This is a simulated Discord, and every seat is yours. Switch with **Viewing as**, at the top."


@dataclass(frozen=True)
class PracticeTable:
    env: simcord.Env
    channel: simcord.ChannelHandle
    seats: list[simcord.MemberActor]
    host: simcord.WebhookHandle
    pack: WatchedPack | None

    async def take_up_changes(self) -> None:
        """Play on with the pack's file, if it has just been saved."""
        if self.pack is None or not self.pack.was_saved():
            return
        assert isinstance(self.env.bot, Diceless)
        if trouble := await self.pack.take_up(self.env.bot, self.channel, self.seats[0]):
            await self.host.send(trouble)
        await self.env.settle()


async def open_table(system: str | None, pack: Path | None, *, browser: bool, keeps: bool, fresh: bool) -> None:
    async with AsyncExitStack() as stack:
        kept = keeping.file_for(system) if keeps else None
        keeping_it = f"Its game is kept in {kept}, and --fresh starts afresh." if kept else "Nothing is kept."
        try:
            table = await stack.enter_async_context(laid_table(system, pack, kept, fresh))
        except Unavailable as error:
            keeping_it = f"Nothing is kept at this table, since {kept} cannot be used: {error}."
            table = await stack.enter_async_context(laid_table(system, pack))
        page = table.env.preview(table.channel, viewers=table.seats, layout="channel")
        preview = await stack.enter_async_context(page)
        print(f"The practice table is at {preview.url}\n{keeping_it} Press Ctrl+C to close it.", flush=True)
        if browser:
            # Opening some browsers blocks until they quit.
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        await keep_time(table.env, preview, table.take_up_changes)


@asynccontextmanager
async def laid_table(
    system: str | None, file: Path | None = None, kept: Path | None = None, fresh: bool = False
) -> AsyncIterator[PracticeTable]:
    """Lay a table. With `kept`, it plays on the database there, and takes up the game that it holds unless `fresh`."""
    pack = WatchedPack(file) if file else None
    with TemporaryDirectory(prefix="diceless-") as folder:
        database = kept or Path(folder, "practice.db")
        bot = create_bot(f"sqlite:///{database}", shard_count=1, tracker_interval=0)
        async with simulate(bot) as env:
            people = [create_user(env, name, id) for name, id in SEATS.items()]
            guild = env.create_guild("Practice table", id=SERVER, owner=people[0])
            await env.settle()  # The bot joins while there is no channel, so that its welcome can come last.
            channel = create_channel(env, guild, "practice", CHANNEL)
            seats = [guild.add_member(person) for person in people]
            host = guild.create_webhook(channel, name="Practice table")
            if fresh:
                await keeping.clear(bot, CHANNEL, SEATS.values())
            if await bot.store.journal.ids_in_channel(CHANNEL, 1):
                await host.send(f"{EVERY_SEAT}\n{KEPT}")
                await keeping.post_again(env, bot, CHANNEL)
            elif pack:
                await host.send(_with_a_pack(pack))
                await pack.start(channel, seats[0])
            elif system:
                await _set_up(system, channel, *seats[:3])
                await host.send(_first_step(system))
            else:
                await host.send(EVERY_SEAT)
                await welcome(env.bot.guilds[0])
            yield PracticeTable(env, channel, seats, host, pack)


async def _set_up(
    system: str, channel: simcord.ChannelHandle, gm: simcord.MemberActor, *players: simcord.MemberActor
) -> None:
    await gm.slash(channel, "game start", system=system)
    for player, template in zip(players, CHARACTERS[system], strict=True):
        await player.slash(channel, "character create", template=template)
    if system == "delta":
        await gm.slash(channel, "npc add", name="Guard", template="Guard")


def _with_a_pack(pack: WatchedPack) -> str:
    role = "the host, and can play alone" if pack.is_an_adventure else "the GM, and opens a scene with `/scene start`"
    return f"{EVERY_SEAT}\n- **Alex** is {role}.\n- Save a change to the pack's file, and play goes on with it."


def _first_step(system: str) -> str:
    first, second = CHARACTERS[system]
    return (
        f"{EVERY_SEAT}\n"
        f"- **Alex** is the GM, **Blair** plays {first} and **Casey** plays {second}.\n"
        "- **Drew** and **Emery** can press **Join**.\n"
        f"- {FIRST_STEP[system]}\n"
        "- To start something else, first type `/game end` as **Alex**."
    )
