"""What a total is worth in an adventure, where a Cost or an And does only what the pack has written for it."""

from rules.core.saved.pack import PackTest
from rules.escalation import chart
from rules.escalation.state import EscalationViewer
from rules.packs.playing import scenes


def idle_bands(viewer: EscalationViewer) -> list[chart.RollBand] | None:
    """The bands that would come to no more or less than a success. None where a GM can name any And or Cost."""
    running = viewer.state.story.running
    if viewer.gm.improvises or running is None:
        return None
    test = scenes.running_beat(viewer)
    if not isinstance(test, PackTest):
        return None
    rolled = set(running.grades.values())
    idle: list[chart.RollBand] = []
    if test.cost is None or rolled & {"success", "style"}:
        idle.append("cost")
    if test.style is None or "style" in rolled:
        idle.append("style")
    return idle


def wasted_points(viewer: EscalationViewer, free: int, points: int) -> int:
    """How many of the points that are added to a total of `free` would change nothing in the story."""
    idle = idle_bands(viewer)
    if idle is None or chart.band(free + points) == "fail":
        return 0

    def worth(spent: int) -> chart.RollBand:
        band = chart.band(free + spent)
        return "success" if band in idle else band

    return points - next(fewer for fewer in range(points + 1) if worth(fewer) == worth(points))
