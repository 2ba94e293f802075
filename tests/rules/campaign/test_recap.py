"""A session as a story."""

from itertools import pairwise

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.campaign.recap import course, outline, passages
from rules.campaign.recap.outline import TURNING_POINTS
from rules.delta.attention import health
from rules.delta.bids import bidding, luck
from rules.delta.checks import starting
from rules.delta.sheets import corrections
from rules.delta.table import anytime
from rules.escalation import consequences, pacing, rolls
from rules.story import telling
from tests.rules.campaign.tables import KeptTable, delta, escalation, mid_contest
from tests.rules.delta.fights.arena import Arena
from tests.rules.table import ANN, BOB, GM


def turning_points(table):
    return [point.event for chapter in table.recap(GM).outline.chapters for point in chapter.turning_points]


def story(table):
    return [passage.event for passage in table.recapping(GM)[1]]


def test_an_escalation_recap_counts_rolls_and_points_and_follows_the_dice():
    table = escalation()
    table.play(ANN, rolls.roll, stat="STR", points=3)
    table.play(GM, rolls.roll, points=1)
    table.play(BOB, rolls.roll, stat="INT")
    table.play(GM, pacing.deescalate, "escalation", reset=True)
    recap = table.recap(BOB)
    assert (recap.tally.tests, recap.tally.spent) == (3, [("Ada", 3), ("GM", 1)])
    assert [recap.course.values(line) for line in recap.course.lines] == [[2, 2, 3, 1], [1, 2, 2, 2]]


def test_the_turning_points_are_the_most_dramatic_few_in_the_order_they_happened():
    table = escalation()
    for _ in range(TURNING_POINTS + 2):
        table.play(GM, pacing.set_die, "escalation", 1)
        table.play(ANN, rolls.roll, stat="STR")
    table.play(ANN, rolls.roll, stat="STR", points=4)
    bands = [event.band for event in turning_points(table)]
    assert bands == ["cost"] * (TURNING_POINTS - 1) + ["style"]


def test_a_test_retold_by_luck_counts_once_and_each_point_of_luck_once():
    table = mid_contest()
    table.play(ANN, bidding.bid, 1, "Brawling")
    table.play(ANN, luck.call, 4)
    table.play(GM, luck.call, 2)
    recap = table.recap(BOB)
    assert (recap.tally.tests, recap.tally.spent) == (1, [("Ada", 4), ("Guard", 2)])


def test_a_fights_recap_has_the_blow_the_fall_and_the_victory():
    table = Arena("Sword").foe(hp=5).start()
    table.plan("Mara", "attack").go()
    assert [event.kind for event in turning_points(table)] == ["attacked", "fell", "won"]


def test_attacks_are_counted_apart_from_tests():
    table = Arena("Sword").foe(hp=5).start()
    table.plan("Mara", "attack").go()
    tally = table.recap(ANN).tally
    assert (tally.tests, tally.attacks) == (0, 1)


def test_a_recap_is_made_to_be_shared_so_even_the_gms_holds_no_secret():
    table = delta()
    table.play(GM, sessions.change_setting, "reveal", "outcome")
    table.play(GM, cast.add_npc, "Spy", hidden=True)
    table.play(GM, starting.check, "Ada", "Climb", "6")
    table.play(ANN, bidding.bid, 4, "Climbing")
    assert table.recapping(GM) == table.recapping(None) and "Spy" not in repr(table.recapping(GM))
    assert turning_points(table)[0].score is None


def test_a_renamed_hero_is_counted_once_even_if_another_takes_the_old_name():
    table = escalation()
    table.play(ANN, rolls.roll, stat="STR", points=1)
    table.play(ANN, cast.edit, name="Adela")
    table.play(BOB, cast.edit, name="Ada")
    table.play(ANN, rolls.roll, stat="STR", points=2)
    table.play(BOB, rolls.roll, stat="STR", points=1)
    assert table.recap(ANN).tally.spent == [("Adela", 3), ("Ada", 1)]


def test_a_long_session_keeps_its_beginning_its_middle_and_a_climax_that_was_no_triumph():
    table = escalation()
    table.play(GM, sessions.change_setting, "at-six", "stays")
    table.play(GM, pacing.set_die, "escalation", 6)
    for number in range(40):
        table.play(ANN, rolls.roll, stat="STR", action=str(number))
    table.play(GM, pacing.set_die, "escalation", 1)
    table.play(ANN, rolls.roll, stat="STR", action="40")
    points = turning_points(table)
    assert [event.band for event in points] == ["style"] * (TURNING_POINTS - 1) + ["cost"]
    kept = [int(event.action.text) for event in points]
    assert kept[0] == 0 and kept[-2:] == [39, 40]
    assert max(later - earlier for earlier, later in pairwise(kept)) <= 12


def test_a_result_that_luck_changed_is_told_once():
    table = mid_contest()
    table.play(ANN, bidding.bid, 1, "Brawling")
    table.play(ANN, luck.call, 3)
    table.play(GM, luck.call, 0)
    assert [event.kind for event in story(table)][-2:] == ["lucky", "contested"]
    assert [event.kind for event in story(table)].count("contested") == 1


def test_a_fight_is_told_by_the_blow_that_decides_it():
    table = Arena("Sword").foe(hp=5).start()
    table.plan("Mara", "attack").go()
    assert [event.kind for event in story(table)][-4:] == ["fight_started", "attacked", "fell", "won"]


