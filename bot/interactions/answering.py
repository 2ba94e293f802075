"""The answer to an exchange whose handler gave none."""

import logging
from contextlib import suppress

from bot.delivery import names
from bot.delivery.posting import TROUBLE
from bot.games.presenter import SecondChance
from bot.games.views import own_chances
from bot.interactions import places
from bot.interactions.exchange import Exchange
from bot.interactions.replies import Reply
from bot.ui import Colour, Message
from bot.ui.payloads import Payload
from storage import Unavailable

log = logging.getLogger(__name__)

MOST_HEADLINES = 3
NO_CHANGE = "That changed nothing that the table can see."


async def answer_with_card(exchange: Exchange, reply: Reply) -> None:
    """A public command is answered by its move's new message, if it has one; or privately, if that must wait."""
    moved = exchange.visit.moves[0]
    name = names.news(moved.saved.seq, moved.move.room)
    news = next((post for post in moved.posts if post.name == name), None)
    if news is None:
        return

    async def send(payload: Payload) -> int | None:
        if payload.get("thread") != exchange.visit.table_thread:
            return None
        with suppress(*TROUBLE):
            return await reply.public(payload)
        return None

    poster = exchange.services.delivery.poster
    try:
        if await poster.is_held_up(moved.saved.id, moved.saved.seq):
            with suppress(*TROUBLE):
                await exchange.show(await _what_happened(exchange))
        elif await poster.answer(moved.saved.id, news, moved.in_channel[name], send):
            moved.posts.remove(news)
    except Unavailable as error:
        log.error("The database failed: %s", error)


async def finish(exchange: Exchange) -> None:
    reply = exchange.reply
    if reply.answered:
        if exchange.visit.notices.unread():
            await exchange.show(Message(), in_place=False)
    elif exchange.visit.moves and not exchange.origin.guild and not exchange.visit.at_the_table:
        await exchange.show(await _what_happened(exchange))
    elif exchange.visit.notices.unread():
        _, viewer = await exchange.visit.look()
        onward = exchange.visit.moves[-1].onward if exchange.visit.moves else []
        await exchange.show(Message(rows=[[*onward, places.BACK_TO_GM if viewer.is_gm else places.BACK]]))
    elif isinstance(reply, Reply) and (reply.on_panel or reply.on_card) and not _is_small_business(exchange):
        await reply.nothing()
    else:
        await exchange.show(_receipt(exchange))


def _is_small_business(exchange: Exchange) -> bool:
    """Whether one of the exchange's moves did something that the channel will not show."""
    return any(record.type.quiet for moved in exchange.visit.moves for record in moved.move.records)


def _told(exchange: Exchange) -> list[str]:
    lines = []
    for moved in exchange.visit.moves:
        heard = filter(moved.move.hears, moved.move.records)
        lines += moved.views.lines(record for record in heard if record.aloud and record.type.told)
    return lines


def _receipt(exchange: Exchange) -> Message:
    """A brief answer that says what changed. The channel or the log has the rest."""
    headlines = [text.splitlines()[0].removesuffix(":") for text in _told(exchange)]
    lines = [*exchange.visit.notices.receipts(), *headlines[:MOST_HEADLINES]]
    return Message(content="\n".join(lines) or NO_CHANGE)


async def _what_happened(exchange: Exchange) -> Message:
    """An answer that tells the moves in full, for someone who will not see them in the channel, or not yet."""
    lines = [*exchange.visit.notices.receipts(), *_told(exchange)]
    onward = exchange.visit.moves[-1].onward
    message = Message(lines=lines or [NO_CHANGE], rows=[[*onward, places.FOR_YOU_STEP]], colour=Colour.PLAIN)
    if chances := await _chances(exchange):
        message.lines.append(f"❗ {chances[-1].text}")
        message.rows.insert(0, [chances[-1].step])
    return message


async def _chances(exchange: Exchange) -> list[SecondChance]:
    """The caller's second chances, if their move brought a result about, since they are not pinged for it."""
    if not any(record.type.lifts_screens for record in exchange.visit.moves[-1].move.records):
        return []
    return own_chances(await exchange.visit.views())
