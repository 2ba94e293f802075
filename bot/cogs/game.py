"""Opening, running and closing a game."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import actions
from bot.call import Call, person_of
from bot.cogs.options import Setting, Value, choices, in_time
from bot.cogs.slash import slash
from bot.panels import characters, files, gm, status
from bot.road import chance, game_of
from bot.ui import Colour, Message, step
from rules import Person, Refusal, new_game
from rules.campaign import seating, sessions
from rules.campaign.game import System
from rules.core.text import pick
from storage.journal import Saved

ENDED_GAMES = 25


def _person(user: discord.Member) -> Person:
    if user.bot:
        raise Refusal("A bot cannot hold the GM's seat.")
    return person_of(user)


def _titled(games: list[Saved]) -> list[tuple[str, int]]:
    return [
        (f"{game_of(each).viewer(None).state.title.text} ({number})", each.id) for number, each in enumerate(games, 1)
    ]


async def _choose(call: Call, game: str | None) -> None:
    if game:
        call.game = pick(game, _titled(await call.bot.store.journal.in_channel(call.channel, ENDED_GAMES)), "game")


class Games(commands.GroupCog, group_name="game", group_description="Open, run and close the game in this channel"):
    seats = app_commands.Group(name="gm", description="Change who holds the GM's seat")

    @slash(public=True, system="Which of the two games", title="The campaign's name")
    async def start(self, call: Call, system: System, title: str | None = None) -> None:
        """Start a game in this channel, with you as its GM"""
        await call.found(new_game(system, call.person, title), seating.begin)

    @slash()
    async def join(self, call: Call) -> None:
        """Join with a ready-made character or your own, or come back after leaving"""
        await characters.join(call)

    @slash()
    async def status(self, call: Call) -> None:
        """See the table and your own part in it, privately"""
        await status.status(call)

    @slash(public=True)
    async def settings(self, call: Call, name: Setting | None = None, value: Value | None = None) -> None:
        """See the house rules, or as GM change one"""
        if value and not name:
            raise Refusal("Say which setting, with the name option.")
        await (call.play(sessions.change_setting, name, value) if name and value else gm.show_settings(call, name))

    @slash(parent=seats, public=True, user="The new co-GM")
    async def add(self, call: Call, user: discord.Member) -> None:
        """Add a co-GM"""
        await call.play(seating.add_gm, _person(user))

    @slash(parent=seats, public=True, user="The GM who steps down")
    async def remove(self, call: Call, user: discord.User) -> None:
        """Take a co-GM's seat away"""
        await call.play(seating.remove_gm, person_of(user))

    @slash(parent=seats, public=True, user="The new GM")
    async def transfer(self, call: Call, user: discord.Member) -> None:
        """Hand the GM's seat over. Someone with Manage Server can too"""
        await call.play(seating.transfer_gm, _person(user))

    @slash(public=True)
    async def leave(self, call: Call) -> None:
        """Leave the table. Your characters are kept for your return"""
        await call.play(seating.leave)

    @slash(called="remove", user="Who goes. Their characters are kept")
    async def unseat(self, call: Call, user: discord.User) -> None:
        """GM: take a player off the table, so that their direct messages no longer reach it"""
        await actions.follow(call, step("", "unseat", user.id).route)

    @slash()
    async def export(self, call: Call) -> None:
        """GM: save the whole game as a file. It shows every secret, so the table is told"""
        await files.export_game(call)

    @slash(file="A file made by /game export")
    async def import_(self, call: Call, file: discord.Attachment) -> None:
        """Bring an exported game into this channel"""
        await files.import_game(call, file)

    @slash(public=True)
    async def end(self, call: Call) -> None:
        """GM: end the game. It is kept, and can be resumed"""
        await call.play(seating.end)

    @slash(public=True, game="Which one, if not this channel's latest")
    async def resume(self, call: Call, game: str | None = None) -> None:
        """GM: take up an ended game again"""
        await _choose(call, game)
        await call.play(seating.resume)

    @slash(game="Which one, if not this channel's latest")
    async def delete(self, call: Call, game: str | None = None) -> None:
        """GM: erase a game for good, after confirmation"""
        await _choose(call, None if call.confirmed else game)
        await call.look()
        assert call.saved
        game_of(call.saved).apply(call.person, seating.may_delete, chance, call.confirmed)
        await call.bot.trackers.retire(call.saved)
        await call.bot.store.journal.delete(call.saved.id)
        await call.show(Message(lines=["The game has been erased."], colour=Colour.FADED))

    @resume.autocomplete("game")
    @delete.autocomplete("game")
    async def _games(self, interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        games = []
        async with in_time():
            games = await interaction.client.store.journal.in_channel(interaction.channel_id, ENDED_GAMES)
        return choices((title for title, _ in _titled(games)), typed)
