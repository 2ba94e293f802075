"""What a game says of its recap's chart."""

from dataclasses import dataclass, field

from bot.ui import minus
from bot.ui.canvas import Ink, Shape
from rules.campaign.recap.course import Series


@dataclass(frozen=True)
class MarkLook:
    """How one kind of mark is drawn. Each has its own shape, for those who cannot tell the colours apart."""

    label: str
    shape: Shape
    ink: Ink


@dataclass(frozen=True)
class ChartLook:
    title: str = "The session"
    summary: str = "peak {peak}, last {last}"
    """Of one line, from any of `peak`, `last` and `most`."""
    floor: int = 0
    """The foot of the scale."""
    marks: dict[str, MarkLook] = field(default_factory=dict)
    """By `Mark.kind`."""

    def summed_up(self, line: Series) -> str:
        return self.summary.format(peak=line.peak, last=minus(line.last.value), most=line.last.most)
