"""What to make of a post that Discord did not take."""

import discord

from storage.outbox import Post

OPENING_TOO_FAST = 40003
EMPTY_MESSAGE = 50006
"""What is left of a card that had only its embed, where Embed Links is missing."""
MAX_TRIES = 40
LONGEST_RETRY = 3600


class EmbedsDropped(Exception):
    """Raised when Discord takes a message or an edit but leaves out its embeds, as it does without Embed Links."""

    def __init__(self, message: int) -> None:
        self.message = message


def worth_retrying(post: Post, error: Exception) -> bool:
    if post.tries >= MAX_TRIES:
        return False
    if not isinstance(error, discord.HTTPException) or error.status >= 429:
        return True
    if error.code in (OPENING_TOO_FAST, EMPTY_MESSAGE):
        return True
    # A missing permission may yet be granted. Closed DMs are a choice, and the channel has the card.
    return error.status == 403 and post.person is None


def pause(post: Post) -> float:
    """The seconds until a failed post's next try."""
    return min(LONGEST_RETRY, 10 * 2.0**post.tries)


def reason(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        return f"{error.status}, code {error.code}"
    return type(error).__name__
