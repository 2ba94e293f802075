"""Fresh databases, of either kind."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest


class PostgresServer:
    """A throwaway server that listens only on a socket in its own directory."""

    def __init__(self, programs, home):
        self._programs = programs
        self._home = home
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        if self._user:
            shutil.chown(home, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale")

    def start(self):
        self._run("pg_ctl", "start", "--log=log", f"--options=-k {self._home} -c listen_addresses= -c fsync=off")

    def stop(self):
        """As in a crash: connections are cut, and the next start recovers from the log."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def create_database(self):
        name = f"test_{uuid.uuid4().hex}"
        self._run("createdb", f"--host={self._home}", "--username=postgres", name)
        return f"postgresql://postgres@/{name}?host={self._home}&port=5432"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, check=True, user=self._user, cwd=self._home, env={"PGDATA": "data"})


@pytest.fixture(scope="session")
def postgres_server():
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None:
        give_up = pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip
        give_up("PostgreSQL is not installed: there is no /usr/lib/postgresql/*/bin/initdb")
    # Not under pytest's own temporary directory, which another user cannot enter.
    with tempfile.TemporaryDirectory(prefix="diceless-postgres-") as home:
        server = PostgresServer(initdb.parent, home)
        server.start()
        yield server
        server.stop()


@pytest.fixture
def postgres_url(postgres_server):
    return postgres_server.create_database()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'diceless.db'}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")
