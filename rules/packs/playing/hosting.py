"""An adventure's host, who looks after the table and knows no more of the story than anyone."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.viewer import TableViewer
from rules.core.saved.story_events import HostChanged
from rules.core.saved.table_events import Ended
from rules.core.words.refusals import Refusal


def keep_a_host(move: TableMove) -> None:
    """After any move. When the host has gone, it is whoever has been at the table longest."""
    adventure = move.table.adventure
    if adventure is None:
        return
    if move.table.pack is None:
        move.table.ended = True  # It was erased with whoever supplied it.
    people = {seat.id: seat for seat in move.table.seats.values() if seat.present and seat.person}
    if people and adventure.host not in people:
        adventure.host = min(people)
        move.announce(HostChanged(seat=people[adventure.host].words))
    prompt = move.state.story.prompt
    if prompt and prompt.purpose == "begin":
        prompt.seats = [adventure.host]


@move_by(Who.ANYONE)
def make_way(move: TableMove) -> None:
    """End this adventure, so that its channel can have another. Once its story is over, anyone may."""
    if move.table.adventure is None:
        raise Refusal("This channel already has a game. Start the adventure in a thread, or use /game end first.")
    if move.state.story.ending is None:
        if not move.is_host:
            raise Refusal("An adventure is being played here. Press Join, or start yours in a thread.")
        move.confirm(f"This ends “{move.state.title.text}”, which is not finished. It is kept, and can be resumed.")
    move.housekeeping = True
    move.table.ended = True
    move.announce(Ended(title=move.state.title))


def note_export(move: TableMove) -> None:
    """Let a host export an adventure only once it has ended, since the file holds its secrets."""
    adventure = move.table.adventure
    if adventure is None:
        return
    if not move.table.ended and move.state.story.ending is None:
        raise Refusal(
            "The file holds the adventure's secrets, and you are playing it. "
            "Export it once it has ended, or first take the GM's seat, under Host."
        )
    adventure.exported = True


def may_play_on(viewer: TableViewer) -> None:
    """Refuse to resume or undo an adventure whose secrets have been exported, while the bot is its GM."""
    adventure = viewer.table.adventure
    if adventure and adventure.exported:
        raise Refusal(
            "This adventure has been exported with its secrets, so it goes on only with a person as its GM. "
            "Take the GM's seat first, under Host."
        )
