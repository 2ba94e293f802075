"""The gauntlet that comes with Delta."""

import pytest

from rules.packs.library import built_in
from tests.rules.packs.samples import plays

PACK = next(pack for pack in built_in("delta") if pack.title == "Right of Way")
SIGNS = {
    "The hay meadow": "boots",
    "The warren": "rook",
    "The hollow way": "not one bird",
    "The bull's field": "gate",
    "The boundary stone": "Latin",
    "The packhorse bridge": "siege",
}


def fights_in(play):
    beats = [PACK.scenes[each.scene].beat(each.beat or "") for each in play.happenings]
    return [beat for beat in beats if beat and beat.is_a_fight]


@pytest.mark.parametrize("drawn", PACK.some_draws(), ids=lambda drawn: drawn[0])
@pytest.mark.parametrize("fork", ["Hannah's gate", "Top Farm"])
def test_the_sign_on_each_hand_tells_what_lies_down_that_road(drawn, fork):
    scene = PACK.as_drawn(drawn).scenes[fork]
    to_the_left, to_the_right = scene.text.split("To the left")[1].split("To the right")
    leads_to = {way.name: way.to for way in scene.way}
    assert SIGNS[leads_to["Go left"]] in to_the_left
    assert SIGNS[leads_to["Go right"]] in to_the_right


def test_the_road_is_won_in_three_fights_or_in_four_after_a_setback():
    made = plays(PACK, "careful", 4)
    assert not any(play.stuck for play in made)
    won = [play for play in made if play.is_good]
    assert won
    for play in won:
        was_turned_back = bool(play.scenes & {"Round by the mill", "Round by the quarry"})
        assert len(fights_in(play)) == (4 if was_turned_back else 3)


@pytest.mark.parametrize("halt", ["Top Farm", "The Plough"])
def test_resting_and_taking_rule_each_other_out_by_name_so_that_both_go_to_the_vote(halt):
    deeds = PACK.scenes[halt].deed
    names = {deed.name for deed in deeds}
    for deed in deeds:
        assert set(deed.unless.done) == names - {deed.name}


def test_every_fight_that_is_won_leads_on():
    for scene in PACK.scene:
        opened_by = {name for way in scene.way for name in way.when.passed}
        for fight in scene.fight:
            assert fight.success.go or fight.name in opened_by, fight.name
