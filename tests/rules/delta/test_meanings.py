"""Names and numbers in Delta's moves are taken as they were meant, or asked about."""

from decimal import Decimal

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.delta import scenes
from rules.delta.attention import attending
from rules.delta.checks import numbers, starting
from rules.delta.fights import fighting
from rules.delta.fights.plans.squads import group_ref
from rules.delta.gear import carrying
from rules.delta.model.keys import thing_key
from rules.delta.sheets import corrections, growth
from rules.delta.views.plans import plan_view
from tests.rules.table import ANN, BOB, GM, answered


@pytest.fixture
def hall(party):
    party.play(GM, cast.add_npc, "Guard", count=2, skills="Watching 2")
    party.play(GM, cast.add_npc, "Éowyn", skills="Riding 2")
    party.play(GM, scenes.add_targets, "the door")
    return party


@pytest.mark.parametrize(
    ("typed", "target"), [("door", "the door"), ("guard2", "Guard 2"), ("Eowyn", "Éowyn"), (f"<@{BOB.id}>", "Bo")]
)
def test_attention_and_a_checks_focus_find_the_target_that_is_there(hall, typed, target):
    hall.attend(ANN, **{typed: 3})
    assert hall.board("Ada") == {target: 3}
    hall.play(GM, starting.check, "Ada", "Look", "6", focus=typed)
    (test,) = hall.state.open_tests()
    assert hall["Ada"].board.at(test.sides[0].key) == 3


def test_a_check_finds_a_target_that_only_the_player_had_named(party):
    party.attend(ANN, **{"the window": 3})
    party.play(GM, starting.check, "Ada", "Look", "6", focus="Window")
    assert party.state.open_tests()[0].sides[0].key == thing_key("the window")


def test_a_target_near_another_is_new_only_if_the_player_says_so(hall):
    hall.play(ANN, attending.attend, "dor", 1, answers=["the door"])
    hall.play(ANN, attending.attend, "moor", 2, answers=["New target"])
    hall.play(ANN, attending.attend, "Guard 4", 3, answers=["Guard 2"])
    assert hall.board("Ada") == {"the door": 1, "moor": 2, "Guard 2": 3}


def test_naming_a_scenes_target_or_direction_again_makes_no_second_one(hall):
    hall.play(GM, scenes.add_targets, "Door, cellar, cellar stairs", "north")
    hall.play(GM, scenes.add_targets, "dor", "the North", answers=["the door"])
    labels = [target.label.text for target in hall.state.scene.targets.values()]
    assert labels == ["the door", "cellar", "cellar stairs", "north"]


def test_a_word_of_a_memory_is_a_target_of_its_own(party):
    party.play(ANN, attending.remember, "Door code 4711", 2)
    party.attend(ANN, door=3)
    assert party.board("Ada") == {"Door code 4711": 2, "door": 3}
    party.play(ANN, attending.attend, "door code", 4, answers=["Door code 4711"])
    assert party.board("Ada")["Door code 4711"] == 4


def test_a_characters_own_name_makes_no_target(party):
    with pytest.raises(Refusal, match="Ada cannot be their own target"):
        party.attend(ANN, ada=1)


def test_a_target_that_has_gone_is_not_quoted_by_its_key(party):
    with pytest.raises(Refusal, match=r"^That target is no longer there\. Choose another\.$"):
        party.play(ANN, attending.attend, thing_key("gate"), 1)


@pytest.mark.parametrize(("answer", "levels"), [("Ropes", (7, 0)), ("New skill", (6, 1))])
def test_a_slip_never_spends_an_advance_unasked(party, answer, levels):
    party.play(GM, corrections.correct, "Ada", "advances", "1")
    party.play(ANN, growth.grow, "Rpoes", answers=[answer])
    assert (party["Ada"].sheet.level("Ropes"), party["Ada"].sheet.level("Rpoes")) == levels


def test_a_slip_in_the_skill_that_the_gm_names_is_asked_about(party):
    party.attend(ANN, climb=2)
    party.play(GM, starting.check, "everyone", "Climb", "6", skill="Climbnig", answers=["Climbing"])
    assert party.state.open_tests()[0].skill.text == "Climbing"
    party.play(GM, sessions.resolve, skill="Rpoes", answers=["Ropes"])
    assert next(iter(party.state.tests.values())).sides[0].score.skill.text == "Ropes"


@pytest.mark.parametrize(
    ("typed", "named"), [("Usual (9)", 6), ("usual 9", 6), ("Voice at 12 m (9)", 12), ("8 (9)", 8)]
)
def test_a_difficulty_whose_name_and_number_differ_is_a_question(typed, named):
    assert answered(lambda: numbers.read(typed), "9").number == 9
    assert answered(lambda: numbers.read(typed), str(named)).number == named


def test_a_rung_whose_name_and_number_differ_is_a_question():
    assert answered(lambda: numbers.read_rung("Closed (8)"), "8") == 8


@pytest.mark.parametrize(
    ("what", "typed", "answer", "value"),
    [
        ("hp", "+5", "Add 5", 15),
        ("hp", "+5", "Set to 5", 5),
        ("hp", "−2", "Take away 2", 8),
        ("hp", "−2", "Set to -2", -2),
        ("cash", "+2.5 C", "Add 2.5", Decimal("12.5")),
    ],
)
def test_a_signed_correction_is_a_question(party, what, typed, answer, value):
    party.play(GM, corrections.correct, "Ada", what, "10")
    party.play(GM, corrections.correct, "Ada", what, typed, answers=[answer])
    assert getattr(party["Ada"].sheet, what) == value


def test_a_signed_setting_is_a_question_unless_both_readings_agree(party):
    party.set("injury", "0")
    party.set("injury", "+2")
    party.play(GM, sessions.change_setting, "Injury!", "+1", answers=["Add"])
    assert party.state.settings.injury == 3


def test_items_are_found_in_any_spelling_and_the_gm_may_invent_one_near_the_shops(party):
    party.play(ANN, carrying.buy, "a handgun")
    party.play(ANN, carrying.buy, "knive", answers=["Knife"])
    party.play(GM, carrying.give, "Ada", "Sword of Dawn", answers=["New item"])
    party.play(ANN, carrying.drop, "the knife")
    assert [item.name.text for item in party["Ada"].sheet.items] == ["Hand gun", "Sword of Dawn"]
    with pytest.raises(Refusal, match="no longer there"):
        party.play(ANN, carrying.drop, tag("Knife"))


def test_a_planning_button_for_those_who_have_gone_quotes_no_id_and_picks_nobody_else(hall):
    gone = hall["Éowyn"]
    hall.play(GM, cast.add_npc, f"Agent {gone.id}", skills="Watching 2")
    hall.play(GM, fighting.start)
    hall.play(GM, cast.remove_npcs, "Éowyn", confirmed=True)
    for ref in (gone.id, group_ref(gone)):
        with pytest.raises(Refusal, match=r"^\D+(in this game|in the fight)\.$"):
            hall.look(GM, plan_view, ref)
