"""Delta's fights, and the deeds that work both in and out of them."""

from typing import Literal

from discord.ext import commands

from bot.call import Call
from bot.cogs.options import Focus, Mine, Planner, Several, Skill, Spell, Target
from bot.cogs.slash import slash
from bot.panels import deeds
from bot.panels.plan import show_plan
from rules.delta import feats
from rules.delta.combat import fights, plans
from rules.delta.state import Delta, Effect, Team
from rules.delta.views.plans import plan_view


class Combat(commands.GroupCog, group_name="combat", group_description="Delta: fights in sealed rounds"):
    @slash(Delta, surprised="Who cannot shift freely in round 1, such as PCs or NPCs", distance="In metres, if not 5")
    async def start(self, call: Call, surprised: Several | None = None, distance: int = 5) -> None:
        """GM: start a fight. Everyone who is awake takes part"""
        await call.play(fights.start, surprised, distance)

    @slash(Delta, side="If not the usual one")
    async def add(self, call: Call, character: Several, side: Team | None = None) -> None:
        """GM: bring someone into the fight, or move them to another side"""
        await call.play(fights.add, character, side)

    @slash(Delta)
    async def remove(self, call: Call, character: Several) -> None:
        """GM: take someone out of the fight"""
        await call.play(fights.remove, character)

    @slash(Delta, metres="How far apart", character="Who stands apart, if it is not for everyone")
    async def distance(self, call: Call, metres: int, character: Several | None = None) -> None:
        """GM: set the distance for shots"""
        await call.play(fights.set_distance, metres, character)

    @slash(Delta)
    async def end(self, call: Call) -> None:
        """GM: end the fight"""
        await call.play(fights.end)


class Actions(commands.Cog):
    @slash(
        Delta,
        dm=True,
        action="With an action or a target, the plan is sealed at once",
        target="Whom to attack, or what to head for",
        luck="The most AP that luck may use this round",
        text="What you do, in your words",
    )
    async def plan(
        self,
        call: Call,
        action: Literal["attack", "aim", "reload", "move", "flee", "other", "hold"] | None = None,
        target: Focus | None = None,
        skill: Skill | None = None,
        luck: int | None = None,
        text: str | None = None,
        character: Planner | None = None,
    ) -> None:
        """Delta: plan this round in private"""
        ref = plan_view(await call.look(), character).ref
        if action or target or text:
            await call.play(
                plans.submit, action or ("other" if text else "attack"), target, skill, luck, text, character
            )
        elif skill or luck is not None:
            await call.play(plans.adjust, skill, luck, character)
        await show_plan(call, None, ref)

    @slash(
        Delta,
        dm=True,
        spell="A skill in a magic tree; leave it out for a form",
        effect="Harm and healing are worked out; anything else is narrated",
        target="On whom or what, if not yourself",
        hp="HP to pay, if not 1. Power is this + the AP on the spell",
        ap="AP on the spell, if not all that count",
        sustain="Keep the AP on it, so that it lasts",
        name="What it is, if cast from a general skill",
    )
    async def cast(
        self,
        call: Call,
        spell: Spell | None = None,
        effect: Effect = "other",
        target: Target | None = None,
        hp: int = 1,
        ap: int | None = None,
        sustain: bool = False,
        name: str | None = None,
        character: Mine | None = None,
    ) -> None:
        """Delta: cast a spell, or in a fight plan one"""
        if spell is None:
            return await deeds.ask_spell(call, character)
        return await deeds.cast_spell(call, character, spell, hp, effect, target, sustain, name, ap)

    @slash(
        Delta,
        dm=True,
        feat="Leave it out for a form",
        distance="Metres, or centimetres for a jump. Leave it out to see what is free",
        ap="AP to put into it, if not the skill's level",
        target="What you head or aim for, if your AP are on it already",
        run_up="For a jump, in metres",
        grams="For a throw: the weight, if over 500",
    )
    async def feat(
        self,
        call: Call,
        feat: feats.Feat | None = None,
        distance: int | None = None,
        skill: Skill | None = None,
        ap: int | None = None,
        target: Focus | None = None,
        run_up: int = 0,
        grams: int = feats.GRAMS_A_METRE,
        character: Mine | None = None,
    ) -> None:
        """Delta: run, jump or throw. It is free up to a limit, and a check beyond it"""
        if feat is None:
            return await deeds.ask_feat(call, character)
        return await deeds.attempt_feat(
            call, character, feats.Attempt(feat, skill, ap, target, run_up, grams), distance
        )
