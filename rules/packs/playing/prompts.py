"""The story's own card, on which the players begin, choose what comes next, or accept a failure."""

from collections import Counter

from rules.core.play.move import TableMove
from rules.core.play.viewer import TableViewer
from rules.core.saved.story import Cue, Prompt
from rules.core.saved.story_events import Chose, Prompted


def ask(move: TableMove, opening: Prompted, seats: list[int] | None = None) -> None:
    prompt = Prompt(id=move.table.next_id(), purpose=opening.purpose, seats=seats or [])
    move.state.story.prompt = prompt
    move.tell(prompt, opening)


def close(move: TableMove, choice: Chose | None = None) -> None:
    story = move.state.story
    if story.prompt is None:
        return
    story.prompt.stage = "done"
    move.show(story.prompt)
    story.prompt = None
    if choice:
        move.announce(choice)


def opening(prompt: Prompt) -> Prompted:
    event = prompt.told[0].event
    assert isinstance(event, Prompted)
    return event


def standing_votes(viewer: TableViewer, prompt: Prompt) -> dict[int, int]:
    """The votes that count, by seat: those of players who are at the table, with a character, and not away."""
    voters = {each.owner for each in viewer.awaited(prompt)}
    return {seat: way for seat, way in prompt.votes.items() if seat in voters}


def leading_way(viewer: TableViewer, prompt: Prompt) -> tuple[int, int] | None:
    """The way with the most votes, and their number. Of two that are level, the one that was voted for first."""
    ranked = Counter(standing_votes(viewer, prompt).values()).most_common(1)
    return ranked[0] if ranked else None


def close_and_cue(move: TableMove, cue: Cue, choice: Chose | None = None) -> None:
    """Close the card on what was chosen. `directing.play_next_cue` plays that before the move ends."""
    close(move, choice)
    move.state.story.cues.append(cue)
