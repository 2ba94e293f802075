"""Spells, cast and sustained."""

from rules.core.saved.events import Event
from rules.core.words.text import Words
from rules.delta.model.terms import Effect


class SpellCast(Event, kind="cast"):
    in_recap = True

    who: Words
    spell: Words
    target: Words | None
    effect: Effect
    hp: int
    """What the caster paid."""
    amount: int
    """Of harm or healing."""
    sustain: bool
    power: int | None = None
    """Left out where the table sees only outcomes."""
    detail: bool = False
    """Whether it repeats a public outcome, with the power, for those who may know it."""

    def drama(self) -> int:
        return 1


class SpellChanged(Event, kind="spell_changed"):
    who: Words
    spell: Words
    power: int | None
    """None where the table sees only outcomes."""


class SpellEnded(Event, kind="spell_ended"):
    who: Words
    spell: Words


MagicEvent = SpellCast | SpellChanged | SpellEnded
