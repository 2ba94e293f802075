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
from bot.ui.phone import fits_a_phone
from rules.campaign.game import Systems
from rules.core.play.system import E, F, S
from rules.core.words.refusals import Refusal

BACK = "Previous page"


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


def _rewired(row: Row, onward: dict[Route | None, Route]) -> Row:
    """A real panel's row, with only the controls that make the tutorial's choices."""
    kept = [replace(step, route=onward[step.route]) for step in steps_of([row]) if step.route in onward]
    if isinstance(row, Menu):
        return Menu(row.placeholder, kept)
    return kept


def _hints(page: Page, panel: Message | None) -> list[str]:
    """A line for each choice, with what it does, or with the control of the panel that makes it."""
    labels = {step.route: step.label for step in steps_of(panel.rows)} if panel else {}
    lines = []
    for choice in page.choices:
        hint = escape(labels[choice.control]) if choice.control else choice.hint
        lines.append(f"- **{choice.label}**: {hint}")
    return lines


def _paragraphs(parts: list[str]) -> list[str]:
    return ["\n\n".join(filter(None, parts))]


def page_messages(presenter: AnyPresenter, path: str, others: list[AnyPresenter]) -> list[Message]:
    """A page as one message, or as two if it would not fit a phone: what happened, and then what to do about it."""
    page, standing = read_page(presenter, path)
    key = presenter.system.key
    title = f"{page.story}: {page.title}"
    footer = f"{presenter.title} · {page.step} of {page.steps} · No real game is touched"
    panel = page.panel() if page.panel else None
    routes = [(choice, tutorial.route(key, f"{path}{at}")) for at, choice in enumerate(page.choices)]

    def asking(parts: list[str], back: list[Step]) -> Message:
        lines = _paragraphs([*parts, "\n".join(_hints(page, panel))])
        rows: list[Row]
        if panel:
            onward = {choice.control: route for choice, route in routes}
            rows = [_rewired(row, onward) for row in panel.rows]
            rows = [row for row in [*rows, back] if row]
            return Message(panel.title, panel.lines, rows, footer=footer, above=[Message(title, lines)])
        if page.choices:
            rows = [[*(Step(choice.label, route, "primary") for choice, route in routes), *back]]
        else:
            rows = _last_buttons(presenter, others)
        return Message(title, lines, rows, footer=footer)

    told = [each if isinstance(each, str) else presenter.line(each.event) for each in page.told]
    lesson = "\n".join(f"> {line}" for line in f"💡 {page.lesson}".splitlines())
    teaching = [lesson]
    if page.choices and not panel:
        teaching = ["\n".join(standing), lesson]
    back = [Step(BACK, tutorial.route(key, path[:-1]))] if path else []

    whole = asking([*told, *teaching], back)
    if fits_a_phone(whole):
        return [whole]
    if panel:
        # A panel needs most of a screen to itself.
        told += teaching
        teaching = []
    next_half = Step("Next", second_half.route(key, path), "primary")
    first = Message(title, _paragraphs(told), [[next_half, *back]], footer=footer)
    return [first, asking(teaching, [Step(BACK, tutorial.route(key, path))])]


def _choose(presenters: Iterable[AnyPresenter]) -> Message:
    lines = ["Five minutes, on your own, with me as the GM.\n"]
    buttons = []
    for presenter in presenters:
        if presenter.lessons:
            script = read_script(presenter.lessons.package)
            lines.append(f"**{presenter.title}**: *{script.title}*\n{script.about}.\n")
            buttons.append(Step(presenter.title, tutorial.route(presenter.system.key), "primary"))
    return Message("Learn by playing", lines, [buttons])


def _page(call: TableCall, system: str, path: str | None) -> list[Message]:
    if system not in call.presenters:
        raise Outdated
    others = [each for key, each in call.presenters.items() if key != system and each.lessons]
    return page_messages(call.presenters[system], path or "", others)


@action("tutorial")
async def tutorial(call: TableCall, system: str | None = None, path: str | None = None) -> None:
    if system is None:
        await call.show(_choose(call.presenters.values()))
    else:
        await call.show(_page(call, system, path)[0])


@action("tutorial-next")
async def second_half(call: TableCall, system: str, path: str | None = None) -> None:
    await call.show(_page(call, system, path)[-1])


TUTORIAL = Step("Tutorial", tutorial.route())


class Tutorial(Cog):
    @slash(called="tutorial", dm=True, system="Which of the two games")
    async def begin(self, call: TableCall, system: GameKey | None = None) -> None:
        """Learn a game in five minutes, in a private solo adventure"""
        await tutorial(call, system)
