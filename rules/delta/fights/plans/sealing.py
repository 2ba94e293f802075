"""Sealing plans. A player seals one character, and the GM seals as one seat for all the NPCs."""

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words
from rules.delta.bids import screens
from rules.delta.events.bids import Sealed
from rules.delta.events.fights import Planned
from rules.delta.fights import fighting
from rules.delta.fights.plans import combat_skills, drafting, repeating, squads
from rules.delta.model.keys import TargetKey
from rules.delta.model.terms import PlanAction
from rules.delta.state import Character, Delta, DeltaMove, Round


@move_by(Who.PLAYER)
def seal(move: DeltaMove, character: Ref | None = None, card: int | None = None, again: bool = False) -> None:
    """Seal a PC's plan, or all the NPCs'. `again` gives those it is for, and no others, last round's action."""
    round = squads.planning(move, card)
    chosen = squads.squad(move, character)
    if not squads.is_npcs(chosen):
        _seal_pc(move, round, character, again)
    elif again:
        _seal_npcs(move, round, redrafted={who.id for who, _ in chosen})
    else:
        _seal_npcs(move, round, redrafted=set())
    round.idle = False


def _seal_pc(move: DeltaMove, round: Round, character: Ref | None, again: bool) -> None:
    [(who, fighter, plan)] = drafting.drafts(move, character, round.id)
    if again:
        if not fighter.last:
            raise Refusal(f"{who.name} has no earlier round to repeat. Press Plan.")
        if reason := repeating.futile(move.state, who, fighter):
            raise Refusal(f"{reason} Press Plan, and choose another action.")
        plan = repeating.same_again(move.state, who, fighter)
    plan.undecided = False
    fighter.plan = plan
    if not fighter.sealed:
        combat_skills.show_gm(move, who, plan)
    _tell(move, round, who.owner, who.words(), resealed=fighter.sealed)
    fighter.sealed = True


def unplanned(state: Delta) -> list[Character]:
    """The NPCs who would hold only because they have no action: none drafted, and none to repeat."""
    npcs = [(who, fighter) for who, fighter in fighting.standing(state) if who.npc]
    return [who for who, fighter in npcs if (fighter.plan or repeating.repeated(fighter.last)).undecided]


def _seal_npcs(move: DeltaMove, round: Round, redrafted: set[int]) -> None:
    """Seal for all the NPCs. Those with no plan, and the `redrafted`, do as they did last round."""
    screens.final_for_gm(move, round.id, round.gm_sealed)
    for who, fighter in fighting.standing(move.state):
        if not who.npc:
            continue
        if fighter.plan is None or (who.id in redrafted and fighter.last):
            fighter.plan = repeating.same_again(move.state, who, fighter)
        fighter.plan.undecided = False
    _tell(move, round, GM, None, resealed=round.gm_sealed)
    round.gm_sealed = True


def _tell(move: DeltaMove, round: Round, owner: int, who: Words | None, resealed: bool) -> None:
    """Confirm a seal to its owner. The table hears only of the first."""
    move.whisper([owner], Planned(who=who, round=round.number))
    if not resealed:
        move.announce(Sealed(who=who))
        move.show(round)


@move_by(Who.PLAYER)
def submit(
    move: DeltaMove,
    action: PlanAction,
    target: str | TargetKey | None = None,
    skill: str | None = None,
    luck: int | None = None,
    text: str | None = None,
    character: Ref | None = None,
) -> Ref:
    """Make a whole plan in one go, and seal it. One for only some NPCs waits, since others may need plans too.

    Gives whom it was for, since once it is sealed "no character" may mean the mover's next one.
    """
    squads.planning(move, None)
    planned_for, _ = squads.on_one_panel(move, character)
    chosen = squads.squad(move, character)
    drafting.choose(move, action, target, text, character)
    drafting.adjust(move, skill, luck, character)
    if not squads.is_npcs(chosen) or character in (None, squads.ALL_NPCS):
        seal(move, character)
    return planned_for
