"""Blind luck in a contest: one sealed call, and one sealed answer."""

import random

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.bids import bidding, luck
from rules.delta.checks import consent, starting
from rules.delta.system import DELTA
from rules.delta.table import waiting
from rules.delta.views.tests import luck_view
from tests.rules.campaign import files
from tests.rules.delta.party import KeptParty
from tests.rules.properties.sights import sights, story, told
from tests.rules.table import ANN, BOB, GM, facts


@pytest.fixture
def party():
    return KeptParty()


def ada_trails_bo(party):
    """By 6 to 8."""
    party.play(GM, starting.contest, "Ada", "Bo")
    party.play(ANN, bidding.bid, 3, "Whip")
    party.play(BOB, bidding.bid, 4, "Fire")


def result(records):
    last = facts(records, "contested")[-1]
    return last["who"]["text"], last["si"]


def against_the_bot(seed, level=3):
    """Ada has bid 6, against an NPC's twice `level`."""
    party = KeptParty()
    party.chance = random.Random(seed).randint
    party.set("foes", "simple")
    party.play(GM, cast.add_npc, "Rival", skills=f"Duelling {level}")
    party.play(GM, starting.contest, "Ada", "Rival")
    party.play(ANN, bidding.bid, 3, "Whip")
    return party


def npcs_luck(party):
    return party.board("Rival").get("luck", 0)


def test_both_amounts_move_together_and_the_result_is_final(party):
    ada_trails_bo(party)
    with pytest.raises(Refusal, match="lost or tied"):
        party.play(BOB, luck.call, 1)
    with pytest.raises(Refusal, match="from 1 to"):
        party.play(ANN, luck.call, 0)
    call = party.play(ANN, luck.call, 4)
    assert not facts(call, "contested") and "luck" not in party.board("Ada")
    answer = party.play(BOB, luck.call, 5)
    assert result(answer) == ("Bo", 3)
    assert (party.board("Ada")["luck"], party.board("Bo")["luck"]) == (4, 5)
    assert DELTA.tally([call, answer]).spent == [("Bo", 5), ("Ada", 4)]
    with pytest.raises(Refusal, match="lost or tied"):
        party.play(ANN, luck.call, 8)


@pytest.mark.parametrize("answer", [(BOB, luck.call, 0), (GM, sessions.resolve)])
def test_silence_answers_0(party, answer):
    ada_trails_bo(party)
    party.play(ANN, luck.call, 3)
    assert result(party.play(*answer)) == ("Ada", 1)
    assert "luck" not in party.board("Bo")


def test_a_rival_who_has_gone_on_to_another_test_still_answers(party):
    ada_trails_bo(party)
    party.play(GM, starting.check, "Bo", "Swim", "6")
    party.play(ANN, luck.call, 3)
    assert result(party.play(BOB, luck.call, 2)) == ("Bo", 1)


def test_a_sealed_call_shows_in_nothing_that_others_see():
    def seen(ap):
        party = KeptParty()
        ada_trails_bo(party)
        others = [None, BOB, GM]
        heard = told(party, others, party.play(ANN, luck.call, ap))
        return heard, [(sights(party, each), story(party, each)) for each in others]

    assert seen(1) == seen(9)


def test_undoing_the_reveal_has_both_seal_afresh(party):
    ada_trails_bo(party)
    party.play(ANN, luck.call, 3)
    party.play(BOB, luck.call, 0)
    party.undo(GM)
    assert party.look(ANN, luck_view).sealed is None
    assert not facts(party.play(BOB, luck.call, 2), "contested")
    assert result(party.play(ANN, luck.call, 5)) == ("Ada", 1)


def test_a_call_holds_up_only_its_two_sides_and_goes_with_the_scene(party):
    ada_trails_bo(party)
    party.play(ANN, luck.call, 3)
    with pytest.raises(Refusal, match="waiting for an answer"):
        party.play(GM, starting.check, "Bo", "Swim", "6")
    assert facts(party.play(GM, scenes.end, confirmed=True), "luck_dropped")
    assert not party.state.cards()


def test_a_disallowed_skill_keeps_both_amounts_and_gives_no_second_call(party):
    ada_trails_bo(party)
    party.play(ANN, luck.call, 3)
    party.play(BOB, luck.call, 4)
    party.play(GM, consent.disallow, max(party.state.tests), party["Ada"].id)
    assert result(party.play(ANN, bidding.bid, None, "Climbing")) == ("Bo", 2)
    with pytest.raises(Refusal, match="lost or tied"):
        party.play(ANN, luck.call, 8)


def test_a_gm_who_plays_the_foes_answers_for_them_before_looking_behind_a_screen(party):
    party.play(GM, starting.contest, "Ada", "Guard")
    party.play(GM, bidding.bid, 2, "Watching")
    party.play(ANN, bidding.bid, 1, "Whip")
    party.play(ANN, luck.call, 2)
    with pytest.raises(Refusal, match="Seal your own"):
        party.play(GM, waiting.peek, "Ada")
    assert result(party.play(GM, luck.call, 3)) == ("Guard", 1)


def test_the_bot_answers_for_a_gm_who_misses_the_deadline(party):
    party.play(GM, starting.contest, "Ada", "Guard")
    party.play(GM, bidding.bid, 2, "Watching")
    party.play(ANN, bidding.bid, 1, "Whip")
    party.play(ANN, luck.call, 9)
    records = party.play(None, sessions.expire, party.state.exchanges()[0].id)
    assert result(records)[0] == "Ada" and not facts(records, "defaulted")


def test_the_bots_answer_is_mixed_and_follows_neither_the_call_nor_an_undo():
    answers = set()
    for seed in range(12):
        party = against_the_bot(seed, level=4)
        party.play(ANN, luck.call, 1)
        first = npcs_luck(party)
        party.undo(GM)
        party.play(ANN, luck.call, 9)
        assert npcs_luck(party) == first
        answers.add(first)
    assert len(answers) > 3


def test_the_bot_calls_with_enough_to_win_unanswered():
    for seed in range(6):
        party = against_the_bot(seed, level=2)
        assert party.look(ANN, luck_view).step == "answer"
        assert result(party.play(ANN, luck.call, 0))[0] == "Rival"


def test_without_luck_a_contest_is_over_at_its_reveal(party):
    party.set("luck", "off")
    ada_trails_bo(party)
    with pytest.raises(Refusal, match="without luck"):
        party.play(ANN, luck.call, 3)


def test_a_game_moves_with_its_call_sealed(party):
    ada_trails_bo(party)
    party.play(ANN, luck.call, 4)
    party.game, _ = files.import_game(files.export_game(party.game, party.entries), GM)
    assert result(party.play(BOB, luck.call, 1)) == ("Ada", 1)


@pytest.mark.parametrize("person", [ANN, BOB])
def test_an_erasure_drops_the_call(party, person):
    ada_trails_bo(party)
    party.play(ANN, luck.call, 4)
    assert facts(party.erase(person), "luck_dropped")
    assert not party.state.cards()
