"""Starting an adventure: one of those built in, or a pack from a file."""

from collections.abc import Iterable
from typing import Annotated

import discord
from discord.app_commands import Choice

from bot.interactions.actions import Outdated, action
from bot.interactions.call import TableCall
from bot.interactions.places import ADVENTURES
from bot.interactions.slash import Cog, Group, slash
from bot.interactions.suggestions import Suggested, Typing, matching
from bot.table.packs.uploads import advise, uploaded
from bot.ui import Colour, Message, Step, bold
from bot.ui.controls import in_rows
from bot.ui.prose import quoted
from rules.core.saved.pack import Pack
from rules.core.words.matching import pick
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.packs import library
from rules.packs.playing import adventures


def _built_in(games: Iterable[str]) -> list[Pack]:
    return [pack for game in games for pack in library.built_in(game) if adventures.needs_no_gm(pack)]


async def _titles(typing: Typing) -> list[Choice[str]]:
    return matching([pack.title for pack in _built_in(typing.presenters)], typing.text)


AdventureTitle = Annotated[str, Suggested("One of the built-in adventures", _titles)]


@ADVENTURES.handles
async def offer(call: TableCall) -> None:
    packs = _built_in(call.presenters)
    lines = ["I am the GM. Play alone or with friends, live or by post."]
    for pack in packs:
        lines += ["", f"{bold(pack.title)} · {call.presenters[pack.game].title}", quoted(pack.about)]
    if not call.in_server:
        await call.show(Message("Adventures", [*lines, "", "To play one, use /adventure start in a server's channel."]))
        return
    buttons = [Step(pack.title, start_built_in.route(tag(pack.title)), "primary") for pack in packs]
    await call.show(Message("Adventures", lines, in_rows(buttons, 3)))


async def _start(call: TableCall, pack: Pack) -> None:
    """Start an adventure. The answer is private, so that the cover can be posted last."""
    await call.channel.start_adventure(pack)
    await call.show(Message(lines=[f"{bold(pack.title)} is ready in the channel."], colour=Colour.FADED))


@action("adventure")
async def start_built_in(call: TableCall, title: str) -> None:
    pack = next((each for each in _built_in(call.presenters) if tag(each.title) == title), None)
    if pack is None:
        raise Outdated
    await _start(call, pack)


class Adventures(Cog):
    group = Group("adventure", "Play with no GM")

    @slash(file="A pack of your own, as a TOML file")
    async def start(
        self, call: TableCall, name: AdventureTitle | None = None, file: discord.Attachment | None = None
    ) -> None:
        """Start an adventure in this channel, with me as the GM"""
        if name and file:
            raise Refusal("Give a name or a file, and not both.")
        if name:
            titles = ((pack.title, pack) for pack in _built_in(call.presenters))
            await _start(call, pick(name, titles, "adventure"))
        elif file is None:
            await offer(call)
        elif found := await uploaded(call, file, with_a_gm=False):
            await _start(call, found.pack)
            await advise(call, found)
