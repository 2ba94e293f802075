"""The gateway: one session a shard connection, with heartbeats and resuming."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tools.loopback import payloads

DISPATCH = 0
HEARTBEAT = 1
IDENTIFY = 2
RESUME = 6
RECONNECT = 7
INVALID_SESSION = 9
HELLO = 10
HEARTBEAT_ACK = 11
REPLAY_LIMIT = 2000


class Session:
    """A shard's numbered events. While `outbox` is None nobody is connected, and they wait for a resume."""

    def __init__(self, shard, shard_count, outbox):
        self.id = str(payloads.snowflake())
        self.shard = shard
        self.shard_count = shard_count
        self.outbox = outbox
        self.sequence = 0
        self.history = deque(maxlen=REPLAY_LIMIT)

    def serves(self, guild_id):
        return payloads.shard_of(guild_id, self.shard_count) == self.shard

    def dispatch(self, event, data):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.history.append((self.sequence, frame))
        if self.outbox:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, guilds):
        self.guilds = guilds
        self.url = None
        self.sessions = {}
        self.identifies = 0
        self.resumes = 0
        self.connections = 0
        self.silent = False  # Whether a new connection is left waiting for its hello.
        self._sockets = set()

    def dispatch(self, event, data, guild_id):
        """Send to every session of the guild's shard: there are two while deploys overlap."""
        for session in self.sessions.values():
            if session.serves(guild_id):
                session.dispatch(event, data)

    def reconnect(self, shard=None, *, resumable=True):
        """Make one shard, or all, reconnect. Events sent meanwhile are replayed if `resumable`, and else lost."""
        for session in list(self.sessions.values()):
            if session.outbox and shard in (None, session.shard):
                session.outbox.put_nowait(_frame(RECONNECT) if resumable else _frame(INVALID_SESSION, False))
                session.outbox = None
                if not resumable:
                    del self.sessions[session.id]

    async def close(self):
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        outbox = asyncio.Queue()
        self.connections += 1
        if not self.silent:
            outbox.put_nowait(_frame(HELLO, {"heartbeat_interval": 41_250}))
        writer = asyncio.create_task(_write(socket, outbox))
        try:
            await self._read(socket, outbox)
        finally:
            writer.cancel()
            self._sockets.discard(socket)
            for session in self.sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
        return socket

    async def _read(self, socket, outbox):
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                continue
            message = json.loads(frame.data)
            op, data = message["op"], message["d"]
            if op == HEARTBEAT:
                outbox.put_nowait(_frame(HEARTBEAT_ACK))
            elif op in (IDENTIFY, RESUME) and data["token"] != payloads.TOKEN:
                await socket.close(code=4004, message=b"Authentication failed.")
            elif op == IDENTIFY:
                self._identify(Session(*data.get("shard", (0, 1)), outbox))
            elif op == RESUME:
                self._resume(self.sessions.get(data["session_id"]), data["seq"], outbox)

    def _identify(self, session):
        self.identifies += 1
        # A dead process never resumes, so its successor ends its session.
        self.sessions = {key: old for key, old in self.sessions.items() if old.outbox or old.shard != session.shard}
        self.sessions[session.id] = session
        guild_ids = [guild_id for guild_id in self.guilds if session.serves(guild_id)]
        ready = {
            "v": 10,
            "user": payloads.BOT.payload(),
            "application": payloads.APPLICATION,
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guild_ids],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.shard_count],
        }
        session.dispatch("READY", ready)
        for guild_id in guild_ids:
            session.dispatch("GUILD_CREATE", payloads.guild(guild_id, self.guilds[guild_id]))

    def _resume(self, session, seen, outbox):
        if session is None or session.sequence - seen > REPLAY_LIMIT:
            outbox.put_nowait(_frame(INVALID_SESSION, False))
            return
        self.resumes += 1
        session.outbox = outbox
        for sequence, frame in session.history:
            if sequence > seen:
                outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})


def _frame(op, data=None):
    return json.dumps({"op": op, "d": data})


async def _write(socket, outbox):
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outbox.get())
