"""A database, a loopback Discord and a clock, and the processes and tables that share them."""

import asyncio
import os
import sqlite3
from contextlib import asynccontextmanager, closing

import asyncpg

from bot.moves.rows import records_of
from storage.store import sqlite_path
from tests.storage.writes import opened
from tools.loopback import TOKEN, BotProcess, Loopback, text_of, until

PATIENCE = 30
"""Only a failing test waits this long."""


class Host:
    def __init__(self, server, database_url, folder):
        self.server, self.database_url, self._folder = server, database_url, folder
        self._clock = folder / "clock"
        self._clock.touch()
        os.utime(self._clock, (0, 0))

    @asynccontextmanager
    async def process(self, shard=None, **settings):
        """Whatever it is put through, it must log no traceback and no token."""
        env = {"DATABASE_URL": self.database_url, "CLOCK": str(self._clock), "LOG_LEVEL": "DEBUG"} | settings
        if shard is not None:
            env |= {"SHARD_COUNT": str(self.server.shard_count), "SHARD_IDS": str(shard)}
        async with BotProcess(self.server, "tests.hosting.clocked", env=env, cwd=self._folder) as bot:
            yield bot
            assert [word for word in ("Traceback", TOKEN, "interaction-") if word in bot.log] == []

    def skip(self, seconds):
        skipped = self._clock.stat().st_mtime + seconds
        os.utime(self._clock, (skipped, skipped))

    async def skip_until(self, condition):
        """Hurry the processes' clock through their pauses and retries."""
        return await until(lambda: condition() or self.skip(0.5), PATIENCE)

    async def query(self, sql):
        if path := sqlite_path(self.database_url):
            with closing(sqlite3.connect(path)) as connection:
                return connection.execute(sql).fetchall()
        connection = await asyncpg.connect(self.database_url)
        try:
            return [tuple(row) for row in await connection.fetch(sql)]
        finally:
            await connection.close()

    async def until_rows(self, sql, rows, skip=0.0):
        async with asyncio.timeout(PATIENCE):
            while await self.query(sql) != rows:
                self.skip(skip)
                await asyncio.sleep(0.02)

    @asynccontextmanager
    async def stalled(self):
        """Meanwhile a game can be loaded, and saving a move has to wait."""
        if path := sqlite_path(self.database_url):
            with closing(sqlite3.connect(path)) as connection:
                connection.execute("BEGIN IMMEDIATE")
                yield
            return
        connection = await asyncpg.connect(self.database_url)
        try:
            await connection.execute("BEGIN; LOCK TABLE moves IN EXCLUSIVE MODE")
            yield
        finally:
            await connection.close()

    async def table(self, system="escalation", shard=0):
        """A new game with Gil as its GM, and Ann and Bob seated."""
        table = Table(self, shard)
        table.game = (await table.do(table.gm, "game start", system=system)).id
        templates = ("Brannoch", "Sable") if system == "escalation" else ("Wren", "Fen")
        for player, template in zip((table.ann, table.bob), templates, strict=True):
            await table.do(player, "character create", template=template)
        await table.settle()
        await until(table.pinned, PATIENCE)
        return table


class Table:
    def __init__(self, host, shard):
        self.host, self.server, self.game = host, host.server, None
        self.channel = self.server.add_channel(shard=shard)
        self.gm, self.ann, self.bob = map(self.server.add_user, ("Gil", "Ann", "Bob"))
        self.posts = f"/channels/{self.channel.id}/messages"

    def send(self, user, command, /, **options):
        return self.server.slash(user, self.channel, command, **options)

    async def do(self, user, command, /, **options):
        interaction = self.send(user, command, **options)
        await interaction.answer(PATIENCE)
        return interaction

    async def open_contest(self):
        """A part of a name is answered in private, so that the card goes through the channel."""
        await self.do(self.gm, "contest", character="Wren", opponent="Fe")

    async def contest(self):
        """Set Ann against Bob, and give the card."""
        before = len(self.cards("🤼"))
        await self.open_contest()
        await self.settle()
        return self.cards("🤼")[before]

    async def settle(self):
        """Wait until nothing is left to post."""
        await self.host.until_rows(f"SELECT name FROM cards WHERE game = {self.game} AND retry IS NOT NULL", [], skip=2)

    def cards(self, text):
        """The public embeds that hold this text, the tracker aside."""
        public = [message for message in self.server.messages(self.channel) if message["embeds"]]
        return [message for message in public if text in text_of(message) and "📌" not in text_of(message)]

    def pinned(self):
        return [message for message in self.server.messages(self.channel) if message["pinned"]]

    async def events(self, kind):
        async with opened(self.host.database_url) as store:
            lines = await store.journal.since(self.game)
        return [record for line in lines for record in records_of(line) if record.kind == kind]


@asynccontextmanager
async def hosting(database_url, folder, shard_count=1):
    async with Loopback(shard_count=shard_count, deadline=PATIENCE) as server:
        try:
            yield Host(server, database_url, folder)
        finally:
            for fault in server.faults:
                fault.clear()
