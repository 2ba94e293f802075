"""Casting a spell, by form or by /cast. In a round, it becomes the plan's action."""

from typing import Literal

from bot.delta.fights.plan import show_plan
from bot.delta.signatures import CAST, DeltaCall, SpellName, TargetName
from bot.interactions.actions import action
from bot.interactions.slash import Cog, slash
from bot.table.characters.choosing import asked_whose
from bot.table.inputs.options import Mine
from bot.ui.fields import choice_field, optional, text_field
from rules.core.play.viewer import Ref
from rules.core.words.text import NAME_LIMIT, number
from rules.delta.model.terms import Effect
from rules.delta.system import DELTA
from rules.delta.table import anytime
from rules.delta.views.boards import caster_view

Manner = Effect | Literal["sustained"]
_MANNERS: dict[Manner, str] = {
    "harm": "Harm",
    "heal": "Heal",
    "other": "Something else",
    "sustained": "Something else, sustained",
}


async def _ask(call: DeltaCall, character: Ref | None) -> None:
    if await asked_whose(call, character, cast_form.route):
        return
    board = await call.view(caster_view, character)
    spells = [spell.name for spell in board.spells]
    targets = [slot.label for slot in board.slots if slot.kind in ("character", "thing", "direction")]
    form = cast.form(
        f"{board.name} casts",
        board.character,
        spell=text_field("Spell", "A general skill casts anything beneath it", names=spells),
        effect=choice_field("Effect", _MANNERS),
        target=optional(text_field("Target", "None, for yourself", names=targets)),
        hp=text_field("HP to pay", "Power is the HP paid + the AP on the spell", value="1", limit=2),
        name=optional(text_field("What it is, in your words", limit=NAME_LIMIT)),
    )
    await call.ask(form)


@CAST.handles
async def cast_form(call: DeltaCall, character: int | None = None) -> None:
    await _ask(call, character)


@action("cast!", DELTA)
async def cast(
    call: DeltaCall, character: int, *, spell: str, effect: Manner, target: str | None, hp: str, name: str | None
) -> None:
    sustain = effect == "sustained"
    kind: Effect = "other" if effect == "sustained" else effect
    planner = await call.play(anytime.cast, spell, number(hp, "HP"), kind, target, None, sustain, name, character)
    if planner:
        await show_plan(call, None, planner)


class MagicCommands(Cog):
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
        spell: SpellName | None = None,
        effect: Effect = "other",
        target: TargetName | None = None,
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
