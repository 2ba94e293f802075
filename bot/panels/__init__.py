"""What one person sees and taps: private panels, their forms, and the actions behind every button."""

from bot.panels import (
    bid,
    board,
    characters,
    deeds,
    files,
    gear,
    gm,
    gm_delta,
    gm_escalation,
    log,
    plan,
    roll,
    sheet,
    status,
)

__all__ = [
    "bid",
    "board",
    "characters",
    "deeds",
    "files",
    "gear",
    "gm",
    "gm_delta",
    "gm_escalation",
    "log",
    "plan",
    "roll",
    "sheet",
    "status",
]
