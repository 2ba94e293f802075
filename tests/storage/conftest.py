import pytest

from tests.storage.writes import opened


@pytest.fixture
async def store(database_url):
    async with opened(database_url) as store:
        yield store
