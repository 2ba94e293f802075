"""Characters and whole games, to and from files."""

import asyncio
import gzip
import re
import zlib
from io import BytesIO
from pathlib import PurePath

import discord

from bot import history
from bot.actions import action
from bot.call import Call
from bot.road import game_of
from bot.ui import Colour, Message, escape, step
from rules import Person, Refusal
from rules.campaign import archive, character_files, seating
from rules.campaign.exports import is_export
from rules.core.viewer import Ref

# Under the 10 MiB that Discord lets anyone attach.
PLAIN_EXPORT_BYTES = 8 * 1024 * 1024


def _file_name(name: str) -> str:
    stem = re.sub(r"\W+", "-", name).strip("-") or "diceless"
    return f"{stem}.json"


async def _text(file: discord.Attachment, limit: int) -> str:
    too_big = Refusal(f"That file is too large. The limit is {limit // 1024:,} KB.")
    if file.size > limit:
        raise too_big
    data = await file.read()
    try:
        if file.filename.endswith(".gz"):
            with gzip.open(BytesIO(data)) as packed:
                data = await asyncio.to_thread(packed.read, limit + 1)
        if len(data) > limit:
            raise too_big
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(
            f"Line {line} of that file is not UTF-8 text. Save it as plain text in UTF-8, and try again."
        ) from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Refusal("That compressed file is damaged.") from None
    if "\0" in text or text.startswith("{\\rtf"):
        raise Refusal("That file is not plain UTF-8 text. Save it as plain text in UTF-8, and try again.")
    return text


async def export_character(call: Call, character: Ref | None) -> None:
    name, text = character_files.export_character(await call.look(), character)
    line = f"The sheet of **{escape(name)}**. /character import brings it into any game of this system."
    await call.show(Message(lines=[line]), (_file_name(name), text.encode()))


async def import_character(call: Call, file: discord.Attachment, name: str | None) -> None:
    """An outline has no name of its own, and takes its file's."""
    text = await _text(file, character_files.MAX_CHARACTER_BYTES)
    name = name or (None if is_export(text) else PurePath(file.filename).stem.replace("_", " "))
    try:
        await call.play(character_files.import_character, text, name)
    except character_files.NeedsGM as breaches:
        held = {"text": text, "name": name, "player": [call.person.id, call.person.name], "reasons": str(breaches)}
        ask = step("Ask the GM to accept it", "offer", await call.keep(held), style="primary")
        lines = ["That character breaks this game's creation rules:", *escape(str(breaches)).splitlines()]
        await call.show(Message(lines=lines, rows=[[ask]], colour=Colour.MIXED))


@action("offer")
async def offer(call: Call, draft: int) -> None:
    call.cause = f"offer:{draft}"
    await call.play(character_files.offer_character, draft, (await call.kept(draft))["reasons"])


@action("accept")
async def accept(call: Call, draft: int) -> None:
    held, call.cause = await call.kept(draft), f"accept:{draft}"
    await call.play(character_files.import_character, held["text"], held["name"], Person(*held["player"]))
    await call.bot.store.drop_draft(draft)


async def export_game(call: Call) -> None:
    await call.play(archive.announce_export)
    assert call.saved
    saved, name = call.saved, _file_name((await call.look()).state.title.text)
    lines = [line for line in await call.bot.store.journal.since(saved.id) if line.seq <= saved.seq]
    data = await asyncio.to_thread(lambda: archive.export_game(game_of(saved), history.entries(lines)).encode())
    if len(data) > PLAIN_EXPORT_BYTES:
        name, data = f"{name}.gz", await asyncio.to_thread(gzip.compress, data)
    line = "The whole game, secrets included. /game import brings it into another channel, or to another host."
    await call.show(Message(lines=[line]), (name, data))


async def import_game(call: Call, file: discord.Attachment) -> None:
    game, log = await asyncio.to_thread(archive.import_game, await _text(file, archive.MAX_GAME_BYTES), call.person)
    await call.found(game, lambda move: seating.begin(move, imported=True), history.imported_lines(log))
