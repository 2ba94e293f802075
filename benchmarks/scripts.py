"""Fixed ways to fight, for the tournament."""

from rules.core.play.move import Chance
from rules.delta.foes.cunning import as_order
from rules.delta.foes.field import Field, Order, Tactics
from rules.delta.foes.imagining import Idea, take_stance
from rules.delta.model.keys import LUCK, character_key


def first_release(field: Field, chance: Chance) -> list[Order]:
    """What it proposed: spread over the foes, then the same again, with full AP on the target and nobody else."""
    orders = []
    for turn, who in enumerate(field.ours):
        in_turn = field.theirs[turn % len(field.theirs)].id
        target = who.struck if who.struck is not None and who.struck in who.on else in_turn
        wants = {character_key(target): max(who.cap, who.on[target]), LUCK: 0}
        orders.append(Order(who.id, "attack", target, wants=wants))
    return orders


def ganging(field: Field, chance: Chance) -> list[Order]:
    """All attack the first foe, watch the rest and allow 4 luck."""
    return [Order(who.id, "attack", field.theirs[0].id, luck=4) for who in field.ours]


def striking_first(extra: int, luck: int) -> Tactics:
    """All attack the weakest foe, with `extra` AP for the initiative, and watch the rest. Casters pay 2 HP a spell."""

    def tactics(field: Field, chance: Chance) -> list[Order]:
        weakest = min(field.theirs, key=lambda foe: foe.hp)
        orders = []
        for who in field.ours:
            idea = Idea(weakest.id, who.cap + extra, luck, watch=tuple(who.on))
            if who.spell:
                idea = idea._replace(press=1, hp=min(2, who.hp - 1))
            orders.append(as_order(field, take_stance(field, who, who.on, idea)))
        return orders

    return tactics


best = striking_first(extra=1, luck=3)
"""It did best of those tried, with 0 to 2 extra AP and 1 to 10 luck."""
