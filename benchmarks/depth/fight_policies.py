"""Ways for a party to fight in Delta, and how often one wins against the bot's cunning foes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from benchmarks.tournament import new_table
from rules.core.play.move import Chance
from rules.delta import forecast
from rules.delta.fights import fighting
from rules.delta.fights.plans import repeating
from rules.delta.foes import cunning, simple
from rules.delta.foes.field import Combatant, Field, Order
from rules.delta.foes.imagining import Idea, take_stance
from rules.delta.sheets import characters
from rules.delta.state import DeltaMove

FANTASY = ("Dame Isolde", "Maren", "Brother Aldous", "Fen")
MODERN = ("Inspector Vane", "Doctor Okafor", "Wren", "Sergeant Ito")


@dataclass(frozen=True)
class Planner:
    """A party that plans every round by the same rule."""

    mark: Literal["weakest", "most watched", "least watchful"]
    press: int | None
    """The AP on the target beyond those that count, with the rest on whoever threatens. None is as proposed."""
    luck: int
    rests: bool
    """Whether to allow no luck while more is in Luck than one round can bring back."""
    spell_hp: int
    """What a caster pays for a harmful spell, or 0 to use a weapon."""

    def orders(self, move: DeltaMove, field: Field) -> list[Order]:
        return [self._order(field, who) for who in field.ours]

    def _order(self, field: Field, who: Combatant) -> Order:
        foe = self._mark(field, who)
        luck = 0 if self.rests and who.luck > field.luck_shifts else self.luck
        watch = cunning.threats(field, who)
        if _can_cast(who, self.spell_hp):
            idea = Idea(foe.id, 1, luck, watch, self.spell_hp)
        elif self.press is None:
            return simple.engage(field, who, foe, luck)
        else:
            idea = Idea(foe.id, max(1, who.cap + self.press), luck, watch)
        return cunning.as_order(field, take_stance(field, who, who.on, idea))

    def _mark(self, field: Field, who: Combatant) -> Combatant:
        if self.mark == "weakest":
            return min(field.theirs, key=lambda foe: foe.hp)
        if self.mark == "most watched":
            return max(field.theirs, key=lambda foe: sum(each.on[foe.id] for each in field.ours))
        return min(field.theirs, key=lambda foe: (foe.on.get(who.id, 1), foe.hp))


@dataclass(frozen=True)
class Repeater:
    """A party that plans the first round with the shifts that the panel proposes, and then only presses Same again."""

    luck: int
    gangs_up: bool
    spell_hp: int

    def orders(self, move: DeltaMove, field: Field) -> list[Order]:
        if field.round == 1:
            marks = field.theirs[:1] if self.gangs_up else field.theirs
            return [self._opening(who, marks[turn % len(marks)]) for turn, who in enumerate(field.ours)]
        for who, fighter in fighting.standing(move.state):
            if not who.npc:
                fighter.plan = repeating.same_again(move.state, who, fighter)
        return []

    def _opening(self, who: Combatant, foe: Combatant) -> Order:
        if who.spell and _can_cast(who, self.spell_hp):
            return Order(who.id, "cast", foe.id, self.luck, spell=who.spell.name, hp=self.spell_hp)
        return Order(who.id, "attack", foe.id, self.luck)


@dataclass(frozen=True)
class Turtle:
    """A party that only guards, and waits for its foes to give up."""

    luck: int

    def orders(self, move: DeltaMove, field: Field) -> list[Order]:
        return [Order(who.id, "hold", luck=self.luck) for who in field.ours]


@dataclass(frozen=True)
class Reader:
    """A party that reads its foes and varies its plans, as a forecast's does."""

    def orders(self, move: DeltaMove, field: Field) -> list[Order]:
        return forecast.to_the_end(field, move.chance)


Policy = Planner | Repeater | Turtle | Reader


def _can_cast(who: Combatant, hp: int) -> bool:
    return who.spell is not None and 0 < hp < who.hp - 1


class Matchup(NamedTuple):
    party: Sequence[str]
    foes: dict[str, int]
    """How many there are of each ready-made NPC."""


def wins(policy: Policy, matchup: Matchup, seed: int) -> bool:
    """Whether the party wins. A stall is no win."""
    move = new_table(seed)
    for name in matchup.party:
        characters.create(move, None, template=name)
    for name, count in matchup.foes.items():
        characters.add_npc(move, name, template=name, count=count)
    fighting.start(move)

    def tactics(field: Field, chance: Chance) -> list[Order]:
        return policy.orders(move, field)

    return forecast.play_out(move, pcs=tactics, npcs=cunning.orders).winner == "party"


def share_won(policy: Policy, matchups: Sequence[Matchup], seeds: range) -> float:
    """The share of fights won, one for each seed, with the matchups taking turns."""
    return sum(wins(policy, matchups[seed % len(matchups)], seed) for seed in seeds) / len(seeds)
