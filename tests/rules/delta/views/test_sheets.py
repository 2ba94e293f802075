from rules.delta.views.sheets import SheetView, sheet_view
from tests.rules.table import BOB, GM


def test_a_pcs_sheet_is_open_and_an_npcs_shows_players_only_its_condition(party):
    assert party.look(BOB, sheet_view, party["Ada"]).sheet == party["Ada"].sheet
    assert party.look(BOB, sheet_view, party["Guard"]) == SheetView("unhurt", None, None)
    assert party.look(GM, sheet_view, party["Guard"]).sheet.hp == 10
