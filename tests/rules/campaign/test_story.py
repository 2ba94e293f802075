"""Giving characters, going offstage, and words sealed with a test."""

import pytest

from rules.campaign.characters import cast
from rules.campaign.views import figures_view, status_view
from rules.core.words.questions import Question
from rules.core.words.refusals import Refusal
from rules.delta.bids import bidding, luck
from rules.delta.checks import starting
from rules.story import clocks, giving, holdings, stage, telling
from rules.story.views import journal_view
from tests.rules.campaign.kept import KeptTable
from tests.rules.table import ANN, BOB, GM


@pytest.fixture
def table():
    table = KeptTable("delta")
    table.play(ANN, cast.create, "Ada", skills="Scholar 2")
    table.play(GM, cast.add_npc, "Guard")
    return table


def id_of(table, name):
    return table.look(GM, figures_view, name)[0].id


def clues(table):
    return table.look(BOB, journal_view).clues


def test_sealed_words_come_with_the_result_and_again_when_luck_turns_it(table):
    table.play(GM, starting.check, "Ada", "Read", "6", success="A cipher", failure="A laundry list")
    assert clues(table) == []
    table.play(ANN, bidding.bid, 1, "Scholar")
    assert clues(table) == ["A laundry list"]
    table.play(ANN, luck.call, 3)
    assert clues(table) == ["A cipher"]


def test_a_fact_waits_for_a_new_source(table):
    table.play(GM, starting.research, "Ada", "The will", "4", "It is forged")
    table.play(ANN, bidding.bid, 1, "Scholar")
    assert clues(table) == []
    table.play(GM, starting.new_source, table.game.viewer(GM).table.last_id)
    table.play(ANN, bidding.bid, 2, "Scholar")
    assert clues(table) == ["It is forged"]


def test_an_offer_opens_nothing_to_its_receiver_until_it_is_accepted(table):
    table.play(ANN, giving.offer, "Ada", BOB)
    assert not table.look(BOB, status_view).seated
    table.play(BOB, giving.accept, id_of(table, "Ada"))
    assert table.look(ANN, figures_view, "Ada")[0].player == BOB.name
    with pytest.raises(Refusal, match="no longer stands"):
        table.play(BOB, giving.accept, id_of(table, "Ada"))
    with pytest.raises(Refusal, match="not yours"):
        table.play(ANN, giving.offer, "Ada", ANN)


def test_accepting_an_npc_never_cancels_the_gms_test(table):
    table.play(GM, giving.offer, "Guard", BOB)
    table.play(GM, starting.contest, "Guard", "Ada")
    with pytest.raises(Refusal, match="once it is over"):
        table.play(BOB, giving.accept, id_of(table, "Guard"))


def test_the_gm_is_told_that_a_name_is_offstage_and_it_is_not_taken_for_another(table):
    table.play(GM, stage.offstage, "Guard")
    table.play(GM, cast.add_npc, "Guard captain")
    with pytest.raises(Refusal, match="Guard is offstage"):
        table.play(GM, telling.say, "Halt!", "guard")
    with pytest.raises(Refusal, match="Guard is offstage"):
        table.play(GM, stage.offstage, "guards")
    assert table.look(BOB, lambda viewer: viewer.find("Guard")).name == "Guard captain"


def test_a_name_that_is_both_hidden_and_offstage_is_asked_about(table):
    table.play(GM, stage.offstage, "Guard")
    table.play(GM, cast.add_npc, "Guard", hidden=True)
    with pytest.raises(Question, match="offstage"):
        table.play(GM, cast.reveal, "Guard")


@pytest.mark.parametrize(("add", "detail"), [(clocks.add, 4), (holdings.add_handout, "It is getting light.")])
@pytest.mark.parametrize("slip", ["dawn!", "The Dawn", "Dwan"])
def test_a_clock_or_a_handout_named_nearly_as_another_is_asked_about(table, add, detail, slip):
    table.play(GM, add, "Dawn", detail)
    with pytest.raises(Refusal, match=r"already a \w+ called Dawn"):
        table.play(GM, add, slip, detail, answers=["Dawn"])
    table.play(GM, add, slip, detail, answers=["New"])
    table.play(GM, add, "Noon", detail)
    assert len(table.state.story.clocks + table.state.story.handouts) == 3
