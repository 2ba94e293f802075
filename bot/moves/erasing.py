"""Erasing a person from one game: a move that frees their seat, and then a sweep of all the moves before it."""

import re

from bot.moves import rows
from bot.moves.saving import Attempt
from rules.campaign import erasure
from rules.campaign.game import TableGame
from rules.core.saved.format import readable
from rules.core.saved.seats import Person
from storage.journal import BATCH, BATCH_SIZE, Erasure, Journal, Line, Saved


async def unseating(journal: Journal, saved: Saved, game: TableGame, person: Person) -> Attempt[int | None]:
    """Apply the move that erases a person. It is refused, and not left half done, if the log is beyond this release."""
    for line in await journal.since(saved.id, saved.seq):
        readable(line.format)
    played = game.play(person, erasure.erase)
    return Attempt(played, erased=played.result)


async def sweep(journal: Journal, game: int) -> None:
    """Finish a game's erasures. It is safe to interrupt, and to run twice at once."""
    for owed in await journal.erasures(game):
        # A pass skips any move that another erasure rewrites meanwhile, so only one that finds nothing is the last.
        while await _blank(journal, owed):
            pass
        await journal.finish(owed)


async def _blank(journal: Journal, owed: Erasure) -> bool:
    """Blank a seat's words in one pass over the log, and give whether any move still held them."""
    signed = re.compile(rf'"by": ?{owed.seat}\b')
    found = False
    batch: list[tuple[Line, str]] = []
    async for line in journal.lines(owed.game, last=owed.seq):
        if signed.search(line.events):
            records = rows.records_of(line)
            blanked = [erasure.blanked(record, owed.seat) for record in records]
            if blanked != records:
                batch.append((line, rows.stored(blanked)))
                found = True
        if batch and (line.seq >= batch[0][0].seq + BATCH or sum(len(events) for _, events in batch) > BATCH_SIZE):
            await journal.rewrite(owed.game, batch)
            batch = []
    if batch:
        await journal.rewrite(owed.game, batch)
    return found
