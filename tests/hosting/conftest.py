import pytest
import pytest_asyncio

from tests.hosting.host import hosting


@pytest.fixture
async def host(database_url, tmp_path):
    """On each database in turn, with no process yet."""
    async with hosting(database_url, tmp_path) as host:
        yield host


@pytest.fixture
async def sqlite_host(sqlite_url, tmp_path):
    async with hosting(sqlite_url, tmp_path) as host:
        yield host


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    """One process on SQLite for a whole module, since a start takes longer than most tests."""
    folder = tmp_path_factory.mktemp("running")
    async with hosting(f"sqlite:///{folder}/diceless.db", folder) as host, host.process() as host.bot:
        yield host
