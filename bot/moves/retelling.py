"""What an erasure finds still unposted. It may quote the erased person, so it is worded again from the log."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.delivery import names
from bot.games.views import TableViews
from bot.moves import rows
from bot.ui import Message
from rules.campaign.erasure import blanked
from rules.core.play.move import TableMove
from rules.core.saved.events import Record
from rules.core.saved.seats import Person
from storage import Store


class Retold(NamedTuple):
    name: str
    message: Message
    person: int | None = None


async def _told(store: Store, game: int, seq: int, erased: int) -> list[Record]:
    """The records that a move told, blanked for this erasure and any earlier one that the log may not yet show."""
    records = [record async for line in store.journal.lines(game, seq, seq) for record in rows.records_of(line)]
    for seat in [erased, *(earlier.seat for earlier in await store.journal.erasures(game))]:
        records = [blanked(record, seat) for record in records]
    return [record for record in records if record.type.told and not record.type.receipt]


async def retold(store: Store, move: TableMove, views: TableViews, erased: int) -> AsyncIterator[Retold]:
    """One message for each move that the channel has not heard of, and one for each direct message."""
    posts = [post for post in await store.outbox.unposted(views.game) if not post.message]
    for seq in sorted({names.first_move(post) for post in posts if not post.person}):
        records = await _told(store, views.game, seq, erased)
        if lines := views.lines(record for record in records if record.public):
            yield Retold(names.retold(seq), Message(lines=lines))
    for post in posts:
        seat = move.table.seat_of(Person(post.person, "")) if post.person else None
        if seat is None:
            continue
        records = await _told(store, views.game, names.first_move(post), erased)
        if lines := views.lines(filter(seat.hears, records)):
            yield Retold(post.name, Message(content=f"From your game in <#{views.channel}>", lines=lines), post.person)
