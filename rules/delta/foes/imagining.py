"""A rough picture of one round, quick enough for cunning foes to imagine hundreds. It never decides a result.

It leaves out dice, counters and stunning, and takes AP that are lost from the most watched foe.
"""

from dataclasses import dataclass
from typing import NamedTuple

from rules.delta.fights.attacks import STARTLE
from rules.delta.foes.field import Combatant, Field

# What a fighter is worth to their side: for standing at all, and for the share left of their HP and of their AP.
STANDING = 1.0
HEALTH = 1.0
ATTENTION = 0.8


class Idea(NamedTuple):
    """What a fighter means to do."""

    target: int
    press: int
    """The AP wanted on the target. Those beyond the cap only buy initiative."""
    luck: int
    watch: tuple[int, ...]
    """The foes to guard against, the likeliest to attack first."""
    hp: int = 0
    """To pay for a spell, in place of an attack."""


@dataclass(slots=True)
class Stance:
    """An idea, with the board that this round's shifts can make of it."""

    who: Combatant
    idea: Idea
    on: dict[int, int]
    pool: int
    luck: int
    on_spell: int = 0

    def _find_one(self, luck_floor: int, taker: int | None) -> bool:
        """Take 1 AP: from Luck, the pool, or a foe who can spare it. A guard is never weakened for a better one."""
        if self.luck > luck_floor:
            self.luck -= 1
            return True
        if self.pool:
            self.pool -= 1
            return True
        giver = max(self.on, key=self._spare)
        needed = 0 if taker is None else self.on[taker] + 1
        if self._spare(giver) <= needed:
            return False
        self.on[giver] -= 1
        return True

    def _spare(self, foe: int) -> int:
        if foe == self.idea.target:
            return self.on[foe] - self.idea.press
        if self.on[foe] and foe not in self.idea.watch:
            return self.who.ap
        return self.on[foe]

    def shift(self, luck_shifts: int) -> None:
        """Shift AP onto the target, then the spell, then whichever of the watched has least."""
        who = self.who
        idea = self.idea
        luck_floor = max(0, self.luck - luck_shifts)
        spell_cap = who.spell.cap if who.spell and idea.hp else 0
        shifts = who.shifts
        while shifts and self.on[idea.target] < idea.press and self._find_one(luck_floor, None):
            self.on[idea.target] += 1
            shifts -= 1
        while shifts and self.on_spell < spell_cap and self._find_one(luck_floor, None):
            self.on_spell += 1
            shifts -= 1
        while shifts and idea.watch:
            foe = min(idea.watch, key=self.on.__getitem__)
            if self.on[foe] >= who.cap or not self._find_one(luck_floor, foe):
                break
            self.on[foe] += 1
            shifts -= 1
        freed = min(shifts, self.luck - luck_floor)
        self.luck -= freed
        self.pool += freed


def take_stance(field: Field, who: Combatant, on: dict[int, int], idea: Idea) -> Stance:
    """Make an idea's shifts from `on`, the board with every foe on it. AP on anything else count as free."""
    on_spell = who.spell.ap if who.spell and idea.hp else 0
    pool = max(0, who.ap - who.luck - on_spell - sum(on.values()))
    stance = Stance(who, idea, dict(on), pool, who.luck, on_spell)
    stance.shift(field.luck_shifts)
    return stance


