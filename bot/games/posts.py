"""A post, as the messages that hold it and nothing else."""

from bot.games.story_wording import A_PICTURE
from bot.ui import Colour, Message, typed
from bot.ui.cutting import paged
from bot.ui.prose import prose
from rules.core.saved.story_events import Narrated, Said

FROM_THE_GM = "A picture from the GM"


def portrait_of(name: str) -> str:
    return f"A portrait of {name}"


def picture_of(handout: str) -> str:
    return f"The picture of the handout {handout}"


def post_pages(post: Said | Narrated) -> list[Message]:
    """A post's messages, with no controls. One that is full of escapes or of wide characters takes several."""
    text = prose(post.text.text) if post.text else A_PICTURE
    pages = [Message(lines=lines, colour=Colour.PLAIN, post=True) for lines in paged([text])]
    first = pages[0]
    if isinstance(post, Said):
        first.title = typed(post.who)
        first.portrait = post.portrait.text if post.portrait else None
        first.alt = portrait_of(post.who.text)
    elif post.picture:
        first.picture = post.picture.text
        first.alt = FROM_THE_GM
    if post.edited:
        pages[-1].footer = "edited"
    return pages
