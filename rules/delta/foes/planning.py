"""Turning the bot's orders into plans, by the moves that anyone plans with."""

from rules.core.saved.settings import Foes
from rules.delta.fights import fighting, plans
from rules.delta.foes import cunning, simple
from rules.delta.foes.chance import of_the_table
from rules.delta.foes.field import Field, Order, survey
from rules.delta.model.keys import character_key
from rules.delta.state import Character, DeltaMove


def orders(move: DeltaMove, field: Field, tactics: Foes) -> list[Order]:
    """A side's orders by these tactics. The same field gets the same orders, however often a round is undone."""
    if not field.ours or not field.theirs:
        return [Order(who.id, "hold") for who in field.ours]
    if tactics == "simple":
        return simple.orders(field, move.chance)  # They draw nothing from it.
    return cunning.orders(field, of_the_table(move, repr(field)))


def draft(move: DeltaMove, order: Order) -> None:
    target = None if order.target is None else character_key(order.target)
    if order.spell:
        plans.choose_spell(move, order.spell, order.hp, "harm", target, character=order.who, wants=order.wants)
    else:
        plans.choose(move, order.action, target, character=order.who, wants=order.wants)
    if move.state.settings.has_luck:
        plans.allow_luck(move, order.luck, order.who)


def _without_an_action(move: DeltaMove) -> list[Character]:
    """The NPCs in view with no action. The hidden are left to the GM, since to act would give them away."""
    npcs = [(who, fighter) for who, fighter in fighting.standing(move.state) if who.npc and not who.hidden]
    return [who for who, fighter in npcs if fighter.plan is None or fighter.plan.undecided]


def plan_npcs(move: DeltaMove, tactics: Foes) -> None:
    """Draft plans for the NPCs in view, from the GM's seat. Whatever the GM has drafted stands."""
    waiting = _without_an_action(move)
    ids = {who.id for who in waiting}
    for team in sorted({who.fighter.team for who in waiting if who.fighter}):
        for order in orders(move, survey(move, team), tactics):
            if order.who in ids:
                draft(move, order)
