"""Delta's own /combat commands, and /plan."""

from typing import Literal

from bot.delta.fights.foes import show_forecast
from bot.delta.fights.plan import show_plan
from bot.delta.signatures import DeltaCall, Focus, Planner
from bot.interactions.slash import Cog, slash
from bot.table.fights import COMBAT_GROUP
from bot.table.inputs.options import Anyone, Several, SkillName
from rules.delta.fights import fighting, plans
from rules.delta.fights.plans import combat_skills
from rules.delta.system import DELTA
from rules.delta.views.plans import planner_view
from rules.delta.views.scenes import scene_view


class Combat(Cog):
    group = COMBAT_GROUP

    @slash(DELTA, metres="How far apart", character="Who stands apart, if it is not for everyone")
    async def distance(self, call: DeltaCall, metres: int, character: Several | None = None) -> None:
        """Delta: set how far apart the sides are"""
        await call.play(fighting.set_distance, metres, character)

    @slash(DELTA)
    async def refuse(self, call: DeltaCall, character: Anyone) -> None:
        """Delta: refuse a PC's change of combat skill"""
        await call.play(combat_skills.refuse, character)

    @slash(
        DELTA,
        who="Who would fight, if not everyone. Name only NPCs, and the party fights them",
        distance="In metres, if not as it is",
    )
    async def forecast(self, call: DeltaCall, who: Several | None = None, distance: int | None = None) -> None:
        """Delta: see how a fight is likely to go, before it starts or during it"""
        await show_forecast(call, who, distance)


class Planning(Cog):
    @slash(
        DELTA,
        dm=True,
        action="With an action or a target, the plan is sealed at once",
        target="Whom to attack, or what to head for",
        luck="The AP allowed for luck this round",
        text="What you do, in your words",
    )
    async def plan(
        self,
        call: DeltaCall,
        action: Literal["attack", "aim", "reload", "move", "flee", "other", "hold", "yield"] | None = None,
        target: Focus | None = None,
        skill: SkillName | None = None,
        luck: int | None = None,
        text: str | None = None,
        character: Planner | None = None,
    ) -> None:
        """Delta: plan this round in private"""
        await call.prefer_game(lambda views: views.get(scene_view).round is not None)
        if action is None and text:
            action = "other"
        elif action is None and target:
            action = "attack"

        if action:
            planned_for = await call.play(plans.submit, action, target, skill, luck, text, character)
            await show_plan(call, None, planned_for)
            return
        if skill or luck is not None:
            await call.play(plans.adjust, skill, luck, character)
        await show_plan(call, None, await call.view(planner_view, character))
