"""What a playtest measures, on packs whose answers can be worked out by hand."""

from random import Random

import pytest

from rules import SYSTEMS
from rules.playtest import idling, measures
from rules.playtest.playing import play
from rules.playtest.records import Crossing, Fork
from tests.rules.packs.samples import BELFRY, MANOR, VAULT, plays, read

ENDINGS = """
[[scene]]
name = "Won"
ending = "good"

[[scene]]
name = "Lost"
ending = "bad"
"""


def pack_of(scene, top="", game="delta"):
    sheet = {"delta": "Sleuth 2 > Searching 4, Brawling 4", "escalation": "DEX +2"}[game]
    head = f'title = "T"\ngame = "{game}"\npc = [{{ name = "Ada", sheet = "{sheet}" }}]\n{top}'
    return read(f'{head}\n[[scene]]\nname = "Hall"\n{scene}\n{ENDINGS}')


def good(pack, habit, count=4):
    return sum(each.is_good for each in plays(pack, habit, count)) / count


DOORS = """
way = [
    { name = "Left", to = "Lost", if_drawn.left.to = "Won", wise = { drawn = "left" } },
    { name = "Right", to = "Lost", if_drawn.right.to = "Won", wise = { drawn = "right" } },
]
"""
SIDES = 'draw = [{ name = "side", values = ["left", "right"] }]'


def test_a_fork_whose_right_answer_follows_a_draw_is_measured_from_the_careful_pick():
    pack = pack_of(DOORS, SIDES)
    made = plays(pack, "careful", 20, forks=True)
    rarer = min(sum(each.drawn == [side] for each in made) for side in ("left", "right"))
    [stake] = measures.stakes(pack, made)
    assert (stake.fork, stake.best, stake.points) == (Fork("Hall", leaves=True), None, 100 - 100 * rarer / 20)
    assert stake.margin > 0


def test_deeds_that_bar_each_other_are_a_fork_and_ways_to_the_same_end_move_nothing():
    pack = pack_of(
        """
        deed = [
            { name = "Rest", unless = { done = "Arm" } },
            { name = "Arm", unless = { done = "Rest" }, outcome = { gain = "Sword" } },
        ]
        way = [{ name = "On", to = "Gate" }, { name = "Round", to = "Gate" }]
        [[scene]]
        name = "Gate"
        way = [
            { name = "Fight", to = "Won", when = { items = "Sword" } },
            { name = "Run", to = "Lost", unless = { items = "Sword" } },
        ]
        """
    )
    within, leaving = measures.stakes(pack, plays(pack, "careful", 40, forks=True))
    assert (within.fork.leaves, within.worst, within.best, within.points) == (False, "Rest", "Arm", 100)
    assert (leaving.fork, leaving.points) == (Fork("Hall", leaves=True), 0)


def test_exploring_its_forks_changes_nothing_in_a_play():
    pack = read(BELFRY)
    for seed in range(4):
        plain, forked = (play(SYSTEMS, pack, 2, "careful", Random(seed).randint, forks) for forks in (False, True))
        assert forked.forks
        assert (forked.happenings, forked.ending) == (plain.happenings, plain.ending)


@pytest.mark.parametrize(("variant", "shared"), [('text = "Other words."', 1), ('gain = "Key"', 2 / 3)])
def test_two_plays_differ_by_what_an_outcome_does_and_never_by_its_wording(variant, shared):
    deed = f'deed = [{{ name = "Look", outcome = {{ text = "Words.", go = "Won", if_drawn.left.{variant} }} }}]'
    pack = pack_of(deed, SIDES)
    one_of_each = {each.drawn[0]: each for each in plays(pack, "careful", 8)}
    assert len(one_of_each) == 2
    assert measures.in_common(pack, list(one_of_each.values())) == pytest.approx(shared)


def test_what_no_play_reached_is_named_with_the_value_that_it_follows():
    pack = pack_of(
        """
        way = [{ name = "Out", to = "Won" }]
        [[scene.test]]
        name = "Look"
        skills = "Searching"
        difficulty = 2
        success = { text = "Easy.", if_drawn.left.clues = "print" }
        failure = { clues = "dust", tick = { Dawn = 2 }, if_drawn.right.text = "Dark." }
        """,
        SIDES
        + """
        clue = [{ name = "dust", text = "Dust." }, { name = "print", text = "A print.", if_drawn.right.text = "Two." }]
        clock = [{ name = "Dawn", segments = 2, full = { go = "Lost" } }]
        """,
    )
    assert set(measures.unreached(pack, plays(pack, "careful", 8))) == {
        "The scene “Lost”",
        "The clock “Dawn”: full",
        "Hall > Look: failure",
        "Hall > Look: failure, with “right” drawn",
        "The clue “dust”",
        "The clue “print”, with “right” drawn",
    }


