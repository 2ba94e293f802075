"""A server on which one person can try to stop the bot, and the files that they would use."""

import asyncio
import gzip
import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO, StringIO
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from benchmarks.games import SCRIPTS, SEATS
from rules import SYSTEMS
from rules.campaign.files import archive
from rules.story.history import LogEntry
from tools.loopback import BotProcess, Channel, Interaction, Loopback, User, text_of, until

PATIENCE = 900
"""Seconds for which Discord lets an interaction be answered."""
QUIET = 2
"""Seconds with no new message."""

Json = dict[str, Any]


@dataclass(frozen=True)
class Place:
    """A channel and its people, of whom the first is the GM."""

    server: Loopback
    channel: Channel
    people: list[User]

    async def do(self, seat: int, command: str, /, **options: object) -> Interaction:
        interaction: Interaction = self.server.slash(self.people[seat], self.channel, command, **options)
        await interaction.answer(PATIENCE)
        assert "went wrong" not in interaction.text, interaction.text
        return interaction

    async def press(self, seat: int, label: str) -> Interaction:
        """Wait for a control whose label starts so, and use the newest."""
        person = self.people[seat]
        *_, newest = await until(lambda: self.server.offering(self.channel, person, label), PATIENCE)
        pressed: Interaction = await self.server.press(person, newest, label)
        return pressed

    def screen(self) -> str:
        """All that has been posted here in the open."""
        return "\n".join(map(text_of, self.server.messages(self.channel)))

    async def fallen_quiet(self) -> None:
        """Wait until the bot has stopped posting here."""
        seen = None
        while seen != (posted := len(self.server.messages(self.channel))):
            seen = posted
            await asyncio.sleep(QUIET)

    async def play(self, kind: str, cycles: int) -> None:
        script = SCRIPTS[kind]
        for seat, command, options in script.opening + cycles * script.cycle:
            await self.do(seat, command, **options)

    def elsewhere(self) -> "Place":
        return Place(self.server, self.server.add_channel(), self.people)

    def next_door(self) -> "Place":
        """Another channel of the same server."""
        return Place(self.server, self.server.add_channel(guild_id=self.channel.guild_id), self.people)

    async def export(self) -> list[tuple[str, bytes]]:
        """Each part's name and contents. The game is ended first, so that the GM has nothing to seal."""
        await self.do(0, "game end")
        sent = await self.do(0, "game export")
        assert sent.message and sent.message["attachments"], sent.text
        await until(lambda: "The whole game" in sent.text or "the last" in sent.text, PATIENCE)
        files = [message["attachments"][0] for message in [sent.message, *sent.followups] if message]
        return [(file["filename"], self.server.files.pop(file["id"])) for file in files]

    async def exported(self) -> Json:
        ((_, content),) = await self.export()
        return dict(json.loads(content))

    async def bring_in(self, name: str, content: bytes) -> str:
        """Gives the answer."""
        return str((await self.do(0, "game import", file=self.server.upload(name, content))).text)

    async def erase(self, seat: int) -> str:
        asked = await self.do(seat, "privacy erase")
        pressed = self.server.click(self.people[seat], asked.message, "Erase my data")
        await pressed.answer(PATIENCE)
        return str(pressed.text)


@dataclass(frozen=True)
class Stage:
    server: Loopback
    database: Path

    def process(self) -> BotProcess:
        env = {"DATABASE_URL": f"sqlite:///{self.database}"}
        return BotProcess(self.server, "bot", "run", env=env, cwd=self.database.parent)

    def stored(self) -> float:
        """What the database holds, in MiB. Its file may have free pages besides."""
        with closing(sqlite3.connect(self.database)) as database:
            (pages,) = database.execute("PRAGMA page_count").fetchone()
            (free,) = database.execute("PRAGMA freelist_count").fetchone()
            (page_size,) = database.execute("PRAGMA page_size").fetchone()
        return float((pages - free) * page_size / 2**20)

    def place(self, seats: int = SEATS) -> Place:
        people = [self.server.add_user(f"Person {seat}") for seat in range(seats)]
        return Place(self.server, self.server.add_channel(), people)


def signed(game: Json) -> bytes:
    """An edited export, packed, with a checksum to match."""
    checksum = sha256(json.dumps(game | {"checksum": ""}).encode()).hexdigest()
    return gzip.compress(json.dumps(game | {"checksum": checksum}).encode(), compresslevel=6)


def lengthened(game: Json, moves: int) -> bytes:
    """An export, packed, whose log repeats until it has this many moves."""
    reader = archive.Reader(SYSTEMS, StringIO(json.dumps(game)).read)
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6) as text:
        writer = archive.Writer(reader.head(), text.write)
        for entry in islice(cycle(map(LogEntry.model_validate, game["log"])), moves):
            writer.add(entry)
        writer.finish(more=False)
    return packed.getvalue()
