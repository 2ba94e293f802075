"""The cogs that every game shares."""

from bot.interactions.slash import Cog
from bot.table import direct, personal, scenes, status
from bot.table.adventure import starting
from bot.table.characters import commands as characters
from bot.table.characters import npcs
from bot.table.game import absence, files, lifetime, seats, sessions, settings
from bot.table.gm import going_on, notes, panel
from bot.table.history import log, recap, undo
from bot.table.learning import guidance, reference, tutorial
from bot.table.packs.commands import Packs
from bot.table.story import clocks, handouts, journal, telling

COGS: list[type[Cog]] = [
    lifetime.Lifetime,
    starting.Adventures,
    characters.Joining,
    status.Status,
    settings.Settings,
    seats.GMSeats,
    seats.Seats,
    absence.Absence,
    files.GameFiles,
    sessions.Sessions,
    recap.Recaps,
    undo.Undo,
    log.Log,
    characters.Characters,
    npcs.NPCCommands,
    telling.Telling,
    journal.Journal,
    handouts.Handouts,
    clocks.Clocks,
    panel.Panel,
    notes.Notes,
    scenes.Scenes,
    Packs,
    going_on.GoingOn,
    absence.Extending,
    personal.Notifications,
    personal.Privacy,
    guidance.Help,
    reference.Rules,
    tutorial.Tutorial,
]

LAST_READER = direct.OtherDirectMessages
"""It answers whatever the games' own cogs have left."""
