"""What a viewer may know of the story."""

from dataclasses import dataclass

from rules.campaign.story.holdings import handout_titles
from rules.core.events import EVERYONE
from rules.core.story import Handout
from rules.core.viewer import TableViewer


@dataclass(frozen=True)
class ClockView:
    name: str
    segments: int
    filled: int
    hidden: bool


@dataclass(frozen=True)
class HandoutView:
    title: str
    text: str | None
    picture: str | None
    """The name under which the host keeps it."""


@dataclass(frozen=True)
class JournalView:
    handouts: list[HandoutView]
    clues: list[str]
    items: list[str]
    ungiven: list[str]
    """For a GM: the titles of the handouts that nobody holds yet."""


def clocks_view(viewer: TableViewer) -> list[ClockView]:
    known = [clock for clock in viewer.state.story.clocks if viewer.is_gm or not clock.hidden]
    return [ClockView(clock.name.text, clock.segments, clock.filled, clock.hidden) for clock in known]


def _holds(viewer: TableViewer, holders: list[int]) -> bool:
    if viewer.is_gm or EVERYONE in holders:
        return True
    return viewer.seat is not None and viewer.seat.id in holders


def _handout(handout: Handout) -> HandoutView:
    return HandoutView(
        title=handout.title.text,
        text=handout.text.text if handout.text else None,
        picture=handout.picture.text if handout.picture else None,
    )


def journal_view(viewer: TableViewer) -> JournalView:
    story = viewer.state.story
    given = {each.title.text for each in story.handouts if each.holders}
    titles = handout_titles(viewer) if viewer.is_gm else []
    return JournalView(
        handouts=[_handout(each) for each in story.handouts if _holds(viewer, each.holders)],
        clues=[clue.text.text for clue in story.clues if _holds(viewer, clue.holders)],
        items=[item.text for item in story.items],
        ungiven=[title for title in titles if title not in given],
    )
