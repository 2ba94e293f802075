"""What happens during a check, at another of the scene's targets."""

import pytest

from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.bids import bidding, luck, splitting
from rules.delta.checks import consent, starting
from rules.delta.table import screens
from rules.story.views import journal_view
from tests.rules.table import ANN, BOB, GM, facts

EVENT = "A guard is coming down"
PASS, FAIL = "2", "30"


@pytest.fixture
def vault(party):
    party.play(GM, scenes.start, "The vault", "stairs, window")
    return party


def open_check(vault, difficulty=PASS, who="Ada", **options):
    options = {"meanwhile": "stairs", "event": EVENT} | options
    return vault.play(GM, starting.check, who, "Pick the lock", difficulty, **options)


def judged(records):
    return [(each.kind, each.facts["who"]["text"]) for each in records if each.kind in ("noticed", "unnoticed")]


def bid(vault, ap=3):
    return judged(vault.play(ANN, bidding.bid, ap, "Whip", confirmed=True))


NOTICED, MISSED = [("noticed", "Ada")], [("unnoticed", "Ada")]


@pytest.mark.parametrize(
    ("ap", "options", "result"),
    [
        (2, {}, NOTICED),
        (1, {}, MISSED),
        (4, {"notice_difficulty": "8"}, NOTICED),
        (9, {"notice_difficulty": "9"}, MISSED),
        (0, {"notice_difficulty": "2"}, MISSED),
        (0, {"notice_difficulty": "voice at 4 m"}, NOTICED),
        (1, {"notice_skill": "Ropes"}, NOTICED),
        (2, {"notice_skill": "Whip"}, MISSED),
        (9, {"notice_skill": "Smell", "notice_difficulty": "2"}, MISSED),
    ],
)
def test_it_is_skill_and_attention_against_a_number(vault, ap, options, result):
    if ap:
        vault.attend(ANN, stairs=ap)
    open_check(vault, **options)
    assert bid(vault) == result


def test_a_watchful_skill_counts_where_none_is_named(vault):
    def learn(move):
        move.find("Ada").sheet.skills[-1].name = "Keeping watch"

    vault.play(GM, learn)
    vault.attend(ANN, stairs=1)
    open_check(vault)
    assert bid(vault) == NOTICED


@pytest.mark.parametrize(("options", "result"), [({}, NOTICED), ({"notice_difficulty": "6"}, MISSED)])
def test_high_stakes_raise_a_number_that_is_given_and_not_the_usual_one(vault, options, result):
    vault.set("ap-cap", "2")
    vault.attend(ANN, stairs=2)
    open_check(vault, **options)
    assert bid(vault) == result


def test_only_those_who_notice_and_the_gm_are_told_and_only_they_have_it_in_their_journal(vault):
    vault.attend(ANN, stairs=2)
    vault.attend(BOB, window=4)
    open_check(vault, who="everyone")
    assert bid(vault) == []
    records = vault.play(BOB, bidding.bid, 2, "Brawling")
    heard = {each.kind: each.to for each in records}
    assert heard["noticed"] == [0, vault["Ada"].owner]
    assert heard["unnoticed"] == [0]
    assert vault.look(ANN, journal_view).clues == [EVENT]
    assert vault.look(BOB, journal_view).clues == []


def test_ap_that_the_bid_itself_puts_on_the_target_count(vault):
    open_check(vault)
    vault.play(ANN, splitting.split, "stairs", 2)
    assert bid(vault) == NOTICED


def test_what_the_bid_took_from_the_target_does_not_count(vault):
    vault.attend(ANN, stairs=15)
    open_check(vault, notice_difficulty="8")
    assert bid(vault, 12) == MISSED


def test_a_failure_is_judged_when_it_is_let_stand_by_the_ap_of_the_reveal(vault):
    vault.attend(ANN, stairs=2)
    open_check(vault, FAIL)
    assert bid(vault) == []
    vault.attend(ANN, stairs=0)
    assert judged(vault.play(ANN, luck.let_stand)) == NOTICED


def test_ap_that_come_after_the_reveal_are_too_late(vault):
    open_check(vault, FAIL)
    bid(vault)
    vault.attend(ANN, stairs=4)
    assert judged(vault.play(ANN, luck.call, 1)) == MISSED


@pytest.mark.parametrize(("ap", "result"), [(10, NOTICED), (11, MISSED)])
def test_what_luck_took_does_not_count(vault, ap, result):
    vault.attend(ANN, stairs=2)
    open_check(vault, "16")
    bid(vault)
    assert judged(vault.play(ANN, luck.call, ap, confirmed=True)) == result


def test_ap_cannot_be_taken_off_the_target_to_serve_luck_as_well(vault):
    vault.attend(ANN, stairs=2)
    open_check(vault, "16")
    bid(vault)
    vault.attend(ANN, stairs=0)
    assert judged(vault.play(ANN, luck.call, 12, confirmed=True)) == MISSED


@pytest.mark.parametrize("setting", [("luck", "off"), ("dice", "2d6")])
def test_a_bidder_who_cannot_call_is_judged_at_once(vault, setting):
    vault.attend(ANN, stairs=2)
    vault.set(*setting)
    open_check(vault, FAIL)
    assert bid(vault) == NOTICED


@pytest.mark.parametrize("mode", ["blind", "open"])
@pytest.mark.parametrize("ending", [(scenes.end,), (starting.check, "Ada", "Run", "6")])
def test_the_end_of_the_chance_of_luck_has_it_judged(vault, mode, ending):
    if mode == "open":
        vault.set("luck", mode)
    vault.attend(ANN, stairs=2)
    open_check(vault, FAIL)
    assert bid(vault) == []
    assert judged(vault.play(GM, *ending)) == NOTICED


def disallow(vault):
    (card,) = vault.state.tests
    return judged(vault.play(GM, consent.disallow, card, vault["Ada"].id))


def test_a_disallowed_skill_gives_no_second_look(vault):
    open_check(vault)
    assert bid(vault) == MISSED
    assert disallow(vault) == []
    assert judged(vault.play(ANN, bidding.bid, 3, "Ropes")) == []


@pytest.mark.parametrize("ending", [(ANN, bidding.bid, 3, "Ropes"), (GM, scenes.end)])
def test_nor_does_it_lose_the_first(vault, ending):
    vault.attend(ANN, stairs=2)
    open_check(vault, "9")
    assert bid(vault) == []
    vault.attend(ANN, stairs=0)
    assert disallow(vault) == []
    assert judged(vault.play(*ending, confirmed=True)) == NOTICED


def test_a_check_that_is_cancelled_unrevealed_tells_nothing(vault):
    vault.attend(ANN, stairs=2)
    open_check(vault)
    assert judged(vault.play(GM, scenes.end, confirmed=True)) == []


def test_a_preview_is_tried_on_a_game_without_it(vault):
    assert facts(open_check(vault), "meanwhile_sealed")[0]["number"] == 6
    (test,) = screens.screened(vault.game.viewer(ANN), {vault["Ada"].id}).tests.values()
    assert vault.state.tests[test.id].meanwhile
    assert test.meanwhile is None


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"event": None}, "needs both"),
        ({"meanwhile": None}, "needs both"),
        ({"meanwhile": "the roof"}, "Choose from: stairs, window"),
        ({"notice_difficulty": "purple"}, "not a difficulty"),
        ({"secret": True, "skill": "Whip"}, "cannot have a meanwhile"),
    ],
)
def test_one_that_could_not_be_played_is_refused(vault, options, why):
    with pytest.raises(Refusal, match=why):
        open_check(vault, **options)
