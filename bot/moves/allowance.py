"""The limits on what one person and one server may store. They stop only new games, imports and uploads."""

from dataclasses import replace

from rules.core.words.refusals import Refusal
from storage import Store
from storage.charges import MB, NO_SERVER, Payer
from storage.journal import NOWHERE, Write

MOST_NAMED = 3


async def require_room(store: Store, person: int, guild: int, size: int = 0) -> None:
    """Refuse unless both the person and the server have room for this many more bytes."""
    allowance = store.charges.allowance
    if not await _make_room(store, "person", person, allowance.person * MB - size):
        lines = [
            f"One person can store {allowance.person:,} MB of games, imports and pictures, and this would pass that.",
            "To make room, use /game delete on a game that is over, or ask its GM to. /game export keeps a copy.",
            *await _where_it_is(store, person),
        ]
        raise Refusal("\n".join(lines))
    if guild != NO_SERVER and not await _make_room(store, "guild", guild, allowance.guild * MB - size):
        raise Refusal(
            f"One server can store {allowance.guild:,} MB of games, imports and pictures, and this would pass that.\n"
            "To make room, a game's GM or anyone with the Manage Server permission can use /game delete in its channel."
            " /game export keeps a copy. Whoever hosts me can also raise the limit."
        )


async def charged(store: Store, write: Write, person: int) -> Write:
    """Charge a move's blobs to its mover, or refuse it. One that frees as much as it stores is never refused."""
    sizes = await store.blobs.sizes(write.game.id)
    stored = sum(len(blob.data) for blob in write.blobs)
    freed = sum(sizes.get(name, 0) for name in write.dropped)
    if stored > freed:
        await require_room(store, person, write.game.guild, stored - freed)
    return replace(write, payer=person)


async def _make_room(store: Store, payer: Payer, id: int, most: int) -> bool:
    """Delete games whose channels have gone, oldest first, until a payer is within `most`. Give whether they are."""
    while await store.charges.total(payer, id) > most:
        game = await store.charges.oldest_stranded(payer, id)
        if game is None:
            return False
        await store.journal.delete(game)
    return True


def _place(channel: int) -> str:
    return "our direct messages" if channel == NO_SERVER else f"<#{channel}>"


async def _where_it_is(store: Store, person: int) -> list[str]:
    sizes = await store.charges.by_channel("person", person)
    lines = []
    if sizes.pop(NOWHERE, None):
        lines.append("An import counts while it is unfinished, for up to a day.")
    if largest := [f"{_place(channel)} ({size / MB:.1f} MB)" for channel, size in list(sizes.items())[:MOST_NAMED]]:
        lines.append(f"You have the most in {', '.join(largest)}.")
    return [*lines, "Whoever hosts me can also raise the limit."]
