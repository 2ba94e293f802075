"""Editing a post or taking it back, from the journal: finding it by its message, and redrawing that."""

from collections.abc import Callable
from dataclasses import replace
from typing import Never

from bot.delivery import names
from bot.delivery.bodies import from_body
from bot.games.posts import post_pages
from bot.moves import rows
from bot.moves.saving import Attempt
from bot.ui import Message
from rules.campaign.game import Played, TableGame
from rules.campaign.undo import DEPTH
from rules.core.saved.events import Record
from rules.core.saved.state import Figure, State
from rules.core.words.refusals import Refusal
from rules.story import posts
from rules.story.posts import Revision
from storage import Store
from storage.journal import Line

OUT_OF_REACH = (
    "I have no post there that can still be changed. A post is made with /say, /narrate or Add to the story, "
    f"and can be changed as far back as undo reaches: {DEPTH} moves, and never past an erasure."
)

Reviser = Callable[[TableGame, list[Record]], Played[State[Figure], Figure, Never, Revision]]


def _cause(message: int, earlier: int) -> str:
    return f"adopt:{message}:{earlier}"


async def _adoptions(store: Store, game: int, message: int) -> list[Line]:
    """The moves that added an ordinary message to the story. All but the last have been taken back."""
    lines: list[Line] = []
    while line := await store.journal.caused_by(game, _cause(message, len(lines))):
        lines.append(line)
    return lines


async def cause_for_adopting(store: Store, game: int, message: int) -> str:
    """The cause of the move that adds an ordinary message to the story, by which it is found, and added only once."""
    earlier = await _adoptions(store, game, message)
    if earlier and not earlier[-1].undone and any(map(posts.post_of, rows.records_of(earlier[-1]))):
        raise Refusal("That is in the story already. Its author can change it there with Edit post.")
    return _cause(message, len(earlier))


async def line_behind(store: Store, game: int, message: int) -> Line:
    """The move that made the post in a message: one of the bot's own, or one that was added to the story."""
    if sent := await store.outbox.sent_as(game, message):
        seq = names.first_move(sent)
        is_a_post = sent.name.startswith("m") and sent.body and from_body(sent.body).post
        lines = [line async for line in store.journal.lines(game, seq, seq)] if is_a_post else []
    else:
        lines = await _adoptions(store, game, message)
    if not lines or not await store.journal.is_restorable(game, lines[-1].seq):
        raise Refusal(OUT_OF_REACH)
    return lines[-1]


async def messages_of(store: Store, game: int, seq: int) -> dict[str, Message]:
    """What a move posted in the channel and its threads, by name, as it now stands."""
    posted = await store.outbox.named_like(game, names.news(seq))
    return {post.name: from_body(post.body) for post in posted if post.body and names.first_move(post) == seq}


def _redrawn(posted: dict[str, Message], pages: list[Message]) -> dict[str, Message]:
    """Edits that put a post's pages in the messages that it has. None can be added, so the last takes what is left."""
    edits = {}
    for at, (name, message) in enumerate(posted.items()):
        if at >= len(pages):
            edits[name] = message.deleted()
        elif at == len(posted) - 1:
            lines = [line for page in pages[at:] for line in page.lines]
            edits[name] = replace(message, lines=lines, footer=pages[-1].footer, tidying=False)
        else:
            edits[name] = replace(message, lines=pages[at].lines, footer=pages[at].footer, tidying=False)
    return edits


async def revising(store: Store, game: int, playing: TableGame, message: int, revise: Reviser) -> Attempt[Revision]:
    line = await line_behind(store, game, message)
    played = revise(playing, rows.records_of(line))
    revision = played.result
    posted = {name: each for name, each in (await messages_of(store, game, line.seq)).items() if each.post}
    return Attempt(
        played,
        undoes=[line.seq] if revision.is_void else [],
        rewritten={line.seq: revision.records},
        edits=_redrawn(posted, post_pages(revision.post) if revision.post else []),
    )
