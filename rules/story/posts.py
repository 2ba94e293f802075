"""A post is its author's, to edit or take back. Neither is a step of play, so undo passes over both.

The rules keep no log. A move here is given the records of the move that made the post, and gives those that the host
must keep in their place. So the old words are gone from the log, the recap and any export.
"""

from dataclasses import dataclass

from rules.core.play.access import Who, move_by, view_for
from rules.core.play.move import TableMove
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import Record
from rules.core.saved.story_events import POST_LIMIT, Narrated, PostEdited, PostRemoved, PostTakenBack, Said
from rules.core.saved.table_events import ActedFor
from rules.core.words.refusals import Refusal
from rules.core.words.text import NOBODY

NOT_A_POST = "That is not a post. A post is made with /say or /narrate, or with Add to the story."


@dataclass(frozen=True)
class Revision:
    """What becomes of the move that made a post."""

    records: list[Record]
    post: Said | Narrated | None
    """As it now reads, or None if it has been taken back."""
    is_void: bool = False
    """Whether nothing is left of the move, so that undo must no longer stop at it."""


def post_of(record: Record) -> Said | Narrated | None:
    """The post that a record holds, if any. A pack's narration is nobody's post."""
    if record.type not in (Said, Narrated):
        return None
    event = record.event
    assert isinstance(event, Said | Narrated)
    return None if event.author == NOBODY else event


def _own(viewer: TableViewer, records: list[Record]) -> tuple[Record, Said | Narrated]:
    for record in records:
        if post := post_of(record):
            if post.author != viewer.seated().id:
                raise Refusal("That post is someone else's, and only they can change it.")
            return record, post
    raise Refusal(NOT_A_POST)


@view_for(Who.SEATED)
def own_post_view(viewer: TableViewer, records: list[Record]) -> str:
    """The text of the viewer's post among these records. It is empty for a picture alone."""
    _, post = _own(viewer, records)
    return post.text.text if post.text else ""


@move_by(Who.SEATED)
def edit(move: TableMove, records: list[Record], text: str | None) -> Revision:
    record, post = _own(move, records)
    move.housekeeping = True
    words = None
    if text or not (isinstance(post, Narrated) and post.picture):
        words = move.prose(text or "", "A post", POST_LIMIT)
    if words == post.text:
        raise Refusal("That is how the post reads already.")
    post = post.model_copy(update={"text": words, "edited": True})
    move.whisper(record.to, PostEdited(seat=move.seated().words))
    return Revision([Record.of(post, record.to) if each is record else each for each in records], post)


@move_by(Who.SEATED)
def take_back(move: TableMove, records: list[Record]) -> Revision:
    """Take back a post. Whatever else its move did stands, such as revealing the NPC who spoke."""
    record, _ = _own(move, records)
    move.housekeeping = True
    move.whisper(record.to, PostTakenBack(seat=move.seated().words))
    is_void = all(each is record or each.type is ActedFor for each in records)
    if is_void:
        move.table.undo_mark += 1
    return Revision(without_posts(records), None, is_void)


def without_posts(records: list[Record]) -> list[Record]:
    """The records, with a note that there was a post in the place of its words."""
    left = []
    for record in records:
        if post := post_of(record):
            record = Record.of(PostRemoved(who=post.who if isinstance(post, Said) else None), record.to)
        left.append(record)
    return left


def once_undone(records: list[Record]) -> list[Record]:
    """The records of a move that has been undone. A post is left to its author alone, who may want to use it again."""
    kept = [Record.of(post, [post.author]) for post in map(post_of, records) if post]
    return [*without_posts(records), *kept]
