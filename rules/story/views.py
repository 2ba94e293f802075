"""What a viewer may know of the story."""

from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.core.play.viewer import Ref, TableViewer
from rules.core.saved.story import Handout
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold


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
    given: bool


@dataclass(frozen=True)
class JournalView:
    handouts: list[HandoutView]
    clues: list[str]
    items: list[str]
    jottings: list[str]


@view_for(Who.ANYONE)
def clocks_view(viewer: TableViewer) -> list[ClockView]:
    known = [clock for clock in viewer.state.story.clocks if viewer.is_gm or not clock.hidden]
    return [ClockView(clock.name.text, clock.segments, clock.filled, clock.hidden) for clock in known]


def _holds(viewer: TableViewer, holders: list[int]) -> bool:
    return viewer.is_gm or viewer.is_among(holders)


def _handout(handout: Handout) -> HandoutView:
    return HandoutView(
        title=handout.title.text,
        text=handout.text.text if handout.text else None,
        picture=handout.picture.text if handout.picture else None,
        given=bool(handout.holders),
    )


def _prepared(viewer: TableViewer) -> list[HandoutView]:
    """For a GM, the pack's handouts that have yet to be given."""
    if not viewer.is_gm or viewer.pack is None:
        return []
    kept = {fold(each.title.text) for each in viewer.state.story.handouts}
    waiting = [each for each in viewer.pack.handout if fold(each.title) not in kept]
    return [HandoutView(each.title, each.text, picture=None, given=False) for each in waiting]


@view_for(Who.ANYONE)
def journal_view(viewer: TableViewer) -> JournalView:
    story = viewer.state.story
    return JournalView(
        handouts=[_handout(each) for each in story.handouts if _holds(viewer, each.holders)] + _prepared(viewer),
        clues=list(dict.fromkeys(clue.text.text for clue in story.clues if _holds(viewer, clue.holders))),
        items=[item.text for item in story.items],
        jottings=[words.text for words in viewer.seat.jottings] if viewer.seat else [],
    )


@view_for(Who.ANYONE)
def offstage_view(viewer: TableViewer) -> dict[int, str]:
    """The names of the NPCs who are offstage, by id. Only a GM is shown any."""
    if not viewer.is_gm:
        return {}
    return {id: npc.name for id, npc in viewer.state.offstage.items()}


@view_for(Who.PLAYER)
def speaker_view(viewer: TableViewer, character: Ref | None = None) -> int:
    """Who a line would be spoken by."""
    if character is None and viewer.is_gm and not viewer.own():
        npcs = [Meaning(npc.id, npc.name, npc.id) for npc in viewer.visible() if npc.npc]
        if not npcs:
            raise Refusal("There is no NPC to say that. Add one with /npc add, or use /narrate.")
        return ask("speaker", "Who says that?", npcs)
    return viewer.controlled(character).id
