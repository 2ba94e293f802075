"""Clocks of progress and danger. A hidden one is the GM's alone."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import EVERYONE, GM
from rules.core.saved.pack import MAX_SEGMENTS
from rules.core.saved.story import MAX_CLOCKS, Clock
from rules.core.saved.story_events import ClockMoved, ClockRemoved, ClockShown
from rules.core.words.matching import Fit, existing, pick
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import NAME_LIMIT, fold


def _audience(clock: Clock) -> list[int]:
    return [GM] if clock.hidden else [EVERYONE]


def _tell(move: TableMove, clock: Clock, change: int) -> None:
    moved = ClockMoved(name=clock.name, segments=clock.segments, filled=clock.filled, change=change)
    move.whisper(_audience(clock), moved)


def called(viewer: TableViewer, name: str) -> Clock | None:
    return next((clock for clock in viewer.state.story.clocks if fold(clock.name.text) == fold(name)), None)


def _by_name(move: TableMove) -> list[tuple[str, Clock]]:
    return [(clock.name.text, clock) for clock in move.state.story.clocks]


def _find(move: TableMove, name: str) -> Clock:
    return pick(name, _by_name(move), "clock")


@move_by(Who.GM)
def add(move: TableMove, name: str, segments: int, hidden: bool = False) -> None:
    """Start a clock under a typed name, asking if that may be a slip for one that is running."""
    if running := existing(name, _by_name(move), "clock", Fit.EXACT):
        raise Refusal(f"There is already a clock called {running.name.text}. Move it with /clock tick.")
    start(move, name, segments, hidden, most=MAX_CLOCKS)


def start(move: TableMove, name: str, segments: int, hidden: bool, most: int) -> Clock:
    clocks = move.state.story.clocks
    words = move.words(name, "A clock's name", NAME_LIMIT)
    if len(clocks) >= most:
        raise Refusal(f"A game can have {most} clocks. Take one away with /clock remove.")
    clock = Clock(name=words, segments=within(segments, 2, MAX_SEGMENTS, "A clock's segments"), hidden=hidden)
    clocks.append(clock)
    _tell(move, clock, change=0)
    return clock


def advance(move: TableMove, clock: Clock, change: int) -> bool:
    """Move a clock by `change`, as far as it can go, and say whether it moved at all."""
    before = clock.filled
    clock.filled = max(0, min(before + change, clock.segments))
    if clock.filled == before:
        return False
    _tell(move, clock, clock.filled - before)
    return True


@move_by(Who.GM)
def tick(move: TableMove, name: str, change: int = 1) -> None:
    clock = _find(move, name)
    move.asks_of_the_pack = True
    if not advance(move, clock, change):
        raise Refusal(f"That would leave {clock.name.text} where it is, at {clock.filled} of {clock.segments}.")


@move_by(Who.GM)
def show(move: TableMove, name: str) -> None:
    """Show the table a hidden clock, as it stands. How it came there stays the GM's."""
    clock = _find(move, name)
    if not clock.hidden:
        raise Refusal(f"The table can see {clock.name.text} already.")
    clock.hidden = False
    move.announce(ClockShown(name=clock.name, segments=clock.segments, filled=clock.filled))


@move_by(Who.GM)
def remove(move: TableMove, name: str) -> None:
    clock = _find(move, name)
    move.state.story.clocks.remove(clock)
    move.whisper(_audience(clock), ClockRemoved(name=clock.name))
