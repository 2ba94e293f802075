"""Scenes, and what there is to watch in them."""

from typing import assert_never

from bot.delta.calls import DeltaCall
from bot.interactions.actions import action
from bot.interactions.slash import Cog, Group, slash
from bot.ui import Field, Form, named, typed
from rules.campaign.views import gm_view
from rules.delta import scenes
from rules.delta.events import scenes as events
from rules.delta.events.scenes import SceneEvent
from rules.delta.system import DELTA


def words(event: SceneEvent) -> str:
    match event:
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


@action("scene", DELTA)
async def scene_form(call: DeltaCall) -> None:
    await call.view(gm_view)
    fields = [
        Field("name", "Name", limit=scenes.SCENE_NAME_LIMIT),
        Field("targets", "What there is to watch", "With commas between: door, window, the safe", required=False),
    ]
    await call.ask(Form("The next scene", start_scene.route(), fields))


@action("scene!", DELTA)
async def start_scene(call: DeltaCall, *, name: str = "", targets: str | None = None) -> None:
    await call.play(scenes.start, name, targets)


@action("scene-end", DELTA)
async def end_scene(call: DeltaCall, day_ends: bool = False) -> None:
    await call.play(scenes.end, day_ends)


class Scenes(Cog):
    group = Group("scene", "Delta: scenes, and what there is to watch in them")

    @slash(DELTA, name="The scene's name", targets="What there is to watch, with commas between")
    async def start(self, call: DeltaCall, name: str, targets: str | None = None) -> None:
        """GM: begin a scene. One that is named, or has been played, ends first"""
        await call.play(scenes.start, name, targets)

    @slash(
        DELTA,
        name="Things or characters, with commas between",
        direction="Where they lie. AP move freely within one direction",
    )
    async def target(self, call: DeltaCall, name: str, direction: str | None = None) -> None:
        """GM: name something to watch"""
        await call.play(scenes.add_targets, name, direction)

    @slash(DELTA, public=True, day_ends="The day ends too, and held memories become permanent")
    async def end(self, call: DeltaCall, day_ends: bool = False) -> None:
        """GM: end the scene. PCs pay fatigue, and their AP return"""
        await call.play(scenes.end, day_ends)
