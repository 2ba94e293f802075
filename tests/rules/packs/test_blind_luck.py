"""A pack's tests, under blind luck."""

from rules.campaign import sessions
from rules.delta.bids import bidding, luck
from rules.packs.playing import choices, prep
from tests.rules.packs.samples import BELFRY, adventure, narrated, prepared
from tests.rules.properties.sights import sights, story, told
from tests.rules.table import ANN, GM, facts

WITH_A_CONTEST = BELFRY.replace(
    "[[scene.fight]]",
    """[[scene.test]]
name = "Question him"
kind = "contest"
opponent = "Ringer"
skills = "Searching"
success = { text = "He talks." }
failure = { text = "He smiles." }

[[scene.fight]]""",
    1,
)


def searched(difficulty):
    """In an adventure, Ada has searched with a total of 5."""
    table = adventure(BELFRY.replace("difficulty = 8", f"difficulty = {difficulty}"), "Ada")
    table.choose(GM, "Search the pews")
    return table, table.play(GM, bidding.bid, 1, "Searching")


def questioned():
    """In an adventure, Ada leads the Ringer by 1, and the bot has called on luck."""
    table = adventure(WITH_A_CONTEST, "Ada")
    table.choose(GM, "Question him")
    assert not narrated(table.play(GM, bidding.bid, 1, "Searching"))
    return table


def test_a_near_miss_and_a_bad_one_look_alike_while_luck_is_open():
    def seen(difficulty):
        table, records = searched(difficulty)
        return told(table, [GM], records), sights(table, GM), story(table, GM)

    assert seen(6) == seen(18)


def test_the_number_and_the_outcome_come_together_however_the_failure_is_accepted():
    table, _ = searched(8)
    other = table.fork()
    for records in (table.play(GM, choices.accept, table.prompt.id), other.play(GM, luck.let_stand)):
        assert [each["number"] for each in facts(records, "checked")] == [8]
        assert narrated(records)[0] == "Only dust."


def test_an_undo_in_an_adventure_says_that_the_number_is_known():
    table, _ = searched(5)
    assert facts(table.undo(GM), "number_known") == [{"replaceable": False}]


def test_a_contests_outcome_waits_for_the_answer_to_the_bots_luck():
    assert narrated(questioned().play(GM, luck.call, 9))[0] == "He talks."


def test_an_unanswered_call_loses_the_contest():
    table = questioned()
    assert narrated(table.play(None, sessions.expire, table.state.exchanges()[0].id))[0] == "He smiles."


def test_a_ruling_drops_a_call_that_has_had_no_answer():
    table = prepared(WITH_A_CONTEST, "Ada")
    table.play(GM, sessions.change_setting, "foes", "simple")
    table.play(GM, prep.start_scene, "The nave")
    table.play(GM, prep.begin, "Question him")
    table.play(ANN, bidding.bid, 1, "Searching")
    records = table.play(GM, prep.rule_on, "Question him", "success", confirmed=True)
    assert facts(records, "luck_dropped") and narrated(records) == ["He talks."]
