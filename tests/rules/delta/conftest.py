import pytest

from tests.rules.delta.party import Party


@pytest.fixture
def party():
    return Party()
