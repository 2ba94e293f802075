"""/clock."""

from typing import Annotated

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, Group, slash
from bot.interactions.suggestions import Typing, suggesting
from bot.table.inputs.options import READERS, Readers
from bot.ui import Menu, Step
from bot.ui.fields import choice_field, text_field
from rules.campaign.views import gm_view
from rules.core.saved.pack import MAX_SEGMENTS
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT, number, tag
from rules.story import clocks
from rules.story.views import clocks_view

SEGMENTS = f"From 2 to {MAX_SEGMENTS}"


def _names(views: TableViews, typing: Typing) -> list[str]:
    return [clock.name for clock in views.get(clocks_view)]


ClockName = Annotated[str, suggesting("Which clock", _names)]


async def _named(call: TableCall, which: str) -> str:
    """The name of the clock that has this tag."""
    for clock in await call.view(clocks_view):
        if tag(clock.name) == which:
            return clock.name
    raise Refusal("That clock has been put away.")


@action("clock")
async def clock_form(call: TableCall) -> None:
    await call.view(gm_view)
    form = add_clock.form(
        "A clock",
        name=text_field("Name", limit=NAME_LIMIT),
        segments=text_field("Segments", SEGMENTS, value="4", limit=2),
        readers=choice_field("Who sees it", READERS, value="table"),
    )
    await call.ask(form)


@action("clock!")
async def add_clock(call: TableCall, *, name: str, segments: str, readers: Readers) -> None:
    await call.play(clocks.add, name, number(segments, "A clock's segments"), hidden=readers == "gm")


@action("tick")
async def tick_clock(call: TableCall, which: str) -> None:
    await call.play(clocks.tick, await _named(call, which))


@action("show-clock")
async def show_clock(call: TableCall, which: str) -> None:
    await call.play(clocks.show, await _named(call, which))


@action("put-away")
async def put_away(call: TableCall, which: str) -> None:
    await call.play(clocks.remove, await _named(call, which))


def menu(views: TableViews) -> Menu:
    running = views.get(clocks_view)
    steps = [
        *(
            Step(f"Tick {each.name}", tick_clock.route(tag(each.name)))
            for each in running
            if each.filled < each.segments
        ),
        Step("Start a clock…", clock_form.route()),
        *(Step(f"Show the table {each.name}", show_clock.route(tag(each.name))) for each in running if each.hidden),
        *(Step(f"Put away {each.name}", put_away.route(tag(each.name))) for each in running),
    ]
    return Menu("Clocks…", steps)


class Clocks(Cog):
    group = Group("clock", "Progress and danger, on the tracker")

    @slash(name="What it counts towards", segments=SEGMENTS, hidden="Only you see it")
    async def add(self, call: TableCall, name: str, segments: int, hidden: bool = False) -> None:
        """GM: start a clock"""
        await call.play(clocks.add, name, segments, hidden)

    @slash(change="Segments to fill, if not 1. A minus winds it back")
    async def tick(self, call: TableCall, name: ClockName, change: int = 1) -> None:
        """GM: move a clock"""
        await call.play(clocks.tick, name, change)

    @slash()
    async def show(self, call: TableCall, name: ClockName) -> None:
        """GM: show the table a hidden clock"""
        await call.play(clocks.show, name)

    @slash()
    async def remove(self, call: TableCall, name: ClockName) -> None:
        """GM: put a clock away"""
        await call.play(clocks.remove, name)
