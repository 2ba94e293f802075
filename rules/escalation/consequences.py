"""Naming what a roll brought with it: its roller names each And, and the GM the Cost. Nobody has to."""

from dataclasses import dataclass

from rules.core.clocks import advance
from rules.core.events import GM
from rules.core.refusals import Refusal
from rules.core.state import MAX_NOTES, NOTE_LIMIT, Note
from rules.core.story import Clock
from rules.core.text import Words
from rules.escalation import chart
from rules.escalation.events import Consequence
from rules.escalation.footing import OPPOSITION
from rules.escalation.state import EscalationMove, EscalationViewer, Hero, LooseEnd


@dataclass(frozen=True)
class LooseEndView:
    roller: int
    name: str | None
    """None where the GM rolled for nobody in particular."""
    ands: int
    """Those still to be named. With none, it is the Cost."""


def note_roll(move: EscalationMove, hero: Hero | None, total: int) -> int | None:
    """It takes the place of the roller's last. Gives the roller, if this table names what such a roll brings."""
    state = move.state
    roller = hero.id if hero else OPPOSITION
    state.loose_ends.pop(roller, None)
    if move.table.adventure or chart.band(total) not in ("cost", "style"):
        return None
    state.loose_ends[roller] = LooseEnd(ands=chart.ands(total))
    return roller if state.names_consequences else None


def _namer(hero: Hero | None, end: LooseEnd) -> int:
    return hero.owner if hero and end.ands else GM


def loose_ends_view(viewer: EscalationViewer) -> list[LooseEndView]:
    """Those that are the viewer's to name, the newest first."""
    rollers: dict[int, Hero | None] = {OPPOSITION: None}
    rollers.update({hero.id: hero for hero in viewer.visible()})
    found = []
    for roller, end in reversed(viewer.state.loose_ends.items()):
        hero = rollers.get(roller)
        if roller in rollers and viewer.answers_for(_namer(hero, end)):
            found.append(LooseEndView(roller, hero.name if hero else None, end.ands))
    return found


def loose_end_view(viewer: EscalationViewer, roller: int) -> LooseEndView:
    viewer.seated()
    for end in loose_ends_view(viewer):
        if end.roller == roller:
            return end
    if roller in viewer.state.loose_ends:
        raise Refusal("An And is its roller's to name, and a Cost the GM's.")
    raise Refusal("That roll has nothing left to name.")


def _clock(move: EscalationMove, name: str) -> Clock:
    for clock in move.state.story.clocks:
        if clock.name.text == name and (move.is_gm or not clock.hidden):
            return clock
    raise Refusal("That clock has been put away.")


def _note(hero: Hero, words: Words) -> None:
    if len(hero.notes) >= MAX_NOTES:
        raise Refusal(f"{hero.name} has {MAX_NOTES} notes already. The GM can clear one, from their sheet.")
    hero.notes.append(Note(words=words))


def name(
    move: EscalationMove, roller: int, text: str, as_note: bool = False, clock: str | None = None, change: int = 1
) -> None:
    """It is told, and can last as a note on the roller, or as a tick of a clock either way."""
    move.in_session()
    state = move.state
    ands = loose_end_view(move, roller).ands
    hero = move.characters.get(roller)
    words = move.words(text, "An And" if ands else "A Cost", NOTE_LIMIT)
    state.names_consequences = True
    del state.loose_ends[roller]
    if ands > 1:
        state.loose_ends[roller] = LooseEnd(ands=ands - 1)
    who = hero.words() if hero else None
    move.announce(Consequence(who=who, cost=not ands, text=words, naming=roller if ands > 1 else None))
    if as_note and hero:
        _note(hero, words)
    if clock:
        ticked = _clock(move, clock)
        if not advance(move, ticked, change):
            raise Refusal(f"That would leave {clock} where it is, at {ticked.filled} of {ticked.segments}.")
