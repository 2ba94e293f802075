"""Sealing plans. A player seals one character, and the GM seals as one seat for all the NPCs."""

from rules.core.events import GM
from rules.core.refusals import Refusal
from rules.core.text import Words
from rules.core.viewer import Ref
from rules.delta import bids
from rules.delta.combat import fights
from rules.delta.combat.plans import drafting, repeating, squads
from rules.delta.events.bids import Sealed
from rules.delta.events.fights import Planned
from rules.delta.keys import TargetKey
from rules.delta.state import DeltaMove, Round
from rules.delta.terms import Action


def seal(move: DeltaMove, character: Ref | None = None, card: int | None = None, again: bool = False) -> None:
    """`again` replaces the drafts of those it is for, and of no others, with what they did last round."""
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
    [(who, fighter, _)] = drafting.drafts(move, character, round.id)
    if again:
        if not fighter.last:
            raise Refusal(f"{who.name} has no earlier round to repeat. Press Plan.")
        fighter.plan = repeating.same_again(move.state, who, fighter)
    _tell(move, round, who.owner, who.words(), resealed=fighter.sealed)
    fighter.sealed = True


def _seal_npcs(move: DeltaMove, round: Round, redrafted: set[int]) -> None:
    """Those with no plan do as they did last round."""
    bids.final_for_gm(move, round.id, round.gm_sealed)
    npcs = [(who, fighter) for who, fighter in fights.standing(move.state) if who.npc]
    # The hidden take their turns last, so that they do not change how the others share out their foes.
    npcs.sort(key=lambda pair: pair[0].hidden)
    for turn, (who, fighter) in enumerate(npcs):
        if fighter.plan is None or who.id in redrafted:
            fighter.plan = repeating.same_again(move.state, who, fighter, turn)
    _tell(move, round, GM, None, resealed=round.gm_sealed)
    round.gm_sealed = True


def _tell(move: DeltaMove, round: Round, owner: int, who: Words | None, resealed: bool) -> None:
    """The table hears only of the first seal."""
    move.whisper([owner], Planned(who=who, round=round.number))
    if not resealed:
        move.announce(Sealed(who=who))
        move.show(round)


def submit(
    move: DeltaMove,
    action: Action,
    target: str | TargetKey | None = None,
    skill: str | None = None,
    luck: int | None = None,
    text: str | None = None,
    character: Ref | None = None,
) -> None:
    """A whole plan in one go. A player's is sealed; the GM's waits, since other NPCs may need plans too."""
    chosen = squads.squad(move, character)
    drafting.choose(move, action, target, text, character)
    drafting.adjust(move, skill, luck, character)
    if not squads.is_npcs(chosen) or character in (None, squads.ALL_NPCS):
        seal(move, character)
