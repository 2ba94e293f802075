"""What can happen in any game's story, in words."""

from typing import assert_never

from bot.ui import named, signed, typed
from bot.ui.prose import quoted
from rules.core.saved import story_events as events
from rules.core.saved.story_events import CharacterEvent, HoldingEvent, PackEvent, StoryEvent, TellingEvent, TurnEvent
from rules.core.words.text import NOBODY, Words

A_PICTURE = "🖼️ The GM shows a picture."
_ENDINGS = {
    "good": "🌕 **The end.**",
    "mixed": "🌗 **The end.** It might have gone better, and it might have gone worse.",
    "bad": "🌑 **The end.** There are other ways that this can go.",
}
_QUESTIONS = {
    "begin": "Pick a character each, then the host presses **Begin**. Others can join later.",
    "choose": "What now?",
    "accept": "Luck could still turn that. Call on it, or let the result stand.",
    "allow": "Does it fit?",
}


def clock_face(filled: int, segments: int) -> str:
    return f"{'▰' * filled}{'▱' * (segments - filled)} {filled}/{segments}"


def words(event: StoryEvent) -> str:
    if isinstance(event, TellingEvent):
        return _telling(event)
    if isinstance(event, TurnEvent):
        return _turn(event)
    if isinstance(event, CharacterEvent):
        return _character(event)
    if isinstance(event, HoldingEvent):
        return _holding(event)
    return _packs(event)


def _scene_ended(event: events.SceneEnded) -> str:
    scene = f"The scene {named(event.name)}" if event.name else "The scene"
    if event.day_ends:
        return f"🎬 {scene} ends, and the day with it."
    return f"🎬 {scene} ends."


def edit_mark(post: events.Postable) -> str:
    return " *(edited)*" if post.edited else ""


def _narration(event: events.Narrated) -> str:
    text = event.read_out()
    if text is None:
        return A_PICTURE
    if event.author == NOBODY:
        return quoted(text.text)
    return f"🎙️ **Narration**{edit_mark(event)}\n{quoted(text.text)}"


def _telling(event: TellingEvent) -> str:
    match event:
        case events.Said():
            return f"💬 {named(event.who)}{edit_mark(event)}\n{quoted(event.text.text)}"
        case events.Narrated():
            return _narration(event)
        case events.PostEdited():
            return f"✏️ {typed(event.seat)} edits a post."
        case events.PostTakenBack():
            return f"↩️ {typed(event.seat)} takes back a post."
        case events.PostRemoved(who=who):
            return f"💬 A post by {named(who)}, now removed." if who else "🎙️ A narration, now removed."
        case events.ForTheGM():
            return quoted(event.text.text, "🗒️")
        case events.SceneStarted():
            return f"🎬 Scene: {named(event.name)}"
        case events.SceneEnded():
            return _scene_ended(event)
        case events.SceneResumed():
            if event.name:
                return f"🎬 The scene goes on: {named(event.name)}"
            return "🎬 The party is still split, and play goes on here."
        case events.Departed(names=[_]):
            return f"🚶 {named(event.names)} leaves for another scene."
        case events.Departed():
            return f"🚶 {named(event.names)} leave for another scene."
        case events.Arrived(names=[_]):
            return f"🚶 {named(event.names)} is here."
        case events.Arrived():
            return f"🚶 {named(event.names)} are here."
        case events.WentOffstage(names=[_]):
            return f"{named(event.names)} is out of the scene."
        case events.WentOffstage():
            return f"{named(event.names)} are out of the scene."
        case _:
            assert_never(event)


def _turn(event: TurnEvent) -> str:
    match event:
        case events.TurnGiven():
            return f"✍️ Over to {named(event.names)}."
        case events.TurnTaken():
            return ""
        case events.TurnPassed():
            return f"⏭️ The story goes on without a post from {named(event.names)}."
        case _:
            assert_never(event)


def _character(event: CharacterEvent) -> str:
    who = named(event.who)
    match event:
        case events.Described():
            return f"✏️ The description or portrait of {who} has changed."
        case events.CharacterOffered():
            return f"🤝 {typed(event.seat)} offers {who} to {typed(event.to)}."
        case events.CharacterGiven():
            return f"🤝 {typed(event.seat)} now plays {who}."
        case events.CharacterKept():
            return f"{who} is no longer on offer."
        case _:
            assert_never(event)


def _handout(event: events.HandoutGiven) -> str:
    heading = f"📜 {named(event.title)}"
    if event.names:
        heading = f"📜 {named(event.title)}, for {named(event.names)}"
    if event.picture:
        heading += " · its picture is in /journal"
    return f"{heading}\n{quoted(event.text.text)}" if event.text else heading


