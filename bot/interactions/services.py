"""The parts of a running bot that an interaction uses. Handlers never see them."""

from asyncio import Semaphore
from dataclasses import dataclass, field

from bot.delivery.delivery import Delivery
from bot.games.catalogue import Catalogue
from bot.moves.saving import Moves
from bot.runtime.tasks import Locks, Work
from bot.runtime.workers import Uploads, Workers
from storage import Store

IMPORTS_AT_ONCE = 2


@dataclass(frozen=True)
class CommandEntry:
    """A command, as Help lists it."""

    name: str
    about: str
    system: str | None
    """The key of the game that it belongs to, if only one."""
    dm: bool
    solo: bool
    """These two are as `slash` describes them."""


@dataclass(frozen=True)
class Services:
    store: Store
    catalogue: Catalogue
    moves: Moves
    delivery: Delivery
    work: Work
    commands: list[CommandEntry]
    turns: Locks = field(default_factory=Locks)
    """By channel, or in direct messages by game."""
    large_own_games: Semaphore = field(default_factory=Semaphore)
    """Held by the one direct message that has large games decoded."""
    imports: Semaphore = field(default_factory=lambda: Semaphore(IMPORTS_AT_ONCE))
    """Each holds its file in memory."""
    drawing: Semaphore = field(default_factory=Semaphore)
    """Held while a chart or a sheet is drawn, so that drawings do not crowd out the event loop."""
    uploads: Uploads = field(default_factory=Uploads)
    workers: Workers = field(default_factory=Workers)
