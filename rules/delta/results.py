"""Reading and telling a revealed test."""

from rules.delta import numbers, scoring
from rules.delta.state import DeltaMove, Side, Test


def rival(test: Test, side: Side) -> Side | None:
    return next(each for each in test.sides if each is not side) if test.kind == "contest" else None


def indicator(test: Test, side: Side) -> int:
    """The Success Indicator: the total, less the opponent's total or the target number."""
    other = rival(test, side)
    assert side.score
    return side.score.total - (other.score.total if other and other.score else test.number)


def won(test: Test, side: Side) -> bool:
    return indicator(test, side) >= (test.kind == "contest")


def tell(move: DeltaMove, test: Test, side: Side) -> None:
    """A contest is told from its winner's side."""
    if other := rival(test, side):
        side, other = (side, other) if indicator(test, side) >= 0 else (other, side)
        who, opponent, si = move.characters[side.character], move.characters[other.character], indicator(test, side)
        sums: dict[str, object] = {"score": side.score, "against": other.score, "si": si}
        scoring.disclose(
            move, "contested", [who, opponent], sums, who=who, opponent=opponent, band=scoring.band(si, True)
        )
        return
    who, si = move.characters[side.character], indicator(test, side)
    sums = {"score": side.score, "number": test.number, "si": si}
    if test.kind == "research":
        # One total serves every rung, and the first is the hardest: it passes all of them or none.
        rungs = [name for name, n in numbers.INFORMATION.items() if n + move.state.settings.harder <= test.number]
        sums["rungs"] = rungs if si >= 0 else rungs[:1]
    scoring.disclose(move, "checked", [who], sums, who=who, band=scoring.band(si), research=test.kind == "research")