def _clock(event: events.ClockMoved) -> str:
    face = clock_face(event.filled, event.segments)
    if event.filled == event.segments:
        return f"⏰ {named(event.name)} is full: {face}"
    if event.change:
        return f"⏱️ {named(event.name)} {signed(event.change)}: {face}"
    return f"⏱️ A clock starts, {named(event.name)}: {event.filled}/{event.segments}"


def _holding(event: HoldingEvent) -> str:
    match event:
        case events.HandoutKept():
            return f"📜 {named(event.title)} is ready. It is yours alone until you give it."
        case events.HandoutGiven():
            return _handout(event)
        case events.HandoutPassed():
            return f"📜 The GM hands something to {named(event.names)}. It is in their /journal."
        case events.HandoutRemoved():
            return f"📜 {named(event.title)} is taken out of the game."
        case events.ClueFound():
            return quoted(event.text.text, "🔎")
        case events.JournalFull():
            return f"The journal is full, at {event.clues} clues. That one is kept only in /log."
        case events.ItemGained():
            return f"🎒 The party now has {named(event.item)}."
        case events.ItemLost():
            return f"🎒 The party no longer has {named(event.item)}."
        case events.ClockMoved():
            return _clock(event)
        case events.ClockShown():
            return f"⏱️ A clock has been running, {named(event.name)}: {clock_face(event.filled, event.segments)}"
        case events.ClockRemoved():
            return f"⏱️ The clock {named(event.name)} is put away."
        case _:
            assert_never(event)


def _question(event: events.Prompted) -> str:
    if event.who and event.skill and event.reason:
        return f"{named(event.who)} would use {named(event.skill)}: *{typed(event.reason)}*\nDoes it fit?"
    return _QUESTIONS[event.purpose]


def _mended(event: events.PackMended) -> str:
    lines = []
    if event.followed:
        lines.append(f"📦 Brought into line with the new file: {_all_named(event.followed)}.")
    if event.kept:
        lines.append(f"📦 Left as the table has them, though the file differs: {_all_named(event.kept)}.")
    return "\n".join(lines)


def _all_named(names: list[Words]) -> str:
    return ", ".join(map(named, names))


def _tally(votes: list[int]) -> str:
    """How a vote went, unless it was all one way."""
    if len(votes) < 2:
        return ""
    score = " to ".join(map(str, votes))
    if votes[0] == votes[1]:
        return f" · 🗳️ a tie, {score}, so I drew lots"
    return f" · 🗳️ {score}"


def _packs(event: PackEvent) -> str:
    match event:
        case events.PackLoaded():
            return f"📦 The GM brings in the pack {named(event.title)}."
        case events.PackMended():
            return _mended(event)
        case events.PackRemoved():
            return "📦 The GM puts the pack away."
        case events.Cued():
            return f"➡️ The pack goes on with {named(event.name)}."
        case events.PackStalled(adventure=True):
            return (
                "⚠️ I cannot play what the pack says comes next, so I have left it out. "
                "Choose something else, or the host can undo or take the GM's seat."
            )
        case events.PackStalled():
            return "⚠️ The pack's outcome could not be played. Rule it with /scene play, which says what is in the way."
        case events.LetStand():
            return "⚖️ The result stands."
        case events.Prompted():
            return _question(event)
        case events.PleaAnswered(accepted=True):
            return f"⚖️ The reason for {named(event.skill)} is accepted. It can be used now."
        case events.PleaAnswered():
            return f"⚖️ The reason for {named(event.skill)} is turned down. Pick another."
        case events.WentOn():
            return f"⏭️ {typed(event.seat)}, the host, goes on without those who have not answered."
        case events.HostChanged():
            return f"🔑 {typed(event.seat)} is now the host."
        case events.Voted():
            if event.way is None:
                return f"🗳️ {typed(event.seat)} takes back their vote."
            return f"🗳️ {typed(event.seat)}: {typed(event.way)}"
        case events.Chose():
            if event.who is None:
                return f"➡️ {named(event.choice)}{_tally(event.tally)}"
            return f"➡️ {named(event.who)}: {typed(event.choice)}"
        case events.AdventureEnded():
            return _ENDINGS[event.ending]
        case events.SeatTaken():
            return f"🎭 {typed(event.seat)} takes the GM's seat from me, and can now see the adventure's secrets."
        case _:
            assert_never(event)
