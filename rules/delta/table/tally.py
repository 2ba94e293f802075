"""A session in figures: how many tests and attacks were made, and who moved AP into Luck."""

from collections import Counter

from rules.core.play.system import Tally
from rules.core.saved.events import Record, events_of
from rules.core.words.text import Words
from rules.delta.events.bids import Lucky
from rules.delta.events.checks import Checked, Contested, Decided
from rules.delta.events.fights import Attacked
from rules.delta.model.score import Score

Tallied = Decided | Checked | Contested | Attacked


def _sides(result: Tallied) -> list[tuple[Words, Score | None]]:
    match result:
        case Decided() | Checked():
            return [(result.who, result.score)]
        case Contested():
            return [(result.who, result.score), (result.opponent, result.against)]
        case Attacked():
            return [(result.who, result.score), (result.target, result.against)]


def _is_retold(result: Tallied) -> bool:
    if isinstance(result, Checked) and result.late:
        return True
    return not isinstance(result, Attacked) and result.again


def tally(moves: list[list[Record]]) -> Tally:
    """Count tests, attacks and luck. A result retold for luck or another skill adds only a caller's new luck."""
    tests = 0
    attacks = 0
    spent: Counter[str] = Counter()
    for records in moves:
        callers = [lucky.who.text for lucky in events_of(records, Lucky)]
        results = [record.event for record in records if isinstance(record.event, Tallied)]
        for result in results:
            is_new = not callers and not _is_retold(result)
            if is_new and isinstance(result, Attacked):
                attacks += 1
            elif is_new:
                tests += 1
            for who, score in _sides(result):
                if score and is_new:
                    spent[who.text] += score.luck + score.lapsed
                elif score and who.text in callers:
                    spent[who.text] += score.luck
    return Tally(tests=tests, attacks=attacks, spent=[(name, ap) for name, ap in spent.most_common() if ap])