def test_those_who_appear_one_after_another_enter_together_and_are_no_turning_point():
    table = delta()
    table.play(GM, telling.narrate, "The door opens.")
    for name in ("Spy", "Cook", "Maid"):
        table.play(GM, cast.add_npc, name, hidden=True)
        table.play(GM, cast.reveal, name)
    narration, entrance = story(table)[-2:]
    assert narration.kind == "narrated" and [name.text for name in entrance.names] == ["Spy", "Cook", "Maid"]
    assert not turning_points(table)


def test_an_outline_keeps_the_latest_scenes_and_any_other_that_has_a_turning_point():
    table = escalation()
    for number in range(1, outline.SCENES + 4):
        table.play(GM, telling.start_scene, f"Room {number}")
        table.play(GM, telling.narrate, f"Opening {number}")
        table.play(GM, telling.narrate, "More")
        if number == 2:
            table.play(ANN, rolls.roll, stat="STR")
    chapters = table.recap(ANN).outline.chapters
    assert [chapter.number for chapter in chapters] == [2, *range(4, outline.SCENES + 4)]
    assert (chapters[0].name.text, chapters[0].opening.text) == ("Room 2", "Opening 2")


def test_a_long_session_is_told_whole_while_little_of_it_is_held(monkeypatch):
    monkeypatch.setattr(passages, "RECENT", 5)
    monkeypatch.setattr(course, "MOST_STEPS", 8)
    table = escalation()
    table.play(GM, sessions.change_setting, "at-six", "stays")
    for number in range(30):
        table.play(ANN, rolls.roll, stat="STR", action=str(number))
    table.play(GM, pacing.set_die, "escalation", 2)
    recap, told = table.recapping(ANN)
    assert [passage.attempt.text for passage in told if passage.attempt] == [str(number) for number in range(30)]
    assert len(recap.last_passages) == 5
    line = recap.course.lines[0]
    assert (recap.course.one_in, recap.course.values(line), line.peak) == (4, [2, 6, 6, 6, 6, 6, 6, 6, 2], 6)


def test_the_partys_hp_is_followed_through_scenes_and_up_to_the_present():
    table = delta()
    table.play(GM, telling.start_scene, "The cliff")
    table.play(GM, health.adjust, "Ada", -6)
    table.play(GM, telling.start_scene, "The cave")
    table.play(ANN, cast.edit, name="Adela")
    table.play(GM, health.adjust, "Adela", -3)
    followed = table.recap(BOB).course
    ada = followed.lines[0]
    assert (ada.last.label, followed.values(ada)) == ("Adela", [20, 14, 14, 14, 11, 11])
    assert [moment.scene for moment in followed.moments] == [1, 1, 1, 2, 2, 2]


def test_a_fall_outside_a_fight_is_charted_though_it_is_healed_within_the_scene():
    table = delta()
    table.play(GM, telling.start_scene, "The cliff")
    table.play(GM, health.adjust, "Ada", -20)
    table.play(GM, health.adjust, "Guard", -1)
    table.play(GM, health.rest, "Ada")
    followed = table.recap(BOB).course
    assert followed.values(followed.lines[0]) == [20, 0, 20, 20]
    assert "Guard" not in [line.last.label for line in followed.lines]


@pytest.mark.parametrize(
    ("person", "change", "arguments"),
    [
        (ANN, anytime.cast, ("Fire", 6, "other", None, None, False, None, "Mage")),
        (GM, corrections.correct, ("Mage", "hp", "14")),
        (GM, health.adjust, ("Mage", -6)),
    ],
)
def test_hp_that_is_lost_between_fights_is_charted_from_where_it_stood_though_no_scene_has_begun(
    person, change, arguments
):
    table = KeptTable("delta")
    table.play(ANN, cast.create, "Mage", skills="Magic 2 > Fire 4")
    table.play(person, change, *arguments)
    table.play(GM, health.rest, "Mage")
    followed = table.recap(GM).course
    assert followed.values(followed.lines[0]) == [20, 14, 20, 20]


def test_the_partys_hp_is_marked_after_each_round_and_no_npcs_is_followed():
    table = Arena("Sword").foe(hp=500).start()
    for _ in range(2):
        table.plan("Mara", "attack").go()
    followed = table.recap(GM).course
    assert [line.last.label for line in followed.lines] == ["Mara"]
    marked = [level.mark is not None for moment in followed.moments for level in moment.levels.values()]
    assert marked == [False, True, True, False]


def test_ands_and_costs_go_with_their_own_rolls_whenever_they_are_named():
    table = escalation()
    table.play(ANN, rolls.roll, stat="STR")
    table.play(GM, pacing.set_die, "escalation", 6)
    table.play(BOB, rolls.roll, stat="INT")
    rollers = {end.name: end.roller for end in table.look(GM, consequences.loose_ends_view)}
    table.play(GM, consequences.name, rollers["Ada"], "The rope snaps")
    (brams,) = table.look(BOB, consequences.loose_ends_view)
    table.play(BOB, consequences.name, brams.roller, "He finds the map")
    (chapter,) = table.recap(ANN).outline.chapters
    told = [(point.event.who.text, [each.text.text for each in point.sequels]) for point in chapter.turning_points]
    assert told == [("Ada", ["The rope snaps"]), ("Bram", ["He finds the map"])]


def test_a_string_of_falls_is_one_turning_point_and_is_whole_in_the_story():
    table = delta()
    for name in ("Guard", "Ada", "Bram"):
        table.play(GM, health.adjust, name, -20)
    wound, fall = turning_points(table)
    assert (wound.who.text, fall.who.text, fall.kind) == ("Bram", "Bram", "fell")
    assert [event.kind for event in story(table)].count("fell") == 3
