import pytest

from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending
from rules.delta.checks import starting
from tests.rules.table import ANN, BOB, GM, facts


def test_outside_rounds_ap_move_freely_and_only_the_player_hears(party):
    party.attend(ANN, gua=9, Door=6)
    assert [event.to for event in party.play(ANN, attending.attend, "ＤＯＯＲ", 1)] == [[party["Ada"].owner]]
    assert party.board("Ada") == {"Guard": 9, "Door": 1}


@pytest.mark.parametrize(
    ("target", "ap", "answer"),
    [
        ("door", 16, "15 AP free"),
        ("door", -1, "from 0"),
        ("Injury", 1, "healed"),
        ("LUCK", 1, "call on it"),
        (" ", 1, "empty"),
    ],
)
def test_an_impossible_assignment_is_refused(party, target, ap, answer):
    with pytest.raises(Refusal, match=answer):
        party.play(ANN, attending.attend, target, ap)


def test_a_board_holds_forty_targets_and_a_startle_still_fits(party):
    party.attend(ANN, **{f"thing {n}": 0 for n in range(40)})
    with pytest.raises(Refusal, match="40 targets"):
        party.attend(ANN, another=1)
    party.play(GM, attending.startle, "A bang")
    assert party.board("Ada") == {"A bang": 2}


def test_during_a_test_only_the_bid_moves_ap(party):
    party.play(GM, starting.check, "Ada", "Climb", "6")
    with pytest.raises(Refusal, match="is in a test"):
        party.attend(ANN, door=1)


def test_a_startled_player_forgets_and_no_event_gives_the_memory_back(party):
    events = party.play(ANN, attending.remember, "The code is 4711")
    key = party.played.result
    party.attend(ANN, door=14)
    events += party.play(GM, attending.startle, "A scream", "Ada")
    assert party.board("Ada") == {"door": 13, "A scream": 2}
    assert facts(events, "forgot") and "4711" not in str(events)
    assert [event.kind for event in events if event.public] == ["startled"]
    with pytest.raises(Refusal, match="no longer there"):
        party.play(ANN, attending.attend, key, 1)


def test_startling_everyone_reaches_the_hidden_in_silence_and_spares_the_absent(party):
    party.play(GM, cast.add_npc, "Spy", hidden=True)
    party.play(BOB, seating.leave)
    events = party.play(GM, attending.startle, "guard", ap=3)
    assert [party.board(name) for name in ("Ada", "Spy", "Guard", "Bo")] == [{"Guard": 3}, {"Guard": 3}, {}, {}]
    assert "Spy" not in str(events)


def test_a_startle_demands_at_least_two(party):
    with pytest.raises(Refusal, match="from 2"):
        party.play(GM, attending.startle, "A bang", ap=1)
