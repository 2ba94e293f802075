"""The cogs that every game shares."""

from bot.interactions.slash import Cog
from bot.table import fights
from bot.table.cards import going_on
from bot.table.characters import commands as characters
from bot.table.characters import npcs
from bot.table.game import absence, files, lifetime, seats, sessions
from bot.table.history import log, recap, undo
from bot.table.learning import reference, tutorial
from bot.table.packs import adventures
from bot.table.packs.commands import PackCommands
from bot.table.panels import for_you, gm, guidance, host, personal, tables  # noqa: F401 (it binds host's actions)
from bot.table.story import clocks, direct, handouts, journal, notes, posts, scenes, telling, turns, whispers

COGS: list[type[Cog]] = [
    lifetime.Lifetime,
    adventures.Adventures,
    characters.Joining,
    for_you.Status,
    sessions.SettingCommands,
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
    telling.TellingCommands,
    posts.Posts,
    journal.JournalCommands,
    handouts.Handouts,
    clocks.Clocks,
    gm.Panel,
    notes.Notes,
    whispers.PrivateWords,
    whispers.Whispering,
    turns.TurnCommands,
    scenes.Scenes,
    PackCommands,
    going_on.GoingOn,
    fights.Fights,
    fights.HealthCommands,
    absence.Extending,
    tables.Tables,
    personal.Notifications,
    personal.Privacy,
    guidance.Help,
    reference.Rules,
    tutorial.Tutorial,
]

LAST_READERS: list[type[Cog]] = [direct.WrittenReplies, guidance.OtherDirectMessages]
"""They answer the direct messages that the games' own cogs have left."""
