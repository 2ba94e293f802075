"""The bot's chance, which no undo can throw again."""

from collections.abc import Sequence
from hashlib import blake2b
from itertools import count
from typing import TypeVar

from rules.core.play.move import Chance
from rules.delta.state import DeltaMove

T = TypeVar("T")

LARGEST_SEED = 2**53


def seeded(secret: int, occasion: str) -> Chance:
    """A source of chance that is the same for one secret and occasion, and cannot be foreseen without the secret."""
    key = blake2b(f"{secret} {occasion}".encode()).digest()
    draws = count()

    def chance(low: int, high: int) -> int:
        digest = blake2b(key + next(draws).to_bytes(8), digest_size=8).digest()
        return low + int.from_bytes(digest) % (high - low + 1)

    return chance


def of_the_table(move: DeltaMove, occasion: str) -> Chance:
    """The chance for one occasion at this table, whose secret is drawn when it is first needed."""
    if not move.table.seed:
        move.table.seed = move.chance(1, LARGEST_SEED)
    return seeded(move.table.seed, occasion)


def likely(chance: Chance, percent: int) -> bool:
    return chance(1, 100) <= percent


def shuffled(chance: Chance, things: Sequence[T]) -> list[T]:
    left = list(things)
    return [left.pop(chance(0, len(left) - 1)) for _ in things]
