"""Which tests are slow, fresh databases of either kind, and the garbage collector set as the running bot sets it."""

import gc
import os
import shutil
import socket
import subprocess
import tempfile
import textwrap
import time
import uuid
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.app.client import GC_THRESHOLD

TESTS = Path(__file__).parent
SLOW = [
    "browser",
    "hosting",
    "bot/play/test_adventures.py",
    "bot/play/test_allowances.py",
    "bot/play/test_packs.py",
    "bot/play/test_split_party.py",
    "bot/test_cli.py",
    "bot/test_learning.py",
    "bot/test_monkey.py",
    "bot/test_pictures.py",
    "bot/test_practice.py",
    "bot/test_readers_fuzzed.py",
    "bot/test_secrecy.py",
    "bot/test_workers.py",
    "rules/properties",
]
"""The files and folders that `make test-quick` leaves out."""


def pytest_itemcollected(item):
    if any(item.path.is_relative_to(TESTS / path) for path in SLOW):
        item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Otherwise each full collection walks every module and every test, and there are several to a game."""
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)


class PostgresServer:
    """A throwaway server that listens only on a socket in its own directory, unless it is started with TLS."""

    def __init__(self, programs, home):
        self._programs = programs
        self._home = home
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        if self._user:
            shutil.chown(home, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale")

    def start(self):
        self._run("pg_ctl", "start", "--log=log", f"--options=-k {self._home} -c listen_addresses= -c fsync=off")

    def start_with_tls(self):
        """On a free port of 127.0.0.1. Gives its address, its certificate, and a stranger's for the same address."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            _, port = free.getsockname()
        certificate, stranger = self._certificate("data/server"), self._certificate("stranger")
        options = f"-k {self._home} -h 127.0.0.1 -p {port} -c ssl=on -c fsync=off"
        self._run("pg_ctl", "start", "--log=log", f"--options={options}")
        url = f"postgresql://postgres@127.0.0.1:{port}/postgres"
        return SimpleNamespace(url=url, certificate=certificate, stranger=stranger)

    def _certificate(self, name):
        request = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        command = [*request.split(), "-keyout", f"{name}.key", "-out", f"{name}.crt"]
        subprocess.run(command, check=True, user=self._user, cwd=self._home, capture_output=True)
        return Path(self._home, f"{name}.crt")

    def stop(self):
        """As in a crash: connections are cut, and the next start recovers from the log."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def create_database(self):
        name = f"test_{uuid.uuid4().hex}"
        self._run("createdb", f"--host={self._home}", "--username=postgres", name)
        return f"postgresql://postgres@/{name}?host={self._home}&port=5432"

    @contextmanager
    def pooled(self, program):
        """PgBouncer on port 6432 of the same directory. It gives each transaction the next of two connections."""
        settings = f"""
            [databases]
            * = host={self._home} user=postgres
            [pgbouncer]
            unix_socket_dir = {self._home}
            auth_type = any
            pool_mode = transaction
            default_pool_size = 2
            server_round_robin = 1
        """
        Path(self._home, "pgbouncer.ini").write_text(textwrap.dedent(settings))
        with subprocess.Popen([program, "--quiet", "pgbouncer.ini"], user=self._user, cwd=self._home) as pooler:
            try:
                while not Path(self._home, ".s.PGSQL.6432").exists():
                    assert pooler.poll() is None
                    time.sleep(0.01)
                yield
            finally:
                pooler.terminate()

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, check=True, user=self._user, cwd=self._home, env={"PGDATA": "data"})


def lacking(reason):
    give_up = pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip
    give_up(reason)


@contextmanager
def new_postgres():
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None:
        lacking("PostgreSQL is not installed: there is no /usr/lib/postgresql/*/bin/initdb")
    # Not under pytest's own temporary directory, which another user cannot enter.
    with tempfile.TemporaryDirectory(prefix="diceless-postgres-") as home:
        yield PostgresServer(initdb.parent, home)


@pytest.fixture(scope="session")
def postgres_server():
    with new_postgres() as server:
        server.start()
        yield server
        server.stop()


@pytest.fixture(scope="module")
def tls_postgres():
    with new_postgres() as server:
        yield server.start_with_tls()
        server.stop()


@pytest.fixture
def postgres_url(postgres_server):
    return postgres_server.create_database()


@pytest.fixture
def pgbouncer_url(postgres_server, postgres_url):
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if program is None:
        lacking("PgBouncer is not installed")
    with postgres_server.pooled(program):
        yield postgres_url.replace("port=5432", "port=6432")


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'diceless.db'}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")
