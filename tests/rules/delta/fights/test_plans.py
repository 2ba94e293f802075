"""Shifts, sealing, repeating, and the panel that shows a plan."""

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.fights import plans
from rules.delta.sheets import corrections
from rules.delta.views.plans import plan_view
from tests.rules.delta.fights.arena import Arena, blows, names
from tests.rules.table import ANN, BOB, GM, facts


def second_round(**settings):
    table = Arena("Sword", **settings).foe().foe("Troll").start()
    table.go()
    return table


def test_in_the_first_round_attention_moves_without_limit():
    table = Arena().foe().start()
    table.plan("Mara", "hold", shifts={"Orc": 9, "Door": 6}).go()
    assert table.board("Mara") == {"Orc": 9, "Door": 6}


def test_the_surprised_shift_only_two_in_the_first_round():
    table = Arena("Sword").foe().start(surprised="Mara")
    assert blows(table.plan("Mara", "attack").plan("Orc", "attack").go())[0] == ("Mara", "Orc", 6, 4, 7)


@pytest.mark.parametrize(("seconds", "ap"), [(5, 2), (10, 3), (20, 4), (30, 5), (40, 6), (50, 7), (60, 8)])
def test_a_longer_round_lets_more_attention_move(seconds, ap):
    table = second_round(round_seconds=str(seconds))
    with pytest.raises(Refusal, match=f"only {ap} AP this round"):
        table.does("Mara", plans.shift, "Orc", ap + 1)
    table.plan("Mara", "hold", shifts={"Orc": ap}).go()
    assert table.board("Mara") == {"Orc": ap}


def test_a_point_taken_from_one_target_to_another_is_one_shift():
    table = Arena().foe().foe("Troll").start()
    table.plan("Mara", "hold", shifts={"Orc": 4}).go()
    table.plan("Mara", "hold", shifts={"Orc": 2, "Troll": 2}).go()
    assert table.board("Mara") == {"Orc": 2, "Troll": 2}


def test_targets_in_one_direction_exchange_attention_for_free():
    table = Arena().foe(direction="North").foe("Troll", direction="North").start()
    table.plan("Mara", "hold", shifts={"Orc": 4}).go()
    table.plan("Mara", "attack", "Troll", shifts={"Orc": 2}).plan("Mara", "hold", shifts={"Orc": 2, "Troll": 4}).go()
    assert table.board("Mara") == {"Orc": 2, "Troll": 4}


def test_five_points_take_three_rounds_to_leave_luck_even_from_the_first():
    table = Arena().foe()
    table.play(GM, corrections.correct, "Mara", "luck", "5")
    table.start()
    left = []
    for _ in range(3):
        table.plan("Mara", "hold").go()
        left.append(table.board("Mara").get("Luck", 0))
    assert left == [3, 1, 0]


@pytest.mark.parametrize("target", ["Injury", "Luck"])
def test_no_shift_puts_attention_on_injury_or_luck(target):
    with pytest.raises(Refusal, match=target):
        Arena().foe().start().does("Mara", plans.shift, target, 1)


def test_a_seal_moves_nothing_until_the_reveal():
    table = Arena().foe().start()
    table.play(ANN, plans.submit, "attack")
    assert table.board("Mara") == {}
    assert [(each.name, each.answered) for each in table.card.awaited] == [("Mara", True), ("GM", False)]


def test_a_sealed_plan_can_be_changed_without_the_table_hearing():
    table = Arena("Sword").foe().foe("Troll").start()
    table.play(ANN, plans.submit, "attack", "Orc")
    assert not any(event.public for event in table.play(ANN, plans.submit, "attack", "Troll"))
    assert blows(table.go())[0][:2] == ("Mara", "Troll")


def test_in_a_fight_attention_moves_only_through_the_plan():
    with pytest.raises(Refusal, match="press Plan"):
        Arena().foe().start().play(ANN, attending.attend, "Orc", 3)


