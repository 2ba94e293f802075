"""The Lapse: its signs can be trusted, and its endings remember what was carried."""

from pathlib import Path

import pytest

import rules
from tests.rules.packs.samples import adventure, read
from tests.rules.table import GM

LAPSE = (Path(rules.__file__).parent / "delta/adventures/the-lapse.toml").read_text(encoding="utf-8")
PACK = read(LAPSE)
ENDINGS = [scene.name for scene in PACK.scene if scene.ending]
FIGHTS = [fight for scene in PACK.scene for fight in scene.fight]


def arriving_at(scene, after="Walk"):
    """Marl is one press from a scene. That press counts as having done the deed named `after`."""
    start = f'[[scene]]\nname = "Start"\ndeed = [{{ name = "{after}", outcome = {{ go = "{scene}" }} }}]\n\n'
    return adventure(LAPSE.replace("[[scene]]\n", start + "[[scene]]\n", 1), "Marl")


@pytest.mark.parametrize("ending", ENDINGS)
def test_every_ending_tells_what_became_of_the_gods_name(ending):
    table = arriving_at(ending, after="Carry his name (1 hour)")
    table.choose(GM, "Carry his name (1 hour)")
    told = [each.beat for each in table.state.story.played if each.scene == ending]
    assert len([name for name in told if "god" in name]) == 1


def test_a_name_that_did_not_get_over_the_river_costs_two_hours():
    table = arriving_at("The stockings", after="Carry his name (1 hour)")
    table.choose(GM, "Carry his name (1 hour)")
    assert [clock.filled for clock in table.state.story.clocks] == [2]


def test_the_note_excuses_an_hour_before_a_dropped_name_can_fill_the_clock():
    names = [deed.name for deed in PACK.scenes["The stockings"].deed]
    assert names.index("The note") < names.index("The name was dropped")


def test_winning_a_fight_that_the_party_chose_costs_no_time():
    for fight in FIGHTS:
        if fight.opens == "chosen":
            assert not fight.success.tick


@pytest.mark.parametrize("scene", ["The stile", "The dunes", "Lost Property", "A thousand stiles"])
def test_a_test_that_can_be_left_alone_says_that_it_may_cost_time(scene):
    (optional,) = [test for test in PACK.scenes[scene].test if not test.success.go]
    assert optional.failure.tick
    assert "may take" in optional.name


@pytest.mark.parametrize(
    ("value", "precaution"), [("moths", "Put out the fire"), ("fog", "Pile up the fire"), ("thief", "Turn the man out")]
)
def test_only_the_right_precaution_brings_a_quiet_night(value, precaution):
    beds = [deed for deed in PACK.as_drawn([value]).scenes["Camp"].deed if deed.name.endswith("sleep")]
    assert [deed.name for deed in beds if not deed.outcome.then] == [f"{precaution}, and sleep"]


@pytest.mark.parametrize(
    ("value", "sign", "right", "wrong"),
    [("gleaners", "a pin", "Drop a button", "Say sorry"), ("grudges", "one word", "Say sorry", "Drop a button")],
)
def test_the_wrong_opening_in_the_last_fight_leaves_the_party_surprised(value, sign, right, wrong):
    scene = PACK.as_drawn([value]).scenes["The stockings"]
    assert sign in scene.text
    assert scene.beat(f"{right}, and charge").surprised is None
    assert scene.beat(f"{wrong}, and charge").surprised == "party"


def test_whoever_has_memorised_the_stile_is_not_asked_to_again():
    table = adventure(LAPSE, "Marl")
    table.choose(GM, "Memorise the stile")
    assert "Memorise the stile" not in table.offered()[0]


def test_every_fight_can_be_fled_and_tells_that_apart_from_losing():
    for fight in FIGHTS:
        assert fight.fled.text != fight.failure.text


@pytest.mark.parametrize(
    ("value", "scene", "sign", "choice", "leads_to"),
    [
        ("novel", "The junction", "“Gerald”", "Board the Idea for a Novel", "Follow the train of thought"),
        ("scheme", "The junction", "“Maureen, or Doreen”", "Board the Scheme", "Follow the train of thought"),
        ("retort", "The junction", "reeds", "Board What I Should Have Said", "Follow the train of thought"),
        ("liar", "The river of names", "I am a swan", "Wade upstream of the piano", "Keep your feet"),
        ("honest", "The river of names", "I can't play this", "Wade downstream of the piano", "Keep your feet"),
        ("spate", "The river of names", "in flood", "Build a raft (1 hour)", "Steer for the bank"),
    ],
)
def test_a_scenes_sign_points_to_the_choice_that_works(value, scene, sign, choice, leads_to):
    drawn = PACK.as_drawn([value]).scenes[scene]
    assert sign in drawn.text
    assert drawn.beat(choice).outcome.then == leads_to
    assert drawn.beat(choice).wise.drawn == [value]
