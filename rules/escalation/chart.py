"""The book's chart, which says what a total comes to."""

from typing import Literal

RollBand = Literal["fail", "cost", "success", "style"]

SUCCESS = 6

BANDS: list[tuple[int, RollBand]] = [(7, "style"), (SUCCESS, "success"), (4, "cost")]
"""The lowest total of each band. The book's chart starts at 1; our ruling is that less fails too."""


def band(total: int) -> RollBand:
    for lowest, name in BANDS:
        if total >= lowest:
            return name
    return "fail"


def ands(total: int) -> int:
    """How many Ands a total earns: one for each point beyond a success, each a thing that goes the roller's way."""
    return max(0, total - SUCCESS)


def lowest_like(total: int) -> int | None:
    """The lowest total with the same band and Ands. None for a Fail, since no total is worse."""
    if total >= SUCCESS:
        return total
    return next((lowest for lowest, _ in BANDS if total >= lowest), None)


_TURNED: dict[RollBand, RollBand] = {"fail": "success", "cost": "cost", "success": "fail", "style": "fail"}


def for_the_party(band: RollBand) -> RollBand:
    """What a band of the opposition's comes to for the party."""
    return _TURNED[band]
