"""A character of one's own in an adventure: the pack's skills are roles, and an unlisted skill has a price."""

import json

import pytest

from rules.campaign.characters import cast
from rules.campaign.files import character_files
from rules.core.saved.events import events_of
from rules.core.words.refusals import Refusal
from rules.delta.bids import bidding
from rules.delta.views.tests import bid_view
from rules.escalation import rolls
from rules.escalation.events import Rolled
from rules.escalation.views import roll_preview
from rules.packs.playing import roles
from rules.packs.playing.kinship import likeness
from rules.packs.playing.roles import roles_view
from tests.rules.packs.samples import BELFRY, VAULT, adventure, narrated
from tests.rules.table import ANN, GM, Table, asks

CHAPEL = """
title = "The Chapel"
game = "delta"
settings = { luck = "off" }

[[scene]]
name = "The nave"
test = [
    { name = "Look", skills = "Noticing", difficulty = 8, success = { text = "A hair." } },
    { name = "Look again", skills = ["Noticing", "Cars", "Brawling"] },
]
way = [{ name = "Go", to = "Home" }]

[[scene]]
name = "Home"
ending = "good"
"""


def with_a_detective():
    table = adventure(CHAPEL, "Wren")
    table.play(ANN, cast.create, "Vera", skills="Detective 2 > Observation 4, Darts 3, Brawling 4")
    return table


def serving(table):
    return {role.name: role.skill for role in table.look(ANN, roles_view).roles}


def test_a_detectives_observation_serves_for_noticing_with_no_reason_asked():
    table = with_a_detective()
    assert serving(table) == {"Noticing": "Observation", "Cars": None, "Brawling": "Brawling"}
    table.choose(ANN, "Look")
    assert narrated(table.play(ANN, bidding.bid)) == ["A hair."]


def test_a_skill_serves_one_role_until_the_first_test_fixes_them():
    table = with_a_detective()
    table.play(ANN, roles.give, "Cars", "Observation")
    assert serving(table) == {"Noticing": None, "Cars": "Observation", "Brawling": "Brawling"}
    with pytest.raises(Refusal, match="no skill called"):
        table.play(ANN, roles.give, "Noticing", "Brawling")
    table.play(ANN, roles.give, "Noticing", "Darts")
    table.choose(ANN, "Look")
    assert table.look(ANN, bid_view).likely == ["Darts"]
    table.play(ANN, bidding.bid)
    with pytest.raises(Refusal, match="first test"):
        table.play(ANN, roles.give, "Noticing", "Observation")


def test_an_edited_sheet_keeps_its_choices_and_fills_what_is_empty():
    table = with_a_detective()
    table.play(ANN, roles.give, "Noticing", "Darts")
    table.play(ANN, cast.edit, skills="Detective 2 > Observation 4, Darts 3, Brawling 4, Driving 2")
    assert serving(table) == {"Noticing": "Darts", "Cars": "Driving", "Brawling": "Brawling"}


def test_a_packs_own_character_has_no_roles():
    assert adventure(BELFRY, "Bo").look(GM, roles_view) is None


@pytest.mark.parametrize(
    ("role", "skill", "alike"),
    [
        ("Reading people", "Insight", True),
        ("Medicine", "First aid", True),
        ("Cars", "Carving", False),
        ("Keeping watch", "Keeping bees", False),
    ],
)
def test_a_guess_goes_by_what_a_skill_is_for(role, skill, alike):
    assert bool(likeness(role, skill)) == alike


def hero_file(**stats):
    home = Table("escalation")
    home.play(ANN, cast.create, "Kit", stats="STR 1")
    file = json.loads(home.look(ANN, character_files.export_character).text)
    return json.dumps(file | {"stats": stats})


def test_a_heros_own_stats_serve_for_an_adventures():
    table = adventure(VAULT, "Sable")
    table.play(ANN, character_files.import_character, hero_file(Grit=2, Wits=3, Luck=-1))
    assert table["Kit"].stats == {"CON": 2, "INT": 3, "DEX": -1}
    table.play(ANN, roles.give, "DEX", "Grit")
    assert table["Kit"].stats == {"DEX": 2, "INT": 3, "CON": -1}
    table.choose(ANN, "Pick the lock")
    [rolled] = events_of(table.play(ANN, rolls.roll, stat="DEX"), Rolled)[:1]
    assert rolled.added == 2


def test_a_heros_own_stats_are_held_to_the_limits_of_an_adventure_for_new_ones():
    for stats, said in (({"Grit": 9}, "stats run from"), ({"Grit": 3, "Wits": 3}, "add up to 6")):
        with pytest.raises(Refusal, match=said):
            table = adventure(f'admits = "new"\n{VAULT}', "Sable")
            table.play(ANN, character_files.import_character, hero_file(**stats))


def totals(table):
    return {offer.skill: offer.total for offer in table.look(GM, bid_view).offers}


def test_alone_an_unlisted_skill_takes_4_off_a_bid_as_its_preview_shows():
    table = adventure(BELFRY, "Ada")
    table.choose(GM, "Search the pews")
    assert (totals(table)["Searching"], totals(table)["Brawling"]) == (8, 4)
    with asks("unlisted-price", match="takes 4 off"):
        table.play(GM, bidding.bid, skill="Brawling", reason="I kick them over")
    records = table.play(GM, bidding.bid, skill="Brawling", reason="I kick them over", answers=["Use"])
    assert [record.event.score.total for record in records if record.kind == "decided" and record.public] == [4]


def test_with_another_player_to_judge_a_reason_there_is_no_price():
    table = adventure(BELFRY, "Ada", "Bo")
    table.choose(GM, "Search the pews")
    assert totals(table)["Brawling"] == 8
    table = adventure(VAULT, "Sable", "Oriel")
    table.choose(GM, "Pick the lock")
    assert table.look(GM, roll_preview).outcomes["CHA"][0].price == 0


def test_alone_an_unlisted_stat_counts_2_less_as_its_preview_shows():
    table = adventure(VAULT, "Sable")
    table.choose(GM, "Pick the lock")
    preview = table.look(GM, roll_preview)
    total = 1 + table["Sable"].stat("CHA") - 2
    assert (preview.outcomes["CHA"][0].total, preview.outcomes["DEX"][0].price) == (total, 0)
    with asks("unlisted-price"):
        table.play(GM, rolls.roll, stat="CHA", action="I ask it nicely")
    shown = rolls.Previewed(preview.stamp, total)
    records = table.play(GM, rolls.roll, stat="CHA", action="I ask it nicely", previewed=shown)
    assert events_of(records, Rolled)[0].total == total
