"""A round's plan: one action, the shifts of attention and a luck allowance. It is drafted, and then sealed."""

from rules.delta.fights.plans.actions import SPREAD, TRAVEL, can_be_attacked, hostile
from rules.delta.fights.plans.drafting import adjust, allow_luck, choose, choose_skill, choose_spell, cover, shift
from rules.delta.fights.plans.repeating import default, pending
from rules.delta.fights.plans.sealing import seal, submit, unplanned
from rules.delta.fights.plans.shifts import after_shifts, propose, reach
from rules.delta.fights.plans.squads import ALL_NPCS, Squad, group_ref, is_npcs, on_one_panel, planning, squad

__all__ = [
    "ALL_NPCS",
    "SPREAD",
    "TRAVEL",
    "Squad",
    "adjust",
    "after_shifts",
    "allow_luck",
    "can_be_attacked",
    "choose",
    "choose_skill",
    "choose_spell",
    "cover",
    "default",
    "group_ref",
    "hostile",
    "is_npcs",
    "on_one_panel",
    "pending",
    "planning",
    "propose",
    "reach",
    "seal",
    "shift",
    "squad",
    "submit",
    "unplanned",
]
