from dataclasses import astuple

from rules.delta.views.scenes import StandingView, standing_view
from rules.delta.views.sheets import likely_skills_view, sheet_view
from tests.rules.table import ANN, BOB, GM


def test_a_pcs_sheet_is_open_to_all(party):
    seen = party.look(BOB, sheet_view, "Ada")
    assert seen == party.look(ANN, sheet_view)
    assert (seen.hp, seen.cash, seen.spent, seen.points) == (20, 10, 15, 50)
    assert [astuple(skill)[:2] for skill in seen.skills] == [
        ("Explorer", 2),
        ("Whip", 3),
        ("Climbing", 4),
        ("Ropes", 6),
    ]


def test_an_npcs_sheet_shows_players_only_its_condition(party):
    glance = StandingView("Guard", npc=True, condition="unhurt", awake=True, hp=None, team=None, distance=None)
    assert party.look(BOB, standing_view, party["Guard"].id) == glance
    assert party.look(BOB, sheet_view, "Guard") is None
    assert party.look(BOB, likely_skills_view, "Guard") == []
    assert party.look(GM, sheet_view, "Guard").hp == 10
    assert party.look(GM, likely_skills_view, "Guard") == ["Watching"]
