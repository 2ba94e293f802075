"""The GM's form for a check, and the further step that a secret check or a meanwhile takes.

A form holds five fields and cannot open another. So its last field offers both, and each is finished from a panel.
"""

from dataclasses import dataclass
from typing import Literal

from bot.delta.signatures import CHECK, DeltaCall
from bot.interactions.actions import action
from bot.interactions.places import GM_PANEL
from bot.table.inputs.options import who_field
from bot.ui import Form, Menu, Message, Step, bold
from bot.ui.fields import choice_field, optional, text_field
from rules.campaign.views import CardView, gm_view, waiting_view
from rules.core.saved.events import events_of
from rules.core.words.matching import pick
from rules.core.words.text import NAME_LIMIT, TEXT_LIMIT, clean, tag
from rules.delta.checks import meanwhiles, numbers, starting
from rules.delta.checks.sealed_words import SEALED_LIMIT
from rules.delta.events.fights import RulingNeeded
from rules.delta.model.terms import Pace
from rules.delta.system import DELTA
from rules.delta.views.scenes import scene_view, shared_targets_view
from rules.delta.views.sheets import likely_skills_view

CheckManner = Literal["free", "hurried", "sudden", "free-meanwhile", "hurried-meanwhile", "sudden-meanwhile", "secret"]

_MANNERS: dict[CheckManner, str] = {
    "free": "Free: any AP move",
    "hurried": "Hurried: a few AP move",
    "sudden": "Sudden: no AP move",
    "free-meanwhile": "Free, with a meanwhile…",
    "hurried-meanwhile": "Hurried, with a meanwhile…",
    "sudden-meanwhile": "Sudden, with a meanwhile…",
    "secret": "Secret: only you learn of it…",
}
_PACE_WITH_A_MEANWHILE: dict[CheckManner, Pace] = {
    "free-meanwhile": "free",
    "hurried-meanwhile": "hurried",
    "sudden-meanwhile": "sudden",
}

_DIFFICULTY = text_field(
    "Difficulty, secret until the reveal",
    "2 very easy, 4 easy, 6 usual, 8 a bit difficult, 10 difficult, 14, 18. Or: voice at 12 m",
    value="6",
    limit=NAME_LIMIT,
)


@dataclass(frozen=True)
class CheckDraft:
    """What the form was sent with, while its check waits for a skill or a meanwhile."""

    who: str
    task: str
    difficulty: str
    focus: str | None
    manner: CheckManner


# The form


async def _focus(call: DeltaCall, hint: str) -> str | None:
    """The field for a focus: a menu where the scene has things to watch, and otherwise a box for any name."""
    names = []
    if (await call.view(scene_view)).targets:
        hidden = [who.name for who in (await call.view(gm_view)).figures if who.hidden]
        names = [*await call.view(shared_targets_view), *hidden]
    return optional(text_field("Target whose AP count", hint, limit=NAME_LIMIT, names=names))


def _being_ruled_on(cards: list[CardView]) -> RulingNeeded | None:
    told = [record for card in cards if card.stage == "paused" for record in card.told]
    rulings = events_of(told, RulingNeeded)
    return rulings[-1] if rulings else None


async def _check_form(call: DeltaCall) -> Form:
    """The GM's form for a check. In a paused round it is filled in with the action being ruled on, and has no pace."""
    if ruling := _being_ruled_on(await call.view(waiting_view)):
        return check.form(
            "A check",
            who=await who_field(call, ruling.who.text),
            task=text_field("Task", value=ruling.text.text),
            difficulty=_DIFFICULTY,
            pace=None,
            focus=await _focus(call, "If it is not what their plan attended to"),
        )
    hint = "A meanwhile is something that happens elsewhere, for bidders to notice or miss"
    return check.form(
        "A check",
        who=await who_field(call),
        task=text_field("Task"),
        difficulty=_DIFFICULTY,
        pace=choice_field("Pace, meanwhile or secret", _MANNERS, hint, value="free"),
        focus=await _focus(call, "If it is not the task itself"),
    )


@CHECK.handles
async def check_form(call: DeltaCall) -> None:
    await call.ask(await _check_form(call))


