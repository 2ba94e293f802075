"""Starting an adventure: one of those built in, or a pack from a file."""

from collections.abc import Iterable
from typing import Annotated

import discord
from discord.app_commands import Choice

from bot.interactions.actions import Outdated, action
from bot.interactions.call import TableCall
from bot.interactions.career import EndingsFound
from bot.interactions.places import ADVENTURES
from bot.interactions.slash import Cog, Group, slash
from bot.interactions.suggestions import Suggested, Typing, matching
from bot.table.characters.veterans import go_on_as
from bot.table.packs.uploads import advise, uploaded
from bot.ui import Colour, Message, Row, Step, bold, escape, joined
from bot.ui.controls import in_rows
from bot.ui.phone import fits_a_phone
from bot.ui.prose import gist
from rules.core.saved.pack import Pack
from rules.core.words.matching import pick
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.packs import library
from rules.packs.reading.routes import needs_no_gm

BLURBS = (200, 80, 0)
"""Characters to say of each adventure. The list takes the first at which it fits a phone. The cover says it all."""


def built_in(games: Iterable[str]) -> list[Pack]:
    return [pack for game in games for pack in library.built_in(game) if needs_no_gm(pack)]


async def _titles(typing: Typing) -> list[Choice[str]]:
    return matching([pack.title for pack in built_in(typing.presenters)], typing.text)


AdventureTitle = Annotated[str, Suggested("One of the built-in adventures", _titles)]


def _endings_lines(found: EndingsFound) -> list[str]:
    """The endings that someone has found. The others are only counted."""
    if not found.names:
        return []
    names = joined([escape(name) for name in found.names], most=len(found.names))
    return [f"🏁 Endings found, {len(found.names)} of {found.out_of}: {names}"]


async def endings_found(call: TableCall) -> list[str]:
    """The caller's endings, under each built-in adventure in which they have any."""
    packs = built_in(call.presenters)
    lines = []
    for pack, found in zip(packs, await call.account.career.endings(packs), strict=True):
        if found.names:
            lines += [bold(pack.title), *_endings_lines(found)]
    return lines


async def _going_on(call: TableCall, packs: list[Pack]) -> list[Step]:
    """A button for each adventure to which the caller could bring the character that they last played in its game."""
    veterans = {system: await call.account.career.veterans(system) for system in call.presenters}
    steps = []
    for pack in packs:
        if pack.admits == "anyone" and veterans[pack.game]:
            last = veterans[pack.game][0]
            route = start_as.route(tag(pack.title), last.game, last.who.id)
            steps.append(Step(f"As {last.who.name}: {pack.title}", route, "success"))
    return steps


@ADVENTURES.handles
async def offer(call: TableCall) -> None:
    packs = built_in(call.presenters)
    endings = await call.account.career.endings(packs)
    going_on = await _going_on(call, packs)
    buttons = [Step(pack.title, start_built_in.route(tag(pack.title)), "primary") for pack in packs]
    rows: list[Row] = [*in_rows(going_on, 2), *in_rows(buttons, 3)]
    if going_on:
        opening = "A green button brings your character along, rested, with their growth and gear."
    elif call.in_server:
        opening = "I am the GM. Play alone or with friends, live or by post."
    else:
        opening = "I am the GM, and here you play alone. With friends, use /adventure start in a server."

    for most in BLURBS:
        lines = [opening, ""]
        for pack, found in zip(packs, endings, strict=True):
            lines.append(f"📖 {bold(pack.title)} · {call.presenters[pack.game].title}")
            if most:
                lines.append(gist(pack.about, most))
            lines += _endings_lines(found)
        message = Message("Adventures", lines, rows)
        if fits_a_phone(message):
            break
    await call.show(message)


async def _start(call: TableCall, pack: Pack) -> None:
    """Start an adventure. The answer is private, so that the cover can be posted last."""
    await call.channel.start_adventure(pack)
    [found] = await call.account.career.endings([pack])
    await call.show(Message(lines=[f"{bold(pack.title)} is ready.", *_endings_lines(found)], colour=Colour.FADED))


def _tagged(call: TableCall, title: str) -> Pack:
    pack = next((each for each in built_in(call.presenters) if tag(each.title) == title), None)
    if pack is None:
        raise Outdated
    return pack


@action("adventure")
async def start_built_in(call: TableCall, title: str) -> None:
    await _start(call, _tagged(call, title))


@action("adventure-as")
async def start_as(call: TableCall, title: str, game: int, character: int) -> None:
    """Start an adventure, and bring a character from an earlier one."""
    await call.account.career.file_of(game, character)  # If they cannot come, nothing is started.
    await call.channel.start_adventure(_tagged(call, title))
    await go_on_as(call, game, character)


class Adventures(Cog):
    group = Group("adventure", "Play with no GM", solo=True)

    @slash(file="A pack of your own, as a TOML file")
    async def start(
        self, call: TableCall, name: AdventureTitle | None = None, file: discord.Attachment | None = None
    ) -> None:
        """Start an adventure in this channel, with me as the GM"""
        if name and file:
            raise Refusal("Give a name or a file, and not both.")
        if name:
            titles = ((pack.title, pack) for pack in built_in(call.presenters))
            await _start(call, pick(name, titles, "adventure"))
        elif file is None:
            await offer(call)
        elif found := await uploaded(call, file, with_a_gm=False):
            await _start(call, found.pack)
            await advise(call, found, with_a_gm=False)
