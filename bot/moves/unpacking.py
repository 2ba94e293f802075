"""An uploaded game as text, unpacked and decoded only as fast as it is read."""

import zlib
from io import BufferedReader, BytesIO, RawIOBase, TextIOWrapper
from typing import Any

from rules.campaign.archive import MAX_FILE_BYTES
from rules.core.refusals import Refusal

CHUNK = 2**16
GZIP = 16 + zlib.MAX_WBITS


def _within_limit(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refusal(f"That file is too large. The limit is {MAX_FILE_BYTES // 2**20} MB, once unpacked.")


class _Unpacking(RawIOBase):
    """The gzip module would step through any amount of padding, a byte at a time, within one read."""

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
        _within_limit(self._size)
        buffer[: len(unpacked)] = unpacked
        return len(unpacked)


class Upload:
    def __init__(self, data: bytes, packed: bool) -> None:
        stream = BufferedReader(_Unpacking(data)) if packed else BytesIO(data)
        self._text = TextIOWrapper(stream, encoding="utf-8-sig", newline="")

    def read(self, size: int) -> str:
        try:
            return self._text.read(size)
        except (EOFError, zlib.error):
            raise Refusal("That compressed file is damaged.") from None
        except UnicodeDecodeError:
            raise Refusal("That file is not UTF-8 text. Use the file as /game export made it.") from None
