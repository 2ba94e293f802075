"""What can happen in the story of any game."""

import re

from rules.core.saved.events import Event
from rules.core.saved.pack import EndingKind
from rules.core.saved.story import Picture, Purpose
from rules.core.words.text import NOBODY, Words

MOST_NAMED = 4
POST_LIMIT = 3500
_MARKS = re.compile(r"[\\*_~|`<>:]|^-|(?<=\d)\.")
"""What would format a name that is put into prose, unless it were escaped."""

# Telling


class Postable(Event):
    """Speech or narration. With an author it is a post, which they can edit or take back."""

    in_recap = True

    author: int = NOBODY
    """A seat. A pack's narration has none, and nor has a post that release 1.1 stored."""
    edited: bool = False
    adopted: bool = False
    """Whether it was an ordinary message, which is in the channel already."""


class Said(Postable, kind="said"):
    who: Words
    text: Words
    portrait: Picture | None


class Narrated(Postable, kind="narrated"):
    text: Words | None
    picture: Picture | None
    who: list[Words] | None = None
    """In a pack's text, those for whom "{who}" stands. They are kept apart, so that each can be erased."""

    def read_out(self) -> Words | None:
        """The text with its names filled in, to be shown and never stored."""
        if self.text is None or self.who is None:
            return self.text
        text = self.text.text.replace("{who}", _MARKS.sub(r"\\\g<0>", _in_a_phrase(self.who)))[:POST_LIMIT]
        return Words(text=text, by=self.text.by)


def _in_a_phrase(names: list[Words]) -> str:
    if not names or len(names) > MOST_NAMED:
        return "the party"
    *others, last = [name.text for name in names]
    return f"{', '.join(others)} and {last}" if others else last


class PostEdited(Event, kind="post_edited"):
    quiet = True

    seat: Words


class PostTakenBack(Event, kind="post_taken_back"):
    quiet = True

    seat: Words


class PostRemoved(Event, kind="post_removed"):
    """What stands in the log for a post that has been taken back or undone."""

    who: Words | None
    """None for narration."""


class ForTheGM(Event, kind="for_the_gm"):
    """A pack's notes on a scene."""

    text: Words


class SceneStarted(Event, kind="scene_started"):
    of_the_scene = True
    reach = "tracker"
    in_recap = True

    name: Words


class SceneEnded(Event, kind="scene_ended"):
    of_the_scene = True
    reach = "table"
    ends_scene = True

    name: Words | None
    day_ends: bool


class SceneResumed(Event, kind="scene_resumed"):
    """One scene of a party that is still split, as a session starts."""

    of_the_scene = True
    reach = "table"
    in_recap = True

    name: Words | None


class Departed(Event, kind="departed"):
    """Characters left a scene for another, of which it says nothing."""

    of_the_scene = True
    reach = "table"
    in_recap = True

    names: list[Words]


class Arrived(Event, kind="arrived"):
    of_the_scene = True
    reach = "table"
    in_recap = True

    names: list[Words]
    players: list[int]
    """The seats that play them."""


class WentOffstage(Event, kind="went_offstage"):
    reach = "tracker"

    names: list[Words]


TellingEvent = (
    Said
    | Narrated
    | PostEdited
    | PostTakenBack
    | PostRemoved
    | ForTheGM
    | SceneStarted
    | SceneEnded
    | SceneResumed
    | Departed
    | Arrived
    | WentOffstage
)

# Turns


class TurnGiven(Event, kind="turn_given"):
    names: list[Words]


class TurnTaken(Event, kind="turn_taken"):
    """The same move's post has answered a turn."""

    told = False
    cited_by_undo = False

    who: Words


class TurnPassed(Event, kind="turn_passed"):
    names: list[Words]


TurnEvent = TurnGiven | TurnTaken | TurnPassed

# Characters


class Described(Event, kind="described"):
    reach = "tracker"
    quiet = True

    who: Words


class CharacterOffered(Event, kind="character_offered"):
    reach = "table"

    seat: Words
    who: Words
    to: Words
    character: int


class CharacterGiven(Event, kind="character_given"):
    reach = "table"
    in_recap = True

    who: Words
    seat: Words


class CharacterKept(Event, kind="character_kept"):
    """An offer has been declined or withdrawn."""

    reach = "table"

    who: Words


CharacterEvent = Described | CharacterOffered | CharacterGiven | CharacterKept