def test_a_player_startled_after_sealing_is_told_and_shifts_as_far_as_is_legal():
    table = Arena().foe().start()
    table.plan("Mara", "hold", shifts={"Orc": 15}).does("Mara", plans.seal)
    assert names(table.play(GM, attending.startle, "A scream", "Mara"), "reseal") == ["Mara"]
    table.go()
    assert table.board("Mara") == {"A scream": 2, "Orc": 13}


def test_a_shift_toward_someone_who_has_gone_does_not_block_the_next_one():
    table = second_round().plan("Mara", "attack", "Orc")
    table.play(GM, cast.remove_npcs, "Orc")
    table.does("Mara", plans.shift, "Troll", 2)
    table.go()
    assert table.board("Mara") == {"Troll": 2}


def test_a_plan_for_a_round_that_is_over_is_refused():
    table = Arena().foe().start()
    first = table.card.id
    table.go()
    with pytest.raises(Refusal, match="That round is over"):
        table.play(ANN, plans.seal, card=first)


@pytest.mark.parametrize(
    ("action", "target", "why"),
    [
        ("attack", "Mara", "someone else"),
        ("aim", "Orc", "no gun"),
        ("reload", None, "no gun"),
        ("other", None, "Say what"),
        ("cast", None, "/cast"),
        ("move", "Luck", "Head for"),
    ],
)
def test_a_plan_that_makes_no_sense_is_refused(action, target, why):
    with pytest.raises(Refusal, match=why):
        Arena("Sword").foe().start().plan("Mara", action, target)


def test_a_player_plans_only_for_their_own_character():
    table = Arena().pc("Ivo").foe().start()
    for name in ("Mara", "Orc", table["Mara"].id):
        with pytest.raises(Refusal, match="not yours"):
            table.play(BOB, plans.choose, "hold", character=name)


def test_a_plan_changes_the_combat_skill_but_a_running_skill_does_not():
    table = Arena().foe().start()
    table.plan("Mara", "attack", skill="Shooting").go()
    table.plan("Mara", "move", skill="Running").go()
    assert table["Mara"].sheet.combat_skill == "Shooting"


def test_repeating_a_plan_keeps_a_combat_skill_that_the_gm_has_since_set():
    table = Arena().foe().start()
    table.plan("Mara", "attack", skill="Shooting").go()
    table.play(GM, cast.edit, "Mara", combat_skill="Sword")
    assert facts(table.go(), "attacked")[0]["score"]["skill"]["text"] == "Sword"


def test_the_gm_plans_for_every_npc_at_once_and_they_share_out_their_foes():
    table = Arena().pc("Ivo").foe(count=4).start()
    assert [blow[1] for blow in blows(table.plan("NPCs", "attack").go())] == ["Mara", "Ivo", "Mara", "Ivo"]


def test_one_npc_of_a_group_can_have_a_plan_of_its_own():
    table = Arena().foe(count=3).start()
    assert names(table.plan("Orc", "attack").plan("Orc 2", "flee").go(), "attacked") == ["Orc 1", "Orc 3"]


def test_same_again_needs_an_earlier_round():
    with pytest.raises(Refusal, match="no earlier round"):
        Arena().foe().start().play(ANN, plans.seal, again=True)


def test_same_again_shifts_afresh_toward_the_next_foe_once_the_last_has_fallen():
    table = Arena("Sword").foe(hp=5).foe("Troll").start()
    table.plan("Mara", "attack", "Orc").go()
    assert blows(table.go()) == [("Mara", "Troll", 6, 0, 11)]
    assert table.board("Mara") == {"Orc": 2, "Troll": 2}


def test_same_again_for_one_group_spares_the_plans_drafted_for_others():
    table = Arena().foe(count=2).foe("Troll").start()
    table.plan("NPCs", "attack").go()
    table.plan("Troll", "flee").play(ANN, plans.seal)
    assert names(table.play(GM, plans.seal, "Orc", again=True), "attacked") == ["Orc 1", "Orc 2"]


