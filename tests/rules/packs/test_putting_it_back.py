"""The caper that comes with Escalation."""

import pytest

from rules.packs.library import built_in
from tests.rules.packs.samples import plays

PACK = next(pack for pack in built_in("escalation") if pack.title == "Putting It Back")
OUT_OF_DOORS = {"The grounds", "The boathouse", "The palm house", "The stables", "The sale", "The last chance"}


def test_no_clock_shuts_you_in_or_corners_you_once_you_are_out_of_doors():
    for name in [*OUT_OF_DOORS, "The way out", "The Captain at the gate"]:
        scene = PACK.scenes[name]
        assert {*scene.clocks_wait, *scene.if_full} == {"Midnight", "Suspicion"}
        assert all(outcome.go in {"The last chance", "The way out"} for outcome in scene.if_full.values())


@pytest.mark.parametrize(("place", "sign"), [("boathouse", "sailor"), ("palm house", "hot"), ("stables", "sugar")])
def test_what_pell_tells_his_buyer_and_his_ledger_point_to_the_sale(place, sign):
    pack = PACK.as_drawn([place])
    assert sign in next(clue.text for clue in pack.clue if clue.name == "buyer")
    assert place in pack.handout[0].text.lower()
    [way_in] = pack.scenes[f"The {place}"].test
    assert way_in.when.drawn == [place]


def test_the_good_ending_is_reached_only_by_way_of_the_gallery_and_the_sale():
    made = plays(PACK, "careful", 8)
    assert not any(play.stuck for play in made)
    won = [play for play in made if play.is_good]
    assert won
    assert all({"The gallery", "The sale"} <= play.scenes for play in won)
