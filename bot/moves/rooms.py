"""Where a move is told: the whole table's part in its channel, and each room's in its private thread.

A public thread under a game's channel is the same table, and keeps what was opened in it.
"""

from dataclasses import dataclass, replace

from bot.games.waits import Layout, Waits
from bot.moves.outcome import Announced, Announcer, Listener, MoveOutcome, Redrawing
from bot.ui import Message
from rules.campaign.views import results_view
from rules.core.saved.events import EVERYONE, Room
from rules.core.saved.seats import Table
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


def _place_in_threads(said: Announced, outcome: MoveOutcome, origin: Thread | None, waits: Waits) -> None:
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


def _waits_in(before: Waits, room: Room) -> Waits:
    """The waits as they stood, with only this room's cards and messages."""
    homes = {card: each for each, layout in before.rooms.items() for card in layout.cards}
    timers = {card: timer for card, timer in before.timers.items() if homes.get(card, EVERYONE) == room}
    layout = before.layout if room == EVERYONE else before.rooms.get(room, Layout())
    return before.model_copy(update={"timers": timers, "layout": layout})


def _listeners_in(whole: MoveOutcome, room: Room, table: Table) -> list[Listener]:
    """Those who hear a room's part of a move. Whispers go only once, with the whole table's part."""
    if room == EVERYONE:
        return whole.listeners
    inside = [each for each in whole.listeners if table.seats[each.seat].is_among([room])]
    return [replace(each, room=room, notices=[]) for each in inside]


def _part(whole: MoveOutcome, room: Room, table: Table) -> MoveOutcome:
    if not table.rooms:
        return whole
    return replace(
        whole,
        room=room,
        views=whole.views.in_room(room),
        public=[record for record in whole.public if record.room == room],
        waiting=[card for card in whole.waiting if card.room == room],
        changed=[card for card in whole.changed if card.room == room],
        before=_waits_in(whole.before, room),
        listeners=_listeners_in(whole, room, table),
    )


def _private_rooms(whole: MoveOutcome) -> list[Room]:
    """The private rooms in which the move may have something to say or to tidy."""
    rooms = {record.room or EVERYONE for record in whole.public}
    rooms.update(card.room for card in (*whole.waiting, *whole.changed))
    rooms.update(room for room, layout in whole.before.rooms.items() if layout.cards)
    return sorted(rooms - {EVERYONE})


def _kept_in(thread: int, edit: Redrawing) -> Redrawing:
    def private_edit(posted: Message | None) -> Message | None:
        edited = edit(posted)
        if edited is None:
            return None
        return replace(edited, thread=thread, private=True)

    return private_edit


class Telling:
    """All of a move's messages, each with its place. It notes in the move's waits where they stand."""

    def __init__(self, announcer: Announcer, whole: MoveOutcome, table: Table, origin: Thread | None) -> None:
        waits = whole.timing.waits
        public = _part(whole, EVERYONE, table)
        said = announcer(public)
        _place_in_threads(said, public, origin, waits)
        waits.layout = said.layout
        waits.rooms = dict(whole.before.rooms)
        self.onward = said.onward
        self.messages = said.messages
        self.edits = said.edits
        self._parts = {EVERYONE: said}
        for room in _private_rooms(whole):
            part = announcer(_part(whole, room, table))
            waits.rooms[room] = part.layout
            self._parts[room] = part
            if thread := table.rooms.get(room):
                self._post_privately(part, thread)

    def _post_privately(self, part: Announced, thread: int) -> None:
        for name, message in part.messages.items():
            self.messages[name] = replace(message, thread=thread, private=True)
        for name, edit in part.edits.items():
            self.edits[name] = _kept_in(thread, edit)

    def readers(self) -> list[Listener]:
        """Those who would be sent a direct message, if they want one."""
        return [reader for part in self._parts.values() for reader in part.readers()]

    def direct(self, reader: Listener) -> Message:
        return self._parts[reader.room].direct(reader)
