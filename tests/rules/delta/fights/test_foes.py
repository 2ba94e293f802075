"""The bot as the opposition."""

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending, health
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.fights import fighting, plans
from rules.delta.foes import opposition
from rules.delta.forecast import forecast, matchup_view
from rules.delta.table import waiting
from rules.delta.views.plans import plan_view
from tests.rules.delta.fights.arena import Arena, blows, names
from tests.rules.table import ANN, BOB, GM, facts


def brawl(foes="cunning"):
    return Arena("Sword", foes=foes).pc("Ivo", "Sword").foe(level=4, count=3, weapon="Sword")


def npc_plans(table):
    return {who.name: fighter.plan for who, fighter in table.state.fighters() if who.npc and not who.hidden}


def both_hold(table):
    table.play(ANN, plans.submit, "hold")
    return table.play(BOB, plans.submit, "hold")


@pytest.mark.parametrize("foes", ["simple", "cunning"])
def test_the_bot_seals_in_the_move_that_opens_each_round(foes):
    table = brawl(foes).start()
    assert table.state.fight.round.gm_sealed
    assert len(blows(both_hold(table))) == 3
    round = table.state.fight.round
    assert (round.number, round.gm_sealed) == (2, True)


@pytest.mark.parametrize("foes", ["simple", "cunning"])
def test_games_that_differ_only_in_players_boards_and_plans_get_the_same_choices(foes):
    chosen = []
    for watched, action, luck in [("Orc 1", "attack", 6), ("Orc 3", "flee", 0)]:
        table = brawl("manual")
        table.play(ANN, attending.attend, watched, 4 + luck)
        table.start().plan("Mara", action, watched, luck=luck).does("Mara", plans.seal)
        table.play(GM, opposition.hand_over, foes)
        chosen.append(npc_plans(table))
    assert chosen[0] == chosen[1]
    assert {plan.action for plan in chosen[0].values()} == {"attack"}


def test_games_that_differ_only_in_a_players_bid_get_the_same_bid():
    sealed = []
    for ap in (1, 4):
        table = Arena().foe(level=3)
        table.play(GM, starting.contest, "Mara", "Orc")
        table.play(ANN, bidding.bid, ap, "Sword")
        sealed.append(facts(table.play(GM, sessions.change_setting, "foes", "cunning"), "bid"))
    assert sealed[0] == sealed[1] != []


def test_a_hidden_npc_changes_no_choice_and_stays_hidden():
    plain = brawl().load(7).start()
    lurking = brawl().foe("Lurker", hidden=True, weapon="Hand gun").load(7).start()
    assert npc_plans(plain) == npc_plans(lurking)
    heard = [[record for record in both_hold(table) if record.public] for table in (plain, lurking)]
    assert heard[0] == heard[1]


def test_cunning_foes_vary_with_the_games_secret():
    choices = {repr(npc_plans(brawl().load(seed).start())) for seed in range(1, 5)}
    assert len(choices) > 1


def test_undo_brings_the_same_plans_back_sealed():
    table = brawl().start()
    first = npc_plans(table)
    both_hold(table)
    table.undo(GM)
    assert (npc_plans(table), table.state.fight.round.gm_sealed) == (first, True)


def test_starting_a_fight_again_does_not_fish_for_other_plans():
    table = brawl().start()
    first = npc_plans(table)
    table.undo(GM)
    assert npc_plans(table.start()) == first


def test_the_gm_sees_and_overrules_a_plan_until_looking_behind_a_screen():
    table = brawl().start()
    assert [each.action for each in table.look(GM, plan_view).intents] == ["attack"] * 3
    table.does("Orc 1", plans.choose, "hold")
    table.play(GM, waiting.peek, "Mara")
    for rule, argument in [(plans.choose, "hold"), (opposition.hand_over, "manual")]:
        with pytest.raises(Refusal, match="final"):
            table.play(GM, rule, argument)
    assert sorted(names(both_hold(table), "attacked")) == ["Orc 2", "Orc 3"]


