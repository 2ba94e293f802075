"""The log and the recap, as a viewer may know them."""

from collections import Counter
from dataclasses import dataclass

from rules.campaign.archive import Entry
from rules.core.events import Event
from rules.core.move import AnyViewer

TURNING_POINTS = 8


@dataclass(frozen=True)
class Recap:
    title: str
    session: int
    entries: list[Entry]
    tests: int
    turning_points: list[Event]
    spent: list[tuple[str, int]]
    """Hero and Trouble Points, or AP of luck, by name."""
    dice: dict[str, list[int]]


def log_view(viewer: AnyViewer, entries: list[Entry]) -> list[Entry]:
    """Audiences are resolved now, so a former GM reads no more of the GM's lines."""
    heard = [entry.model_copy(update={"events": [e for e in entry.events if viewer.hears(e)]}) for entry in entries]
    return [entry for entry in heard if entry.events]


def _drama(event: Event) -> int:
    band = event.facts.get("band")
    if event.kind in ("fell", "won", "appeared"):
        return 3
    if band in ("style", "outstanding", "wrong", "fail", "utter", "good"):
        return 2 + bool(event.facts.get("points"))
    return int(band is not None or event.kind in ("cast", "scene_started"))


def recap_view(viewer: AnyViewer, session: int, entries: list[Entry]) -> Recap:
    """It is made to be shared, so it holds only what the whole table knows, and nothing that was undone."""
    public = [
        entry.model_copy(
            update={"events": [e for e in entry.events if e.public and e.kind not in ("sealed", "undone")]}
        )
        for entry in entries
        if not entry.undone
    ]
    events = [event for entry in public for event in entry.events]
    spent: Counter[str] = Counter()
    dice: dict[str, list[int]] = {}
    for facts in (event.facts for event in events):
        name = "GM" if facts.get("opposition") else (facts.get("who") or {}).get("text", "")
        spent[name] += (
            facts["points"] if "face" in facts and "points" in facts else facts.get("score", {}).get("luck", 0)
        )
        if luck := facts.get("against", {}).get("luck"):
            spent[(facts.get("target") or facts["opponent"])["text"]] += luck
        for die, face in facts.get("dice", {}).items():
            dice.setdefault(die, [1]).append(face)
    ranked = sorted((i for i, event in enumerate(events) if _drama(event)), key=lambda i: -_drama(events[i]))
    return Recap(
        title=viewer.state.title.text,
        session=session,
        entries=[entry for entry in public if entry.events],
        tests=sum(event.kind in ("rolled", "checked", "contested", "attacked") for event in events),
        turning_points=[events[i] for i in sorted(ranked[:TURNING_POINTS])],
        spent=(+spent).most_common(),
        dice=dice,
    )
