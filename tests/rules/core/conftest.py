import pytest

from rules.campaign.characters import cast
from tests.rules.table import ANN, BOB, Table


@pytest.fixture
def table():
    table = Table("escalation")
    table.play(ANN, cast.create, "Ada")
    table.play(BOB, cast.create, "Bo")
    return table
