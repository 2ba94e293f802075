"""Every Delta event in words, each from its own feature."""

from typing import assert_never

from bot.delta import scenes
from bot.delta.attention import health
from bot.delta.attention import wording as attention
from bot.delta.bids import wording as bids
from bot.delta.checks import meanwhile_wording
from bot.delta.checks import wording as checks
from bot.delta.fights import wording as fights
from bot.delta.gear import wording as gear
from bot.delta.magic import wording as magic
from bot.delta.sheets import wording as sheets
from rules.delta.events import DeltaEvent
from rules.delta.events.attention import AttentionEvent
from rules.delta.events.bids import BidEvent
from rules.delta.events.checks import CheckEvent
from rules.delta.events.fights import FightEvent
from rules.delta.events.gear import GearEvent
from rules.delta.events.health import HealthEvent
from rules.delta.events.magic import MagicEvent
from rules.delta.events.meanwhile import MeanwhileEvent
from rules.delta.events.scenes import SceneEvent
from rules.delta.events.sheets import SheetEvent


def words(event: DeltaEvent) -> str:
    if isinstance(event, CheckEvent):
        return checks.words(event)
    if isinstance(event, BidEvent):
        return bids.words(event)
    if isinstance(event, FightEvent):
        return fights.words(event)
    if isinstance(event, AttentionEvent):
        return attention.words(event)
    if isinstance(event, HealthEvent):
        return health.words(event)
    if isinstance(event, SceneEvent):
        return scenes.words(event)
    if isinstance(event, GearEvent):
        return gear.words(event)
    if isinstance(event, MagicEvent):
        return magic.words(event)
    if isinstance(event, SheetEvent):
        return sheets.words(event)
    if isinstance(event, MeanwhileEvent):
        return meanwhile_wording.words(event)
    assert_never(event)
