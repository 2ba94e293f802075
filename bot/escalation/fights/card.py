"""A round's card: how the sides stand, who has yet to act, and what each hero would get by going next."""

from bot.escalation.fight_wording import boxes
from bot.escalation.fights.gm import play_the_npcs
from bot.escalation.rolls import outcomes
from bot.escalation.rolls.turns import TURN_STEPS
from bot.escalation.signatures import EscalationViews
from bot.escalation.wording import both_dice
from bot.games.presenter import CardLook
from bot.ui import Step, bold, count
from rules.campaign.views import CardView
from rules.core.saved.events import events_of
from rules.escalation.dice import USUAL_POSITION
from rules.escalation.fight_events import OppositionIsUp, RoundBegan
from rules.escalation.fights.views import SkirmisherView, skirmish_view
from rules.escalation.views import dice_view

MOST_NAMED = 12
"""Fighters of one side."""


def is_round(card: CardView) -> bool:
    return card.told[0].type is RoundBegan


def _answers(card: CardView) -> list[Step]:
    """A turn's buttons, and once the NPCs are up, one that takes all of their turns."""
    if events_of(card.told, OppositionIsUp):
        return [*TURN_STEPS, Step("GM: let the bot roll", play_the_npcs.route(card.id))]
    return TURN_STEPS


def look(card: CardView) -> CardLook:
    assert isinstance(card.opening, RoundBegan)
    return CardLook(
        title=f"⚔️ Round {card.opening.number}",
        answers=_answers(card),
        how_to_answer="Press **Roll** to see what you would deal and take, or **Hold back**.",
        at_deadline="The round goes on",
        awaited="" if card.awaited else "a hero's player to come back",
    )


def _fighter(who: SkirmisherView) -> str:
    notes = []
    if who.track.left and who.position != USUAL_POSITION:
        notes.append(who.position.title())
    if who.turns > 1:
        notes.append(count(who.turns, "roll"))
    return ", ".join([f"{bold(who.name)} {boxes(who.track.left, who.track.boxes)}", *notes])


def _side(fighters: list[SkirmisherView]) -> str:
    """One side in a line, with the fallen last."""
    shown = sorted(fighters, key=lambda who: not who.track.left)
    parts = [_fighter(who) for who in shown[:MOST_NAMED]]
    if len(shown) > MOST_NAMED:
        parts.append(f"{len(shown) - MOST_NAMED} more")
    return " · ".join(parts)


def standing(views: EscalationViews) -> list[str]:
    fight = views.get(skirmish_view)
    if fight is None:
        return []
    return [
        both_dice(views.get(dice_view).dice),
        _side([who for who in fight.fighters if who.team == "foes"]),
        _side([who for who in fight.fighters if who.team == "party"]),
        *outcomes.going_next(fight.prospects),
    ]
