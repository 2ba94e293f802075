"""The GM's buttons and forms in Delta: checks, startles, scenes and fights."""

from bot.actions import action
from bot.call import Call
from bot.ui import Field, Form, step
from rules.campaign.views import view
from rules.core.text import NAME_LIMIT, number
from rules.delta import attention, checks, scenes
from rules.delta.combat import fights, rounds
from rules.delta.state import Delta, Pace

_PACES: dict[str, Pace] = {
    "Free: any AP move": "free",
    "Hurried: a few AP move": "hurried",
    "Sudden: no AP move": "sudden",
}


async def _who(call: Call) -> Field:
    viewer = await call.look()
    viewer.gm_only()
    table = view(viewer)
    paused = (event for card in table.cards if card.stage == "paused" for event in reversed(card.told))
    likeliest = next((event.facts["who"]["text"] for event in paused if event.kind == "ruling"), "everyone")
    return Field("who", "Who", value=likeliest, choices=["everyone", *(who.name for who in table.figures)])


@action("check", Delta)
async def check_form(call: Call) -> None:
    scale = "2 very easy, 4 easy, 6 usual, 8 a bit difficult, 10 difficult, 14, 18. Or: voice at 12 m"
    fields = [
        await _who(call),
        Field("task", "Task"),
        Field("difficulty", "Difficulty, secret until the reveal", scale, "6", limit=NAME_LIMIT),
        Field("pace", "Pace", value=next(iter(_PACES)), choices=list(_PACES)),
        Field("focus", "Target whose AP count", "If it is not the task itself", required=False, limit=NAME_LIMIT),
    ]
    await call.ask(Form("A check", step("", "check"), fields))


@action("check!", Delta)
async def check(
    call: Call, *, who: str = "", task: str = "", difficulty: str = "", pace: str, focus: str | None = None
) -> None:
    await call.play(checks.check, who, task, difficulty, focus, _PACES[pace])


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
            [event, await _who(call), Field("ap", "AP that it demands", value="2", limit=2)],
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


@action("fight-end", Delta)
async def end_fight(call: Call, card: int | None = None) -> None:
    await call.play(fights.end, card)


@action("fight-on", Delta)
async def fight_on(call: Call, card: int) -> None:
    await call.play(rounds.fight_on, card)
