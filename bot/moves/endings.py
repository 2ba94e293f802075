"""Which endings of an adventure a person has found."""

from collections.abc import Collection

from rules.core.play.move import TableMove
from rules.core.saved.events import events_of
from rules.core.saved.pack import Pack
from rules.core.saved.story_events import AdventureEnded
from rules.core.words.text import tag
from storage.endings import FoundEnding


def _ending(person: int, pack: Pack, scene: str) -> FoundEnding:
    return FoundEnding(person, pack.game, tag(pack.title), tag(scene))


def reached(move: TableMove) -> list[FoundEnding]:
    """The ending that a move has brought about, if any, for each person at the table."""
    scene = move.state.story.at
    if not events_of(move.records, AdventureEnded) or move.pack is None or scene is None:
        return []
    seats = [seat for seat in move.table.seats.values() if seat.present and not seat.imported]
    return [_ending(seat.person, move.pack, scene) for seat in seats if seat.person]


def of_the_pack(pack: Pack) -> list[str]:
    """The names of an adventure's endings."""
    return list(dict.fromkeys(scene.name for scene in pack.scene if scene.ending))


def found_in(pack: Pack, person: int, found: Collection[FoundEnding]) -> list[str]:
    """The names of those of an adventure's endings that are among a person's."""
    return [name for name in of_the_pack(pack) if _ending(person, pack, name) in found]
