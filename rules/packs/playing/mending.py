"""A pack that is loaded again. What it brought into play follows the new file, unless the table has changed it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.core.play.move import TableMove
from rules.core.play.staging import Trait
from rules.core.play.system import system_of
from rules.core.saved.events import GM
from rules.core.saved.pack import DESCRIPTION_LIMIT, PROSE_LIMIT, Pack, PackClock, ReadyMade
from rules.core.saved.state import Figure
from rules.core.saved.story import Clock, Clue, Handout
from rules.core.saved.story_events import PackMended
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words, tidied
from rules.story import clocks, holdings, stage

Traits = Iterator[tuple[Words, Trait]]
"""Each with the name of the thing that has it."""


def is_a_version_of(pack: Pack, earlier: Pack) -> bool:
    """Whether a pack is a revision of an earlier one. Another may reuse its names for what players must not see yet."""
    return pack.title == earlier.title or (bool(pack.scene) and pack.scenes.keys() == earlier.scenes.keys())


def follow(move: TableMove, earlier: Pack | None, pack: Pack) -> bool:
    """Bring the game into line with `pack`, and tell the GM what changed and what did not. Says whether any did.

    With no `earlier` version, nothing is known to be as the pack left it, so nothing changes.
    """
    followed: dict[str, Words] = {}
    kept: dict[str, Words] = {}
    for _ in move.each_scene():
        with stage.everyone_on(move), move.quoting_the_pack():
            was = {} if earlier is None else {(name.text, trait.key): trait for name, trait in _traits(move, earlier)}
            for name, trait in list(_traits(move, pack)):
                before = was.get((name.text, trait.key))
                if trait.is_as_prepared or (before and before.prepared == trait.prepared):
                    continue
                if before and before.is_as_prepared and trait.adopt:
                    trait.adopt()
                    followed[name.text] = name
                else:
                    kept[name.text] = name
    if followed or kept:
        move.whisper([GM], PackMended(followed=list(followed.values()), kept=list(kept.values())))
    return bool(followed)


def _traits(move: TableMove, pack: Pack) -> Traits:
    """The traits of all that is in play under one of this pack's names."""
    yield from _handouts(move, pack)
    yield from _clues(move, pack)
    yield from _clocks(move, pack)
    for who in move.characters.values():
        if ready := ready_made_of(who, pack):
            for trait in [_description(move, who, ready), *sheet_traits(move, who, ready, pack)]:
                # One who is offstage may have the same name as another.
                yield who.words(), replace(trait, key=f"{trait.key} of {who.id}")


def sheet_traits(move: TableMove, who: Figure, ready: ReadyMade, pack: Pack) -> list[Trait]:
    """What a character's sheet takes from a ready-made; nothing if that cannot be read, which an import allows."""
    try:
        return list(system_of(move).staging.traits(move, who, ready, pack))
    except Refusal:
        return []


def ready_made_of(who: Figure, pack: Pack) -> ReadyMade | None:
    return next((each for each in (pack.npc if who.npc else pack.pc) if each.name == who.role), None)


def _text_of(words: Words | None) -> str:
    return tidied(words.text) if words else ""


def _handouts(move: TableMove, pack: Pack) -> Traits:
    for prepared in pack.handout:
        if handout := holdings.handout_called(move, prepared.title):
            adopt = partial(_reword, move, handout, prepared.text)
            yield handout.title, Trait("handout", _text_of(handout.text), tidied(prepared.text), adopt)


def _clues(move: TableMove, pack: Pack) -> Traits:
    texts = {prepared.name: prepared.text for prepared in pack.clue}
    for clue in move.state.story.clues:
        if clue.name in texts:
            adopt = partial(_reword, move, clue, texts[clue.name])
            name = Words(text=clue.name, by=move.table.pack_by)
            yield name, Trait("clue", _text_of(clue.text), tidied(texts[clue.name]), adopt)


def _reword(move: TableMove, held: Handout | Clue, text: str) -> None:
    held.text = move.prose(text, "A pack's text", PROSE_LIMIT)


def _clocks(move: TableMove, pack: Pack) -> Traits:
    for prepared in pack.clock:
        if clock := clocks.called(move, prepared.name):
            shape = (prepared.segments, prepared.hidden)
            yield clock.name, Trait("clock", (clock.segments, clock.hidden), shape, partial(_reshape, clock, prepared))


def _reshape(clock: Clock, prepared: PackClock) -> None:
    clock.segments = prepared.segments
    clock.filled = min(clock.filled, clock.segments)
    clock.hidden = prepared.hidden


def _description(move: TableMove, who: Figure, ready: ReadyMade) -> Trait:
    def adopt() -> None:
        who.about = move.prose(ready.description, "A description", DESCRIPTION_LIMIT) if ready.description else None

    return Trait("description", _text_of(who.about), tidied(ready.description or ""), adopt)
