"""Undo, from the journal: finding the step, and marking what was posted about it."""

from dataclasses import dataclass, replace

from bot.delivery import names
from bot.delivery.bodies import from_body
from bot.moves import rows
from bot.moves.revising import messages_of
from bot.moves.saving import Attempt
from bot.ui import Colour, Message
from rules.campaign import undo
from rules.campaign.game import TableGame
from rules.core.saved.events import events_of
from rules.core.saved.format import readable
from rules.core.saved.seats import Person
from rules.core.saved.table_events import SeatChange
from rules.core.words.refusals import Refusal
from rules.story import posts
from storage import Store
from storage.journal import Line, Saved

OVERTAKEN = "There has been another move or undo since that panel was opened, so nothing was undone."


@dataclass(frozen=True)
class UndoRequest:
    only_own: bool = False
    """Whether a GM asks as a player would, for nothing but their own roll."""
    mark: int | None = None
    """The table's undo mark when the button was drawn."""


def _taken_back(posted: Message) -> Message:
    """A message as it reads once its move has been undone. A waiting card keeps only its title."""
    return replace(
        posted.without_controls(),
        title=f"↩️ Undone {posted.title}".strip(),
        lines=[] if posted.waiting else posted.lines,
        colour=Colour.FADED,
        above=[_taken_back(news) for news in posted.above],
        tidying=False,
    )


async def _marked(store: Store, game: int, line: Line, gone: list[int]) -> dict[str, Message]:
    """Edits that delete a move's post, and mark as undone its other messages and any card in format 1's one message."""
    records = rows.records_of(line)
    own = await messages_of(store, game, line.seq)
    deleted = {name: message.deleted() for name, message in own.items() if message.post}
    if events_of(records, SeatChange):
        return deleted  # The rest of that news is still true.
    for card in sorted({*gone, *(record.card for record in records if record.card)}):
        post = await store.outbox.get(game, names.card(card))
        if post and post.body and (card in gone or post.seq == line.seq):
            own[post.name] = from_body(post.body)
    return {name: _taken_back(message) for name, message in own.items()} | deleted


def _past(line: Line) -> undo.PastMove:
    return undo.PastMove(line.seat, rows.records_of(line))


async def undoing(
    store: Store, saved: Saved, game: TableGame, person: Person, asked: UndoRequest
) -> Attempt[list[int]]:
    viewer = game.viewer(person)
    undo.may_undo(viewer)
    if asked.mark is not None and asked.mark != undo.mark_view(viewer):
        raise Refusal(OVERTAKEN)
    step = None
    taken: list[Line] = []
    if top := await store.journal.restorable(saved.id, secret=viewer.is_gm and not asked.only_own):
        readable(top.format)
        line, *later = await store.journal.since(saved.id, top.seq)
        private = [] if top.secret else [each for each in later if each.weight == "private" and not each.undone]
        asides = [each for each in later if each.weight == "aside"]
        step = undo.UndoStep(
            move=_past(line),
            before=game.systems.decode(top.snapshot),
            secret=top.secret,
            private_since=list(map(_past, private)),
            said_since=[record for each in asides for record in rows.records_of(each) if viewer.hears(record)],
        )
        taken = [line, *private]
    played = game.play(person, undo.undo, step, asked.only_own)
    edits = await _marked(store, saved.id, taken[0], gone=played.result)
    records = rows.records_of(taken[0])
    rewritten = {taken[0].seq: posts.once_undone(records)} if any(map(posts.post_of, records)) else {}
    return Attempt(played, undoes=[line.seq for line in taken], edits=edits, rewritten=rewritten)
