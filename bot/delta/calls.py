"""Delta's calls and views, and the actions that its features point at in each other."""

from typing import Annotated, Literal

from pydantic import Field

from bot.games.views import Views
from bot.interactions.actions import Action
from bot.interactions.call import Call
from rules.delta.events import DeltaEvent
from rules.delta.model.keys import TargetKey
from rules.delta.model.state import Character, Delta
from rules.delta.system import DELTA

DeltaCall = Call[Delta, Character, DeltaEvent]
DeltaViews = Views[Delta, Character]

SquadRef = Annotated[int | str, Field(union_mode="left_to_right")]
"""Whom a panel plans for: one character's id, or a text that stands for several."""
PlanMode = Literal["aim", "skill"]
"""What the plan panel's first menu chooses, if not whom to attack."""

BOARD: Action[DeltaCall, [int | None, TargetKey | None]] = Action("board", DELTA)
"""Takes the character, and the target to show as chosen."""
PLAN: Action[DeltaCall, [int | None, SquadRef | None, PlanMode | None]] = Action("plan", DELTA)
"""Takes the round's card, whose plan it is, and the mode."""
CAST: Action[DeltaCall, [int | None]] = Action("cast", DELTA)
"""Takes the caster."""
CHECK: Action[DeltaCall, []] = Action("check", DELTA)
