"""Speaking in character, the GM's voice, and scenes."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.system import system_of
from rules.core.play.viewer import Ref
from rules.core.saved.events import EVERYONE, Room
from rules.core.saved.seats import Person, Seat
from rules.core.saved.state import Figure
from rules.core.saved.story import Picture
from rules.core.saved.story_events import POST_LIMIT, Narrated, Said
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words, paragraphs
from rules.story import turns


@move_by(Who.PLAYER)
def say(move: TableMove, text: str, character: Ref | None = None) -> None:
    """Speak in character, which gives a hidden NPC away."""
    words = move.prose(text, "A line", POST_LIMIT)
    who = move.acting(character)
    if who.hidden:
        move.confirm(f"{who.name} is hidden, and speaking reveals them.")
        system_of(move).reveal(move, who)
    move.announce(Said(who=who.words(), text=words, portrait=who.portrait, author=words.by))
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
    move.announce(Narrated(text=words, picture=shown, author=move.seated().id))


def _speaker(move: TableMove, author: Seat) -> Figure | None:
    """Who says what a seat has written: one of its characters, or for a GM an NPC in view. None is narration."""
    theirs = [who for who in move.visible() if who.owner == author.id or (author.gm and who.npc and not who.hidden)]
    choices = [Meaning[Figure | None](who.id, who.name, who) for who in theirs]
    if author.gm:
        choices.insert(0, Meaning("narration", "Nobody: it is narration", None))
    if not choices:
        raise Refusal(f"{author.name} has no character in this scene to say that.")
    if len(choices) == 1:
        return theirs[0] if theirs else None
    return ask("speaker", "Who says that?", choices)


@move_by(Who.SEATED)
def adopt(move: TableMove, writer: Person, text: str) -> str | None:
    """Add an ordinary message to the story, as its writer's post. Gives its speaker's name, or None for narration."""
    author = move.table.seat_of(writer)
    if author is not move.seated() and not move.is_gm:
        raise Refusal("You can add your own messages to the story. Only the GM can add someone else's.")
    if author is None or not author.present:
        raise Refusal(f"{writer.name} has no seat at this table, so their message cannot be added.")
    words = Words(text=paragraphs(text, "A post", POST_LIMIT), by=author.id)
    who = _speaker(move, author)
    if who is None:
        move.announce(Narrated(text=words, picture=None, author=author.id, adopted=True))
        return None
    move.announce(Said(who=who.words(), text=words, portrait=who.portrait, author=author.id, adopted=True))
    turns.take(move, who)
    return who.name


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
