"""What there is to watch in a scene."""

from typing import assert_never

from bot.delta import feats
from bot.delta.signatures import DeltaCall
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import SCENE_GROUP
from bot.ui import named, typed
from rules.delta import scenes
from rules.delta.events import scenes as events
from rules.delta.events.scenes import SceneEvent
from rules.delta.system import DELTA


def words(event: SceneEvent) -> str:
    match event:
        case events.FeatMade():
            return feats.words(event)
        case events.TargetsNamed():
            if event.direction:
                return f"👁️ To watch: {named(event.names)} ({typed(event.direction)})."
            return f"👁️ To watch: {named(event.names)}."
        case events.Placed():
            if event.direction:
                return f"{named(event.who)} lies in wait: {typed(event.direction)}."
            return f"{named(event.who)} lies in wait."
        case events.Fatigued():
            return f"😮‍💨 {named(event.who)} pays {event.cost} HP of fatigue: {event.hp}/{event.max_hp}."
        case events.HealthTaken():
            return ""
        case _:
            assert_never(event)


class Targets(Cog):
    group = SCENE_GROUP

    @slash(
        DELTA,
        name="Things or characters, with commas between",
        direction="Where they lie. AP move freely within one direction",
    )
    async def target(self, call: DeltaCall, name: str, direction: str | None = None) -> None:
        """GM, in Delta: name something to watch"""
        await call.play(scenes.add_targets, name, direction)
