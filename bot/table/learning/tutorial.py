"""A tutorial as one private message. Its buttons hold the choices so far, so nothing is stored."""

from collections.abc import Iterable
from dataclasses import replace

from bot.games.presenter import AnyPresenter, Presenter
from bot.games.rule_views import RuleViews
from bot.games.tutorials import GM, Page, Playthrough, read_script, replay
from bot.interactions.actions import Outdated, action
from bot.interactions.call import TableCall
from bot.interactions.places import ADVENTURES_STEP
from bot.interactions.slash import Cog, GameKey, slash
from bot.table.learning.reference import RULES
from bot.ui import Menu, Message, Route, Row, Step, escape
from bot.ui.controls import steps_of
from rules.campaign.game import Systems
from rules.core.play.system import E, F, S
from rules.core.words.refusals import Refusal


def read_page(presenter: Presenter[S, F, E], path: str) -> tuple[Page, list[str]]:
    """The page that a path leads to, and how its hero stands."""
    lessons = presenter.lessons
    if lessons is None:
        raise Refusal(f"{presenter.title} has no tutorial.")
    game = Systems([presenter.system]).new_game(presenter.system, GM, chance=min)
    story = Playthrough[S, F, E](read_script(lessons.package), game, RuleViews)
    page = replay(lessons.plot(story), path)
    return page, lessons.standing(story.views)


def _last_buttons(presenter: AnyPresenter, others: list[AnyPresenter]) -> list[Row]:
    tries = [Step(f"Try {other.title}", tutorial.route(other.system.key)) for other in others]
    return [[ADVENTURES_STEP], [Step("Play again", tutorial.route(presenter.system.key)), *tries, RULES]]


def _rewired(row: Row, onward: dict[Route | None, Route], here: Route) -> Row:
    """A real panel's row, on which only the tutorial's choices work. A menu drops its others."""
    if isinstance(row, Menu):
        kept = [replace(step, route=onward[step.route]) for step in row.steps if step.route in onward]
        return Menu(row.placeholder, kept)
    return [
        replace(step, route=onward[step.route]) if step.route in onward else Step(step.label, here, "disabled")
        for step in row
    ]


def _hints(page: Page, panel: Message | None) -> list[str]:
    """A line for each choice, with what it does, or with the control of the panel that makes it."""
    labels = {step.route: step.label for step in steps_of(panel.rows)} if panel else {}
    lines = []
    for choice in page.choices:
        hint = escape(labels[choice.control]) if choice.control else choice.hint
        lines.append(f"- **{choice.label}**: {hint}")
    return lines


def page_message(presenter: AnyPresenter, path: str, others: list[AnyPresenter]) -> Message:
    page, standing = read_page(presenter, path)
    panel = page.panel() if page.panel else None
    parts = [each if isinstance(each, str) else presenter.line(each.event) for each in page.told]
    if page.choices and not panel:
        parts.append("\n".join(standing))
    parts.append("\n".join(f"> {line}" for line in f"💡 {page.lesson}".splitlines()))
    parts.append("\n".join(_hints(page, panel)))
    story = Message(title=f"{page.story}: {page.title}", lines=["\n\n".join(filter(None, parts))])

    key = presenter.system.key
    routes = [(choice, tutorial.route(key, f"{path}{at}")) for at, choice in enumerate(page.choices)]
    message = story
    if panel:
        onward = {choice.control: route for choice, route in routes}
        rows = [_rewired(row, onward, tutorial.route(key, path)) for row in panel.rows]
        message = Message(panel.title, panel.lines, [row for row in rows if row], above=[story])
    elif page.choices:
        message.rows = [[Step(choice.label, route, "primary") for choice, route in routes]]
    else:
        message.rows = _last_buttons(presenter, others)
    if path and page.choices:
        message.rows.append([Step("Previous page", tutorial.route(key, path[:-1]))])
    message.footer = f"{presenter.title} · {page.step} of {page.steps} · No real game is touched"
    return message


def _choose(presenters: Iterable[AnyPresenter]) -> Message:
    lines = ["Five minutes, on your own, with me as the GM.\n"]
    buttons = []
    for presenter in presenters:
        if presenter.lessons:
            script = read_script(presenter.lessons.package)
            lines.append(f"**{presenter.title}**: *{script.title}*\n{script.about}.\n")
            buttons.append(Step(presenter.title, tutorial.route(presenter.system.key), "primary"))
    return Message("Learn by playing", lines, [buttons])


@action("tutorial")
async def tutorial(call: TableCall, system: str | None = None, path: str | None = None) -> None:
    if system is None:
        await call.show(_choose(call.presenters.values()))
        return
    if system not in call.presenters:
        raise Outdated
    others = [each for key, each in call.presenters.items() if key != system and each.lessons]
    await call.show(page_message(call.presenters[system], path or "", others))


TUTORIAL = Step("Tutorial", tutorial.route())


class Tutorial(Cog):
    @slash(called="tutorial", dm=True, system="Which of the two games")
    async def begin(self, call: TableCall, system: GameKey | None = None) -> None:
        """Learn a game in five minutes, in a private solo adventure"""
        await tutorial(call, system)
