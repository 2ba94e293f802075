"""A Discord user, as the rules know a person."""

import discord

from rules.core.refusals import Refusal
from rules.core.seats import Person
from rules.core.text import NAME_LIMIT, clean


def person_of(user: discord.abc.User, manager: bool = False) -> Person:
    try:
        name = clean(user.display_name[:NAME_LIMIT], "A name")
    except Refusal:
        name = "Someone"
    return Person(user.id, name, manager, elsewhere=not isinstance(user, discord.Member))
