"""Cunning foes: they guess at the other side's plans, imagine the round, and keep the ideas that come off best."""

from dataclasses import replace

from rules.core.play.move import Chance, any_of
from rules.delta.foes import morale, simple
from rules.delta.foes.chance import likely, shuffled
from rules.delta.foes.field import Combatant, Field, Order
from rules.delta.foes.guessing import guess
from rules.delta.foes.imagining import Idea, Stance, imagine, take_stance
from rules.delta.model.keys import LUCK, character_key, spell_key
from rules.delta.model.settings import Luck

GUESSES = 5
FEWEST_IDEAS = 4
MOST_IDEAS = 32
EFFORT = 288
"""Ideas, times the pairs of foes: the larger the fight, the fewer ideas are tried."""
PRESSES: dict[Luck, tuple[int, ...]] = {
    "blind": (-1, -1, 0, 0, 1, 2),
    "open": (0, 1, 1, 2, 2, 3),
    "off": (-1, -1, 0, 0, 1, 2),
}
"""AP on the target, beyond those that count. Without open luck to mend a guard, it often pays to keep one back."""
GANGS_UP = 60
CASTS = 60
"""Percentages of the ideas."""
ALLOWANCES: dict[Luck, tuple[int, ...]] = {
    "blind": (0, 2, 2, 2, 3, 4, 6),
    "open": (0, 1, 3, 6, 6, 10, 10),
    "off": (0,),
}
IMPATIENCE = 0.5
"""How much more a foe's loss counts than their own, for each round in which nobody has been hurt."""


def orders(field: Field, chance: Chance) -> list[Order]:
    if morale.is_beaten(field) or morale.is_hopeless(field):
        return morale.giving_up(field)
    if not field.attention:
        return simple.ganging_up(field, luck=0)
    return [as_order(field, stance) for stance in _best_stances(field, chance)]


def _best_stances(field: Field, chance: Chance) -> list[Stance]:
    """The best of some ideas: half are for the whole side, and the rest each vary one fighter in the best so far."""
    guesses = [guess(field, chance) for _ in range(GUESSES)]
    pairs = len(field.ours) * len(field.theirs)
    ideas = min(MOST_IDEAS, max(FEWEST_IDEAS, EFFORT // pairs))
    best: list[Stance] = []
    best_promise = float("-inf")
    for tried in range(ideas):
        stances = _for_all(field, chance) if tried < ideas / 2 else _varied(field, best, chance)
        promise = _promise(field, stances, guesses)
        if promise > best_promise:
            best = stances
            best_promise = promise
    return best


def _promise(field: Field, stances: list[Stance], guesses: list[list[Stance]]) -> float:
    eagerness = 1 + IMPATIENCE * field.quiet_rounds
    outcomes = (imagine(field, stances, theirs) for theirs in guesses)
    return sum(ours - eagerness * theirs for ours, theirs in outcomes)


def _for_all(field: Field, chance: Chance) -> list[Stance]:
    """An idea for the whole side: gang up on one foe, or each go for whoever is watching them least."""
    marks = shuffled(chance, field.theirs)
    ganging_up = likely(chance, GANGS_UP)
    press = any_of(chance, PRESSES[field.luck])
    luck = any_of(chance, ALLOWANCES[field.luck])
    casting = likely(chance, CASTS)
    stances = []
    for who in field.ours:
        mark = marks[0]
        if not ganging_up:
            mark = _least_watchful(who, marks)
            marks = [*(foe for foe in marks if foe is not mark), mark]
        idea = Idea(mark.id, max(1, who.cap + press), luck, threats(field, who))
        if casting:
            idea = _as_spell(who, idea, chance)
        stances.append(take_stance(field, who, who.on, idea))
    return stances


def _varied(field: Field, stances: list[Stance], chance: Chance) -> list[Stance]:
    changed = any_of(chance, stances)
    who = changed.who
    idea = changed.idea
    match any_of(chance, ("luck", "luck", "target", "press", "watch")):
        case "luck":
            idea = idea._replace(luck=any_of(chance, ALLOWANCES[field.luck]))
        case "target":
            idea = idea._replace(target=any_of(chance, field.theirs).id)
        case "press":
            idea = _as_spell(who, idea._replace(press=chance(1, who.cap + 3)), chance)
        case _:
            idea = idea._replace(watch=threats(field, who)[: chance(1, len(field.theirs))])
    return [take_stance(field, who, who.on, idea) if each is changed else each for each in stances]


def _least_watchful(who: Combatant, foes: list[Combatant]) -> Combatant:
    return min(foes, key=lambda foe: foe.on.get(who.id, foe.cap - 1))


def threats(field: Field, who: Combatant) -> tuple[int, ...]:
    """The ids of a fighter's foes: first whoever is after them, and then the most dangerous."""
    ranked = sorted(field.theirs, key=lambda foe: (who.id not in (foe.struck, foe.aim), -foe.skill - foe.weapon))
    return tuple(foe.id for foe in ranked)


def _as_spell(who: Combatant, idea: Idea, chance: Chance) -> Idea:
    """An idea made into a spell, for someone who has one and can pay for it."""
    if who.spell is None or who.hp < 2:
        return idea
    most = min(who.hp - 1, who.spell.level + who.spell.cap)
    return idea._replace(hp=min(chance(1, most), chance(1, most)), press=min(idea.press, chance(1, who.cap + 1)))


def as_order(field: Field, stance: Stance) -> Order:
    who = stance.who
    idea = stance.idea
    wants = {character_key(foe): ap for foe, ap in stance.on.items()} | {LUCK: stance.luck}
    if who.spell and idea.hp and stance.on_spell:
        wants[spell_key(who.spell.name)] = stance.on_spell
        hp = min(idea.hp, who.spell.level + stance.on_spell)
        return Order(who.id, "cast", idea.target, idea.luck, wants, who.spell.name, hp)
    foe = next(foe for foe in field.theirs if foe.id == idea.target)
    return replace(simple.engage(field, who, foe), luck=idea.luck, wants=wants)
