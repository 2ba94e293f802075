import pytest

from rules.delta import scoring

BANDS = {
    "outstanding": (10, 30),
    "good": (6, 9),
    "success": (2, 5),
    "narrow": (0, 1),
    "near": (-1,),
    "failure": (-2, -3),
    "utter": (-4, -9),
    "wrong": (-10, -30),
}


@pytest.mark.parametrize(("band", "edges"), BANDS.items())
def test_the_bands_of_the_success_indicator(band, edges):
    assert {scoring.band(edge) for edge in edges} == {band}


def test_between_opponents_zero_is_a_tie():
    assert [scoring.band(si, opposed=True) for si in (0, 1)] == ["tie", "narrow"]


@pytest.mark.parametrize(
    ("ap", "skill", "hearing", "si", "band"),
    [
        (5, "Whip", False, 0, "narrow"),
        (2, "Whip", False, -1, "near"),
        (0, "Ropes", False, -6, "utter"),
        (0, "Ropes", True, 0, "narrow"),
        (5, "none", False, -6, "utter"),
    ],
)
def test_a_total_is_skill_plus_ap_up_to_the_skill_and_needs_attention(party, ap, skill, hearing, si, band):
    party.set("luck", "open")
    result = party.check("usual", ap, skill, hearing=hearing)
    assert (result["si"], result["band"]) == (si, band)


@pytest.mark.parametrize(("cap", "counted", "number"), [("2", 6, 8), ("3", 9, 10)])
def test_a_raised_cap_raises_target_numbers(party, cap, counted, number):
    party.set("ap-cap", cap)
    result = party.check("6", 12, "Whip")
    assert (result["score"]["ap"], result["number"]) == (counted, number)


@pytest.mark.parametrize(
    ("dice", "faces", "skill", "counted", "total"),
    [
        ("2d6", (2, 5, 4), "Whip", [2, 3], 8),
        ("2d6", (6, 6, 6, 6), "Ropes", [6, 6, 6], 24),
        ("2d6", (1, 6, 2), "Whip", [1, 3, 2], 9),
        ("1d6", (6, 6), "Whip", [6], 12),
    ],
)
def test_the_dice_variants(party, dice, faces, skill, counted, total):
    party.set("dice", dice)
    party.load_dice(*faces)
    result = party.check("0", None, skill)
    assert (result["score"]["dice"], result["si"]) == (counted, total)


def test_where_only_outcomes_are_shown_the_sums_go_to_the_player_and_the_gm(party):
    party.set("reveal", "outcome")
    assert set(party.check("6", 3, "Whip")) == {"who", "band", "research", "team", "again", "late"}
    records = party.played.move.records
    assert [event.to for event in records if "score" in event.facts] == [[0], [party["Ada"].owner]]
    assert [event.to for event in records if "number" in event.facts] == [[0]]
