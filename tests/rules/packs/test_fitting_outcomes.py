"""An outcome fits where the party stands: a clock's in each scene, and a fight's when it is fled."""

import pytest

from rules.core.words.refusals import Refusal
from rules.delta.fights import plans
from rules.escalation.fights import turns
from rules.packs.reading import routes
from rules.playtest.measures import unreached
from tests.rules.packs.samples import BELFRY, adventure, narrated, plays, read
from tests.rules.table import ANN, GM

LAKE = """
title = "The Lake"
game = "escalation"
draw = [{ name = "weather", values = ["wet", "dry"] }]
pc = [{ name = "Ada", sheet = "DEX +2" }]
npc = [{ name = "Swan", sheet = "STR +1" }]
clock = [{ name = "Midnight", segments = 2, full = { text = "Shutters fall.", go = "Shut in" } }]

[[scene]]
name = "The lake"
HERE
deed = [
  { name = "Dawdle", outcome = { tick = { Midnight = 2 } } },
  { name = "Look up", opens = "then", text = "Fireworks." },
]
fight = [{ name = "The swan", foes = "Swan", failure = { text = "Caught." }, fled = { text = "Clear." } }]
way = [{ name = "Go in", to = "The hall" }, { name = "Go home", to = "Home" }]

[[scene]]
name = "The hall"
text = "Marble."
way = [{ name = "Go home", to = "Home" }]

[[scene]]
name = "Home"
ending = "good"

[[scene]]
name = "Shut in"
ending = "bad"
"""
WAITING = LAKE.replace("HERE", 'clocks_wait = "Midnight"')
FLEEING = BELFRY.replace('failure = { go = "Too late" }', 'failure = { go = "Too late" }\nfled = { text = "Clear." }')


def test_a_clock_that_waits_strikes_in_the_first_scene_that_lets_it():
    table = adventure(WAITING, "Ada")
    assert narrated(table.choose(GM, "Dawdle")) == []
    assert narrated(table.vote(GM, "Go in")) == ["Marble.", "Shutters fall."]
    assert table.state.story.ending == "bad"


def test_a_clock_that_waits_cannot_undo_an_ending():
    table = adventure(WAITING, "Ada")
    table.choose(GM, "Dawdle")
    table.vote(GM, "Go home")
    assert table.state.story.ending == "good"


def test_a_scenes_own_outcome_for_a_clock_follows_the_draw_and_can_lead_on():
    own = 'if_full.Midnight = { text = "Bells.", then = "Look up", if_drawn.wet.text = "Wet bells." }'
    tables = [adventure(LAKE.replace("HERE", own), "Ada", seed=seed) for seed in range(6)]
    told = {tuple(narrated(table.choose(GM, "Dawdle"))) for table in tables}
    assert told == {("Bells.", "Fireworks."), ("Wet bells.", "Fireworks.")}


def test_a_playtest_tells_a_scenes_outcome_for_a_clock_from_the_clocks_own():
    pack = read(LAKE.replace("HERE", 'if_full.Midnight = { text = "Bells." }'))
    missed = list(unreached(pack, plays(pack, "random", 12)))
    assert "The clock “Midnight”: full" in missed
    assert "The lake > Midnight: if_full" not in missed
    assert "The lake > Midnight: if_full" in unreached(pack, plays(read(WAITING), "random", 2))


def test_a_scene_that_only_a_clock_in_one_scene_leads_to_is_within_reach():
    text = LAKE.replace("HERE", 'if_full.Midnight = { then = "Look up", go = "Shut in" }')
    text = text.replace('fall.", go = "Shut in"', 'fall."')
    assert list(routes.traps(read(text))) == []
    assert list(routes.traps(read(text.replace(', go = "Shut in"', ""))))


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ('clocks_wait = "Noon"', "no clock called “Noon”"),
        ('if_full.Noon = { text = "Bells." }', "no clock called “Noon”"),
        ('if_full.Midnight = { go = "Nowhere" }', "no scene called “Nowhere”"),
        ('if_full.Midnight = { txet = "Bells." }', "txet"),
        ('if_full.Midnight = "Bells."', "Midnight"),
        ('if_full = { text = "Bells." }', "text"),
    ],
)
def test_a_mistake_in_what_a_clock_does_in_a_scene_is_named(written, fault):
    with pytest.raises(Refusal, match=fault):
        read(LAKE.replace("HERE", written))


def test_heroes_who_flee_have_the_fights_own_outcome_for_that():
    table = adventure(WAITING, "Ada")
    table.choose(GM, "The swan")
    assert narrated(table.play(GM, turns.flee, confirmed=True)) == ["Clear."]
    assert [each.passed for each in table.state.story.played] == [False]


def test_a_pc_who_outruns_the_foes_has_fled_though_a_friend_gave_up():
    table = adventure(FLEEING.replace('foes = "Ringer"', 'foes = "Ringer"\ndistance = 40'), "Ada", "Bo")
    table.agree("Rush the stair", GM, ANN)
    table.play(GM, plans.submit, "flee")
    assert narrated(table.play(ANN, plans.submit, "hold")) == []
    assert narrated(table.play(ANN, plans.submit, "yield")) == ["Clear."]


def test_a_party_that_yields_has_lost_a_fight_that_it_could_have_fled():
    table = adventure(FLEEING, "Ada")
    table.choose(GM, "Rush the stair")
    table.play(GM, plans.submit, "yield")
    assert table.state.story.at == "Too late"


def test_nobody_flees_a_fight_whose_pack_would_have_them_caught():
    delta = adventure(BELFRY, "Ada")
    delta.choose(GM, "Rush the stair")
    with pytest.raises(Refusal, match="nowhere to run"):
        delta.play(GM, plans.submit, "flee")
    escalation = adventure(WAITING.replace(', fled = { text = "Clear." }', ""), "Ada")
    escalation.choose(GM, "The swan")
    with pytest.raises(Refusal, match="nowhere to run"):
        escalation.play(GM, turns.flee)


def test_with_no_gm_no_action_waits_for_a_ruling():
    table = adventure(BELFRY, "Ada")
    table.choose(GM, "Rush the stair")
    with pytest.raises(Refusal, match="nobody could rule"):
        table.play(GM, plans.submit, "other", text="Ring the bell")
