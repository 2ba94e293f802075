"""What `make test-quick` leaves out, and what `make bench-quick` concludes."""

import pytest

from benchmarks.quick import Ratio
from tests.conftest import SLOW, TESTS

DRIFTING = [10, 20, 15, 40, 12]


def test_every_path_listed_as_slow_exists():
    assert [path for path in SLOW if not (TESTS / path).exists()] == []


@pytest.mark.parametrize(
    ("ratios", "verdict"),
    [
        ([1.04, 1.05, 1.06, 1.05, 1.05], "slower"),
        ([0.96, 0.95, 0.94, 0.95, 0.95], "faster"),
        ([1.5, 1, 1, 0.9, 1.1], "within the noise"),
    ],
)
def test_a_small_steady_change_shows_through_the_machines_drift_and_one_bad_round_does_not(ratios, verdict):
    ours = [time * ratio for time, ratio in zip(DRIFTING, ratios, strict=True)]
    assert Ratio.of(ours, DRIFTING).verdict == verdict


def test_the_interval_is_students_on_the_logarithms():
    """In powers of two the ratios are -1, 0, 1, 2 and 3: a mean of 1, give or take 1.963."""
    ratio = Ratio.of([0.5, 1, 2, 4, 8], [1, 1, 1, 1, 1])
    assert ratio == pytest.approx((2, 2**-0.963, 2**2.963), rel=0.001)
