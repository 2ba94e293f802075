"""The Lapse: its signs can be trusted, and its endings remember what was carried."""

from pathlib import Path

import pytest

import rules
from tests.rules.packs.samples import adventure, read
from tests.rules.table import GM

LAPSE = (Path(rules.__file__).parent / "delta/adventures/the-lapse.toml").read_text(encoding="utf-8")
PACK = read(LAPSE)
ENDINGS = [scene.name for scene in PACK.scene if scene.ending]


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


def test_whoever_has_memorised_the_stile_is_not_asked_to_again():
    table = adventure(LAPSE, "Marl")
    table.choose(GM, "Memorise the stile")
    assert "Memorise the stile" not in table.offered()[0]


def test_every_fight_can_be_fled_and_tells_that_apart_from_losing():
    for fight in [fight for scene in PACK.scene for fight in scene.fight]:
        assert fight.fled.text != fight.failure.text


@pytest.mark.parametrize(
    ("value", "scene", "sign", "choice", "leads_to"),
    [
        ("novel", "The junction", "“Gerald”", "Board the Idea for a Novel", "Follow the train of thought"),
        ("scheme", "The junction", "“Maureen, or Doreen”", "Board the Scheme", "Follow the train of thought"),
        ("retort", "The junction", "reeds", "Board What I Should Have Said", "Follow the train of thought"),
        ("liar", "The river of names", "I am a swan", "Wade upstream of the piano", "Keep your feet"),
        ("honest", "The river of names", "I can't play this", "Wade downstream of the piano", "Keep your feet"),
        ("spate", "The river of names", "wet to the neck", "Build a raft (1 hour)", "Steer for the bank"),
    ],
)
def test_a_scenes_sign_points_to_the_choice_that_works(value, scene, sign, choice, leads_to):
    drawn = PACK.as_drawn([value]).scenes[scene]
    assert sign in drawn.text
    assert drawn.beat(choice).outcome.then == leads_to
    assert drawn.beat(choice).wise.drawn == [value]
