"""Bringing in one file of a game, a batch at a time. Nobody can reach the game until its last file has passed."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial

from bot.games.catalogue import Catalogue, chance
from bot.games.packs import pack_name
from bot.games.presenter import AnyPresenter
from bot.moves import allowance, pictures, rehearsal, rows
from bot.moves.saving import OCCUPIED, unplayed
from bot.runtime.clock import now
from bot.runtime.workers import Workers
from rules.campaign.files import archive
from rules.campaign.files.archive import Attached, Reader, Sequel
from rules.campaign.files.exports import DAMAGED
from rules.core.saved.seats import Person
from rules.core.words.refusals import Refusal
from rules.packs.reading.loading import TOO_MUCH, is_sound
from storage import Conflict, Store
from storage.blobs import Blob
from storage.imports import Progress
from storage.journal import BATCH, BATCH_SIZE, Line, Saved


def _is_kept_picture(data: bytes) -> bool:
    """Whether it is a WebP file, no larger than one that the bot would keep. It is not decoded."""
    header = b"RIFF" + (len(data) - 8).to_bytes(4, "little", signed=True) + b"WEBPVP8"
    return data.startswith(header) and len(data) <= pictures.ILLUSTRATION.size


class _BlobCheck:
    """Holds an import to what play could have stored: its own pack, and a game's worth of pictures."""

    def __init__(self, pack: str | None, stored: dict[str, int]) -> None:
        self._pack = pack
        self._pictures = {name for name in stored if name != pack}
        self._size = sum(stored[name] for name in self._pictures)

    def admit(self, blob: Blob) -> None:
        name = blob.name
        if name == self._pack or name in self._pictures:
            return
        if not _is_kept_picture(blob.data):
            raise Refusal(f"{DAMAGED}: it holds something that is neither one of its pictures nor its pack.")
        self._pictures.add(name)
        self._size += len(blob.data)
        if self._size > pictures.GAME_LIMIT:
            raise Refusal(f"{DAMAGED}: a game can hold {pictures.GAME_LIMIT // 2**20} MB of pictures, and it has more.")


@dataclass(frozen=True)
class Import:
    store: Store
    catalogue: Catalogue
    workers: Workers
    id: int
    """For the game, if this is its first file."""
    guild: int
    channel: int
    person: Person

    async def read(self, reader: Reader) -> Progress:
        """Import one file of a game. One that is refused leaves the import as it was before that file."""
        if self.channel in await self.store.open_channels(self.guild):
            raise Refusal(OCCUPIED)
        try:
            progress = await self._progress(reader)
            try:
                return await self._store_part(reader, progress)
            except Refusal:
                await self.store.imports.take_back(progress)
                raise
        except Conflict:
            raise Refusal("That file is already being imported.") from None

    async def _progress(self, reader: Reader) -> Progress:
        head = reader.head()
        if isinstance(head, Sequel):
            return await self._resume(head)
        await asyncio.sleep(0)
        game = archive.arriving(self.catalogue.systems, head, self.person, chance)
        del head
        saved = unplayed(self.id, self.guild, self.channel, game)
        await rehearsal.rehearse(self.catalogue, saved, self.person)
        return await self.store.imports.begin(saved, self.person.id, now())

    async def _resume(self, head: Sequel) -> Progress:
        progress = await self.store.imports.progress(self.person.id, self.channel)
        wanted = progress.parts + 1 if progress else 1
        if progress is None or head.part != wanted:
            raise Refusal(f"That is part {head.part} of a game. Import part {wanted} next.")
        if head.after != progress.checksum:
            raise Refusal(f"That is part {wanted} of another export. Use the files that came together.")
        await self.store.imports.take_back(progress)
        return progress

    def _presenter(self, progress: Progress) -> AnyPresenter:
        return self.catalogue.presenters[self.catalogue.game(progress.game).viewer(None).system.key]

    async def _store_part(self, reader: Reader, progress: Progress) -> Progress:
        game = progress.game
        presenter = self._presenter(progress)
        seq = game.seq
        await self._require_room()
        blobs = _BlobCheck(pack_name(game), await self.store.blobs.sizes(game.id))
        batch: list[Line] = []
        for piece in reader.pieces():
            if isinstance(piece, Attached):
                blob = Blob(piece.seat, piece.data)
                blobs.admit(blob)
                await self.store.blobs.put(game.id, blob, self.person.id)
                await self._require_room()
                continue
            rehearsal.retell(presenter, piece.events)
            seq += 1
            batch.append(rows.imported_line(seq, piece))
            if len(batch) == BATCH or sum(len(line.events) for line in batch) > BATCH_SIZE:
                await self._store_moves(progress, batch)
                batch = []
            await asyncio.sleep(0)
        await self._store_moves(progress, batch)
        progress = Progress(replace(game, seq=seq), progress.parts + 1, reader.checksum)
        if reader.more:
            await self.store.imports.advance(progress)
        else:
            await self._check_pack(game, presenter)
        return progress

    async def _store_moves(self, progress: Progress, batch: list[Line]) -> None:
        await self.store.imports.add(progress, self.person.id, batch)
        await self._require_room()

    async def _require_room(self) -> None:
        """Refuse if what has been stored so far is over the person's or the server's allowance."""
        await allowance.require_room(self.store, self.person.id, self.guild)

    async def _check_pack(self, game: Saved, presenter: AnyPresenter) -> None:
        """Check an import's pack, and rehearse the game with it. The pack comes last, so has not yet been tried."""
        name = pack_name(game)
        if name is None:
            return
        data = await self.store.blobs.get(game.id, name)
        if data is None and self.catalogue.game(game).viewer(None).gm.leads:
            return  # A game of release 1.1 could lose its pack to a co-GM's erasure, and it plays on without.
        if data is None or not await self.workers.run(
            self.person.id, partial(is_sound, data, presenter.system), TOO_MUCH
        ):
            raise Refusal(archive.DISAGREES)
        await rehearsal.rehearse(self.catalogue, replace(game, pack=data), self.person)
