"""Reading and telling a revealed test."""

from rules.delta import scoring
from rules.delta.checks import numbers, sealed_words
from rules.delta.events.checks import Checked, Contested, Decided
from rules.delta.model.settings import DeltaSettings
from rules.delta.model.terms import Team
from rules.delta.state import Character, DeltaMove, DeltaViewer, Side, Test


def rival(test: Test, side: Side) -> Side | None:
    if test.kind != "contest":
        return None
    return next(each for each in test.sides if each is not side)


def indicator(test: Test, side: Side) -> int:
    """The Success Indicator: the total, less the opponent's total or the target number."""
    assert side.score
    other = rival(test, side)
    if other and other.score:
        return side.score.total - other.score.total
    return side.score.total - test.number


def won(test: Test, side: Side) -> bool:
    """Whether a side has won. Meeting the number passes a check, and a tie wins no contest."""
    if test.kind == "contest":
        return indicator(test, side) > 0
    return indicator(test, side) >= 0


def sees_number(viewer: DeltaViewer, test: Test) -> bool:
    """Whether the viewer was told the target number. Where the table sees only outcomes, no player ever is."""
    if test.stage == "open":
        return False
    if viewer.is_gm:
        return True
    return viewer.state.settings.reveal == "full" and not test.veiled


def sees_sum(viewer: DeltaViewer, side: Side) -> bool:
    if viewer.state.settings.reveal == "full" or viewer.is_gm:
        return True
    return viewer.owns(viewer.characters[side.character])


def sees_goal(viewer: DeltaViewer, test: Test, side: Side) -> bool:
    """Whether the viewer knows what a side is up against: its rival's sum, or the target number."""
    if other := rival(test, side):
        return sees_sum(viewer, other)
    return sees_number(viewer, test)


def tell(move: DeltaMove, test: Test, sides: list[Side]) -> None:
    """Tell these sides' results, which are new or have changed. A contest has one result, for both."""
    for side in sides[:1] if test.kind == "contest" else sides:
        _tell_result(move, test, side)
    sealed_words.follow(move, test, {side.character: won(test, side) for side in test.sides})


def tell_margins(move: DeltaMove, test: Test, sides: list[Side]) -> None:
    """Tell in full the results that were told as a bare pass or failure."""
    for side in sides:
        _tell_check(move, test, side, late=True)


def _tell_result(move: DeltaMove, test: Test, side: Side) -> None:
    other = rival(test, side)
    if test.veiled:
        _tell_whether_passed(move, test, side)
    elif other is None:
        _tell_check(move, test, side)
    elif indicator(test, side) >= 0:
        _tell_contest(move, test, side, other)
    else:
        _tell_contest(move, test, other, side)


def _is_retold(test: Test) -> bool:
    return any(side.disallowed for side in test.sides)


def _team(who: Character) -> Team:
    if who.fighter:
        return who.fighter.team
    return "others" if who.npc else "party"


def _winning_team(winner: Character, loser: Character) -> Team:
    party_won = _team(winner) == "party"
    party_lost = _team(loser) == "party"
    if party_won == party_lost:
        return "others"
    return "party" if party_won else "foes"


def _tell_contest(move: DeltaMove, test: Test, winner: Side, loser: Side) -> None:
    who = move.characters[winner.character]
    opponent = move.characters[loser.character]
    si = indicator(test, winner)
    band = scoring.band(si, opposed=True)
    outcome = Contested(
        who=who.words(),
        opponent=opponent.words(),
        band=band,
        team=_winning_team(who, opponent),
        again=_is_retold(test),
    )
    sums = outcome.model_copy()
    sums.score = winner.score
    sums.against = loser.score
    sums.si = si
    scoring.disclose(move, [who, opponent], outcome, sums)


def _tell_whether_passed(move: DeltaMove, test: Test, side: Side) -> None:
    who = move.characters[side.character]
    outcome = Decided(who=who.words(), passed=won(test, side), team=_team(who), again=_is_retold(test))
    scoring.disclose(move, [who], outcome, outcome.model_copy(update={"score": side.score}))


def _tell_check(move: DeltaMove, test: Test, side: Side, late: bool = False) -> None:
    who = move.characters[side.character]
    si = indicator(test, side)
    outcome = Checked(
        who=who.words(),
        band=scoring.band(si),
        research=test.kind == "research",
        team=_team(who),
        again=_is_retold(test),
        late=late,
    )
    sums = outcome.model_copy()
    sums.score = side.score
    sums.number = test.number
    sums.si = si
    if outcome.research:
        sums.rungs = _rungs(move.state.settings, test, outcome.passed)
    scoring.disclose(move, [who], outcome, sums)


def _rungs(settings: DeltaSettings, test: Test, passed: bool) -> list[str]:
    """The rungs climbed, or the one that stopped a search. The first is the hardest, so a total passes all or none."""
    ladder = [name for name, number in numbers.INFORMATION.items() if number + settings.harder <= test.number]
    return ladder if passed else ladder[:1]
