"""A character's description and portrait."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.viewer import Ref
from rules.core.saved.story import Picture
from rules.core.saved.story_events import Described

ABOUT_LIMIT = 1000
NOTHING = ("-", "none")


@move_by(Who.PLAYER)
def describe(
    move: TableMove,
    character: Ref | None,
    about: str | None = None,
    portrait: str | None = None,
    faceless: bool = False,
) -> None:
    """Set a character's description or portrait, whichever is given. "-" clears the one, and `faceless` the other."""
    who = move.acting(character)
    before = (who.about, who.portrait)
    if about and about.strip() in NOTHING:
        who.about = None
    elif about:
        who.about = move.prose(about, "A description", ABOUT_LIMIT)
    if portrait:
        who.portrait = Picture(text=portrait, by=move.seated().id)
    elif faceless:
        who.portrait = None
    if before != (who.about, who.portrait):
        move.mention(who, Described(who=who.words()))
