"""Putting a changed pack in the place of the game's own, and taking that back."""

from pydantic_core import from_json

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.saved.events import GM
from rules.core.saved.pack import LABEL_LIMIT, Pack, pack_from
from rules.core.saved.state import PackRevision
from rules.core.saved.story import Story
from rules.core.saved.table_events import PartPrepared
from rules.core.words.refusals import Refusal
from rules.packs.library import name_of, stored_form
from rules.packs.playing import mending, prep, scenes
from rules.packs.preparing.proofing import PartChange, Revised


def _install(move: TableMove, pack: Pack, by: int) -> None:
    move.table.pack = name_of(pack)
    move.table.pack_by = by
    move.packs = lambda name: pack


def _shared(one: str, other: str) -> int:
    """How many characters two texts begin with alike."""
    for at, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if mine != theirs:
            return at
    return min(len(one), len(other))


def _revision(earlier: Pack | None, by: int, pack: Pack) -> PackRevision:
    before = stored_form(earlier) if earlier else ""
    after = stored_form(pack)
    start = _shared(before, after)
    end = _shared(before[start:][::-1], after[start:][::-1])
    return PackRevision(made=name_of(pack), by=by, start=start, end=end, between=before[start : len(before) - end])


def _follow_rename(story: Story, change: PartChange) -> None:
    """Keep what has been played under its new name."""
    if change.section == "scene":
        story.visited = [change.name if name == change.formerly else name for name in story.visited]
    for played in story.played:
        if change.section == "scene" and played.scene == change.formerly:
            played.scene = change.name
        elif change.section != "scene" and (played.scene, played.beat) == (change.scene, change.formerly):
            played.beat = change.name


@move_by(Who.GM)
def keep(move: TableMove, revised: Revised) -> None:
    """Make a changed pack the game's own, and the mover's. Only the GM hears of it."""
    table = move.table
    if table.pack != revised.replaces:
        raise Refusal("The pack changed while that was being checked, so nothing was saved. Please send it again.")
    if revised.pack == move.written_pack:
        return
    earlier = move.pack
    if earlier is None:
        table.pack_untold = True
    move.state.revision = _revision(move.written_pack, table.pack_by, revised.pack)
    _install(move, revised.pack, move.seated().id)
    change = revised.change
    _follow_rename(move.state.story, change)
    move.whisper([GM], PartPrepared(name=move.words(change.name, "A name", LABEL_LIMIT), removed=change.is_removal))
    if earlier and change.section == "npc":
        mending.follow(move, earlier, scenes.loaded(move))


def take_back(move: TableMove) -> None:
    """Put the pack back as it was before the last change, for an undo. A pack that was loaded since then stays."""
    revision = move.state.revision
    pack = move.written_pack
    if revision is None or pack is None or name_of(pack) != revision.made:
        move.confirm("The last move changed a pack that has since been replaced, so undoing it changes nothing.")
        return
    after = stored_form(pack)
    before = after[: revision.start] + revision.between + after[len(after) - revision.end :]
    if before:
        _install(move, pack_from(from_json(before)), revision.by)
    else:
        prep.put_away(move)
