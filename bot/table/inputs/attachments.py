"""Files that people send, and the names of those that they get."""

import asyncio
import gzip
import re
import zlib
from io import BytesIO
from pathlib import PurePath

import discord
import webencodings

from rules.core.words.refusals import Refusal


def file_name(name: str, extension: str) -> str:
    stem = re.sub(r"\W+", "-", name).strip("-") or "diceless"
    return f"{stem}.{extension}"


def stem(file: discord.Attachment) -> str:
    """A file's name as sent, less its extension. Discord mangles one that is not ASCII, but keeps it as the title."""
    path = PurePath(file.filename)
    if file.title:
        return file.title.removesuffix(path.suffix)
    return path.stem


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(f"That file is too large. The limit is {limit // 1024:,} KB.")


def _unpacked(data: bytes, most: int) -> bytes:
    try:
        with gzip.open(BytesIO(data)) as packed:
            return packed.read(most)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Refusal("That compressed file is damaged.") from None


def decoded(data: bytes) -> str:
    """Decode a file as a browser would: as UTF-8, unless a byte order mark, such as Notepad writes, says UTF-16."""
    try:
        text, _ = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal(
            f"Line {line} of that file is not UTF-8 text. Save it as plain text in UTF-8, and try again."
        ) from None
    if "\0" in text or text.startswith("{\\rtf"):
        raise Refusal("That file is not plain UTF-8 text. Save it as plain text in UTF-8, and try again.")
    return text


async def download(file: discord.Attachment, limit: int) -> bytes:
    """Download a file of up to `limit` bytes from Discord's link, which may expire while it waits behind a button."""
    check_size(file.size, limit)
    try:
        return await file.read()
    except (discord.NotFound, discord.Forbidden):
        raise Refusal("Discord no longer has that file. Please send it again.") from None


async def text_of(file: discord.Attachment, limit: int) -> str:
    """Download a file as text, unpacking it if it is gzipped. `limit` is in bytes, once unpacked."""
    data = await download(file, limit)
    if file.filename.endswith(".gz"):
        data = await asyncio.to_thread(_unpacked, data, limit + 1)
    check_size(len(data), limit)
    return decoded(data)