@action("check!", DELTA)
async def check(
    call: DeltaCall, *, who: str, task: str, difficulty: str, pace: CheckManner | None, focus: str | None
) -> None:
    if await call.reopened(await _check_form(call)):
        return
    manner = pace or "free"
    if manner == "free" or manner == "hurried" or manner == "sudden":
        await call.play(starting.check, who, task, difficulty, focus, manner)
        return
    numbers.read(difficulty)  # Its mistakes are mended in this form, and not in the next.
    draft = CheckDraft(who, clean(task, "The task", TEXT_LIMIT), difficulty, focus, manner)
    await finish(call, await call.keep(draft))


@action("check-again", DELTA)
async def back_to_the_form(call: DeltaCall, draft: int) -> None:
    kept = await call.kept(draft, CheckDraft)
    call.prefill(who=kept.who, task=kept.task, difficulty=kept.difficulty, focus=kept.focus, pace=kept.manner)
    await check_form(call)


# The further step


async def _skills(call: DeltaCall, kept: CheckDraft) -> list[str]:
    return list(dict.fromkeys(await call.view(likely_skills_view, kept.who)))


@action("check-finish", DELTA)
async def finish(call: DeltaCall, draft: int) -> None:
    """Ask for what a check still lacks: a secret one's skill, or the target of its meanwhile."""
    kept = await call.kept(draft, CheckDraft)
    if kept.manner == "secret":
        lines = ["Which skill does it use? It counts the AP that are already there, and no player hears of it."]
        steps = [Step(skill, secret.route(draft, tag(skill))) for skill in await _skills(call, kept)]
        menu = Menu("Choose the skill", steps)
    else:
        lines = ["Where does something happen meanwhile? Only a bidder with enough AP there will learn of it."]
        if not (await call.view(scene_view)).targets:
            lines.append("-# This scene has no things to watch yet. `/scene target` names some.")
        steps = [Step(name, meanwhile_form.route(draft, tag(name))) for name in await call.view(shared_targets_view)]
        menu = Menu("Meanwhile, at…", steps)
    back = Step("Back to the form", back_to_the_form.route(draft))
    heading = f"{bold(kept.task)} has not begun yet."
    await call.show(Message(lines=[heading, *lines], rows=[menu, [back]], again=finish.route(draft)))


@action("check-secret", DELTA)
async def secret(call: DeltaCall, draft: int, skill: str) -> None:
    kept = await call.kept(draft, CheckDraft)
    name = pick(skill, ((each, each) for each in await _skills(call, kept)), "skill")
    await call.play(starting.check, kept.who, kept.task, kept.difficulty, kept.focus, secret=True, skill=name)
    await call.drop(draft)
    await GM_PANEL(call)


@action("meanwhile", DELTA)
async def meanwhile_form(call: DeltaCall, draft: int, target: str) -> None:
    kept = await call.kept(draft, CheckDraft)
    name = pick(target, ((each, each) for each in await call.view(shared_targets_view)), "target")
    skills = await _skills(call, kept)
    form = with_a_meanwhile.form(
        f"Meanwhile, at {name}",
        draft,
        target,
        event=text_field("What happens", "Told privately to each bidder who notices", limit=SEALED_LIMIT),
        skill=optional(text_field("Skill that notices it", "Otherwise anybody can", limit=NAME_LIMIT, names=skills)),
        difficulty=optional(text_field("Difficulty", f"If not {meanwhiles.USUAL_NUMBER}", limit=NAME_LIMIT)),
    )
    await call.ask(form)


@action("meanwhile!", DELTA)
async def with_a_meanwhile(
    call: DeltaCall, draft: int, target: str, *, event: str, skill: str | None, difficulty: str | None
) -> None:
    kept = await call.kept(draft, CheckDraft)
    await call.play(
        starting.check,
        kept.who,
        kept.task,
        kept.difficulty,
        kept.focus,
        _PACE_WITH_A_MEANWHILE[kept.manner],
        meanwhile=target,
        event=event,
        notice_skill=skill,
        notice_difficulty=difficulty,
    )
    # It is answered as a plain check's form is, so that the table sees its card arrive in the same way.
    await call.drop(draft)
