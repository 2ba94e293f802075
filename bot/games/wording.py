"""What can happen at any game's table, in words."""

from typing import assert_never

from bot.games import story_wording
from bot.ui import bold, escape, joined, named, signed, typed
from bot.ui.cutting import lines_of
from bot.ui.prose import gist, quoted
from bot.ui.text import QUOTE, dated
from rules.campaign.views import NoteView
from rules.core.saved import table_events as events
from rules.core.saved.seats import NO_GM
from rules.core.saved.settings import show_duration
from rules.core.saved.state import NOTE_LIMIT
from rules.core.saved.story_events import StoryEvent
from rules.core.saved.table_events import CastEvent, GameEvent, SeatEvent

MOST_CHANGES = 30


def _length(seconds: int) -> str:
    """A length of time, as in "26 hours and 5 minutes"."""
    odd = seconds % 3600
    return joined([show_duration(part) for part in (seconds - odd, odd) if part])


def words(event: GameEvent | SeatEvent | CastEvent | StoryEvent) -> str:
    if isinstance(event, StoryEvent):
        return story_wording.words(event)
    if isinstance(event, GameEvent):
        return _game(event)
    if isinstance(event, SeatEvent):
        return _seats(event)
    return _cast(event)


def undone(event: events.Undone, taken_back: list[str]) -> str:
    lines = [f"↩️ {typed(event.seat)} takes back the last move."]
    if taken_back:
        lines = [f"↩️ {typed(event.seat)} takes back the last move:", *_quoted(taken_back)]
    if standing := [_seats(record.event) for record in event.standing if isinstance(record.event, SeatEvent)]:
        lines += ["Undo never changes seats, so this stands:", *_quoted(standing)]
    return "\n".join(lines)


def _quoted(texts: list[str]) -> list[str]:
    """The first line of each text, marked as cited unless it is prose, which has a block of its own."""
    firsts = [lines_of(text)[0] for text in texts]
    return [line if line.startswith(QUOTE) else f"↳ {line}" for line in firsts]


def _game(event: GameEvent) -> str:
    match event:
        case events.Began(imported=True):
            return f"📖 {typed(event.seat)} brings {named(event.title)} here from a file. Everyone keeps their seat."
        case events.Began():
            return f"📖 {named(event.title)} begins, run by {typed(event.seat)}. Press **Join** to play."
        case events.Ended():
            return f"📕 {named(event.title)} has ended. It is kept as it stands, and can be resumed."
        case events.Resumed():
            return f"📖 {named(event.title)} is taken up again."
        case events.SessionStarted():
            return f"▶️ **Session {event.number}** begins."
        case events.SessionEnded():
            return f"⏹️ **Session {event.number}** is over."
        case events.SettingChanged():
            return f"⚙️ The setting {bold(event.name)} is now {named(event.value)}."
        case events.Extended():
            return f"⏰ The table is given {_length(event.seconds)} more."
        case events.Exported():
            return f"📦 {typed(event.seat)} exports the whole game. The file shows what is behind every screen."
        case events.Erased(no_gm=True):
            return f"🧹 Someone had their data erased from this game. Undo cannot reach back past this point.\n{NO_GM}"
        case events.Erased():
            return "🧹 Someone had their data erased from this game. Undo cannot reach back past this point."
        case events.PartPrepared(removed=True):
            return f"✏️ {named(event.name)} is taken out of the pack."
        case events.PartPrepared():
            return f"✏️ {named(event.name)} is prepared."
        case events.Rewound():
            return "↩️ The undo also took back your own private moves since then. Check your attention, bid or plan."
        case _:
            assert_never(event)


def _seats(event: SeatEvent) -> str:
    seat = typed(event.seat)
    match event:
        case events.GMAdded(by_manager=True):
            return f"{seat} is now a GM, by a server manager's decision."
        case events.GMAdded():
            return f"{seat} is now a GM."
        case events.GMRemoved():
            return f"{seat} is no longer a GM."
        case events.GMTransferred(by_manager=True):
            return f"{seat} takes over as GM, by a server manager's decision."
        case events.GMTransferred():
            return f"{seat} takes over as GM."
        case events.Left():
            return f"{seat} leaves the table. Their characters are kept."
        case events.Unseated():
            return f"{seat} is removed from the table. Their characters are kept."
        case events.MarkedAway(marked_by=None):
            return f"🏝️ {seat} has missed two deadlines, so the table does not wait for them until their next move."
        case events.WentAway():
            if event.until is None:
                return f"🏝️ {seat} is away until their next move. The table does not wait for them."
            return f"🏝️ {seat} is away until {dated(event.until)}, and the table does not wait for them."
        case events.Returned(names=[]):
            return f"👋 {seat} is back."
        case events.Returned():
            return f"👋 {seat} is back, with {named(event.names)}."
        case events.Switched():
            return f"{seat} now plays {named(event.who)}."
        case events.ActedFor():
            return f"🎭 {seat} acts for {named(event.who)}."
        case _:
            assert_never(event)


