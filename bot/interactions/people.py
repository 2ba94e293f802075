"""A Discord user, as the rules know a person, and the thread that they write from."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.moves.rooms import Thread
from rules.core.saved.seats import Person
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT, clean


def person_of(user: discord.abc.User, manager: bool = False) -> Person:
    try:
        name = clean(user.display_name[:NAME_LIMIT], "A name")
    except Refusal:
        name = "Someone"
    return Person(user.id, name, manager, elsewhere=not isinstance(user, discord.Member))


def thread_of(interaction: discord.Interaction) -> Thread | None:
    channel = interaction.channel
    if not isinstance(channel, discord.Thread):
        return None
    return Thread(channel.id, channel.parent_id, channel.is_private())


@dataclass(frozen=True)
class Picked:
    """Someone named in a command's option."""

    person: Person
    bot: bool

    def member(self) -> Person:
        """The person, for giving them a seat. A bot, or someone who is not in the server, is refused."""
        if self.bot:
            raise Refusal("A bot cannot have a seat at the table.")
        if self.person.elsewhere:
            raise Refusal(f"{self.person.name} is not in this server.")
        return self.person


@dataclass(frozen=True)
class PickedMessage:
    """The message that a command was used on. Discord gives its text then, with no privileged intent."""

    id: int
    author: Picked
    text: str

    @classmethod
    def of(cls, message: discord.Message) -> "PickedMessage":
        return cls(message.id, Picked(person_of(message.author), message.author.bot), message.clean_content)


class _Picker(app_commands.Transformer[discord.Client]):
    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.user

    async def transform(self, interaction: discord.Interaction, value: discord.abc.User) -> Picked:
        return Picked(person_of(value), value.bot)


User = app_commands.Transform[Picked, _Picker]
"""The type of an option that names someone. Unlike discord.py's own, a draft can hold it."""
