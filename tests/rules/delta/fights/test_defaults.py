"""What is proposed to those who plan, and done for those who do not."""

from rules.campaign import sessions
from rules.core.words.questions import GO_AHEAD
from rules.delta import scenes
from rules.delta.attention import attending
from rules.delta.fights import plans
from rules.delta.views.boards import board_view
from rules.delta.views.plans import plan_view, unplanned_view
from tests.rules.delta.fights.arena import Arena, blows, names
from tests.rules.table import ANN, GM, asks, facts


def test_someone_who_misses_round_one_watches_the_foes_and_is_not_tired_by_it():
    table = Arena().foe(count=3).start()
    table.play(GM, plans.submit, "attack")
    events = table.deadline()
    assert [blow[3] for blow in blows(events)] == [6, 6, 6]
    assert (table.hp("Mara"), table.look(ANN, board_view).fatigue) == (20, 0)


def test_the_default_leaves_no_foe_unwatched_while_ap_are_free():
    table = Arena().foe(count=9).start()
    table.play(GM, sessions.resolve)
    assert list(table.board("Mara").values()) == [1] * 9


def test_a_latecomer_who_does_not_answer_watches_as_far_as_the_round_allows():
    table = Arena().foe(count=2).start()
    table.go()
    table.pc("Ivo").play(GM, sessions.resolve)
    assert table.board("Ivo") == {"Orc 1": 1, "Orc 2": 1}


def test_the_default_does_not_pay_for_another_spell():
    table = Arena().foe().start()
    table.play(ANN, plans.choose_spell, "Bolt", 3, "harm", "Orc")
    table.go()
    table.play(GM, sessions.resolve)
    assert table.hp("Mara") == 17


def test_the_default_does_not_fire_another_shot():
    table = Arena("Hand gun").foe().start()
    assert names(table.plan("Mara", "attack").go(), "attacked") == ["Mara"]
    events = table.play(GM, sessions.resolve)
    assert names(events, "defaulted") == ["Mara"]
    assert "Mara" not in names(events, "attacked")


def test_the_proposal_covers_the_other_foes_from_scenery_first_and_says_its_fatigue():
    table = Arena().foe(count=3)
    table.play(GM, scenes.add_targets, "Door")
    table.play(ANN, attending.attend, "Door", 9)
    table.play(ANN, attending.remember, "The code", 2)
    table.start().play(ANN, plans.choose, "attack", "Orc 1")
    promised = table.look(ANN, plan_view).board.fatigue
    table.go()
    assert table.board("Mara") == {"Door": 1, "The code": 2, "Orc 1": 4, "Orc 2": 4, "Orc 3": 4}
    assert promised == table.look(ANN, board_view).fatigue == 2


def test_same_again_after_aiming_shoots():
    table = Arena("Hand gun").foe().start(distance=12)
    table.plan("Mara", "aim").go()
    assert facts(table.go(), "attacked")[0]["range"] == 12 - 6


def test_luck_skill_and_shifts_by_hand_outlast_same_again():
    table = Arena().foe().foe("Troll").start()
    table.plan("Mara", "attack", "Orc").go()
    table.play(ANN, plans.allow_luck, 3)
    table.play(ANN, plans.choose_skill, "Shooting")
    table.play(ANN, plans.shift, "Troll", 1)
    table.play(ANN, plans.seal, again=True)
    panel = table.look(ANN, plan_view)
    intent = panel.intents[0]
    assert (intent.target, intent.luck, intent.attack.skill, panel.board.unwatched) == ("Orc", 3, "Shooting", [])


def test_the_cover_and_shifts_by_hand_outlast_a_change_of_target():
    table = Arena().foe(count=3).start()
    table.play(ANN, plans.choose, "attack", "Orc 1")
    table.play(ANN, plans.shift, "Orc 3", 1)
    table.play(ANN, plans.choose, "attack", "Orc 2")
    table.go()
    assert table.board("Mara") == {"Orc 1": 4, "Orc 2": 4, "Orc 3": 1}


def test_a_gm_who_picks_luck_first_keeps_the_attack():
    table = Arena().foe().start()
    table.plan("Orc", "attack").go()
    table.play(GM, plans.allow_luck, 2)
    intent = table.look(GM, plan_view).intents[0]
    assert (intent.action, intent.luck, names(table.go(), "attacked")) == ("attack", 2, ["Orc"])


def test_going_on_asks_first_plays_the_drafts_and_names_everyone_who_had_not_sealed():
    table = Arena().pc("Ivo").foe().start().plan("Mara", "attack").plan("Orc", "attack", "Ivo")
    with asks(GO_AHEAD, match="Mara, Orc"):
        table.play(GM, sessions.resolve)
    events = table.play(GM, sessions.resolve, confirmed=True)
    assert names(events, "attacked") == ["Mara", "Orc"]
    assert (names(events, "draft_played"), names(events, "defaulted")) == (["Mara"], ["Ivo"])
    assert facts(events, "npcs_defaulted") == [{"drafts": True, "by_bot": False}]


def test_npcs_who_were_given_only_luck_or_nothing_count_as_unplanned():
    table = Arena().foe().foe("Troll").foe("Imp").start().plan("Orc", "hold")
    table.does("Troll", plans.allow_luck, 2)
    assert [each.name for each in table.look(GM, unplanned_view)] == ["Troll", "Imp"]
    assert table.look(ANN, unplanned_view) == []
