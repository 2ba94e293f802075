"""The story's own card, on which the players begin, choose what comes next, or accept a failure."""

from rules.core.play.move import TableMove
from rules.core.saved.story import Cue, Prompt
from rules.core.saved.story_events import Chose, Prompted


def ask(
    move: TableMove, opening: Prompted, seats: list[int] | None = None, votes: dict[int, int] | None = None
) -> None:
    prompt = Prompt(id=move.table.next_id(), purpose=opening.purpose, seats=seats or [], votes=votes or {})
    move.state.story.prompt = prompt
    move.tell(prompt, opening)


def close(move: TableMove) -> None:
    story = move.state.story
    if story.prompt is None:
        return
    story.prompt.stage = "done"
    move.show(story.prompt)
    story.prompt = None


def opening(prompt: Prompt) -> Prompted:
    event = prompt.told[0].event
    assert isinstance(event, Prompted)
    return event


def close_and_cue(move: TableMove, cue: Cue, choice: Chose | None = None) -> None:
    """Close the card on what was chosen. `directing.play_next_cue` plays that before the move ends."""
    close(move)
    if choice:
        move.announce(choice)
    move.state.story.cues.append(cue)
