"""Making a character step by step. Each step's outline waits in a draft, and the last leads to the usual form."""

from dataclasses import dataclass
from typing import Annotated

import pydantic

from bot.delta.signatures import DeltaCall
from bot.interactions.actions import action
from bot.table.characters.joining import create_form
from bot.ui import Menu, Message, Step, escape
from bot.ui.fields import MAX_INPUT, optional, text_field
from rules.core.play.sheets import abridged
from rules.core.words.matching import pick
from rules.core.words.pasting import bounded
from rules.core.words.text import tag
from rules.delta.sheets import guide
from rules.delta.skills import outline
from rules.delta.system import DELTA

StepNumber = Annotated[int, pydantic.Field(ge=0, lt=len(guide.steps()))]

_STEP_INPUT = MAX_INPUT // len(guide.steps())
"""So that all of the steps fit the form that ends them."""


@dataclass(frozen=True)
class Sketch:
    outlines: list[str]
    """One for each step."""


def _suggestion(text: str, draft: int, at: int) -> Step:
    root, *branches = tree = outline.read(text).skills
    label = f"{root.name} · {sum(skill.level for skill in tree)} points"
    return Step(label, add_suggestion.route(draft, at, tag(text)), about=", ".join(skill.name for skill in branches))


async def _show(call: DeltaCall, sketch: Sketch, at: int, doubts: list[str]) -> None:
    steps = guide.steps()
    step = steps[at]
    so_far = await call.view(guide.sketch_view, sketch.outlines)
    draft = await call.keep(sketch)
    lines = [step.asks, "", *map(escape, abridged(so_far.tree)), f"**{so_far.left}** of {so_far.points} points left"]
    lines += [f"⚠️ {escape(doubt)}" for doubt in abridged(doubts, most=5)]
    buttons = [Step("Change…" if sketch.outlines[at] else "Write my own…", step_form.route(draft, at))]
    if at > 0:
        buttons.append(Step("Back", go_to_step.route(draft, at - 1)))
    if at + 1 < len(steps):
        buttons.append(Step(f"Next: {steps[at + 1].name}", go_to_step.route(draft, at + 1), "primary"))
    else:
        buttons.append(Step("Name and join…", finish.route(draft), "success"))
    suggestions = Menu("Add a suggestion", [_suggestion(text, draft, at) for text in step.suggestions])
    await call.show(Message(f"{step.name} ({at + 1} of {len(steps)})", lines, [suggestions, buttons]))


async def _rewrite(call: DeltaCall, sketch: Sketch, at: int, text: str) -> None:
    sketch.outlines[at], doubts = guide.tidied(text)
    await _show(call, sketch, at, doubts)


@action("guide", DELTA)
async def begin(call: DeltaCall) -> None:
    await _show(call, Sketch([""] * len(guide.steps())), 0, doubts=[])


@action("guide-step", DELTA)
async def go_to_step(call: DeltaCall, draft: int, at: StepNumber) -> None:
    await _show(call, await call.kept(draft, Sketch), at, doubts=[])


@action("guide-add", DELTA)
async def add_suggestion(call: DeltaCall, draft: int, at: StepNumber, suggestion: str) -> None:
    sketch = await call.kept(draft, Sketch)
    text = pick(suggestion, ((each, each) for each in guide.steps()[at].suggestions), "suggestion")
    await _rewrite(call, sketch, at, f"{sketch.outlines[at]}\n{text}")


@action("guide-write", DELTA)
async def step_form(call: DeltaCall, draft: int, at: StepNumber) -> None:
    sketch = await call.kept(draft, Sketch)
    hint = "Such as: Sailor 2 > Navigation 4, Brawling 3. A level costs a point."
    skills = optional(text_field("Skills", hint, sketch.outlines[at], limit=_STEP_INPUT))
    await call.ask(write_step.form(guide.steps()[at].name, draft, at, skills=skills))


@action("guide-write!", DELTA)
async def write_step(call: DeltaCall, draft: int, at: StepNumber, *, skills: str | None) -> None:
    await _rewrite(call, await call.kept(draft, Sketch), at, bounded(skills or "", _STEP_INPUT, "One step's outline"))


@action("guide-finish", DELTA)
async def finish(call: DeltaCall, draft: int) -> None:
    sketch = await call.kept(draft, Sketch)
    so_far = await call.view(guide.sketch_view, sketch.outlines)
    call.prefill(skills=so_far.outline)
    await create_form(call)


GUIDE = Step("Step by step", begin.route())
