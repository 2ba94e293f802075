"""A hero's sheet: as it is shown, and as it is typed in a form."""

from bot.escalation.signatures import EscalationViews
from bot.ui import chits, escape, signed
from bot.ui.fields import SheetFields, optional, text_field
from rules.campaign.views import FigureView
from rules.escalation.fights.views import harm_view
from rules.escalation.stats import STATS_TEXT_LIMIT, write_stats
from rules.escalation.views import hero_view, stat_points_view, stats_view

STATS_PER_LINE = 3

_EXAMPLE_VALUES = (2, 1, -1)


def lines(views: EscalationViews, who: FigureView) -> list[str]:
    hero = views.get(hero_view, who.id)
    known = hero.stats or {}
    stats = [f"{escape(name)} **{signed(value)}**" for name, value in known.items()]
    shown = [" · ".join(stats[at : at + STATS_PER_LINE]) for at in range(0, len(stats), STATS_PER_LINE)]
    shown.append(f"Position: {hero.position.title()}")
    if not who.npc:
        shown.append(f"Hero Points {chits(hero.points)}")
    if track := views.get(harm_view, who.id):
        shown.append(f"Harm boxes {chits(track.left, track.boxes)}")
    return shown


def fields(views: EscalationViews, npc: bool, value: str) -> SheetFields:
    example = write_stats(dict(zip(views.get(stats_view), _EXAMPLE_VALUES, strict=False)))
    hint = f"Such as: {example}. The rest are 0."
    label = "Stats, from -1 to +3"
    most = views.get(stat_points_view)
    if most is not None and not npc:
        label += f", up to {most} in all"
    stats = optional(text_field(label, hint, value, limit=STATS_TEXT_LIMIT))
    return SheetFields(stats=stats, skills=None)


def as_typed(views: EscalationViews, who: FigureView) -> str:
    return write_stats(views.get(hero_view, who.id).stats or {})
