"""A pack's fights."""

from rules.core.saved.events import events_of
from rules.core.saved.pack import Grade
from rules.core.saved.story import Running, Verdict
from rules.delta.events.fights import Escaped, Won
from rules.delta.fights import fighting
from rules.delta.fights.distances import USUAL_DISTANCE
from rules.delta.model.pack_keys import DeltaPackFight
from rules.delta.state import DeltaMove
from rules.packs.playing import casting
from rules.story import stage

_SURPRISED = {"party": "PCs", "foes": "NPCs", None: None}

QUIET_ROUNDS = 3
LONGEST_FIGHT = 12
"""With no GM to call it off, a fight that nobody is winning ends, and the party has not won it."""


def open_prepared(move: DeltaMove, prepared: DeltaPackFight) -> None:
    """Bring a prepared fight's foes on, and start it. They attack, so none of them stays hidden."""
    foes = [move.characters[who.id] for presence in prepared.foes for who in casting.summon(move, presence)]
    stage.reveal(move, foes)
    pcs = [who for who in move.party() if fighting.takes_part(who)]
    distance = prepared.distance if move.state.settings.physical else USUAL_DISTANCE
    fighting.start(move, _SURPRISED[prepared.surprised], distance, [who.id for who in [*pcs, *foes]])


def end(move: DeltaMove, running: Running) -> None:
    """End a prepared fight, if it was opened. With nobody to fight it, it has a final verdict at once."""
    if move.state.fight and not (running.verdict and running.verdict.final):
        fighting.close(move)


def _note_escapes(move: DeltaMove, running: Running) -> None:
    escaped = {each.who.text for each in events_of(move.records, Escaped)}
    for who in move.party():
        if who.id in running.people and who.name in escaped:
            running.grades[who.id] = "fled"


def _grade(running: Running, won: bool) -> Grade:
    """Our ruling: a fight that is not won has been fled, if any PC got away."""
    if won:
        return "success"
    return "fled" if running.grades else "failure"


def _once_ended(move: DeltaMove, running: Running) -> Verdict | None:
    """The verdict of a fight that has been ended, perhaps by the bot in the very move that won it."""
    if running.verdict:
        return running.verdict.model_copy(update={"final": True})
    for won in events_of((record for record in move.records if record.room == move.scene), Won):
        return Verdict(grade=_grade(running, won.team == "party"), people=running.people, final=True)
    return None


def verdict(move: DeltaMove, running: Running) -> Verdict | None:
    """A fight's verdict: known when one side is left, and final once the GM ends it, or at once if there is no GM."""
    _note_escapes(move, running)
    fight = move.state.fight
    if fight is None:
        return _once_ended(move, running)
    teams = {fighter.team for _, fighter in fighting.standing(move.state)}
    stalled = fight.quiet_rounds >= QUIET_ROUNDS or fight.round.number > LONGEST_FIGHT
    decided = "party" not in teams or teams == {"party"}
    if not decided and (move.gm.gives_rulings or not stalled):
        return None
    found = Verdict(grade=_grade(running, teams == {"party"}), people=running.people, final=False)
    if not move.gm.leads:
        fighting.close(move)
        found.final = True
    return found
