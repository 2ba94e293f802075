"""The GM's buttons and forms in Delta: checks, startles, scenes and fights."""

from bot.actions import action
from bot.call import Call
from bot.panels.gm import who_field
from bot.ui import Field, Form, step
from rules.campaign.views import view
from rules.core.text import NAME_LIMIT, number
from rules.delta import attention, checks, health, scenes
from rules.delta.combat import fights, rounds
from rules.delta.state import Delta, Pace

_PACES: dict[str, Pace] = {
    "Free: any AP move": "free",
    "Hurried: a few AP move": "hurried",
    "Sudden: no AP move": "sudden",
}


@action("check", Delta)
async def check_form(call: Call) -> None:
    """In a paused round, it comes filled in with the action that is being ruled on."""
    paused = [card for card in view(await call.look()).cards if card.stage == "paused"]
    ruling = next((event.facts for card in paused for event in reversed(card.told) if event.kind == "ruling"), None)
    scale = "2 very easy, 4 easy, 6 usual, 8 a bit difficult, 10 difficult, 14, 18. Or: voice at 12 m"
    focus = "If it is not what their plan attended to" if ruling else "If it is not the task itself"
    fields = [
        await who_field(call, ruling["who"]["text"] if ruling else "everyone"),
        Field("task", "Task", value=ruling["text"]["text"] if ruling else ""),
        Field("difficulty", "Difficulty, secret until the reveal", scale, "6", limit=NAME_LIMIT),
        *([] if ruling else [Field("pace", "Pace", value=next(iter(_PACES)), choices=list(_PACES))]),
        Field("focus", "Target whose AP count", focus, required=False, limit=NAME_LIMIT),
    ]
    await call.ask(Form("A check", step("", "check"), fields))


@action("check!", Delta)
async def check(
    call: Call, *, who: str = "", task: str = "", difficulty: str = "", pace: str = "", focus: str | None = None
) -> None:
    await call.play(checks.check, who, task, difficulty, focus, _PACES.get(pace, "free"))


@action("hp", Delta)
async def hp_form(call: Call) -> None:
    change = Field("change", "Change in HP", "Such as -3 for damage, or 3 for healing", limit=5)
    await call.ask(Form("Hurt or heal", step("", "hp"), [await who_field(call, ""), change]))


@action("hp!", Delta)
async def hp(call: Call, *, who: str = "", change: str = "") -> None:
    await call.play(health.adjust, who, number(change, "The change"))


@action("rest", Delta)
async def rest(call: Call) -> None:
    await call.play(health.rest)


@action("source", Delta)
async def new_source(call: Call, card: int) -> None:
    await call.play(checks.new_source, card)


@action("startle", Delta)
async def startle_form(call: Call) -> None:
    event = Field("event", "What happens?", "Such as: a scream upstairs", limit=2 * NAME_LIMIT)
    await call.ask(
        Form(
            "Startle",
            step("", "startle"),
            [event, await who_field(call), Field("ap", "AP that it demands", value="2", limit=2)],
        )
    )


@action("startle!", Delta)
async def startle(call: Call, *, event: str = "", who: str = "", ap: str = "") -> None:
    await call.play(attention.startle, event, who, number(ap, "AP"))


@action("scene", Delta)
async def scene_form(call: Call) -> None:
    (await call.look()).gm_only()
    targets = Field("targets", "What there is to watch", "With commas between: door, window, the safe", required=False)
    await call.ask(Form("The next scene", step("", "scene"), [Field("name", "Name", limit=80), targets]))


@action("scene!", Delta)
async def scene(call: Call, *, name: str = "", targets: str | None = None) -> None:
    await call.play(scenes.start, name, targets)


@action("scene-end", Delta)
async def end_scene(call: Call, day_ends: bool = False) -> None:
    await call.play(scenes.end, day_ends)


@action("fight", Delta)
async def start_fight(call: Call) -> None:
    await call.play(fights.start)


@action("ambush", Delta)
async def ambush_form(call: Call) -> None:
    (await call.look()).gm_only()
    fields = [
        Field("surprised", "Surprised", "They shift only a few AP in round 1", required=False, choices=["PCs", "NPCs"]),
        Field("distance", "Distance in metres", value="5", limit=4),
    ]
    await call.ask(Form("Start a fight", step("", "ambush"), fields))


@action("ambush!", Delta)
async def ambush(call: Call, *, surprised: str | None = None, distance: str = "") -> None:
    await call.play(fights.start, surprised, number(distance, "The distance"))


@action("fight-end", Delta)
async def end_fight(call: Call, card: int | None = None) -> None:
    await call.play(fights.end, card)


@action("fight-on", Delta)
async def fight_on(call: Call, card: int) -> None:
    await call.play(rounds.fight_on, card)
