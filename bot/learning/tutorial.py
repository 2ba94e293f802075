"""A solo adventure as one private message. Its buttons hold the choices so far, so nothing is stored."""

from collections.abc import Callable

from bot import wording
from bot.actions import action
from bot.call import Call
from bot.learning import delta, escalation
from bot.learning.story import Page, Plot, replay, script
from bot.panels.board import slot_lines
from bot.ui import Message, Step, chits, step
from bot.wording.escalation import dice
from bot.wording.table import SYSTEMS
from rules.campaign.game import System
from rules.campaign.views import character_view
from rules.delta.views.boards import board_view
from rules.delta.views.sheets import SheetView
from rules.escalation.views import dice_view

PLOTS: dict[System, Callable[[], Plot]] = {"escalation": escalation.plot, "delta": delta.plot}


def _standing(page: Page) -> list[str]:
    hero = character_view(page.viewer).detail
    if not isinstance(hero, SheetView):
        table = dice_view(page.viewer)
        return [
            dice(dict[str, int](table.dice.items())),
            f"Hero Points {chits(hero.points)} · Trouble Points {table.trouble_points}",
        ]
    assert hero.sheet
    board = board_view(page.viewer)
    return [f"{hero.sheet.hp}/{hero.sheet.max_hp} HP · Free AP {chits(board.pool)}", *slot_lines(board.slots)]


def _buttons(page: Page, system: System, path: str) -> list[list[Step]]:
    choices = [step(c.label, "tutorial", system, f"{path}{at}", style="primary") for at, c in enumerate(page.choices)]
    if choices:
        return [choices, [step("Back", "tutorial", system, path[:-1])] if path else []]
    other = next(each for each in PLOTS if each != system)
    again = [step("Play again", "tutorial", system), step(f"Try {SYSTEMS[other]}", "tutorial", other)]
    return [[*again, step("Rules", "rules")]]


def page_message(page: Page, system: System, path: str) -> Message:
    told = [each if isinstance(each, str) else wording.line(each) for each in page.told]
    lesson = "\n".join(f"> {line}" for line in f"💡 {page.lesson}".splitlines())
    choices = [f"- **{choice.label}**: {choice.hint}" for choice in page.choices]
    parts = [*told, "\n".join(_standing(page)) if choices else "", lesson, "\n".join(choices)]
    return Message(
        f"{page.story}: {page.title}",
        ["\n\n".join(filter(None, parts))],
        list(_buttons(page, system, path)),
        footer=f"{SYSTEMS[system]} · {page.step} of {page.steps} · No real game is touched",
    )


def _choose() -> Message:
    lines = [f"**{SYSTEMS[each]}**: *{script(each)['title']}*\n{script(each)['about']}.\n" for each in PLOTS]
    buttons = [step(SYSTEMS[each], "tutorial", each, style="primary") for each in PLOTS]
    return Message("Learn by playing", ["Five minutes, on your own, with me as the GM.\n", *lines], [buttons])


@action("tutorial")
async def tutorial(call: Call, system: System | None = None, path: str | None = None) -> None:
    path = path or ""
    await call.show(page_message(replay(PLOTS[system](), path), system, path) if system else _choose())
