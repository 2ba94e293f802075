"""What can happen in the Delta-System, a module for each feature."""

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

DeltaEvent = (
    AttentionEvent
    | BidEvent
    | CheckEvent
    | FightEvent
    | GearEvent
    | HealthEvent
    | MagicEvent
    | MeanwhileEvent
    | SceneEvent
    | SheetEvent
)
