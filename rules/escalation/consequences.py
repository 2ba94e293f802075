"""What a roll brought with it: its roller spends the Ands, and the GM names the Cost. Nobody has to."""

from dataclasses import dataclass

from rules.core.play.access import Who, move_by, view_for
from rules.core.saved.events import GM, Room
from rules.core.saved.state import MAX_NOTES, NOTE_LIMIT, Note
from rules.core.saved.story import Clock
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import Words, tag
from rules.escalation import chart
from rules.escalation.events import Consequence
from rules.escalation.footing import OPPOSITION, footing_of
from rules.escalation.state import Escalation, EscalationMove, EscalationViewer, Hero, LooseEnd
from rules.story.clocks import advance


@dataclass(frozen=True)
class LooseEndView:
    roller: int
    name: str | None
    """None where the GM rolled for nobody in particular."""
    ands: int
    """Those still to be spent. With none, it is the Cost."""
    key: str
    action: str | None
    rolls_since: int | None
    """Anyone's, if that is known."""


def roll_key(state: Escalation, number: int) -> str:
    """A roll's key, for a control to carry so that it never names what came of a later roll."""
    return tag(f"{state.session} {number}")


def note_roll(move: EscalationMove, hero: Hero | None, total: int, action: Words | None, room: Room) -> int | None:
    """Keep a roll's Ands or Cost in place of the roller's last. Gives the roller, if its card is to offer them."""
    state = move.state
    roller = hero.id if hero else OPPOSITION
    state.loose_ends.pop(roller, None)
    if not move.gm.improvises or chart.band(total) not in ("cost", "style"):
        return None
    state.loose_ends[roller] = LooseEnd(ands=chart.ands(total), number=state.rolls, action=action, room=room)
    return roller if chart.ands(total) or state.names_consequences else None


def _namer(hero: Hero | None, end: LooseEnd) -> int:
    return hero.owner if hero and end.ands else GM


def _view(state: Escalation, roller: int, hero: Hero | None, end: LooseEnd) -> LooseEndView:
    return LooseEndView(
        roller=roller,
        name=hero.name if hero else None,
        ands=end.ands,
        key=roll_key(state, end.number),
        action=end.action.text if end.action else None,
        rolls_since=state.rolls - end.number if end.number else None,
    )


@view_for(Who.ANYONE)
def loose_ends_view(viewer: EscalationViewer) -> list[LooseEndView]:
    """The Ands and Costs that are the viewer's to name, the newest first."""
    rollers: dict[int, Hero | None] = {OPPOSITION: None}
    rollers.update({hero.id: hero for hero in viewer.visible()})
    found = []
    for roller, end in reversed(viewer.state.loose_ends.items()):
        hero = rollers.get(roller)
        if roller in rollers and viewer.answers_for(_namer(hero, end)):
            found.append(_view(viewer.state, roller, hero, end))
    return found


@view_for(Who.SEATED)
def loose_end_view(viewer: EscalationViewer, roller: int, key: str | None = None) -> LooseEndView:
    """What the viewer may name of a roller's last roll. With a `key`, that must still be the same roll."""
    last = viewer.state.loose_ends.get(roller)
    if last and key not in (None, roll_key(viewer.state, last.number)):
        raise Refusal("They have rolled again since, so it is too late to name what came of that roll.")
    for end in loose_ends_view(viewer):
        if end.roller == roller:
            return end
    if last:
        raise Refusal("An And is its roller's to spend, and a Cost the GM's to name.")
    raise Refusal("That roll has nothing left to spend or name.")


def _clock(move: EscalationMove, name: str) -> Clock:
    for clock in move.state.story.clocks:
        if clock.name.text == name and (move.is_gm or not clock.hidden):
            return clock
    raise Refusal("That clock has been put away.")


def _note(hero: Hero, words: Words) -> None:
    if len(hero.notes) >= MAX_NOTES:
        raise Refusal(f"{hero.name} has {MAX_NOTES} notes already. The GM can clear one, from their sheet.")
    hero.notes.append(Note(words=words))


@move_by(Who.SEATED)
def name(
    move: EscalationMove,
    roller: int,
    text: str | None = None,
    as_note: bool = False,
    clock: str | None = None,
    change: int = 1,
    key: str | None = None,
) -> None:
    """Spend a roll's Ands or name its Cost, where the roll was told. Any words can last as a note on the roller.

    A clock takes one And for each segment that it moves. With no clock, all the Ands are spent together.
    """
    move.in_session()
    state = move.state
    end = loose_end_view(move, roller, key)
    is_cost = not end.ands
    room = state.loose_ends[roller].room if move.room == move.scene else move.room
    hero = move.characters.get(roller)
    words = None
    if text or is_cost:
        words = move.words(text or "", "A Cost" if is_cost else "An And", NOTE_LIMIT)
    held = end.ands or 1
    spent = within(abs(change), 1, held, "The clock's change") if clock else held
    left = held - spent
    if left:
        state.loose_ends[roller].ands = left
    else:
        del state.loose_ends[roller]
    if is_cost:
        state.names_consequences = True
    who = hero.words() if hero else None
    with move.within(room):
        naming = roller if left else None
        move.announce(
            Consequence(
                who=who,
                by_a_foe=footing_of(state, hero).is_a_foe,
                cost=is_cost,
                text=words,
                naming=naming,
                key=end.key,
                ands=spent,
            )
        )
        if as_note and hero and words:
            if hero.npc:
                move.ask_to_tell_the_scene()
            else:
                move.ask_to_make_public()
            _note(hero, words)
    if clock:
        ticked = _clock(move, clock)
        if not advance(move, ticked, change):
            raise Refusal(f"That would leave {clock} where it is, at {ticked.filled} of {ticked.segments}.")
