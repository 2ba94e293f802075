"""Bringing in one file of a game, a batch at a time. Nobody can reach the game until its last file has passed."""

import asyncio
from dataclasses import dataclass, replace

from bot.games.catalogue import Catalogue
from bot.games.packs import pack_name
from bot.games.presenter import AnyPresenter
from bot.moves import rehearsal, rows
from bot.moves.saving import OCCUPIED, unplayed
from bot.runtime.clock import now
from rules.campaign import archive
from rules.campaign.archive import Attached, Reader, Sequel
from rules.campaign.packs.reading import is_sound
from rules.core.refusals import Refusal
from rules.core.seats import Person
from storage import Conflict, Store
from storage.blobs import Blob
from storage.imports import Progress
from storage.journal import BATCH, BATCH_SIZE, Line, Saved


@dataclass(frozen=True)
class Import:
    store: Store
    catalogue: Catalogue
    id: int
    """For the game, if this is its first file."""
    guild: int
    channel: int
    person: Person

    async def read(self, reader: Reader) -> Progress:
        """A file that is refused leaves the import as it was before that file."""
        if self.channel in await self.store.open_channels(self.guild):
            raise Refusal(OCCUPIED)
        try:
            progress = await self._progress(reader)
            try:
                return await self._store_part(reader, progress)
            except Refusal:
                if not progress.parts:
                    await self.store.journal.delete(progress.game.id)
                raise
        except Conflict:
            raise Refusal("That file is already being imported.") from None

    async def _progress(self, reader: Reader) -> Progress:
        head = reader.head()
        if isinstance(head, Sequel):
            return await self._resume(head)
        await asyncio.sleep(0)
        game = archive.arriving(self.catalogue.systems, head, self.person)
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
        await self.store.journal.cut_back(progress.game.id, progress.game.seq)
        return progress

    def _presenter(self, progress: Progress) -> AnyPresenter:
        return self.catalogue.presenters[self.catalogue.game(progress.game).viewer(None).system.key]

    async def _store_part(self, reader: Reader, progress: Progress) -> Progress:
        game = progress.game
        presenter = self._presenter(progress)
        seq = game.seq
        batch: list[Line] = []
        for piece in reader.pieces():
            if isinstance(piece, Attached):
                await self.store.blobs.put(game.id, Blob(piece.seat, piece.data))
                continue
            rehearsal.retell(presenter, piece.events)
            seq += 1
            batch.append(rows.imported_line(seq, piece))
            if len(batch) == BATCH or sum(len(line.events) for line in batch) > BATCH_SIZE:
                await self.store.imports.add(game.id, batch)
                batch = []
            await asyncio.sleep(0)
        await self.store.imports.add(game.id, batch)
        progress = Progress(replace(game, seq=seq), progress.parts + 1, reader.checksum)
        if reader.more:
            await self.store.imports.advance(progress)
        else:
            await self._check_pack(game, presenter)
        return progress

    async def _check_pack(self, game: Saved, presenter: AnyPresenter) -> None:
        """It comes last, so the game has not yet been tried with it."""
        name = pack_name(game)
        if name is None:
            return
        data = await self.store.blobs.get(game.id, name)
        if data is None or not await asyncio.to_thread(is_sound, data, presenter.system):
            raise Refusal(archive.DISAGREES)
        await rehearsal.rehearse(self.catalogue, replace(game, pack=data), self.person)
