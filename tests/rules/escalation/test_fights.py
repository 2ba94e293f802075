"""Escalation's fight: harm, turns, Ands, rounds and the bot's foes."""

import pytest

from rules.campaign import fights, sessions
from rules.campaign.characters import cast
from rules.campaign.files import character_files
from rules.campaign.seats import absence
from rules.campaign.views import waiting_view
from rules.core.words.questions import GO_AHEAD
from rules.core.words.refusals import Refusal
from rules.escalation import calls, pacing, rolls
from rules.escalation.consequences import loose_ends_view
from rules.escalation.fights import turns
from rules.escalation.fights.turns import Allotment, Swing
from rules.escalation.fights.views import harm_view, skirmish_view, swing_preview
from rules.escalation.footing import OPPOSITION
from tests.rules.campaign.kept import KeptTable
from tests.rules.table import ANN, BOB, CAT, GM, asks, facts


@pytest.fixture
def table():
    table = KeptTable("escalation")
    table.play(ANN, cast.create, "Ada", "STR +3")
    table.play(BOB, cast.create, "Bo", "STR +1")
    table.play(GM, cast.add_npc, "Ogre", "STR +3", hp=12)
    table.play(GM, fights.start)
    return table


def dice(table, escalation, trouble):
    table.play(GM, pacing.set_die, "escalation", escalation)
    table.play(GM, pacing.set_die, "trouble", trouble)


def attack(table, person, target="Ogre", **choices):
    return table.play(person, turns.attack, None, Swing(target, "STR", **choices))


def awaited(table):
    return [each.name for card in table.look(None, waiting_view) for each in card.awaited]


def positions(table):
    return {who.name: who.position for who in table.look(None, skirmish_view).fighters}


@pytest.mark.parametrize(
    ("face", "points", "dealt", "taken"), [(2, 0, 0, 1), (3, 0, 1, 1), (4, 0, 1, 1), (5, 0, 1, 0), (6, 2, 4, 0)]
)
def test_what_each_outcome_deals_and_takes(table, face, points, dealt, taken):
    dice(table, face, 1)
    attack(table, BOB, points=points)
    assert (table["Ogre"].harm, table["Bo"].harm) == (dealt, taken)


def test_the_heroes_go_in_any_order_once_each_and_then_the_foes(table):
    attack(table, BOB)
    assert awaited(table) == ["Ada"]
    with pytest.raises(Refusal, match="has acted"):
        attack(table, BOB)
    with pytest.raises(Refusal, match="a roll is a turn"):
        table.play(BOB, rolls.roll, stat="STR")
    attack(table, ANN)
    assert awaited(table) == ["Ogre"]
    attack(table, GM, "Ada")
    assert (table.state.fight.round.number, awaited(table)) == (2, ["Ada", "Bo"])


def test_an_opening_lets_the_next_ally_take_the_trouble_dies_six(table):
    dice(table, 5, 6)
    attack(table, ANN, allotment=Allotment(opening=True))
    assert table["Ogre"].harm == 2
    assert positions(table) == {"Ada": "daring", "Bo": "dominant", "Ogre": "daring"}
    attack(table, BOB, die="trouble")
    assert table.state.dice == {"escalation": 6, "trouble": 1}
    assert set(positions(table).values()) == {"daring"}


def test_a_gm_who_sets_a_position_is_told_that_an_opening_outweighs_it(table):
    dice(table, 5, 6)
    attack(table, ANN, allotment=Allotment(opening=True))
    table.play(GM, pacing.set_position, "Ada", "desperate")
    with asks(GO_AHEAD, "still be Dominant, from an opening"):
        table.play(GM, pacing.set_position, "Bo", "desperate")


def test_a_thrown_foe_is_desperate_for_one_roll(table):
    dice(table, 6, 5)
    attack(table, ANN, allotment=Allotment(throw=True))
    table.play(BOB, turns.hold_back)
    (rolled,) = facts(attack(table, GM, "Ada"), "rolled")
    assert (rolled["position"], rolled["die"], rolled["face"]) == ("desperate", "escalation", 1)
    assert positions(table)["Ogre"] == "daring"


