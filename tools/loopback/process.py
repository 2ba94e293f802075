"""A bot's real process, connected to a loopback server."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tools.loopback.payloads import TOKEN
from tools.loopback.waiting import until

ROOT = Path(__file__).parents[2]
SITE = Path(__file__).with_name("site")
SETTINGS = ("DATABASE_URL", "SHARD_COUNT", "SHARD_IDS", "METRICS_PORT")


def _redirected(server, *folders):
    """The environment in which any Python program talks to this server, and imports from these folders."""
    path = os.pathsep.join(map(str, [SITE, *folders]))
    return {"DISCORD_TOKEN": "", "PYTHONPATH": path, "LOOPBACK": f"{server.port} {TOKEN}"}


class BotProcess:
    """An async context manager that runs `python -m <command>`, waits until it is ready, and kills it on the way out.

    Pass `ready=False` for a process that is expected to fail at start-up. With `installed`, the command is a
    program, which is run as it stands and cannot see the checkout. With `checkout`, the module is found in that
    folder, which needs no loopback of its own.
    """

    def __init__(self, server, *command, env=None, cwd=None, ready=True, installed=False, checkout=None):
        self.log = ""  # Standard output and error so far.
        self._command = (sys.executable, "-m", "tools.loopback.launch", str(server.port), *command)
        # A developer's own database must never be reached from a test.
        inherited = {name: value for name, value in os.environ.items() if name not in SETTINGS}
        ours = {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(ROOT)}
        if installed:
            self._command = command
            ours = _redirected(server)
        elif checkout:
            self._command = (sys.executable, "-m", *command)
            ours = _redirected(server, checkout)
        ours["DISCORD_RATE_LIMIT"] = str(server.limits.a_second)
        self._env = inherited | ours | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": ""} | (env or {})
        self._cwd = cwd
        self._ready = ready

    async def __aenter__(self):
        self._process = await asyncio.create_subprocess_exec(
            *self._command,
            env=self._env,
            cwd=self._cwd,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            limit=2**24,
        )
        self.pid = self._process.pid
        self._reader = asyncio.create_task(self._read_log())
        try:
            if self._ready:
                await self.wait_ready()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, kind, error, traceback):
        await self.kill()
        if error is not None:
            error.add_note(f"Log of process {self.pid}:\n{self.log}")

    async def wait_ready(self, within=30.0):
        with suppress(TimeoutError):
            await until(lambda: "loopback: ready" in self.log or self._reader.done(), within)
        if "loopback: ready" not in self.log:
            raise RuntimeError(f"The bot did not become ready:\n{self.log}")

    async def wait(self, within=10.0):
        """Return the exit code, once the process has ended and its log is complete."""
        async with asyncio.timeout(within):
            await asyncio.shield(self._reader)
            return await self._process.wait()

    async def terminate(self, within=10.0):
        self.send_signal(signal.SIGTERM)
        return await self.wait(within)

    async def kill(self):
        self.send_signal(signal.SIGKILL)
        return await self.wait()

    def send_signal(self, number):
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    async def _read_log(self):
        async for line in self._process.stdout:
            self.log += line.decode(errors="replace")
