"""The story's own card, and how an adventure stands. Both are the same for every viewer."""

from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.core.play.templates import Template
from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import PackTest, Scene
from rules.core.saved.story_events import Prompted
from rules.core.words.text import fold
from rules.packs.playing import prompts, scenes


@dataclass(frozen=True)
class BeatView:
    name: str
    test: bool
    fight: bool
    everyone: bool
    skills: list[str]


@dataclass(frozen=True)
class WayView:
    name: str
    voters: list[str]


@dataclass(frozen=True)
class ChoiceView:
    beats: list[BeatView]
    ways: list[WayView]


@dataclass(frozen=True)
class CoverView:
    about: str
    free: list[Template]
    """The ready-made characters whom nobody plays yet."""


def _beat(scene: Scene | None, name: str) -> BeatView:
    """A beat as players may see it. A threat's stats are the opposition's and a notice is secret, so neither shows."""
    beat = scene.beat(name) if scene else None
    if isinstance(beat, PackTest) and beat.kind not in ("threat", "notice"):
        return BeatView(name, test=True, fight=False, everyone=beat.takes_everyone, skills=beat.skills)
    return BeatView(name, test=False, fight=beat is not None and beat.is_a_fight, everyone=False, skills=[])


@view_for(Who.ANYONE)
def choice_view(viewer: TableViewer, opening: Prompted) -> ChoiceView:
    prompt = viewer.state.story.prompt
    votes = prompts.standing_votes(viewer, prompt) if prompt else {}
    seats = viewer.table.seats.values()
    scene = scenes.current(viewer)
    return ChoiceView(
        beats=[_beat(scene, name.text) for name in opening.beats],
        ways=[
            WayView(name.text, [seat.name for seat in seats if votes.get(seat.id) == option])
            for option, name in enumerate(opening.ways)
        ],
    )


@view_for(Who.ANYONE)
def cover_view(viewer: TableViewer) -> CoverView:
    """What an adventure is about, and the ready-made characters that are still free."""
    taken = {fold(who.name) for who in viewer.anyone().visible()}
    return CoverView(
        about=viewer.pack.about if viewer.pack else "",
        free=[each for each in viewer.templates() if not each.npc and fold(each.name) not in taken],
    )


@view_for(Who.ANYONE)
def place_view(viewer: TableViewer) -> str:
    """The scene that is being played; before the first, the title."""
    return viewer.state.story.at or viewer.state.title.text
