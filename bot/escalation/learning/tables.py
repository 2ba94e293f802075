"""The tables that topics quote, drawn from the rules' own data so that the two cannot disagree."""

from bot.escalation import wording
from bot.table.learning.grids import grid, spans
from rules.escalation import chart


def tables() -> dict[str, str]:
    floors = [(lowest, wording.BANDS[band].name) for lowest, band in chart.BANDS]
    return {"outcomes": grid(spans(floors, below=wording.BANDS["fail"].name))}
