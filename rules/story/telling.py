"""Speaking in character, the GM's voice, and scenes."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.system import system_of
from rules.core.play.viewer import Ref
from rules.core.saved.events import EVERYONE, Room
from rules.core.saved.story import Picture
from rules.core.saved.story_events import POST_LIMIT, Narrated, Said
from rules.core.words.refusals import Refusal
from rules.story import turns


@move_by(Who.PLAYER)
def say(move: TableMove, text: str, character: Ref | None = None) -> None:
    """Speak in character, which gives a hidden NPC away."""
    words = move.prose(text, "A line", POST_LIMIT)
    who = move.acting(character)
    if who.hidden:
        move.confirm(f"{who.name} is hidden, and speaking reveals them.")
        system_of(move).reveal(move, who)
    move.announce(Said(who=who.words(), text=words, portrait=who.portrait))
    turns.take(move, who)


@move_by(Who.PLAYER)
def say_in(move: TableMove, room: Room, text: str, character: int) -> None:
    """Post in the room where a turn was given, wherever the post is written, and even if that turn is over."""
    if room not in (EVERYONE, *move.table.rooms) or not move.is_among([room]):
        raise Refusal("You no longer take part in the private thread that this post was for.")
    with move.within(room):
        say(move, text, character)


@move_by(Who.GM)
def narrate(move: TableMove, text: str | None = None, picture: str | None = None) -> None:
    """Narrate some text or a picture. `picture` is the name under which the host keeps one."""
    if not text and not picture:
        raise Refusal("Give some text to narrate, or a picture.")
    words = move.prose(text, "A narration", POST_LIMIT) if text else None
    shown = Picture(text=picture, by=move.seated().id) if picture else None
    move.announce(Narrated(text=words, picture=shown))


def leave_prepared_scene(move: TableMove) -> None:
    story = move.state.story
    story.at = None
    story.running = None
    story.cues = []


@move_by(Who.GM)
def start_scene(move: TableMove, name: str) -> None:
    """Start a scene of the GM's own making."""
    move.in_session()
    system_of(move).staging.start_scene(move, name, prepared=None)
    leave_prepared_scene(move)


@move_by(Who.GM)
def end_scene(move: TableMove, day_ends: bool = False) -> None:
    move.in_session()
    system_of(move).staging.end_scene(move, day_ends)
    leave_prepared_scene(move)
