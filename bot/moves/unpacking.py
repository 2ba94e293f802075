"""An uploaded game as text, unpacked and decoded only as fast as it is read."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, BytesIO, RawIOBase, TextIOWrapper
from typing import Any

from rules.campaign.files.archive import MAX_FILE_BYTES, MOVE_START, check_count
from rules.core.words.refusals import Refusal

CHUNK = 2**16
GZIP = 16 + zlib.MAX_WBITS


_LIMIT = f"The limit is {MAX_FILE_BYTES // 2**20} MB, once unpacked."


class _Unpacking(RawIOBase):
    """A gzip stream with a size limit. The gzip module would step through any padding, bytewise, within one read."""

    def __init__(self, data: bytes) -> None:
        self._packed = BytesIO(data)
        self._stream = zlib.decompressobj(GZIP)
        self._size = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        unpacked = b""
        while not unpacked and not self._stream.eof:
            packed = self._stream.unconsumed_tail or self._packed.read(CHUNK)
            unpacked = self._stream.decompress(packed, len(buffer))
            if not packed and not unpacked:
                raise EOFError
        self._size += len(unpacked)
        if self._size > MAX_FILE_BYTES:
            raise Refusal(f"That file is too large. {_LIMIT}")
        buffer[: len(unpacked)] = unpacked
        return len(unpacked)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error):
        raise Refusal("That compressed file is damaged.") from None
    except UnicodeDecodeError:
        raise Refusal("That file is not UTF-8 text. Use the file as /game export made it.") from None


class Upload:
    def __init__(self, data: bytes, packed: bool) -> None:
        self._data = data
        self._packed = packed
        self._text = TextIOWrapper(self._bytes(), encoding="utf-8-sig", newline="")

    def _bytes(self) -> BufferedReader | BytesIO:
        return BufferedReader(_Unpacking(self._data)) if self._packed else BytesIO(self._data)

    def check_limits(self) -> None:
        """Refuse a file that is too large, far quicker than reading it. What slips past is stopped as it is read."""
        # A gzip file ends with its unpacked size, and one that was cut short with any number at all.
        if self._packed and int.from_bytes(self._data[-4:], "little") > MAX_FILE_BYTES:
            raise Refusal(f"That compressed file is damaged, or too large. {_LIMIT}")
        moves = 0
        with _refusing_damage(), self._bytes() as stream:
            while chunk := stream.read(16 * CHUNK):
                moves += len(MOVE_START.findall(chunk))
                check_count(moves)

    def read(self, size: int) -> str:
        with _refusing_damage():
            return self._text.read(size)