def test_a_round_that_is_taken_back_waits_for_the_gm_and_the_next_is_the_bots():
    table = brawl().start()
    table.play(GM, opposition.hand_over, "manual")
    assert not blows(both_hold(table))
    assert blows(table.play(GM, plans.seal))
    assert table.state.fight.round.gm_sealed


def test_a_round_that_is_handed_over_is_the_only_one():
    table = brawl("manual").start()
    table.play(GM, opposition.hand_over, "simple")
    assert blows(both_hold(table))
    assert not table.state.fight.round.gm_sealed


def test_an_npc_who_joins_a_sealed_round_gets_a_plan():
    table = brawl("simple").start().foe("Troll")
    assert npc_plans(table)["Troll"].action == "attack"


def test_simple_foes_stand_in_for_a_gm_who_misses_a_deadline():
    table = brawl("manual").start().plan("Orc 3", "hold")
    both_hold(table)
    assert [blow[:2] for blow in blows(table.deadline())] == [("Orc 1", "Mara"), ("Orc 2", "Ivo")]


def test_the_bots_seal_does_not_play_out_a_silent_table():
    assert [record.kind for record in brawl().start().deadline()] == ["idle"]


@pytest.mark.parametrize(("metres", "action"), [(5, "attack"), (12, "aim"), (19, "move"), (40, "move")])
def test_a_gunman_shoots_aims_or_closes_as_the_range_needs(metres, action):
    table = Arena(foes="simple").foe(level=4, weapon="Hand gun").start(distance=metres)
    assert npc_plans(table)["Orc"].action == action


def test_cunning_casters_curse_someone_whom_their_knives_cannot_hurt():
    table = Arena("Plate mail", foes="cunning")
    table.play(GM, cast.add_npc, "Cultist", template="Cultist", count=4)
    assert {plan.casting.spell for plan in npc_plans(table.start()).values() if plan.casting} == {"Curse"}


def test_beaten_foes_flee_or_yield_and_the_party_wins():
    table = brawl("manual").start()
    for name, damage in [("Orc 1", 30), ("Orc 2", 25), ("Orc 3", 10)]:
        table.play(GM, health.adjust, name, -damage)
    table.play(GM, opposition.hand_over, "cunning")
    events = both_hold(table)
    assert (names(events, "yielded"), names(events, "escaped")) == (["Orc 2"], ["Orc 3"])
    assert facts(events, "won") == [{"team": "party"}]


def test_an_npc_bids_its_fitting_skill_and_a_cunning_one_turns_a_narrow_loss():
    table = Arena(foes="cunning")
    table.play(GM, cast.add_npc, "Goblin", template="Goblin")
    table.play(GM, starting.contest, "Mara", "Goblin", "A running race")
    events = table.play(ANN, bidding.bid, 3, "Sword")
    last = [each for each in facts(events, "contested") if each.get("detail")][-1]
    score = last["score"]
    assert (last["who"]["text"], score["skill"]["text"], score["ap"], score["luck"]) == ("Goblin", "Running", 3, 2)


def test_a_forecast_tells_an_easy_fight_from_a_hopeless_one():
    easy = forecast(Arena("Sword").foe(level=1, hp=3).look(GM, matchup_view))
    hard = forecast(Arena().foe(level=9, weapon="Long sword").look(GM, matchup_view))
    assert (easy.won, easy.falls) == (easy.fights, 0)
    assert (hard.lost, hard.falls, hard.hp_lost) == (hard.fights, hard.fights, {"Mara": 20})


def test_a_forecast_is_the_gms_and_knows_no_board_or_plan():
    table = brawl("manual")
    before = table.look(GM, matchup_view)
    table.play(ANN, attending.attend, "Orc 2", 5)
    table.play(GM, fighting.start)
    table.plan("Mara", "attack", "Orc 1", luck=4)
    assert table.look(GM, matchup_view) == before
    with pytest.raises(Refusal, match="Only the GM"):
        table.look(ANN, matchup_view)
