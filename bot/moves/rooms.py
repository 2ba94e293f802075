"""Telling one move in several places: the whole table's part in its channel, and each room's in its private thread."""

from dataclasses import replace

from bot.games.waits import Layout, Waits
from bot.moves import threads
from bot.moves.outcome import Announced, Announcer, Listener, MoveOutcome, Redrawing
from bot.moves.threads import Thread
from bot.ui import Message
from rules.core.saved.events import EVERYONE, Room
from rules.core.saved.seats import Table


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
        threads.place(said, public, origin, waits)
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
