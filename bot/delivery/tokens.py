"""Editing a message through an interaction that sent it or pressed it, while its token lives.

That is the only way to edit a private panel, and such an edit does not count against the limit that all tables share.
Nothing here outlasts a restart. A card is then edited in its channel, and a panel is left as it is.
"""

from dataclasses import dataclass, field

import discord

from bot.games.catalogue import waits_of
from bot.runtime.clock import now
from bot.ui.payloads import Payload, arguments
from storage.journal import Saved

LIFETIME = 14 * 60
"""Seconds. Discord allows 15 minutes."""
MOST_KEPT = 4000


class _Original(int):
    """An id that discord.py writes into an address as `@original`. Given that as a string, it would escape the @."""

    def __format__(self, _spec: str) -> str:
        return "@original"


ORIGINAL = _Original()
"""Discord's name for an interaction's first answer, or for the pressed message if that answer made no new one."""


@dataclass(frozen=True, slots=True)
class Token:
    webhook: discord.Webhook
    """The interaction's. It is a small part of it, and thousands are kept."""
    person: int
    """Whose interaction it was."""
    known_as: int
    """`ORIGINAL`, or a follow-up's id. Discord documents an id only for those."""
    expires: float = field(default_factory=lambda: now() + LIFETIME)

    async def edit(self, payload: Payload) -> None:
        await self.webhook.edit_message(self.known_as, **arguments(payload, ping=False))

    async def delete(self) -> None:
        await self.webhook.delete_message(self.known_as)


class Tokens:
    def __init__(self) -> None:
        self._tokens: dict[int, Token] = {}
        """By message, the oldest first."""
        self._panels: dict[int, dict[int, int]] = {}
        """For each game, the panels that lapse with a card: their messages, and the card of each."""
        self._game_of: dict[int, int] = {}

    def keep(self, message: int, token: Token, payload: Payload | None = None) -> None:
        self.forget(message)
        self._tokens[message] = token
        if payload and "lapses_with" in payload:
            game, card = payload["lapses_with"]
            self._panels.setdefault(game, {})[message] = card
            self._game_of[message] = game
        self._clear_out()

    def _clear_out(self) -> None:
        while self._tokens:
            oldest = next(iter(self._tokens))
            if self._tokens[oldest].expires > now() and len(self._tokens) <= MOST_KEPT:
                return
            self.forget(oldest)

    def forget(self, message: int) -> None:
        self._tokens.pop(message, None)
        if game := self._game_of.pop(message, None):
            del self._panels[game][message]
            if not self._panels[game]:
                del self._panels[game]

    def of(self, message: int) -> Token | None:
        self._clear_out()
        return self._tokens.get(message)

    def lapsed(self, saved: Saved) -> dict[int, Token]:
        """The tokens, by message, of the panels whose card takes no more answers."""
        self._clear_out()
        if saved.id not in self._panels:
            return {}
        waits = waits_of(saved)
        panels = self._panels[saved.id]
        return {message: self._tokens[message] for message, card in panels.items() if not waits.is_open(card)}