# What the table holds


class HandoutKept(Event, kind="handout_kept"):
    title: Words


class HandoutGiven(Event, kind="handout_given"):
    in_recap = True

    title: Words
    text: Words | None
    picture: Picture | None
    names: list[Words]
    """Empty where it is for everyone."""


class HandoutPassed(Event, kind="handout_passed"):
    """What the rest of the table sees of a handout that is not for them."""

    names: list[Words]


class HandoutRemoved(Event, kind="handout_removed"):
    title: Words


class ClueFound(Event, kind="clue_found"):
    in_recap = True

    text: Words


class JournalFull(Event, kind="journal_full"):
    clues: int


class ItemGained(Event, kind="item_gained"):
    reach = "tracker"
    in_recap = True

    item: Words


class ItemLost(Event, kind="item_lost"):
    reach = "tracker"
    in_recap = True

    item: Words


class ClockMoved(Event, kind="clock_moved"):
    reach = "tracker"

    name: Words
    segments: int
    filled: int
    change: int
    """0 for a new clock."""

    def joins_the_story(self) -> bool:
        return self.filled == self.segments


class ClockShown(Event, kind="clock_shown"):
    reach = "tracker"

    name: Words
    segments: int
    filled: int


class ClockRemoved(Event, kind="clock_removed"):
    reach = "tracker"

    name: Words


HoldingEvent = (
    HandoutKept
    | HandoutGiven
    | HandoutPassed
    | HandoutRemoved
    | ClueFound
    | JournalFull
    | ItemGained
    | ItemLost
    | ClockMoved
    | ClockShown
    | ClockRemoved
)

# Packs and adventures


class PackLoaded(Event, kind="pack_loaded"):
    reach = "table"

    title: Words


class PackMended(Event, kind="pack_mended"):
    """What became of the things in play on which a newly loaded pack differs."""

    followed: list[Words]
    kept: list[Words]


class PackRemoved(Event, kind="pack_removed"):
    reach = "table"


class Cued(Event, kind="cued"):
    """What the pack would play next, which a GM is free to leave."""

    name: Words


class PackStalled(Event, kind="pack_stalled"):
    """What the pack says follows could not be played, and none of it has been."""

    adventure: bool


class LetStand(Event, kind="let_stand"):
    """Luck can no longer turn a failure. That makes the move the table's, even if all that follows is the GM's."""

    quiet = True


class Prompted(Event, kind="prompted"):
    """The story asked the players something, and so opened a `Prompt`."""

    reach = "table"
    of_the_scene = True
    cited_by_undo = False
    about_waiting = True

    purpose: Purpose
    beats: list[Words] = []
    """What any one player can do."""
    ways: list[Words] = []
    """What the players vote on."""
    who: Words | None = None
    skill: Words | None = None
    reason: Words | None = None
    """For a skill that the pack does not name: who would use it, and why it fits."""


class PleaAnswered(Event, kind="plea_answered"):
    begins_wait = True

    skill: Words
    accepted: bool


class WentOn(Event, kind="went_on"):
    """An adventure's host went on without waiting for the silent."""

    reach = "table"

    seat: Words


class HostChanged(Event, kind="host_changed"):
    reach = "table"
    undo_step = False
    cited_by_undo = False

    seat: Words


class Voted(Event, kind="voted"):
    told = False
    undo_step = False
    cited_by_undo = False

    seat: Words
    way: Words | None
    """None where the vote is taken back."""


class Chose(Event, kind="chose"):
    reach = "table"
    in_recap = True

    who: Words | None
    """None for the party as a whole."""
    choice: Words
    tally: list[int] = []
    """The votes for each option that had any, the most first. If the first two are level, a lot was drawn."""


class AdventureEnded(Event, kind="adventure_ended"):
    reach = "table"
    in_recap = True

    ending: EndingKind


class SeatTaken(Event, kind="seat_taken"):
    reach = "table"

    seat: Words


PackEvent = (
    PackLoaded
    | PackMended
    | PackRemoved
    | Cued
    | PackStalled
    | LetStand
    | Prompted
    | PleaAnswered
    | WentOn
    | HostChanged
    | Voted
    | Chose
    | AdventureEnded
    | SeatTaken
)

StoryEvent = TellingEvent | TurnEvent | CharacterEvent | HoldingEvent | PackEvent
