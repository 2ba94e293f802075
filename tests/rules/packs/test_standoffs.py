from rules.campaign.views import waiting_view
from rules.delta.fights import plans
from tests.rules.packs.samples import BELFRY, adventure
from tests.rules.table import GM, facts

SIMPLE_FOES = 'game = "delta"\nsettings = { foes = "simple" }'


def test_with_no_gm_a_standoff_keeps_its_deadline():
    harmless = BELFRY.replace("Lying 2; Brawling 1", "Lying 2").replace('game = "delta"', SIMPLE_FOES)
    table = adventure(harmless, "Ada")
    table.choose(GM, "Rush the stair")
    table.play(GM, plans.submit, "hold")
    assert facts(table.play(GM, plans.submit, "hold"), "standoff") == [{"luck": True, "last_round": True}]
    assert [card.timed for card in table.look(GM, waiting_view)] == [True]