def test_only_the_ands_that_are_kept_can_be_spent_afterwards(table):
    dice(table, 6, 1)
    attack(table, ANN, allotment=Allotment(kept=2))
    assert table["Ogre"].harm == 2
    assert [end.ands for end in table.look(ANN, loose_ends_view)] == [2]
    attack(table, BOB, points=4)
    assert table.look(BOB, loose_ends_view) == []


@pytest.mark.parametrize(
    ("swing", "why"),
    [
        (Swing("Ogre", "STR", allotment=Allotment(opening=True)), "too few Ands"),
        (Swing("Ogre", "STR", allotment=Allotment(kept=-3)), "too few Ands"),
        (Swing("Bo", "STR"), "cannot be attacked"),
        (Swing("Ogre", "STR", position="dominant"), "openings and throws"),
        (Swing("Ogre", "STR", bonus=3), "Only the GM"),
    ],
)
def test_a_player_cannot_take_what_they_have_not_earned(table, swing, why):
    with pytest.raises(Refusal, match=why):
        table.play(ANN, turns.attack, None, swing)


def test_a_side_of_which_nobody_rolled_has_its_die_lowered(table):
    dice(table, 4, 4)
    table.play(ANN, turns.hold_back)
    table.play(BOB, turns.hold_back)
    attack(table, GM, "Ada")
    assert table.state.dice == {"escalation": 3, "trouble": 5}


def test_a_side_that_flees_loses_and_its_die_goes_to_one(table):
    dice(table, 5, 4)
    table.play(ANN, turns.flee, confirmed=True)
    assert awaited(table) == ["Bo"]
    records = table.play(BOB, turns.flee, confirmed=True)
    assert facts(records, "fight_over")[0]["winner"] == "foes"
    assert (table.state.fight, table.state.dice) == (None, {"escalation": 1, "trouble": 4})


def test_the_fight_ends_with_its_last_foe_and_harm_lasts_until_a_rest_or_a_session(table):
    table.play(GM, fights.hurt_or_heal, "Ogre", -11)
    assert facts(attack(table, ANN), "fight_over")[0]["winner"] == "party"
    assert (table["Ada"].left, table["Ogre"].left) == (5, 0)
    table.play(GM, fights.rest)
    assert (table["Ada"].left, table["Ogre"].left) == (6, 0)
    assert table.look(ANN, harm_view, "Ada") is None
    table.play(GM, sessions.end)
    table.play(GM, sessions.start)
    assert table["Ogre"].left == 12


def test_a_hero_who_is_out_has_no_turn_until_healed(table):
    table.play(GM, fights.hurt_or_heal, "Bo", -9)
    assert awaited(table) == ["Ada"]
    with pytest.raises(Refusal, match="out of the fight"):
        attack(table, BOB)
    table.play(GM, fights.hurt_or_heal, "Bo", 1)
    assert (table["Bo"].left, awaited(table)) == (1, ["Ada", "Bo"])


@pytest.mark.parametrize(("tactics", "hit"), [("simple", "Ada"), ("cunning", "Bo")])
def test_the_bot_plays_the_foes_and_a_great_monster_rolls_twice(table, tactics, hit):
    table.play(GM, sessions.change_setting, "foes", tactics)
    table.play(GM, cast.add_npc, "Great monster")
    table.play(GM, fights.add, "Great monster")
    table.play(GM, fights.hurt_or_heal, "Bo", -1)
    table.play(ANN, turns.hold_back)
    records = table.play(BOB, turns.hold_back)
    assert [each["who"]["text"] for each in facts(records, "rolled")] == ["Ogre", "Great monster", "Great monster"]
    assert facts(records, "struck")[0]["dealt"]["who"]["text"] == hit
    assert awaited(table) == ["Ada", "Bo"]


def test_a_player_takes_back_their_roll_with_the_harm_that_it_dealt(table):
    before = table.state
    attack(table, ANN)
    table.undo(ANN)
    assert table.state == before