def test_changing_a_rule_of_combat_cancels_sealed_plans_after_confirmation():
    table = Arena().foe().start()
    table.play(ANN, plans.submit, "attack")
    with pytest.raises(Refusal, match="cancels the plans"):
        table.play(GM, sessions.change_setting, "counter-attacks", "on")
    table.play(GM, sessions.change_setting, "counter-attacks", "on", confirmed=True)
    assert table["Mara"].fighter.plan is None and not any(each.answered for each in table.card.awaited)


def test_the_panel_shows_the_total_and_whom_the_plan_leaves_unwatched():
    table = Arena("Sword").foe().foe("Troll").foe("Spy", hidden=True).start()
    panel = table.plan("Mara", "attack", "Orc").look(ANN, plan_view)
    assert (panel.intents[0].attack.total, panel.shifts) == (8, None)
    assert (panel.board.pool, panel.board.unwatched) == (11, ["Troll"])
    assert [victim.name for victim in panel.victims] == ["Orc", "Troll"]


def test_the_panel_warns_of_a_shot_that_cannot_be_made():
    table = Arena("Hand gun").foe().start(distance=21).plan("Mara", "attack")
    intent = table.look(ANN, plan_view).intents[0]
    assert (intent.attack.shot.range_number, intent.obstacle) == (21, "out_of_range")


def test_every_ref_that_a_panel_offers_can_be_sent_back_as_it_is():
    table = Arena().foe(count=2).foe("Troll").foe("Spy", hidden=True, count=2).start()
    first = table.look(GM, plan_view)
    planned = {first.name: len(first.intents)}
    assert table.look(GM, plan_view, first.ref) == first
    for choice in first.other_squads:
        panel = table.look(GM, plan_view, choice.ref)
        assert (panel.ref, panel.name) == (choice.ref, choice.name)
        planned[choice.name] = len(panel.intents)
    assert (planned["All NPCs in view"], planned["Every Orc"], planned["Every hidden Spy"]) == (3, 2, 2)
    assert table.look(ANN, plan_view, table.look(ANN, plan_view).ref).intents[0].name == "Mara"


@pytest.mark.parametrize("typed", ["npcs", "Orc 1, Troll", "orc", "Troll"])
def test_a_panel_shows_those_whom_its_buttons_will_plan_for(typed):
    table = Arena().foe(count=2).foe("Troll").start()
    panel = table.look(GM, plan_view, typed)
    assert table.look(GM, plan_view, panel.ref) == panel


def test_the_unconscious_cannot_plan_and_are_not_awaited():
    table = Arena().pc("Ivo").foe().start()
    table.play(GM, health.adjust, "Mara", -20)
    with pytest.raises(Refusal, match="unconscious"):
        table.play(ANN, plans.seal)
    assert [each.name for each in table.card.awaited] == ["Ivo", "GM"]


def test_a_move_heads_for_something_that_the_gm_has_named():
    table = Arena().foe().start()
    table.play(GM, scenes.add_targets, "Gate")
    moved = facts(table.plan("Mara", "move", "gate", skill="Running").go(), "moved")[0]
    assert (moved["target"]["text"], moved["metres"]) == ("Gate", 20 + 2 + 2)


def test_watching_the_rest_shares_spare_ap_among_the_foes_as_far_as_they_count():
    table = Arena().foe(count=3, level=1).foe("Lurker", hidden=True).start().plan("Mara", "attack", "Orc 1")
    table.does("Mara", plans.cover)
    table.go()
    assert table.board("Mara") == {"Orc 1": 4, "Orc 2": 4, "Orc 3": 4}


def test_watching_the_rest_keeps_to_the_rounds_shifts():
    table = Arena().foe(count=3, level=1).start().plan("Mara", "attack", "Orc 1")
    table.go()
    table.plan("Mara", "attack", "Orc 1").does("Mara", plans.cover)
    table.go()
    assert table.board("Mara") == {"Orc 1": 4, "Orc 2": 1, "Orc 3": 1}
