"""A game's files, each small enough to upload. Only one is in memory at a time, and packed."""

import gzip
from collections.abc import AsyncIterator
from dataclasses import dataclass
from io import BytesIO

from bot.moves import rows
from rules.campaign.files import archive
from rules.campaign.files.archive import Attached, FirstHead, Piece, Sequel
from storage import Store
from storage.journal import Saved

FULL = 6 * 2**20
"""Packed bytes. One more piece still leaves a file under the 10 MiB that Discord lets anyone attach."""
PLAIN = 2**20
"""A game up to this size is not packed, so that any editor opens it."""


@dataclass(frozen=True)
class ExportPart:
    number: int
    last: bool
    data: bytes
    packed: bool

    @property
    def whole(self) -> bool:
        return self.number == 1 and self.last


class _Packer:
    def __init__(self, head: FirstHead | Sequel) -> None:
        self._number = head.part if isinstance(head, Sequel) else 1
        self._packed = BytesIO()
        self._text = gzip.GzipFile(fileobj=self._packed, mode="wb", compresslevel=6, mtime=0)
        self.writer = archive.Writer(head, self._text.write)

    @property
    def full(self) -> bool:
        return (
            self._packed.tell() >= FULL
            or self._text.tell() >= archive.MAX_FILE_BYTES // 2
            or self.writer.pieces >= archive.MAX_PIECES
        )

    def finish(self, last: bool) -> tuple[ExportPart, Sequel]:
        """Close the file, and give it with the head of the next."""
        checksum = self.writer.finish(more=not last)
        plain = last and self._number == 1 and self._text.tell() <= PLAIN
        self._text.close()
        data = self._packed.getvalue()
        if plain:
            data = gzip.decompress(data)
        return ExportPart(self._number, last, data, packed=not plain), Sequel(part=self._number + 1, after=checksum)


async def _pieces(store: Store, saved: Saved) -> AsyncIterator[Piece]:
    async for entry in rows.entries(store.journal.lines(saved.id, last=saved.seq)):
        yield entry
    async for blob in store.blobs.of(saved.id):
        yield Attached.model_construct(seat=blob.seat, data=blob.data)


async def parts(store: Store, saved: Saved, opening: FirstHead) -> AsyncIterator[ExportPart]:
    packer = _Packer(opening)
    async for piece in _pieces(store, saved):
        if packer.full:
            part, sequel = packer.finish(last=False)
            yield part
            packer = _Packer(sequel)
        packer.writer.add(piece)
    part, _ = packer.finish(last=True)
    yield part
