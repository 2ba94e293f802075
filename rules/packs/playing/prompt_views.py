"""The story's own card, and how an adventure stands. Both are the same for every viewer."""

from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.core.play.staging import Knack
from rules.core.play.system import system_of
from rules.core.play.templates import Template
from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import Beat, PackTest
from rules.core.saved.story_events import Prompted
from rules.core.words.text import fold
from rules.packs.playing import scenes, votes


@dataclass(frozen=True)
class Terms:
    """What a player may know of a test before choosing it."""

    everyone: bool
    skills: list[str]
    position: str | None
    knack: Knack | None
    """The best that anyone in the party has for it."""
    best: list[str]
    """The names of those who are that good."""


@dataclass(frozen=True)
class BeatView:
    name: str
    fight: bool
    test: Terms | None
    voters: list[str] | None
    """None if it needs no vote."""


@dataclass(frozen=True)
class WayView:
    name: str
    voters: list[str]


@dataclass(frozen=True)
class ChoiceView:
    beats: list[BeatView]
    ways: list[WayView]
    players: int
    """How many have a vote."""
    has_votes: bool


@dataclass(frozen=True)
class CoverView:
    about: str
    free: list[Template]
    """The ready-made characters whom nobody plays yet."""
    reached: str | None
    """The scene that an adventure is in, from its beginning until its ending."""


def _terms(viewer: TableViewer, beat: Beat | None) -> Terms | None:
    """A threat's stats are the opposition's and a notice is secret, so neither shows as a test."""
    if not isinstance(beat, PackTest) or beat.kind in ("threat", "notice"):
        return None
    staging = system_of(viewer).staging
    knacks = {who.name: knack for who in scenes.able_party(viewer) if (knack := staging.knack(who, beat))}
    top = max(knacks.values(), key=lambda knack: knack.level, default=None)
    best = [name for name, knack in knacks.items() if top and knack.level == top.level]
    return Terms(beat.takes_everyone, beat.skills, staging.position(beat), top, best)


@view_for(Who.ANYONE)
def choice_view(viewer: TableViewer, opening: Prompted) -> ChoiceView:
    prompt = viewer.state.story.prompt
    if prompt and prompt.purpose != "choose":
        prompt = None
    cast = votes.standing(viewer, prompt) if prompt else {}
    scene = scenes.current(viewer)

    def voters(option: int) -> list[str]:
        return [seat.name for seat in viewer.table.seats.values() if cast.get(seat.id) == option]

    beats = []
    for option, name in enumerate(opening.beats, start=len(opening.ways)):
        beat = scene.beat(name.text) if scene else None
        is_a_fight = beat is not None and beat.is_a_fight
        is_voted_on = prompt is not None and votes.is_put_to_the_vote(viewer, prompt, name.text)
        beats.append(BeatView(name.text, is_a_fight, _terms(viewer, beat), voters(option) if is_voted_on else None))
    return ChoiceView(
        beats=beats,
        ways=[WayView(name.text, voters(option)) for option, name in enumerate(opening.ways)],
        players=len(viewer.awaited(prompt)) if prompt else 0,
        has_votes=bool(cast),
    )


@view_for(Who.ANYONE)
def cover_view(viewer: TableViewer) -> CoverView:
    """What an adventure is about, and the ready-made characters that are still free."""
    story = viewer.state.story
    taken = {fold(who.name) for who in viewer.anyone().visible()}
    return CoverView(
        about=viewer.pack.about if viewer.pack else "",
        free=[each for each in viewer.templates() if not each.npc and fold(each.name) not in taken],
        reached=None if viewer.gm.leads or story.ending else story.at,
    )


@view_for(Who.ANYONE)
def place_view(viewer: TableViewer) -> str:
    """The scene that is being played; before the first, the title."""
    return viewer.state.story.at or viewer.state.title.text
