"""The GM's buttons that start and end a fight."""

from bot.delta.calls import DeltaCall
from bot.interactions.actions import action
from bot.ui import Field, Form
from rules.campaign.views import gm_view
from rules.core.text import number
from rules.delta.combat import fights, rounds
from rules.delta.system import DELTA


@action("fight", DELTA)
async def start_fight(call: DeltaCall) -> None:
    await call.play(fights.start)


@action("ambush", DELTA)
async def ambush_form(call: DeltaCall) -> None:
    await call.view(gm_view)
    fields = [
        Field("surprised", "Surprised", "They shift only a few AP in round 1", required=False, choices=["PCs", "NPCs"]),
        Field("distance", "Distance in metres", value=str(fights.USUAL_DISTANCE), limit=4),
    ]
    await call.ask(Form("Start a fight", ambush.route(), fields))


@action("ambush!", DELTA)
async def ambush(call: DeltaCall, *, surprised: str | None = None, distance: str = "") -> None:
    await call.play(fights.start, surprised, number(distance, "The distance"))


@action("fight-end", DELTA)
async def end_fight(call: DeltaCall, card: int | None = None) -> None:
    await call.play(fights.end, card)


@action("fight-on", DELTA)
async def fight_on(call: DeltaCall, card: int) -> None:
    await call.play(rounds.fight_on, card)
