"""Seats for a GM and four players in one channel, with the bot's welcome or with a game set up by ordinary commands."""

import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot import create_bot
from bot.app.client import Diceless
from bot.app.servers import welcome
from bot.practice.live import create_user, keep_time, simulate
from bot.practice.packs import WatchedPack

SEATS = {"Alex": 1 << 60, "Blair": 2 << 60, "Casey": 3 << 60, "Drew": 4 << 60, "Emery": 5 << 60}
"""Their ids never change, so that a game exported from one practice table finds its players at the next."""
CHARACTERS = {"escalation": ("Brannoch", "Sable"), "delta": ("Inspector Vane", "Wren")}
FIRST_STEP = {
    "escalation": "As **Blair**, type `/roll` to see what each choice would do.",
    "delta": "As **Alex**, type `/contest character:Wren opponent:Guard`. Then bid, as Alex and as Casey.",
}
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


async def open_table(system: str | None, pack: Path | None, *, browser: bool) -> None:
    async with (
        laid_table(system, pack) as table,
        table.env.preview(table.channel, viewers=table.seats, layout="channel") as preview,
    ):
        print(f"The practice table is at {preview.url}\nNothing is kept. Press Ctrl+C to close it.", flush=True)
        if browser:
            # Opening some browsers blocks until they quit.
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        await keep_time(table.env, preview, table.take_up_changes)


@asynccontextmanager
async def laid_table(system: str | None, file: Path | None = None) -> AsyncIterator[PracticeTable]:
    pack = WatchedPack(file) if file else None
    with TemporaryDirectory(prefix="diceless-") as folder:
        async with simulate(create_bot(f"sqlite:///{folder}/practice.db", shard_count=1, tracker_interval=0)) as env:
            people = [create_user(env, name, id) for name, id in SEATS.items()]
            guild = env.create_guild("Practice table", owner=people[0])
            await env.settle()  # The bot joins while there is no channel, so that its welcome can come last.
            channel = guild.create_text_channel("practice")
            seats = [guild.add_member(person) for person in people]
            host = guild.create_webhook(channel, name="Practice table")
            if pack:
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
