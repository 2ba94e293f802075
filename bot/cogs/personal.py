"""A person's own choices and data, across all of their games."""

from contextlib import suppress
from functools import partial
from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot import history
from bot.actions import action
from bot.call import Call
from bot.cogs.slash import slash
from bot.road import NoGame, Where
from bot.ui import Colour, Message, count, step
from storage.store import DRAFT_DAYS, ORPHAN_DAYS

Choice = Literal["always", "never", "by-post"]

_MEANINGS = {
    "always": "You get prompts and private notices by direct message in every game.",
    "never": "You get no direct messages. You are still pinged in the channel, and notices wait behind **For you**.",
    "by-post": "You get prompts and private notices by direct message only in games that have a deadline set.",
}
_STORED = [
    "• Your Discord id and display name, for each game in which you have a seat",
    "• Your characters, your moves, and the text that you typed into commands and forms",
    f"• Text waiting behind a Fix or Confirm button, for up to {DRAFT_DAYS} days",
    "• Your /notify choice",
    "",
    "I cannot read the messages in a channel. A direct message is read for a bid, and not kept.",
    "Whoever hosts me can read my database, and a GM can export a whole game.",
    f"A game is kept until its GM deletes it, or for {ORPHAN_DAYS} days after its server removes me.",
]


async def _notify(call: Call) -> str:
    return _MEANINGS[(await call.bot.store.notify([call.person.id])).get(call.person.id, "by-post")]


class Notify(commands.Cog):
    @slash(dm=True, when="by-post, the default, means only in games with a deadline")
    async def notify(self, call: Call, when: Choice | None = None) -> None:
        """Choose when you get prompts by direct message"""
        if when:
            await call.bot.store.set_notify(call.person.id, when)
        await call.show(Message("Direct messages", [await _notify(call)]))


@app_commands.allowed_contexts(guilds=True, dms=True)
class Privacy(commands.GroupCog, group_name="privacy", group_description="What is stored about you, and erasing it"):
    @slash()
    async def show(self, call: Call) -> None:
        """See what is stored about you"""
        seats = count(len(await call.bot.store.journal.games_of(call.person.id)), "game")
        await call.show(
            Message("What I store", [*_STORED, "", f"You have a seat in {seats}. /privacy erase removes it all."])
        )

    @slash()
    async def erase(self, call: Call) -> None:
        """Erase your data from every game, history included, after confirmation"""
        lines = [
            "In every game, on every server, this deletes your characters, gives up your seats, the GM's included, and "
            "blanks your name and all that you typed, in the log too. It cannot be undone.",
            "Messages already posted in Discord stay, as do files that were exported.",
        ]
        buttons = [step("Erase my data", "erase", style="danger"), step("Cancel", "cancel")]
        await call.show(Message("Erase your data?", lines, [buttons], Colour.BAD))


@action("erase")
async def erase(call: Call) -> None:
    bot = call.bot
    games = await bot.store.journal.games_of(call.person.id)
    for game in games:
        with suppress(NoGame):
            call.moves.append(
                await bot.road.travel(Where(game), call.cause, partial(history.erasing, bot.store, person=call.person))
            )
    await bot.store.forget(call.person.id)
    await call.show(
        Message(lines=[f"Your data has been erased from {count(len(games), 'game')}."], colour=Colour.FADED)
    )
