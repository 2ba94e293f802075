import pytest

from rules.core.play.trial import Trial
from rules.delta.attention import attending, costs, health
from rules.delta.bids import bidding, luck
from rules.delta.checks import starting
from rules.delta.fights import fighting
from tests.rules.table import ANN, BOB, GM


def test_a_tried_move_leaves_the_game_alone_and_says_what_it_would_cost(party):
    party.play(ANN, attending.remember, "code", 2)
    party.attend(ANN, door=3)
    party.check("18", 3, "Whip")
    viewer = party.game.viewer(ANN)
    ada = viewer.find("Ada")
    after = Trial(viewer, ada).play(luck.call, 12).after.find("Ada")
    assert str(costs.of(viewer.state, ada, after.board)) == "erases the memory “code”; takes 3 AP from door"
    assert viewer.state == party.state


@pytest.mark.parametrize("person", [ANN, GM])
def test_a_trial_holds_no_dice_no_open_number_and_no_bid_of_another(party, person):
    party.set("dice", "1d6")
    party.attend(BOB, door=3)
    party.play(GM, starting.check, "everyone", "Swim", "17")
    party.play(BOB, bidding.bid, 4, "Fire")
    viewer = party.game.viewer(person)
    copy = Trial(viewer, *viewer.visible()).play(lambda move: None).after
    (test,) = copy.state.tests.values()
    assert test.number == 0
    assert [(side.bid, side.faces) for side in test.sides] == [(None, []), (None, [])]
    assert copy.find("Bo").board.on == {}


def test_a_players_trial_holds_only_an_npcs_condition(party):
    party.play(GM, health.adjust, "Guard", -2)
    viewer = party.game.viewer(ANN)
    sheet = Trial(viewer, viewer.find("Guard")).play(lambda move: None).after.find("Guard").sheet
    assert (sheet.skills, sheet.condition) == ([], "hurt")
    assert sheet.hp != 8


def test_whatever_a_tried_move_does_to_a_bystander_stays_in_the_trial(party):
    party.play(GM, fighting.start)
    viewer = party.game.viewer(ANN)

    def havoc(move):
        for who in move.characters.values():
            who.sheet.hp = 1
            who.sheet.skills.clear()
            who.sheet.items.clear()
            who.board.readings.append(9)
            who.fighter.refused_skills.append("Whip")
            who.fighter.shown.luck = 3

    tried = Trial(viewer, viewer.find("Ada")).play(havoc)
    assert list(tried.after.characters) == list(viewer.characters)
    assert viewer.state == party.state
