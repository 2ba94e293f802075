"""Escalation's roll panel. Nothing is random, so it shows the exact outcome of every choice."""

from dataclasses import dataclass, replace

from bot.actions import action
from bot.call import Call
from bot.ui import Field, Form, Menu, Message, Row, Step, bold, chits, count, die, escape, minus, signed, step
from bot.ui.controls import in_rows
from bot.wording.escalation import BANDS, outcome, points_name
from rules import Refusal
from rules.campaign.views import view
from rules.core.move import AnyViewer
from rules.core.text import TEXT_LIMIT, clean, tag
from rules.escalation import rolls
from rules.escalation.state import Die, Escalation, Position
from rules.escalation.views import Outcome, RollPreview, roll_preview

POSITIONS: dict[Position, str] = {
    "dominant": "You have the upper hand: either die",
    "daring": "The usual footing: your own side's die",
    "desperate": "Your back is to the wall: the lower die",
}
_DICE: dict[str, Die] = {"e": "escalation", "t": "trouble"}


@dataclass(frozen=True)
class Choices:
    character: int | str | None = None
    stat: str | None = None
    position: Position | None = None
    draft: int | None = None
    """Holds the action's text."""

    def step(self, label: str, about: str = "", action: str = "roll", **changes: object) -> Step:
        now = vars(self) | changes
        return step(label, action, now["character"], now["stat"], now["position"], now["draft"], about=about)


def _key(preview: RollPreview, name: str) -> str:
    return tag(name) if preview.name else name


def _cheapest(outcomes: list[Outcome]) -> list[Outcome]:
    """Points that change nothing are not offered."""
    return list({(each.die, each.band, each.ands): each for each in reversed(outcomes)}.values())[::-1]


def _short(each: Outcome) -> str:
    """A band in few enough letters for a button, or for one line of a phone."""
    return {"cost": "At a Cost", "style": f"Style, {count(each.ands, 'And')}"}.get(each.band, BANDS[each.band][1])


def _glance(label: str, outcomes: list[Outcome]) -> str:
    """What a choice gives for free, and the cheapest way to the next band."""
    free = max((each for each in outcomes if not each.points), key=lambda each: each.total)
    better = next((each for each in outcomes if each.die == free.die and each.band != free.band), None)
    lift = f" · {count(better.points, 'pt')}: {_short(better).partition(',')[0]}" if better else ""
    return f"{BANDS[free.band][0]} {bold(label)} → {minus(free.total)}, {_short(free)}{lift}"


def _throws(preview: RollPreview, choices: Choices) -> tuple[list[str], list[Row]]:
    assert preview.chosen
    lines, buttons = [], []
    who, seen = (choices.character, choices.stat, choices.position), (preview.stamp, choices.draft)
    for each in _cheapest(preview.outcomes[preview.chosen]):
        which = f"{each.die.title()} · " if len(preview.dice) > 1 else ""
        cost = which + (count(each.points, "point") if each.points else "Free")
        lines.append(f"{BANDS[each.band][0]} {cost} → {minus(each.total)}, **{outcome(each.band, each.ands)}**")
        buttons.append(step(f"{cost}: {_short(each)}", "throw", *who, each.die[0], each.points, *seen, style="primary"))
    if len(preview.dice) == 1:
        return lines, in_rows(buttons) if len(buttons) <= 10 else [Menu("Roll…", buttons)]
    # With two dice to choose from, the full list would be taller than a phone.
    outcomes = preview.outcomes[preview.chosen]
    lines = [_glance(name.title(), [each for each in outcomes if each.die == name]) for name in preview.dice]
    names = [name.title() for name in preview.dice]
    return lines, [Menu(f"Roll on {name}…", [b for b in buttons if b.label.startswith(name)]) for name in names]


def _adjustments(viewer: AnyViewer, preview: RollPreview, choices: Choices) -> list[Step]:
    others = [(who.name, who.id) for who in view(viewer).figures if who.mine] + [("the opposition", 0)] * viewer.is_gm
    return [
        *(
            choices.step(f"Position: {p.title()}", about, position=p)
            for p, about in POSITIONS.items()
            if p != preview.position
        ),
        choices.step("Describe the action…", action="describe"),
        *(
            choices.step(f"Roll for {name}", character=id, stat=None, position=None)
            for name, id in others
            if id != preview.character
        ),
    ]


async def show_roll(call: Call, choices: Choices, warning: str = "") -> None:
    viewer = await call.look()
    if not view(viewer).in_session:
        raise Refusal("Nobody rolls between sessions. The GM starts the next with /session start.")
    preview = roll_preview(viewer, choices.character, choices.stat, choices.position)
    choices = replace(choices, character=preview.character, stat=preview.chosen and _key(preview, preview.chosen))
    faces = " or ".join(f"{name.title()} {die(face)}" for name, face in preview.dice.items())
    lines = [f"{preview.position.title()}: {faces}", f"{points_name(preview.opposition)}s {chits(preview.points)}", ""]
    if choices.draft:
        lines.insert(0, f"*{escape((await call.kept(choices.draft))['action'])}*")
    labels = {
        name: f"{name} {signed(value)}" if preview.name else signed(value) for name, value in preview.added.items()
    }
    picks = [choices.step(label, stat=_key(preview, name)) for name, label in labels.items()]
    if preview.chosen:
        told, rows = _throws(preview, choices)
        rows.append(Menu(f"{labels[preview.chosen]}: change it", picks))
    else:
        told = [_glance(label, preview.outcomes[name]) for name, label in labels.items()]
        rows = in_rows(picks, 3 if len(picks) <= 6 else 4)
    title = escape(f"{preview.name or 'The opposition'} rolls {labels.get(preview.chosen or '', '')}")
    rows.append(Menu("Position, description…", _adjustments(viewer, preview, choices)))
    await call.show(
        Message(title, [*([f"⚠️ {warning}"] if warning else []), *lines, *told], rows, again=choices.step(""))
    )


async def begin_roll(call: Call, choices: Choices, text: str | None) -> None:
    await call.look()
    draft = await call.keep({"action": clean(text, "The action", TEXT_LIMIT)}) if text else None
    await show_roll(call, replace(choices, draft=draft))


@action("roll", Escalation)
async def roll(
    call: Call,
    character: int | None = None,
    stat: str | None = None,
    position: Position | None = None,
    draft: int | None = None,
) -> None:
    await show_roll(call, Choices(character, stat, position, draft))


@action("throw", Escalation)
async def throw(
    call: Call,
    character: int,
    stat: str,
    position: Position | None,
    which: str,
    points: int,
    stamp: str,
    draft: int | None = None,
) -> None:
    text = (await call.kept(draft))["action"] if draft else None
    named, bonus = (None, int(stat)) if character == rolls.OPPOSITION else (stat, 0)
    try:
        await call.play(rolls.roll, character, named, position, _DICE[which], points, text, bonus, stamp)
    except rolls.DiceMoved as moved:
        await show_roll(call, Choices(character, stat, position, draft), str(moved))


@action("describe", Escalation)
async def describe_form(
    call: Call, character: int, stat: str | None = None, position: Position | None = None, draft: int | None = None
) -> None:
    text = Field("text", "What do you do?", value=(await call.kept(draft))["action"] if draft else "", limit=TEXT_LIMIT)
    await call.ask(Form("Describe the action", Choices(character, stat, position).step("", action="describe"), [text]))


@action("describe!", Escalation)
async def describe(
    call: Call, character: int, stat: str | None = None, position: Position | None = None, *, text: str = ""
) -> None:
    await begin_roll(call, Choices(character, stat, position), text)
