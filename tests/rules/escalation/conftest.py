import pytest

from rules.campaign.characters import cast
from tests.rules.table import ANN, BOB, GM, Table


@pytest.fixture
def table():
    table = Table("escalation")
    table.play(ANN, cast.create, "Ada", "STR +3, DEX +2, CHA -1")
    table.play(BOB, cast.create, "Bo", "INT +1")
    table.play(GM, cast.add_npc, "Ogre", "STR +3")
    return table
