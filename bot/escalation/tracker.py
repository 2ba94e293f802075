"""Escalation's part of the tracker."""

from bot.escalation.calls import EscalationViews
from bot.ui import chits, die
from rules.campaign.views import FigureView
from rules.escalation.dice import USUAL_POSITION
from rules.escalation.views import dice_view, hero_view

CANNOT_FAIL = 5
"""From this face up, even the lowest stat succeeds at a cost."""


def head(views: EscalationViews) -> list[str]:
    table = views.get(dice_view)
    lines = [
        f"Escalation **{die(table.dice['escalation'])}** · Trouble **{die(table.dice['trouble'])}**",
        f"Trouble Points {chits(table.trouble_points)}",
    ]
    for which, face in table.dice.items():
        if face >= CANNOT_FAIL:
            name = which.title()
            lines.append(f"💡 At {face}, a Daring roll on {name} cannot fail. De-escalate when that side holds back.")
    return lines


def notes(views: EscalationViews, who: FigureView) -> list[str]:
    """What follows a character's name."""
    hero = views.get(hero_view, who.id)
    shown = []
    if not who.npc:
        shown.append(chits(hero.points))
    if hero.position != USUAL_POSITION:
        shown.append(hero.position.title())
    return shown
