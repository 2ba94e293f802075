"""A pack's deeds, tests and fights, in brief, for the GM."""

from bot.ui import escape
from rules.core.saved.pack import Grade, Outcome
from rules.packs.playing.prep_views import PreparedBeat

GRADES: dict[Grade, str] = {"success": "Success", "failure": "Failure", "cost": "At a cost", "style": "With style"}
NOT_YET = "its conditions are not met"


def summary(seen: PreparedBeat) -> str:
    """A beat's state and terms in one line of plain text, for a menu."""
    said = []
    if seen.played:
        said.append("played")
    elif not seen.allowed:
        said.append(NOT_YET)
    if seen.taker:
        said.append(f"for {seen.taker}")
    return " · ".join(said + seen.beat.terms())


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {change:+}" for name, change in value.items())
    if isinstance(value, list):
        return ", ".join(value)
    return str(value)


def outcome_lines(heading: str, outcome: Outcome) -> list[str]:
    """An outcome's text, and under it its effects, by the pack's own keys."""
    effects = outcome.model_dump(exclude_defaults=True, exclude={"text"})
    lines = [f"**{heading}:** {escape(outcome.text or '')}"]
    if effects:
        lines.append("-# " + escape(" · ".join(f"{key}: {_plain(value)}" for key, value in effects.items())))
    return lines
