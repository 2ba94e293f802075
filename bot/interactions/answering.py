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
from bot.moves.saving import SavedMove
from bot.ui import Colour, Message, joined
from bot.ui.payloads import Payload
from rules.campaign.scenes import places_view
from storage import Unavailable
from storage.outbox import Post

log = logging.getLogger(__name__)

MOST_HEADLINES = 3
NO_CHANGE = "That changed nothing that the table can see."
DONE = "Done."


def may_answer_with_card(exchange: Exchange, reply: Reply) -> bool:
    """Whether the answer may be public: to a public command, or to a press on a card that has nothing private to say.

    An answer shows as a reply to what was pressed, so to others a panel's would be a reply to a deleted message.
    """
    visit = exchange.visit
    if reply.answered or not visit.moves:
        return False
    if exchange.public:
        return True
    starts_a_game = any(moved.saved.seq == 1 for moved in visit.moves)  # Its tracker goes first.
    return reply.on_card and not starts_a_game and not visit.notices.unread() and not _is_small_business(exchange)


async def answer_with_card(exchange: Exchange, reply: Reply) -> None:
    """Answer with the move's new message, if it has one. If that must wait, a command is answered privately."""
    moved = exchange.visit.moves[0]
    news = _news_here(exchange, moved)
    if news is None:
        return

    async def send(payload: Payload) -> int | None:
        with suppress(*TROUBLE):
            return await reply.public(payload)
        return None

    poster = exchange.services.delivery.poster
    try:
        if await poster.is_held_up(moved.saved.id, moved.saved.seq):
            if not reply.on_card:
                with suppress(*TROUBLE):
                    await exchange.show(await _what_happened(exchange))
        elif await poster.answer(moved.saved, news, moved.in_channel[news.name], send):
            moved.posts.remove(news)
    except Unavailable as error:
        log.error("The database failed: %s", error)


async def finish(exchange: Exchange) -> bool:
    """Give whatever answer is still owed, and say whether that was a bare "Done."."""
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
    elif receipt := _receipt(exchange):
        await exchange.show(receipt)
    else:
        await exchange.show(Message(content=DONE))
        return True
    return False


async def withdraw_done(exchange: Exchange) -> None:
    """Delete a command's bare "Done.", now that its card says more. It stays if the card could not be posted."""
    reply = exchange.reply
    saved = exchange.visit.saved
    if not saved or not isinstance(reply, Reply) or reply.on_card or reply.on_panel:
        return
    with suppress(Unavailable):
        if not await exchange.services.delivery.poster.is_held_up(saved.id, saved.seq):
            await reply.withdraw()


def _news(moved: SavedMove[object]) -> list[Post]:
    """The move's news in each room that it concerns. A party that is split may have several."""
    rooms = {record.room or moved.move.room for record in moved.move.records} | {moved.move.room}
    news = {names.news(moved.saved.seq, room) for room in rooms}
    return [post for post in moved.posts if post.name in news]


def _news_here(exchange: Exchange, moved: SavedMove[object]) -> Post | None:
    """The move's news for the channel or the thread from which it was made."""
    if not exchange.visit.at_the_table:
        return None
    for post in _news(moved):
        if moved.in_channel[post.name].thread == exchange.visit.table_thread:
            return post
    return None


def _untold_here(exchange: Exchange) -> list[SavedMove[object]]:
    return [moved for moved in exchange.visit.moves if not _news_here(exchange, moved)]


def _is_small_business(exchange: Exchange) -> bool:
    """Whether one of the exchange's moves did something that the channel will not show."""
    return any(record.type.quiet for moved in _untold_here(exchange) for record in moved.move.records)


def _told(moves: list[SavedMove[object]]) -> list[str]:
    lines = []
    for moved in moves:
        heard = filter(moved.move.hears, moved.move.records)
        lines += moved.views.lines(record for record in heard if record.aloud and record.type.told)
    return lines


def _where_posted(moves: list[SavedMove[object]]) -> list[str]:
    """A line that links to where these moves' news goes, if anywhere. It names no private thread to an outsider."""
    links = []
    for moved in moves:
        known = places_view(moved.move).values()
        for post in _news(moved):
            message = moved.in_channel[post.name]
            if not message.private or message.thread in known:
                links.append(f"<#{message.thread or moved.saved.channel}>")
    if not links:
        return []
    return [f"-# Posted in {joined(list(dict.fromkeys(links)))}"]


def _receipt(exchange: Exchange) -> Message | None:
    """A brief answer that says what changed and where it is told. None if all of that is about to be posted here."""
    untold = _untold_here(exchange)
    headlines = [text.splitlines()[0].removesuffix(":") for text in _told(untold)]
    if lines := [*exchange.visit.notices.receipts(), *headlines[:MOST_HEADLINES], *_where_posted(untold)]:
        return Message(content="\n".join(lines))
    is_posted = len(untold) < len(exchange.visit.moves)
    return None if is_posted else Message(content=NO_CHANGE)


async def _what_happened(exchange: Exchange) -> Message:
    """An answer that tells the moves in full, for someone who will not see them in the channel, or not yet."""
    notices = exchange.visit.notices
    in_notices = {notice.partition("\n")[0] for notice in notices.lines(notices.unread())}
    lines = [*notices.receipts(), *(line for line in _told(exchange.visit.moves) if line not in in_notices)]
    if not lines and not in_notices:
        lines = [NO_CHANGE]
    onward = exchange.visit.moves[-1].onward
    message = Message(lines=lines, rows=[[*onward, places.FOR_YOU_STEP]], colour=Colour.PLAIN)
    if chances := await _chances(exchange):
        message.lines.append(f"❗ {chances[-1].text}")
        message.rows.insert(0, [chances[-1].step])
    return message


async def _chances(exchange: Exchange) -> list[SecondChance]:
    """The caller's second chances, if their move brought a result about, since they are not pinged for it."""
    if not any(record.type.lifts_screens for record in exchange.visit.moves[-1].move.records):
        return []
    return own_chances(await exchange.visit.views())
