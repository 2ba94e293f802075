"""A playtest, written up for a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import fmean

from bot.playtests.running import Plays, pooled
from rules.core.play.staging import Habit
from rules.core.saved.pack import Pack
from rules.playtest import idling, measures
from rules.playtest.measures import Stake
from rules.playtest.records import SeededPlay

ENDINGS = ("good", "mixed", "bad")
COLUMN = 6
MATTERS = 15
"""In points of the chance of a good ending."""
FEWEST_VISITS = 10

HABITS: dict[Habit, str] = {
    "careful": "Careful",
    "random": "Random",
    "least bid": "The least bid, and luck",
    "free": "Always Free",
    "same again": "Always Same again",
}

TextRows = list[tuple[str, list[str]]]


def _table(rows: TextRows) -> Iterator[str]:
    width = max(len(label) for label, _ in rows)
    yield ""
    for label, cells in rows:
        yield label.ljust(width) + "".join(cell.rjust(COLUMN) for cell in cells)


def _share(truths: Iterable[bool]) -> str:
    return f"{fmean(truths):.0%}"


def _reached(pack: Pack, habit: Habit, by_party: dict[int, list[SeededPlay]]) -> TextRows:
    columns = by_party.values()
    rows = [(f"{HABITS[habit]} players", [str(players) for players in by_party])]
    for scene in pack.scene:
        rows.append((f"  {scene.name}", [_share(scene.name in each.scenes for each in plays) for plays in columns]))
    for ending in ENDINGS:
        rows.append((f"Ending: {ending}", [_share(each.ending == ending for each in plays) for plays in columns]))
    rows.append(("Moves in a play", [f"{fmean(each.moves for each in plays):.0f}" for plays in columns]))
    common = [measures.in_common(pack, plays) for plays in columns]
    rows.append(("Beats that two plays share", ["" if each is None else f"{each:.0%}" for each in common]))
    return rows


def _good_endings(made: Plays) -> TextRows:
    rows = [("Good endings", [*map(str, made["careful"]), "All"])]
    for habit, by_party in made.items():
        columns = [*by_party.values(), pooled(by_party)]
        rows.append((f"  {HABITS[habit]}", [_share(each.is_good for each in plays) for plays in columns]))
    return rows


def _by_draw(pack: Pack, careful: list[SeededPlay]) -> TextRows:
    rows = [("Careful good endings, by what was drawn", ["Plays", "Good"])]
    for draw in pack.draw:
        for value in draw.values:
            good = [each.is_good for each in careful if value in each.drawn]
            rows.append((f"  {draw.name}: {value}", [str(len(good)), _share(good) if good else ""]))
    return rows


def _pick(name: str | None) -> str:
    return "the careful pick" if name is None else f"“{name}”"


def _where(stake: Stake) -> str:
    return f"Leaving {stake.fork.scene}" if stake.fork.leaves else f"Within {stake.fork.scene}"


def _forks(stakes: list[Stake]) -> Iterator[str]:
    yield ""
    measured = [stake for stake in stakes if stake.visits >= FEWEST_VISITS]
    mattering = sum(round(stake.points) >= MATTERS for stake in measured)
    yield f"{mattering} of {len(measured)} forks move the chance of a good ending by {MATTERS} points or more:"
    for stake in measured:
        line = f"  {stake.points:3.0f} ±{stake.margin:2.0f}  {_where(stake)}, in {stake.visits} plays"
        if stake.points:
            line += f": from {_pick(stake.worst)} up to {_pick(stake.best)}"
        yield line
    if rare := [_where(stake) for stake in stakes if stake not in measured]:
        yield f"  Met too seldom to measure: {'; '.join(rare)}"


def _listed(heading: str, lines: Iterable[str]) -> Iterator[str]:
    found = [f"  {line}" for line in lines]
    yield ""
    yield f"{heading}:" if found else f"{heading}: none."
    yield from found


def lines(pack: Pack, made: Plays) -> Iterator[str]:
    """The report on a playtest, which has careful plays and perhaps others."""
    careful = pooled(made["careful"])
    everything = [each for by_party in made.values() for each in pooled(by_party)]
    count = len(careful) // len(made["careful"])
    yield f"The share of {count} seeded plays that reached each scene and ending, by the size of the party:"
    for habit, by_party in made.items():
        if habit in ("careful", "random"):
            yield from _table(_reached(pack, habit, by_party))
    yield from _table(_good_endings(made))
    if pack.draw:
        yield from _table(_by_draw(pack, careful))
    if stakes := measures.stakes(pack, careful):
        yield from _forks(stakes)
    yield from _listed("Choices that change nothing", idling.idle_choices(pack))
    yield from _listed(f"Never reached in these {len(everything):,} plays", measures.unreached(pack, everything))
    yield ""


def stuck(made: Plays) -> Iterator[str]:
    """A line for each place where any play stuck."""
    for habit, by_party in made.items():
        for size, plays in by_party.items():
            for where, times in Counter(each.stuck for each in plays if each.stuck).items():
                yield f"Stuck in {times} of {len(plays)} {habit} plays by a party of {size}. {where}"
