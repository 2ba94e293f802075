"""A pack's fights."""

from rules.core.saved.events import events_of
from rules.core.saved.pack import PackFight
from rules.core.saved.story import Running, Verdict
from rules.escalation.fight_events import FightOver
from rules.escalation.fights import fighting, harm
from rules.escalation.state import EscalationMove
from rules.packs.playing import casting

RALLY_BOXES = 3
"""What the fallen come round with, where there is no GM to give rest."""


def open_prepared(move: EscalationMove, prepared: PackFight, running: Running) -> None:
    """Bring a prepared fight's foes on, and start it. If the party is too small to draw any, it has won."""
    foes = [move.characters[who.id] for presence in prepared.foes for who in casting.summon(move, presence)]
    if not foes:
        running.verdict = Verdict(grade="success", people=running.people)
        return
    heroes = [move.characters[id] for id in running.people]
    surprised = {"party": heroes, "foes": foes, None: []}[prepared.surprised]
    fighting.start(move, [*heroes, *foes], surprised)


def verdict(move: EscalationMove, running: Running) -> Verdict | None:
    """A fight's verdict, in the move that ends it. One that was called off has none."""
    endings = events_of((record for record in move.records if record.room == move.scene), FightOver)
    if move.state.fight or not endings or endings[-1].winner is None:
        return None
    if endings[-1].winner == "party":
        return Verdict(grade="success", people=running.people)
    return Verdict(grade="fled" if endings[-1].fled else "failure", people=running.people)


def end(move: EscalationMove, running: Running) -> None:
    """End a prepared fight, if it was opened and is still on."""
    if move.state.fight and running.verdict is None:
        fighting.finish(move, None)


def rally(move: EscalationMove) -> None:
    with move.within(move.scene):
        harm.adjust(move, [who for who in move.party() if not who.can_act], RALLY_BOXES)
