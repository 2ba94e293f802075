"""Starting, ending, resuming and deleting a game."""

from typing import Annotated

from discord.app_commands import Choice

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, GameKey, slash
from bot.interactions.suggestions import Suggested, Typing, matching
from bot.table.inputs.options import GAME_GROUP
from bot.ui import Colour, Message, Step
from rules.campaign import lifetime
from rules.core.words.matching import pick
from rules.core.words.questions import GO_AHEAD, is_agreed


@action("resume")
async def resume_game(call: TableCall) -> None:
    await call.play(lifetime.resume)


@action("end")
async def end_game(call: TableCall) -> None:
    await call.play(lifetime.end)


@action("delete")
async def delete_game(call: TableCall) -> None:
    await call.channel.delete_game()
    await call.show(Message(lines=["The game has been erased."], colour=Colour.FADED))


RESUME = Step("Resume", resume_game.route(), "primary")


async def _channel_games(typing: Typing) -> list[Choice[str]]:
    return matching([game.label for game in await typing.channel_games()], typing.text)


ChannelGame = Annotated[str, Suggested("Which one, if not this channel's latest", _channel_games)]


async def _choose(call: TableCall, label: str) -> None:
    games = await call.channel.games()
    call.choose_game(pick(label, ((game.label, game.id) for game in games), "game"))


class Lifetime(Cog):
    group = GAME_GROUP

    @slash(public=True, system="Which of the two games", title="The campaign's name")
    async def start(self, call: TableCall, system: GameKey, title: str | None = None) -> None:
        """Start a game in this channel, with you as its GM"""
        await call.channel.start_game(system, title)

    @slash(public=True)
    async def end(self, call: TableCall) -> None:
        """GM: end the game. It is kept, and can be resumed"""
        await call.play(lifetime.end)

    @slash(public=True)
    async def resume(self, call: TableCall, game: ChannelGame | None = None) -> None:
        """GM: take up an ended game again"""
        if game:
            await _choose(call, game)
        await call.play(lifetime.resume)

    @slash()
    async def delete(self, call: TableCall, game: ChannelGame | None = None) -> None:
        """GM: erase a game for good, after confirmation"""
        # The Confirm button knows its game, whose number in the list may have changed since.
        if game and not is_agreed(GO_AHEAD):
            await _choose(call, game)
        await delete_game(call)
