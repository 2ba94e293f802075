"""Casting a spell, by form or by /cast. In a round, it becomes the plan's action."""

from typing import NamedTuple

from bot.delta.fights.plan import show_plan
from bot.delta.signatures import CAST, DeltaCall, Spell, Target
from bot.interactions.actions import action
from bot.interactions.slash import Cog, slash
from bot.table.characters.choosing import asked_whose
from bot.table.inputs.options import Mine
from bot.ui import Field, Form
from rules.core.play.viewer import Ref
from rules.core.words.matching import pick
from rules.core.words.text import NAME_LIMIT, number
from rules.delta.model.terms import Effect
from rules.delta.system import DELTA
from rules.delta.table import anytime
from rules.delta.views.boards import caster_view


class _Manner(NamedTuple):
    effect: Effect
    sustain: bool = False


_MANNERS = {
    "Harm": _Manner("harm"),
    "Heal": _Manner("heal"),
    "Something else": _Manner("other"),
    "Something else, sustained": _Manner("other", sustain=True),
}


async def _ask(call: DeltaCall, character: Ref | None) -> None:
    if await asked_whose(call, character, cast_form.route):
        return
    board = await call.view(caster_view, character)
    spells = [spell.name for spell in board.spells]
    targets = [slot.label for slot in board.slots if slot.kind in ("character", "thing", "direction")]
    fields = [
        Field("spell", "Spell", "A general skill casts anything beneath it", choices=spells),
        Field("effect", "Effect", choices=list(_MANNERS)),
        Field("target", "Target", "None, for yourself", required=False, choices=targets),
        Field("hp", "HP to pay", "Power is the HP paid + the AP on the spell", value="1", limit=2),
        Field("name", "What it is, in your words", required=False, limit=NAME_LIMIT),
    ]
    await call.ask(Form(f"{board.name} casts", cast.route(board.character), fields))


@CAST.handles
async def cast_form(call: DeltaCall, character: int | None = None) -> None:
    await _ask(call, character)


@action("cast!", DELTA)
async def cast(
    call: DeltaCall,
    character: int,
    *,
    spell: str = "",
    effect: str = "",
    target: str | None = None,
    hp: str = "",
    name: str | None = None,
) -> None:
    kind, sustain = pick(effect, _MANNERS.items(), "effect")
    planner = await call.play(anytime.cast, spell, number(hp, "HP"), kind, target, None, sustain, name, character)
    if planner:
        await show_plan(call, None, planner)


class Casting(Cog):
    @slash(
        DELTA,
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
        call: DeltaCall,
        spell: Spell | None = None,
        effect: Effect = "other",
        target: Target | None = None,
        hp: int = 1,
        ap: int | None = None,
        sustain: bool = False,
        name: str | None = None,
        character: Mine | None = None,
    ) -> None:
        """Delta: cast a spell, or in a fight seal it as your plan"""
        if spell is None:
            await _ask(call, character)
            return
        planner = await call.play(anytime.cast, spell, hp, effect, target, ap, sustain, name, character, seal=True)
        if planner:
            await show_plan(call, None, planner)
