"""The GM's calls for a roll. One that is not answered lapses: nothing is ever rolled for a player."""

from collections.abc import Iterable

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.saved.pack import PackTest
from rules.core.saved.state import names_of
from rules.core.saved.table_events import Edited
from rules.core.words.refusals import Refusal
from rules.escalation.dice import Position
from rules.escalation.events import Asked, DieSet, Lapsed, Positioned, Rolled
from rules.escalation.state import EscalationMove, EscalationViewer, Hero, RollCall
from rules.escalation.stats import find_stat
from rules.story import pleas


@move_by(Who.GM)
def ask(move: EscalationMove, character: Ref, stat: str | None = None, position: Position | None = None) -> None:
    """Call for one roll. A hero who was already called on answers the newer call."""
    move.in_session()
    state = move.state
    heroes = move.find_all(character)
    if any(hero.npc for hero in heroes):
        raise Refusal("Only heroes are called on. Roll for an NPC with /gm roll.")
    stat = find_stat(stat, state.settings.stats) if stat else None
    call_on(move, heroes, stat, position)


def call_on(
    move: EscalationMove, heroes: list[Hero], stat: str | None, position: Position | None, test: PackTest | None = None
) -> RollCall:
    state = move.state
    withdraw(move, heroes)
    call = RollCall(id=move.table.next_id(), heroes=[hero.id for hero in heroes], stat=stat, position=position)
    state.calls[call.id] = call
    asked = Asked(names=names_of(heroes), stat=state.stat_words(stat), position=position)
    if test:
        call.fits = [name for name in test.skills if name in state.settings.stats]
        fits = [move.words(name, "A stat") for name in call.fits]
        asked = asked.model_copy(update={"task": move.words(test.name, "A test's name"), "fits": fits})
    move.tell(call, asked)
    return call


def called_on(viewer: EscalationViewer, call: RollCall) -> list[Hero]:
    """The heroes who have yet to answer a call."""
    return [viewer.characters[id] for id in call.heroes]


def awaited_names(viewer: EscalationViewer) -> list[str]:
    """The names of the heroes who have yet to answer the calls that the viewer may know of."""
    known = [call for call in viewer.state.calls.values() if viewer.is_among([call.room])]
    return [hero.name for call in known for hero in called_on(viewer, call)]


def excuse(move: EscalationMove, call: RollCall, heroes: list[Hero]) -> None:
    """Stop waiting for these heroes. The call ends with the last of them."""
    excused = {hero.id for hero in heroes}
    call.heroes = [id for id in call.heroes if id not in excused]
    if not call.heroes:
        call.stage = "done"
        del move.state.calls[call.id]


def withdraw(move: EscalationMove, heroes: Iterable[Hero]) -> None:
    """Let whatever these heroes were called on for lapse."""
    ids = {hero.id for hero in heroes}
    for call in list(move.state.calls.values()):
        lapsed = [hero for hero in called_on(move, call) if hero.id in ids]
        if lapsed:
            move.tell(call, Lapsed(names=names_of(lapsed)))
            excuse(move, call, lapsed)


def cancel(move: EscalationMove, heroes: Iterable[Hero], cause: str) -> None:
    """Withdraw any calls on these heroes, once the mover has been warned. `cause` starts the warning."""
    called = [hero for hero in heroes if move.state.call_on(hero)]
    if called:
        move.confirm(f"{cause} cancels a roll that the GM has called for.")
        withdraw(move, called)


def note_judges(move: EscalationMove) -> None:
    for call in move.state.calls.values():
        call.unjudged = all(pleas.is_unjudged(move, hero) for hero in called_on(move, call))


def redraw(move: EscalationMove) -> None:
    """Have the cards that show what each hero would get by going next drawn again, if the move has changed that."""
    if any(record.aloud and record.type in (Rolled, DieSet, Positioned, Edited) for record in move.records):
        for call in move.state.calls.values():
            if call.is_for_several:
                move.show(call)
        if move.state.fight:
            move.show(move.state.fight.round)
