"""Where a move's messages go. A thread under a game's channel is the same table, and keeps what was opened in it."""

from dataclasses import dataclass

from bot.games.waits import Waits
from bot.moves.outcome import Announcement, Outcome
from rules.campaign.views import results_view
from storage.journal import Saved

MOST_WARNED = 25
NOT_PRIVATE = "-# 🔓 This thread is private, but the game is not: the whole table can read these moves in /log."


@dataclass(frozen=True)
class Thread:
    id: int
    parent: int
    private: bool

    def is_under(self, game: Saved) -> bool:
        return self.parent == game.channel


def _home_of_news(outcome: Outcome, homes: dict[int, int | None], origin: int | None) -> int | None:
    """A result goes to its card, wherever the last answer came from."""
    cards = [record.card for record in outcome.public if record.card in homes]
    return homes[cards[0]] if cards else origin


def place(said: Announcement, outcome: Outcome, origin: Thread | None, waits: Waits) -> None:
    """Give each new message its thread, if it has one, and note in `waits` what later moves must know."""
    before = outcome.before
    homes: dict[int, int | None] = dict.fromkeys(before.timers) | before.threads
    home = _home_of_news(outcome, homes, origin.id if origin else None)
    for message in said.messages.values():
        message.thread = home
    for card, name in said.layout.cards.items():
        homes.setdefault(card, home)
        if name in said.messages:
            said.messages[name].thread = homes[card]
    if any(homes.values()):
        lasting = [card.id for card in (*outcome.waiting, *outcome.views.get(results_view))]
        waits.threads = {card: thread for card in lasting if (thread := homes.get(card))}
    waits.warned = before.warned
    if origin and origin.private and origin.id not in waits.warned:
        _warn(said, origin, waits)


def _warn(said: Announcement, private: Thread, waits: Waits) -> None:
    first = next((message for message in said.messages.values() if message.thread == private.id), None)
    if first:
        first.content = f"{first.content}\n{NOT_PRIVATE}".strip()
        waits.warned = [*waits.warned, private.id][-MOST_WARNED:]
