"""A session in figures: how many tests were made, and who moved AP into Luck."""

from collections import Counter

from rules.core.events import Record, events_of
from rules.core.system import Tally
from rules.core.text import Words
from rules.delta.events.bids import Lucky
from rules.delta.events.checks import Checked, Contested
from rules.delta.events.fights import Attacked
from rules.delta.score import Score

Result = Checked | Contested | Attacked


def _sides(result: Result) -> list[tuple[Words, Score | None]]:
    match result:
        case Checked():
            return [(result.who, result.score)]
        case Contested():
            return [(result.who, result.score), (result.opponent, result.against)]
        case Attacked():
            return [(result.who, result.score), (result.target, result.against)]


def tally(moves: list[list[Record]]) -> Tally:
    """A call on luck tells its result again. That is no new test, and only the caller's luck in it is new."""
    tests = 0
    spent: Counter[str] = Counter()
    for records in moves:
        callers = [lucky.who.text for lucky in events_of(records, Lucky)]
        results = [record.event for record in records if isinstance(record.event, Result)]
        tests += len(results) - len(callers)
        for result in results:
            for who, score in _sides(result):
                if score and (who.text in callers or not callers):
                    spent[who.text] += score.luck
    return Tally(tests=tests, spent=[(name, ap) for name, ap in spent.most_common() if ap])
