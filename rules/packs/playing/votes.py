"""What the players vote on, and how the votes stand.

A vote names an option by its number: the card's ways come first, and then its deeds, tests and fights.
"""

from collections import Counter

from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import Beat, Facts, Guarded, Outcome, PackTest, Scene
from rules.core.saved.parts import parts_of
from rules.core.saved.story import Prompt
from rules.core.saved.story_events import Prompted
from rules.core.words.text import Words, tag
from rules.packs.playing import prompts


def options(opening: Prompted) -> list[Words]:
    return [*opening.ways, *opening.beats]


def _outcomes(beat: Beat) -> list[Outcome]:
    return [part for _, part in parts_of(beat) if isinstance(part, Outcome)]


def _may_take_everyone_along(scene: Scene, beat: Beat) -> bool:
    """Whether a beat, or any that it leads to, is a fight or can end the scene."""
    reached = [beat]
    for each in reached:
        outcomes = _outcomes(each)
        if each.is_a_fight or any(outcome.go for outcome in outcomes):
            return True
        following = {outcome.then for outcome in outcomes} - {known.name for known in reached}
        reached += [other for other in scene.beats if other.name in following]
    return False


def _bars_any(beat: Beat, choices: list[Guarded]) -> bool:
    """Whether the `unless` of any of these choices names a beat, or an item that it can give."""
    gained = {item for outcome in _outcomes(beat) for item in outcome.gain}
    parts = (found for choice in choices for found in parts_of(choice))
    bars = (part for place, part in parts if isinstance(part, Facts) and place[-1] == "unless")
    return any(beat.name in facts.done or gained.intersection(facts.items) for facts in bars)


def needs_every_vote(beat: Beat | None) -> bool:
    """Whether a beat uses everyone's attention as it lies, so that each must first have had the chance to place it."""
    return isinstance(beat, PackTest) and beat.kind == "notice"


def is_put_to_the_vote(viewer: TableViewer, prompt: Prompt, name: str) -> bool:
    """Whether a deed, test or fight could take the other choices from the other players.

    It is judged from the pack as it is written, so that the answer gives away nothing that was drawn.
    """
    if len(viewer.awaited(prompt)) < 2 or viewer.written_pack is None:
        return False
    scene = viewer.written_pack.scenes.get(viewer.state.story.at or "")
    beat = scene.beat(name) if scene else None
    if scene is None or beat is None:
        return False
    if needs_every_vote(beat):
        return True
    others = {each.text for each in options(prompts.opening(prompt))} - {name}
    if others and _may_take_everyone_along(scene, beat):
        return True
    choices: list[Guarded] = [*scene.beats, *scene.way]
    return _bars_any(beat, [choice for choice in choices if choice.name in others])


def standing(viewer: TableViewer, prompt: Prompt) -> dict[int, int]:
    """The votes that count, by seat: those of players who are at the table, with a character, and not away."""
    voters = {each.owner for each in viewer.awaited(prompt)}
    return {seat: option for seat, option in prompt.votes.items() if seat in voters}


def tally(viewer: TableViewer, prompt: Prompt) -> dict[int, int]:
    """How many votes each option has, the most first. Who voted first plays no part in the order."""
    return dict(Counter(sorted(standing(viewer, prompt).values())).most_common())


def to_keep(prompt: Prompt) -> dict[int, str]:
    """A card's votes, as they are kept for the scene's next card."""
    offered = options(prompts.opening(prompt))
    return {seat: tag(offered[option].text) for seat, option in prompt.votes.items()}


def from_kept(kept: dict[int, str], opening: Prompted) -> dict[int, int]:
    """The kept votes whose options are on this card too."""
    numbers = {tag(name.text): option for option, name in enumerate(options(opening))}
    return {seat: numbers[name] for seat, name in kept.items() if name in numbers}
