"""Escalation's part of the tracker."""

from bot.escalation.fight_wording import boxes
from bot.escalation.signatures import EscalationViews
from bot.ui import bold, chits, die
from rules.campaign.views import FigureView, status_view
from rules.escalation.dice import USUAL_POSITION, Die
from rules.escalation.fights.views import harm_view
from rules.escalation.views import dice_view, hero_view


def _advice(which: Die, face: int) -> str:
    return f"💡 At {face}, a Daring roll on {which.title()} cannot fail. De-escalate when that side holds back."


def head(views: EscalationViews) -> list[str]:
    table = views.get(dice_view)
    lines = [
        f"Escalation **{die(table.dice['escalation'])}** · Trouble **{die(table.dice['trouble'])}**",
        f"Trouble Points {chits(table.trouble_points)}",
    ]
    if table.scene:
        lines.insert(0, f"🎬 {bold(table.scene)}")
    if views.get(status_view).gm_leads:
        lines += [_advice(which, table.dice[which]) for which in table.stuck]
    return lines


def notes(views: EscalationViews, who: FigureView) -> list[str]:
    """What follows a character's name on the tracker: a hero's points, any harm track, and any unusual position."""
    hero = views.get(hero_view, who.id)
    shown = []
    if not who.npc:
        shown.append(chits(hero.points))
    if track := views.get(harm_view, who.id):
        shown.append(boxes(track.left, track.boxes))
    if hero.position != USUAL_POSITION:
        shown.append(hero.position.title())
    return shown