def _cast(event: CastEvent) -> str:
    match event:
        case events.Joined():
            return f"👋 {named(event.who)} joins the story, played by {typed(event.seat)}."
        case events.Renamed():
            return f"{named(event.before)} is now called {named(event.who)}."
        case events.Edited():
            return _edited(event)
        case events.ChangeAsked():
            return f"✏️ {typed(event.seat)} asks the GM to change {named(event.who)}: {changes(event.changes)}."
        case events.Removed(names=[_]):
            return f"{named(event.names)} leaves the story."
        case events.Removed():
            return f"{named(event.names)} leave the story."
        case events.NPCsAdded():
            return _npcs_added(event)
        case events.Appeared():
            return f"❗ {named(event.who)} appears on the scene."
        case events.Noted():
            return _noted(event)
        case events.NotePassed():
            return f"✉️ The GM passes a note to {named(event.names)}. It waits behind **For you**."
        case events.Told():
            return f"✉️ The GM, to {named(event.who)} alone:\n{quoted(event.text.text)}"
        case events.Whispered():
            return f"✉️ {named(event.who)}, to the GM alone:\n{quoted(event.text.text)}"
        case events.Offered():
            return _offered(event)
        case events.Accepted():
            return f"{typed(event.seat)} accepts the character as it is."
        case events.Declined():
            return f"{typed(event.seat)} declines what {typed(event.asker)} asked for. Nothing changes."
        case _:
            assert_never(event)


def _noted(event: events.Noted) -> str:
    who = named(event.who)
    if event.cleared and event.secret:
        return f"📝 A note on {who} is cleared: {gist(event.cleared.text, NOTE_LIMIT)}"
    if event.cleared:
        return f"📝 A note on {who} is cleared: {typed(event.cleared)}"
    if event.text is None:
        return f"📝 The note on {who} is cleared."
    if event.secret:
        return f"📝 {who}, for the GM alone:\n{quoted(event.text.text)}"
    return f"📝 {who}: {typed(event.text)}"


def note(shown: NoteView) -> str:
    """A note, to follow a name in a list. Of a long secret one, the start."""
    if shown.secret:
        return f"🤫 {gist(shown.text, NOTE_LIMIT)}"
    return f"*{escape(shown.text)}*"


def whole_note(shown: NoteView) -> str:
    if shown.secret:
        return quoted(shown.text, "🤫")
    return f"📝 {note(shown)}"


def _npcs_added(event: events.NPCsAdded) -> str:
    names = named(event.names)
    alone = len(event.names) == 1
    if event.hidden and alone:
        return f"{names} waits unseen. Players know nothing until it acts or is revealed."
    if event.hidden:
        return f"{names} wait unseen. Players know nothing until they act or are revealed."
    if alone:
        return f"{names} enters the story."
    return f"{names} enter the story."


def _change(change: events.Change) -> str:
    write = signed if change.signed else str
    what = typed(change.what)
    if change.after is None:
        return f"{what} is removed"
    if change.before is None:
        return f"{what} **{write(change.after)}** is new"
    return f"{what} {write(change.before)} → **{write(change.after)}**"


def changes(changed: list[events.Change]) -> str:
    return joined([_change(change) for change in changed], most=MOST_CHANGES)


def _edited(event: events.Edited) -> str:
    """A change to a sheet, in words. An event of format 1 does not say what changed."""
    said = []
    if event.changes:
        said.append(changes(event.changes))
    if event.rearranged:
        said.append(f"a new place or mark for {named(event.rearranged)}")
    if event.fights_with:
        said.append(f"fights with {named(event.fights_with)}")
    if not said:
        return f"✏️ The sheet of {named(event.who)} has changed."
    return f"✏️ The sheet of {named(event.who)} has changed: {'; '.join(said)}."


def _offered(event: events.Offered) -> str:
    reasons = typed(event.reasons)
    lines = [f"📄 {typed(event.seat)} asks the GM to accept a character that breaks the creation rules: {reasons}"]
    if event.who:
        lines += [named(event.who), *map(typed, event.sheet)]
    return "\n".join(lines)
