import logging

import pytest


@pytest.fixture(autouse=True)
def no_error_is_logged(caplog):
    """A move outlives a bug in the playing of a pack, which is only logged."""
    yield
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
