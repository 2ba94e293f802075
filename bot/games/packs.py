"""A game's own copy of its pack: a blob, outside the snapshots, that many games may have in common."""

from dataclasses import dataclass, replace
from functools import cached_property

from cachetools import LRUCache
from pydantic import BaseModel
from pydantic_core import from_json

from rules.core.play.viewer import Packs
from rules.core.saved.pack import Pack, pack_from
from rules.packs.library import stored_form
from storage.blobs import Blob, Blobs
from storage.journal import Saved

CACHE_BYTES = 4 * 2**20
"""Of packs as they are stored. Parsed, they take up to forty times as many. It is more than any one blob."""


class _Seating(BaseModel):
    """The one field of a saved `Table` that is needed to find its pack."""

    pack: str | None = None


def blob_of(pack: Pack, seat: int) -> Blob:
    """A pack as a blob, whose name is the one that `library.name_of` gives. The move that loads it stores it."""
    return Blob(seat, stored_form(pack).encode())


def pack_name(saved: Saved) -> str | None:
    return _Seating.model_validate_json(saved.seating).pack


@dataclass(frozen=True)
class _Cached:
    data: bytes

    @cached_property
    def pack(self) -> Pack:
        """The parsed pack. It is not checked again, so a stricter release still opens what an earlier one let in."""
        return pack_from(from_json(self.data))


class PackCache:
    """Keeps the packs last used in memory, by the hash of their content. None is parsed until a rule asks for it."""

    def __init__(self) -> None:
        self._packs: LRUCache[str, _Cached] = LRUCache(CACHE_BYTES, getsizeof=lambda cached: len(cached.data))

    async def supply(self, blobs: Blobs, saved: Saved) -> Saved:
        """Give a game its pack's bytes as it is loaded, since rules cannot wait for the database."""
        name = pack_name(saved)
        if name is None:
            return saved
        data = self._packs[name].data if name in self._packs else await blobs.get(saved.id, name)
        if data is not None:
            self._packs.setdefault(name, _Cached(data))
        return replace(saved, pack=data)

    def packs_of(self, saved: Saved) -> Packs:
        def opened(name: str) -> Pack | None:
            if saved.pack is None:
                return None
            return self._packs.setdefault(name, _Cached(saved.pack)).pack

        return opened
