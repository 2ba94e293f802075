"""What the GM decides about a fight: who is in it, and with which skills."""

from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.delta.fights import fighting
from rules.delta.fights.plans import combat_skills
from rules.delta.state import DeltaViewer


@dataclass(frozen=True)
class Candidate:
    id: int
    name: str
    group: str
    npc: bool


@dataclass(frozen=True)
class SkillChange:
    character: int
    name: str
    old: str
    new: str


@dataclass(frozen=True)
class OpenRound:
    card: int
    with_bot: bool


@view_for(Who.GM)
def open_round_view(viewer: DeltaViewer) -> OpenRound | None:
    """The round that is being planned, if the GM could still hand it to the bot or take it back."""
    fight = viewer.state.fight
    if fight is None or fight.round.stage != "open":
        return None
    round = fight.round
    if round.gm_sealed and round.id in viewer.table.locked:
        return None
    return OpenRound(round.id, round.with_bot)


@view_for(Who.GM)
def candidates_view(viewer: DeltaViewer) -> list[Candidate]:
    """Those who would take part in a new fight, unless the GM says who does."""
    return [Candidate(who.id, who.name, who.group, who.npc) for who in fighting.candidates(viewer)]


@view_for(Who.GM)
def skill_changes_view(viewer: DeltaViewer) -> list[SkillChange]:
    return [
        SkillChange(who.id, who.name, change.old, change.new)
        for who in viewer.visible()
        if (change := combat_skills.open_to_refusal(who))
    ]
