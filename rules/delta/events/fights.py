"""What can happen in a fight."""

from typing import Literal

from rules.core.saved.events import Event
from rules.core.words.text import Model, Words
from rules.delta.model.score import Score
from rules.delta.model.terms import Team

Obstacle = Literal["unattended", "out_of_range", "out_of_reach", "empty", "no_target", "spell_failed"]
"""Why a planned action cannot be carried out."""

# The fight, and who is in it


class FightStarted(Event, kind="fight_started"):
    reach = "tracker"
    of_the_scene = True
    in_recap = True

    distance: int | None = None
    """None where it is not counted."""
    names: list[Words]
    """The surprised."""
    left_out: list[Words] = []


class Enlisted(Event, kind="enlisted"):
    reach = "tracker"
    of_the_scene = True

    who: Words
    team: Team


class Withdrew(Event, kind="withdrew"):
    reach = "table"
    of_the_scene = True

    who: Words


class DistanceSet(Event, kind="distance"):
    reach = "table"
    of_the_scene = True

    who: Words | None
    """None for everyone."""
    metres: int


class Won(Event, kind="won"):
    in_recap = True

    team: Team | None
    """None where nobody is left standing."""

    def drama(self) -> int:
        return 3


class FightEnded(Event, kind="fight_ended"):
    pass


# Rounds


class Loss(Model):
    """The HP that the table saw someone lose."""

    who: Words
    damage: int


class RoundOpened(Event, kind="round"):
    reach = "table"
    of_the_scene = True
    about_waiting = True

    number: int
    hurt: list[Loss] = []
    knocked_out: list[Words] = []
    """Only older logs have these two, which summed up the round before."""


class Planned(Event, kind="planned"):
    undo_step = False
    receipt = True

    who: Words | None
    """None for the NPCs, who seal as one."""
    round: int


class Defended(Event, kind="defended"):
    """A player was quiet, and the bot planned for their character."""

    cited_by_undo = False

    who: Words


class DraftPlayed(Event, kind="draft_played"):
    """A player had not sealed, and their draft stood."""

    cited_by_undo = False

    who: Words


class NPCsDefaulted(Event, kind="npcs_defaulted"):
    """The GM had not sealed, so the NPCs played their drafts or defaults."""

    cited_by_undo = False

    drafts: bool
    by_bot: bool = False
    """Whether the bot planned for those with no draft."""


class HandedOver(Event, kind="handed_over"):
    """The GM has the bot plan one round."""


class TakenBack(Event, kind="taken_back"):
    """The GM plans a round that the bot had sealed."""


class Standoff(Event, kind="standoff"):
    luck: bool = True
    """Whether the table plays with luck."""
    last_round: bool = False
    """With no GM to call it off, one more round like those ends the fight."""


class Idled(Event, kind="idle"):
    """A deadline passed with no answer at all."""


class Unsealed(Event, kind="unsealed"):
    """A house rule changed, and the round's plans were cancelled."""


# A PC's combat skill


class SkillProposed(Event, kind="skill_proposed"):
    """A PC's sealed plan would change their combat skill."""

    undo_step = False
    about_waiting = True

    who: Words
    old: Words
    new: Words


class SkillChanged(Event, kind="skill_changed"):
    who: Words
    old: Words
    new: Words


class SkillRefused(Event, kind="skill_refused"):
    who: Words
    old: Words
    new: Words


# Actions


class ActionWorded(Event, kind="action_worded"):
    """How someone goes about their action, in their player's words."""

    in_recap = True

    who: Words
    text: Words


class Attacked(Event, kind="attacked"):
    who: Words
    target: Words
    hit: bool
    damage: int
    shot: bool
    weapon: Words | None
    stun: bool
    burst: bool
    on_the_party: bool = False
    # The sums, which a table that sees only outcomes is not told.
    score: Score | None = None
    against: Score | None = None
    range: int | None = None
    """The range number of a shot."""
    si: int = 0
    power: int = 0
    armour: int = 0
    detail: bool = False
    ran: int = 0
    """The metres closed to strike."""


class Countered(Event, kind="countered"):
    who: Words
    target: Words
    damage: int
    stun: bool


class Aimed(Event, kind="aimed"):
    who: Words
    target: Words


class Reloaded(Event, kind="reloaded"):
    who: Words
    dry: bool
    """There was nothing to reload with."""


class Moved(Event, kind="moved"):
    who: Words
    flee: bool
    target: Words | None
    text: Words | None
    metres: int | None = None
    """How far they ran. Where no distance changed, how far they can run without a test, for those who may know."""
    detail: bool = False
    gap: int | None = None
    """The distance now to whomever they ran at or from."""


class Held(Event, kind="held"):
    who: Words
    why: Obstacle | None
    """None where holding was the plan."""


class Yielded(Event, kind="yielded"):
    in_recap = True

    who: Words


class Escaped(Event, kind="escaped"):
    in_recap = True

    who: Words


class RulingNeeded(Event, kind="ruling"):
    in_recap = True
    begins_wait = True

    who: Words
    text: Words


FightEvent = (
    FightStarted
    | Enlisted
    | Withdrew
    | DistanceSet
    | Won
    | FightEnded
    | RoundOpened
    | Planned
    | Defended
    | DraftPlayed
    | NPCsDefaulted
    | HandedOver
    | TakenBack
    | SkillProposed
    | SkillChanged
    | SkillRefused
    | Standoff
    | Idled
    | Unsealed
    | ActionWorded
    | Attacked
    | Countered
    | Aimed
    | Reloaded
    | Moved
    | Held
    | Yielded
    | Escaped
    | RulingNeeded
)
