"""Taking a move back by restoring the snapshot from before it. Nobody writes a move's inverse."""

from dataclasses import dataclass, field

from rules.campaign.game import HAS_ENDED
from rules.core.play.access import Who, move_by, view_for
from rules.core.play.move import TableMove
from rules.core.play.system import system_of
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import EVERYONE, GM, Card, Record, Room, events_of
from rules.core.saved.state import Figure, State
from rules.core.saved.story_events import StoryEvent
from rules.core.saved.table_events import ActedFor, PartPrepared, Rewound, SeatChange, Undone
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal
from rules.packs.preparing import keeping
from rules.story import posts

DEPTH = 200
CITED = 3
"""How many of a move's events an undo quotes."""

SEATS_STAND = (
    "The last thing that happened was a change of seats, and undo never changes those: "
    "someone who left comes back with Join, someone who was removed with the readmit option of /game remove, "
    "and a GM with /game gm add. This would take back the move before it."
)

Figures = dict[int, Figure]


@dataclass(frozen=True)
class PastMove:
    seat: int | None
    records: list[Record]


@dataclass(frozen=True)
class UndoStep:
    move: PastMove
    before: State[Figure]
    secret: bool
    private_since: list[PastMove]
    said_since: list[Record] = field(default_factory=list)
    """What the mover was told by later moves that are not steps."""


def may_undo(viewer: TableViewer) -> None:
    viewer.seated()
    if viewer.table.ended:
        raise Refusal(HAS_ENDED)
    if viewer.gm.keeper == "host":
        viewer.gm_or_host()
    elif not viewer.is_gm and (reason := system_of(viewer).why_players_cannot_undo):
        raise Refusal(reason)
    viewer.gm.may_play_on()


@view_for(Who.ANYONE)
def mark_view(viewer: TableViewer) -> int:
    """The mark that keeps an Undo button to the move that was last when it was drawn.

    It is for a GM. Where a host undoes, every step is public, so anyone may know it.
    """
    if viewer.gm.keeper == "GM":
        viewer.gm_only()
    return viewer.table.undo_mark


@move_by(Who.SEATED)
def undo(move: TableMove, step: UndoStep | None, only_own: bool = False) -> list[int]:
    """Take back `step`: for a player the last public move, and for a GM the last public or secret one.

    With `only_own`, a GM undoes as a player does. Gives the cards that no longer exist.
    """
    may_undo(move)
    as_player = only_own or not (move.is_gm or move.is_host)
    if as_player and not (step and _is_own(move, step.move)):
        raise Refusal("You can take back your own roll while it is the last move. Anything else takes the GM's /undo.")
    if step is None:
        raise Refusal(f"There is nothing to undo. Undo reaches back {DEPTH} moves, and never past an erasure.")
    if not as_player and step.said_since and isinstance(step.said_since[-1].event, SeatChange):
        move.confirm(SEATS_STAND)
    if not as_player:
        _ask_if_elsewhere(move, step)
    move.room = move.scene
    move.housekeeping = True
    move.table.acting = None
    move.table.undo_mark += 1
    _drop_notices(move, step)
    if step.secret:
        _undo_secret(move, step)
        return []
    return _undo_public(move, step, as_player)


def _scenes_of(move: TableMove, step: UndoStep) -> list[Room]:
    """The scenes in which a step was made. One that was the whole table's has none."""
    scenes = {*move.state.scenes, *step.before.scenes}
    if step.secret:
        now, before = move.state.casts(), step.before.casts()
        return [scene for scene in now if _secrets_of(now[scene]) != _secrets_of(before[scene])]
    played = [record for record in step.move.records if record.type.reach != "table" or record.type.of_the_scene]
    return [record.room if record.room in scenes else EVERYONE for record in played if record.room]


def _secrets_of(cast: Figures) -> list[object]:
    return [who if who.npc else who.notes for who in cast.values()]


def _ask_if_elsewhere(move: TableMove, step: UndoStep) -> None:
    """Name the scene of a step that was not made in this one, and ask before taking it back."""
    if not move.is_split:
        return
    scenes = _scenes_of(move, step)
    if not scenes or move.scene in scenes:
        return
    state = move.state if scenes[0] in move.state.scenes else step.before
    question = "The last move was in another scene, which has no name."
    if name := state.turned_to(scenes[0]).scene_name:
        question = f"The last move was in another scene, “{name.text}”."
    choices = [Meaning("yes", "Undo it there", True)]
    ask("other-scene", f"{question} Undo takes back the table's moves in order.", choices, about=move.table.undo_mark)


def _drop_notices(move: TableMove, step: UndoStep) -> None:
    """Drop the unread notices of what has been taken back."""
    untrue = [record for past in (step.move, *step.private_since) for record in past.records]
    for seat in move.table.seats.values():
        seat.notices = [record for record in seat.notices if record not in untrue]