def test_each_choice_that_changes_nothing_is_named_and_no_other():
    pack = pack_of(
        """
        deed = [
            { name = "Hum", outcome = { text = "La." } },
            { name = "Pocket a pebble", outcome = { gain = "Pebble" } },
            { name = "Take the key", repeat = true, outcome = { gain = "Key" } },
            { name = "Knock" },
            { name = "Pray", if_drawn.left.outcome.hp = -1 },
        ]
        test = [
            { name = "Shove", success = { hp = -1, text = "Ow." }, failure = { hp = -1 } },
            { name = "Climb", failure = { hp = -1 } },
        ]
        way = [
            { name = "Door", to = "Won", when = { items = "Key", done = "Knock" } },
            { name = "Stairs", to = "Lost" },
            { name = "Lift", to = "Lost" },
        ]
        """,
        SIDES,
    )
    assert list(idling.idle_choices(pack)) == [
        "Hall > Hum: it only reads out text",
        "Hall > Pocket a pebble: it only reads out text",
        "Hall > Shove: its success and its failure do the same",
        "Hall > Lift: it leads where “Stairs” does",
    ]


def test_a_change_of_scene_is_put_down_to_its_way_its_beat_or_its_clock():
    crossings = {crossing for each in plays(read(BELFRY), "random", 30) for crossing in each.crossings}
    assert crossings >= {
        Crossing("The nave", "Too late", "Go home"),
        Crossing("The nave", "Too late", "Dawn"),
        Crossing("The nave", "Caught", "Rush the stair"),
    }


def test_careful_players_leave_a_deed_that_is_unwise():
    deed = 'deed = [{ name = "Shout", outcome = { go = "Lost" } WARNING }]\nway = [{ name = "Out", to = "Won" }]'
    assert good(pack_of(deed.replace("WARNING", "")), "careful") == 0
    assert good(pack_of(deed.replace("WARNING", ", unwise = {}")), "careful") == 1


def test_careful_players_watch_an_npc_and_so_notice_a_meanwhile_there():
    pack = pack_of(
        """
        cast = "Maid"
        test = [{ name = "Look", meanwhile = { target = "Maid", event = "A nod.", clues = "nod" } }]
        way = [{ name = "Out", to = "Lost" }, { name = "Follow", to = "Won", when = { clues = "nod" } }]
        """,
        'npc = [{ name = "Maid", sheet = "Lying 2" }]\nclue = [{ name = "nod", text = "A nod." }]',
    )
    assert good(pack, "careful") == 1


@pytest.mark.parametrize(("luck", "share"), [("blind", 1), ("off", 0)])
def test_the_least_bid_passes_a_hard_test_only_by_luck(luck, share):
    test = 'test = [{ name = "Look", skills = "Searching", difficulty = 8, success.go = "Won", failure.go = "Lost" }]'
    pack = pack_of(test, f'settings = {{ luck = "{luck}" }}')
    assert (good(pack, "careful"), good(pack, "least bid")) == (1, share)


def test_careful_players_find_all_their_free_ap_for_luck_when_the_bid_stays_on_its_target():
    """Of 15 AP, a memory has 6 and the bid 4. The test needs 4 more."""
    pack = pack_of(
        """
        watch = "the desk"
        deed = [{ name = "Recall", opens = "at once", outcome = { remember = "A name", hold = 6 } }]
        [[scene.test]]
        name = "Look"
        skills = "Searching"
        focus = "the desk"
        difficulty = 12
        success.go = "Won"
        failure.go = "Lost"
        """
    )
    assert good(pack, "careful") == 1


def test_careful_heroes_buy_an_and_where_it_counts_and_free_ones_buy_nothing():
    test = 'test = [{ name = "Leap", skills = "DEX", style.gain = "Rope" }]'
    ways = 'way = [{ name = "Out", to = "Lost" }, { name = "Up", to = "Won", when = { items = "Rope" } }]'
    boost = 'deed = [{ name = "Run up", opens = "at once", outcome.dice.escalation = 2 }]'
    pack = pack_of(f"{test}\n{ways}\n{boost}", "settings = { hero-points = 5 }", "escalation")
    assert (good(pack, "careful"), good(pack, "free")) == (1, 0)


@pytest.mark.parametrize(
    ("text", "habits"),
    [(MANOR, ["least bid", "same again"]), ('title = "T"\ngame = "delta"', ["least bid"]), (VAULT, ["free"])],
    ids=["fights", "no fights", "escalation"],
)
def test_a_pack_is_tried_with_the_lazy_habits_that_it_has_room_for(text, habits):
    pack = read(text)
    assert SYSTEMS.by_key[pack.game].staging.lazy_habits(pack) == habits
