"""Where a move is told: the whole table's part in its channel, and each other room's in its thread.

A public thread with no scene of its own is the same table as the channel, and keeps what was opened in it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.games.waits import Layout, Waits
from bot.moves.outcome import Announced, Announcer, Listener, MoveOutcome, Redrawing
from bot.ui import Message
from rules.campaign.views import results_view
from rules.core.play.move import TableMove
from rules.core.saved.events import EVERYONE, Room, is_private
from rules.core.saved.seats import Person, Table
from storage.journal import Saved


@dataclass(frozen=True)
class Thread:
    id: int
    parent: int
    private: bool

    def is_under(self, game: Saved) -> bool:
        return self.parent == game.channel


def writing_from(person: Person, thread: Thread | None, game: Saved) -> Person:
    """A person, with the thread that they write from, if that lies under the game's channel."""
    if thread is None or not thread.is_under(game):
        return person
    if thread.private:
        return replace(person, private_place=thread.id)
    return replace(person, open_place=thread.id)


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


def _other_rooms(whole: MoveOutcome, scene: Room) -> list[Room]:
    """The rooms besides the table's own in which a move in this scene may have something to say or to tidy."""
    rooms = {scene, *(record.room or EVERYONE for record in whole.public)}
    rooms.update(card.room for card in (*whole.waiting, *whole.changed))
    rooms.update(room for room, layout in whole.before.rooms.items() if layout.cards)
    return sorted(rooms - {EVERYONE})


def _rooms_in_use(move: TableMove) -> set[Room | None]:
    """The rooms that have a scene, or in which the move has just closed one."""
    return {*move.state.scenes, *(record.room for record in move.records if record.aloud)}


def _placed(message: Message, room: Room, thread: int | None, scene: Room | None) -> Message:
    """A message as it goes to a room's thread, with controls that are for that room's scene."""
    message = message.in_scene(scene)
    if room == EVERYONE:
        return message
    return replace(message, thread=thread, private=is_private(room))


def _followed_by(edit: Redrawing, placing: Callable[[Message], Message]) -> Redrawing:
    def placed_edit(posted: Message | None) -> Message | None:
        edited = edit(posted)
        return None if edited is None else placing(edited)

    return placed_edit


class Telling:
    """All of a move's messages, each with its place. It notes in the move's waits where they stand."""

    def __init__(self, announcer: Announcer, whole: MoveOutcome, move: TableMove, origin: Thread | None) -> None:
        table = move.table
        self._threads = table.rooms
        self._scenes = move.state.scenes if move.is_split else []
        waits = whole.timing.waits
        public = _part(whole, EVERYONE, table)
        said = announcer(public)
        if origin and table.room_of(origin.id) in _rooms_in_use(move):
            origin = None  # What is the whole table's does not belong in one scene's thread.
        _place_in_threads(said, public, origin, waits)
        waits.layout = said.layout
        waits.rooms = dict(whole.before.rooms)
        self._parts = {EVERYONE: said}
        for room in _other_rooms(whole, move.scene):
            self._parts[room] = announcer(_part(whole, room, table))
            waits.rooms[room] = self._parts[room].layout
        self.onward = self._parts[move.scene].onward
        self.messages: dict[str, Message] = {}
        self.edits: dict[str, Redrawing] = {}
        for room, part in self._parts.items():
            if table.rooms.get(room) or not is_private(room):
                self._post(room, part)

    def _post(self, room: Room, part: Announced) -> None:
        placed = partial(_placed, room=room, thread=self._threads.get(room), scene=self._scene_in(room))
        for name, message in part.messages.items():
            self.messages[name] = placed(message)
        for name, edit in part.edits.items():
            self.edits[name] = _followed_by(edit, placed)

    def _scene_in(self, room: Room) -> Room | None:
        return room if room in self._scenes else None

    def readers(self) -> list[Listener]:
        """Those who would be sent a direct message, if they want one."""
        return [reader for part in self._parts.values() for reader in part.readers()]

    def direct(self, reader: Listener) -> Message:
        return self._parts[reader.room].direct(reader).in_scene(self._scene_in(reader.room))