def _is_own(move: TableMove, past: PastMove) -> bool:
    """Whether a move is the player's own to take back. A former GM's moves for others are not."""
    if past.seat != move.seated().id or events_of(past.records, ActedFor):
        return False
    if any(isinstance(record.event, StoryEvent) for record in past.records):
        return False  # The story has moved on from it.
    return system_of(move).is_players_to_undo(past.records)


def _take_secrets(state: State[Figure], source: State[Figure]) -> None:
    """Copy from `source` the parts of the story that a GM's secret move can change."""
    state.offstage = source.offstage
    state.story.clocks = source.story.clocks
    state.story.handouts = source.story.handouts
    state.revision = source.revision


def _undo_secret(move: TableMove, step: UndoStep) -> None:
    """Undo a secret move by restoring only what is the GM's, which spares what players have done since."""
    now = move.state
    if events_of(step.move.records, PartPrepared):
        keeping.take_back(move)
        now.story.visited = step.before.story.visited
    for scene in move.each_scene():
        before = step.before.turned_to(scene)
        system_of(move).rewind_secret(now, before)
        now.characters = _mix(pcs=now.characters, npcs=before.characters)
    _take_secrets(now, step.before)
    now.story.played = step.before.story.played
    heard = [record for record in step.move.records if GM in record.to]
    move.whisper([GM], Undone(seat=move.seated().words, events=heard[:CITED]))


def _undo_public(move: TableMove, step: UndoStep, as_player: bool) -> list[int]:
    now = move.state
    if as_player:
        _keep_secret_moves(move, step.before)
    step.before.turn_to(now.room if now.room in step.before.scenes else EVERYONE)
    move.state = step.before
    move.room = move.scene
    for room in dict.fromkeys(record.room for record in step.move.records if record.room):
        told = [record for record in step.move.records if record.room == room]
        cited = [record for record in posts.without_posts(told) if record.type.cited_by_undo]
        standing = [record for record in told if isinstance(record.event, SeatChange)]
        move.whisper([room], Undone(seat=move.seated().words, events=cited[:CITED], standing=standing))
    for scene in move.each_scene():
        system_of(move).rewound(move, now.turned_to(scene), step.move.records)
    for seat in _rewound_seats(step):
        move.whisper([seat], Rewound())
    for _ in move.each_scene():
        _restore_cards(move, now, step.move.records)
    return sorted({record.card for record in step.move.records if record.card} - move.shown.keys())


def _keep_secret_moves(move: TableMove, before: State[Figure]) -> None:
    """Carry what is the GM's into an earlier state, as a player's undo must not take the GM's secret moves with it."""
    for scene, cast in move.state.casts().items():
        before.turn_to(scene)
        for id, npc in cast.items():
            if npc.npc and id in before.characters:
                system_of(move).rewind_npc(npc, before.characters[id])
        before.characters = _mix(pcs=before.characters, npcs=cast)
    _take_secrets(before, move.state)


def _rewound_seats(step: UndoStep) -> list[int]:
    """Those who made, or were told of, a private move that goes with the step."""
    seats = set()
    for past in step.private_since:
        if past.seat:
            seats.add(past.seat)
        for record in past.records:
            seats.update(seat for seat in record.to if seat > GM)
    return sorted(seats)


def _mix(pcs: Figures, npcs: Figures) -> Figures:
    """The PCs of one moment among the NPCs, and with the GM's notes, of another."""
    mixed = {}
    for id, who in npcs.items():
        if who.npc:
            mixed[id] = who
        else:
            mixed[id] = pcs[id].model_copy(update={"notes": who.notes})
    return mixed


def _restore_cards(move: TableMove, now: State[Figure], records: list[Record]) -> None:
    lifted = {record.card for record in records if record.type.lifts_screens}
    touched = {record.card for record in records if record.card}
    current = {card.id: card for card in now.all_cards()}
    for card in move.state.cards():
        known = card.stage == "open" and card.id in move.table.reopened
        if card.id in lifted or known or _frees_the_gm(move, card):
            _reopen(move, card)
        if card.id in touched or card.stage != "done" or card != current.get(card.id, card):
            move.show(card)


def _frees_the_gm(move: TableMove, card: Card) -> bool:
    """Whether a GM who has seen behind a screen would get to seal again, against seals that they know."""
    if card.id not in move.table.locked or card.stage != "open":
        return False
    return any(move.answers_for(each.owner) and not each.answered for each in move.awaited(card))


def reopen_seen(move: TableMove) -> None:
    """Reopen the cards that a GM has seen without sealing, as the export of an ended game allows."""
    for card in move.state.cards():
        if _frees_the_gm(move, card):
            _reopen(move, card)
            move.show(card)


def _reopen(move: TableMove, card: Card) -> None:
    """Have everyone seal a card afresh, since what was revealed is known. The dice stay as they were thrown."""
    table = move.table
    table.locked = [each for each in table.locked if each != card.id]
    earlier = [each for each in table.reopened if each != card.id]
    table.reopened = [*earlier, card.id][-DEPTH:]
    system_of(move).unseal(move, card)
