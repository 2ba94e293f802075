"""Where a move's messages go. A thread under a game's channel is the same table, and keeps what was opened in it."""

from dataclasses import dataclass

from bot.games.waits import Waits
from bot.moves.outcome import Announced, MoveOutcome
from rules.campaign.views import results_view
from storage.journal import Saved


@dataclass(frozen=True)
class Thread:
    id: int
    parent: int
    private: bool

    def is_under(self, game: Saved) -> bool:
        return self.parent == game.channel


def _home_of_news(outcome: MoveOutcome, homes: dict[int, int | None], origin: int | None) -> int | None:
    """The thread for a move's news. A result goes to its card, wherever the last answer came from."""
    cards = [record.card for record in outcome.public if record.card in homes]
    return homes[cards[0]] if cards else origin


def place(said: Announced, outcome: MoveOutcome, origin: Thread | None, waits: Waits) -> None:
    """Give each of the whole table's new messages its thread, and note in `waits` what later moves must know."""
    before = outcome.before
    homes: dict[int, int | None] = dict.fromkeys(before.timers) | before.threads
    home = _home_of_news(outcome, homes, origin.id if origin and not origin.private else None)
    for message in said.messages.values():
        message.thread = home
    for card, name in said.layout.cards.items():
        homes.setdefault(card, home)
        if name in said.messages:
            said.messages[name].thread = homes[card]
    if any(homes.values()):
        lasting = [card.id for card in (*outcome.waiting, *outcome.views.get(results_view))]
        waits.threads = {card: thread for card in lasting if (thread := homes.get(card))}