def test_a_preview_stands_if_the_roll_is_no_worse_and_never_rolls_twice(table):
    dice(table, 5, 1)
    shown = table.look(ANN, swing_preview, None, Swing())
    tried = shown.allotments[0]
    previewed = rolls.Previewed(shown.stamp, tried.rolled.total)
    dice(table, 2, 1)
    with asks(rolls.DICE_MOVED):
        table.play(ANN, turns.attack, None, tried.swing, previewed)
    dice(table, 6, 1)
    table.play(ANN, turns.attack, None, tried.swing, previewed)
    assert table["Ogre"].harm == 4
    with asks(rolls.DICE_MOVED):
        table.play(ANN, turns.attack, None, tried.swing, previewed)


def test_a_preview_offers_no_and_that_would_do_nothing(table):
    dice(table, 6, 1)
    table.play(GM, fights.hurt_or_heal, "Ogre", -11)
    offered = [each.swing.allotment for each in table.look(ANN, swing_preview, None, Swing()).allotments]
    assert offered
    assert not any(each.opening or each.throw for each in offered)


def test_a_roll_that_the_gm_calls_for_and_a_nameless_attack_are_nobodys_turn(table):
    table.play(GM, calls.ask, "Bo", "STR")
    table.play(BOB, rolls.roll)
    table.play(GM, turns.attack, OPPOSITION, Swing("Ada", bonus=6))
    assert (table["Bo"].harm, table["Ada"].harm, awaited(table)) == (0, 2, ["Ada", "Bo"])


def test_at_a_deadline_the_silent_hold_back_and_a_silent_table_is_then_left_in_peace(table):
    table.play(GM, sessions.change_setting, "foes", "simple")
    records = table.play(None, sessions.expire, table.state.fight.round.id)
    assert facts(records, "held_back")[0]["lapsed"]
    assert not table.look(None, waiting_view)[0].timed
    attack(table, ANN)
    assert table.look(None, waiting_view)[0].timed


def test_the_fight_waits_while_every_player_is_away_and_takes_in_a_newcomer(table):
    table.play(GM, sessions.change_setting, "foes", "simple")
    table.play(ANN, absence.go_away)
    table.play(BOB, absence.go_away)
    assert (table.state.fight.round.number, table.state.rolls, awaited(table)) == (1, 0, [])
    table.play(CAT, cast.create, "Cy", "STR +1")
    assert awaited(table) == ["Cy"]


def test_going_on_while_every_player_is_away_asks_and_then_ends_the_fight(table):
    table.play(ANN, absence.go_away)
    table.play(BOB, absence.go_away)
    with pytest.raises(Refusal, match="is away, so going on without them ends the fight"):
        table.play(GM, sessions.resolve)
    table.play(GM, sessions.resolve, confirmed=True)
    assert table.state.fight is None


def test_a_hidden_npc_stays_out_of_a_fight_until_it_is_brought_in(table):
    table.play(GM, fights.end)
    table.play(GM, cast.add_npc, "Lurker", hidden=True)
    assert not any(record.aloud for record in table.play(GM, fights.hurt_or_heal, "Lurker", -1))
    table.play(GM, fights.start, surprised="PCs")
    assert positions(table) == {"Ada": "desperate", "Bo": "desperate", "Ogre": "daring"}
    table.play(GM, fights.add, "Lurker")
    assert table.look(ANN, harm_view, "Lurker").left == 5


def test_an_npcs_file_keeps_its_harm_track(table):
    text = table.look(GM, character_files.export_character, "Ogre").text
    table.play(GM, character_files.import_character, text, "Twin")
    assert table["Twin"].boxes == 12


def test_deltas_options_are_refused_by_name(table):
    table.play(GM, fights.end)
    with pytest.raises(Refusal, match="no distances"):
        table.play(GM, fights.start, distance=5)
    with pytest.raises(Refusal, match="wound"):
        table.play(GM, fights.hurt_or_heal, "Ada", -1, wound=False)
