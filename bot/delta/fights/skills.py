"""The GM's say on a PC's change of combat skill."""

from bot.delta.signatures import DeltaCall, DeltaViews
from bot.interactions.actions import action
from bot.ui import Step
from rules.delta.fights.plans import combat_skills
from rules.delta.system import DELTA
from rules.delta.views.fights import skill_changes_view


@action("refuse-skill", DELTA)
async def refuse(call: DeltaCall, character: int) -> None:
    await call.play(combat_skills.refuse, character)


def refusals(views: DeltaViews) -> list[Step]:
    return [
        Step(f"Refuse {each.new} for {each.name}", refuse.route(each.character), about=f"They fight with {each.old}")
        for each in views.get(skill_changes_view)
    ]