class _Body:
    """A fighter in the course of the round."""

    __slots__ = ("allowance", "ap", "hp", "luck", "on", "pool", "stance", "who")

    def __init__(self, stance: Stance) -> None:
        self.stance = stance
        self.who = stance.who
        self.hp = stance.who.hp
        self.ap = stance.who.ap
        self.on = stance.on.copy()
        self.pool = stance.pool
        self.luck = stance.luck
        self.allowance = stance.idea.luck

    def give_up(self, ap: int, but: int | None = None) -> None:
        on = self.on
        self.pool -= ap
        if self.pool >= 0:
            return
        givers = [foe for foe in on if foe != but]
        while self.pool < 0 and givers and on[giver := max(givers, key=on.__getitem__)]:
            on[giver] -= 1
            self.pool += 1
        self.pool = 0

    def try_luck(self, needed: int, counted: int, foe: int, blind: bool) -> int:
        """Move luck as `allowances.turn` does, and give the AP moved."""
        moved = min(self.allowance, self.ap - self.luck - counted)
        if moved <= 0:
            return 0
        if blind:
            self.allowance = 0
        elif needed <= moved:
            moved = needed
            self.allowance -= needed
        else:
            return 0
        self.luck += moved
        self.give_up(moved, but=foe)
        return moved

    def wound(self, damage: int, wounds_an_injury: int) -> None:
        wounds = self.who.max_hp - self.hp
        self.hp -= damage
        if wounds_an_injury and self.hp > 0:
            injury = (-wounds // wounds_an_injury) - (-(wounds + damage) // wounds_an_injury)
            self.ap -= injury
            self.give_up(injury)

    def worth(self) -> float:
        if self.hp <= 0:
            return 0
        usable = self.ap - self.luck
        return STANDING + HEALTH * self.hp / self.who.max_hp + ATTENTION * usable / (self.who.ap or 1)


def _strike(field: Field, attacker: _Body, victim: _Body) -> None:
    who = attacker.who
    foe = victim.who
    range_number = who.reaches.get(foe.id)
    counted = min(attacker.on[foe.id], who.cap)
    if range_number is None or not counted:
        return
    guarding = min(victim.on[who.id], foe.cap)
    bare_blow = who.skill + counted
    bare_guard = foe.skill + guarding if guarding else 0
    blow = bare_blow
    guard = bare_guard
    blind = field.luck == "blind"
    while True:
        least = max(guard + 1, range_number)
        if blow < least:
            blow = bare_blow + attacker.try_luck(least - bare_blow, counted, foe.id, blind)
            if blow < least:
                return
        answer = victim.try_luck(blow - bare_guard, guarding, who.id, blind) if guarding else 0
        if not answer:
            break
        guard = bare_guard + answer
    armour = foe.armour + foe.shield if guarding else foe.armour
    damage = who.weapon + blow - max(guard, range_number) - armour
    if damage > 0:
        victim.wound(damage * who.hits, field.wounds_an_injury)
    if not guarding and victim.hp > 0:
        victim.give_up(STARTLE)
        victim.on[who.id] = STARTLE


def _cast(field: Field, caster: _Body, victim: _Body) -> None:
    stance = caster.stance
    hp = stance.idea.hp
    spell = caster.who.spell
    if not spell or not stance.on_spell or not caster.on[victim.who.id]:
        return
    if hp >= caster.hp or hp > spell.level + stance.on_spell:
        return
    caster.hp -= hp
    caster.pool += stance.on_spell
    victim.wound(max(0, hp + stance.on_spell - victim.on[caster.who.id]), field.wounds_an_injury)


def _initiative(stance: Stance) -> tuple[int, int, bool]:
    who = stance.who
    return stance.on[stance.idea.target] + who.skill, who.skill, not who.npc


def imagine(field: Field, ours: list[Stance], theirs: list[Stance]) -> tuple[float, float]:
    """What each side would be worth after the round."""
    stances = sorted(ours + theirs, key=_initiative, reverse=True)
    bodies = {stance.who.id: _Body(stance) for stance in stances}
    for body in bodies.values():
        if body.hp <= 0:
            continue
        victim = bodies[body.stance.idea.target]
        if victim.hp <= 0:
            standing = [foe for foe in body.on if bodies[foe].hp > 0]
            if not standing:
                continue
            victim = bodies[max(standing, key=body.on.__getitem__)]
        if body.stance.idea.hp:
            _cast(field, body, victim)
        else:
            _strike(field, body, victim)
    return sum(bodies[who.id].worth() for who in field.ours), sum(bodies[who.id].worth() for who in field.theirs)
