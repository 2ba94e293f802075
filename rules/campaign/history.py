"""The log and the recap, as a viewer may know them."""

from collections import Counter
from dataclasses import dataclass

from rules.campaign.archive import Entry
from rules.core.events import Event
from rules.core.move import AnyViewer

TURNING_POINTS = 8
_HOUSEKEEPING = {"sealed", "undone", "began", "setting", "exported", "gm_added", "gm_removed", "gm_transferred"}
_RESULTS = ("rolled", "checked", "contested", "attacked")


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


def _subject(index: int, event: Event) -> object:
    """Luck tells a result again, and only the last telling stands."""
    if event.kind == "checked":
        return event.card, event.facts["who"]["text"]
    return (event.card,) if event.kind == "contested" else index


def _spending(event: Event) -> list[tuple[str, int]]:
    facts = event.facts
    if event.kind == "rolled":
        return [("GM" if facts["opposition"] else facts["who"]["text"], facts["points"])]
    sides = [("who", "score"), ("opponent" if event.kind == "contested" else "target", "against")]
    return [(facts[name]["text"], facts[score]["luck"]) for name, score in sides if score in facts]


def _spent(entries: list[Entry]) -> Counter[str]:
    """A call on luck tells its result again, where only the caller's luck is new."""
    spent: Counter[str] = Counter()
    for entry in entries:
        callers = [event.facts["who"]["text"] for event in entry.events if event.kind == "lucky"]
        for name, amount in (each for event in entry.events if event.kind in _RESULTS for each in _spending(event)):
            spent[name] += amount if name in callers or not callers else 0
    return +spent


def recap_view(viewer: AnyViewer, session: int, entries: list[Entry]) -> Recap:
    """It is made to be shared, so it holds only what the whole table knows, and nothing that was undone."""
    public = [
        entry.model_copy(update={"events": [e for e in entry.events if e.public and e.kind not in _HOUSEKEEPING]})
        for entry in entries
        if not entry.undone
    ]
    events = [event for entry in public for event in entry.events]
    dice: dict[str, list[int]] = {}
    for facts in (event.facts for event in events):
        for die, face in facts.get("dice", {}).items():
            dice.setdefault(die, [1]).append(face)
    standing = {_subject(i, event): i for i, event in enumerate(events)}.values()
    ranked = sorted((i for i in sorted(standing) if _drama(events[i])), key=lambda i: -_drama(events[i]))
    return Recap(
        title=viewer.state.title.text,
        session=session,
        entries=[entry for entry in public if entry.events],
        tests=sum(event.kind in _RESULTS for event in events) - sum(event.kind == "lucky" for event in events),
        turning_points=[events[i] for i in sorted(ranked[:TURNING_POINTS])],
        spent=_spent(public).most_common(),
        dice=dice,
    )
