"""Calling on luck, after a result."""

from dataclasses import replace
from itertools import groupby

from bot.delta.bids.wording import cost_note
from bot.delta.checks.wording import BANDS
from bot.delta.signatures import DeltaCall
from bot.interactions.actions import action
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import Mine
from bot.ui import Menu, Message, Step, chits, escape
from rules.core.play.viewer import Ref
from rules.delta.bids import luck
from rules.delta.system import DELTA
from rules.delta.views.tests import LuckOption, LuckView, luck_view, may_luck_view


def _outcome(option: LuckOption) -> str:
    """The band that a call on luck would reach, or only one's own total if what it is against is secret."""
    return BANDS[option.band].name if option.band else f"a total of {option.total}"


def _cheapest_ways(view: LuckView) -> list[str]:
    """A line for the least AP that reach each band."""
    lines = []
    for band, options in groupby(view.options, key=lambda option: option.band):
        cheapest = next(options)
        if band is None:
            return ["What you are up against is secret, so I cannot say how much would be enough."]
        lines.append(f"{BANDS[band].mark} {cheapest.ap} AP → {cheapest.total}, **{BANDS[band].name}**")
        if cheapest.cost:
            lines.append(f"↳ ⚠️ It {escape(str(cheapest.cost))}.")
    return lines


def _losses(view: LuckView) -> list[str]:
    """A warning of the smallest call on luck that would lose something for good, if any would."""
    for option in view.options:
        if lost := replace(option.cost, drawn=()):
            return [f"⚠️ From {option.ap} AP, it {escape(str(lost))}."]
    return []


def _terms(view: LuckView) -> list[str]:
    lines = ["Each AP moved into Luck adds 1. It stays there, and tires you, until the scene ends."]
    if view.counting:
        lines.append(f"Each call is paid afresh: your last {view.counting} AP would stay in Luck, and stop counting.")
    return [*lines, f"{chits(view.free)} free for luck"]


def _call(view: LuckView, option: LuckOption) -> Step:
    route = call_on_luck.route(view.card, view.character, option.ap, option.cost.stamp)
    return Step(f"{option.ap} AP: {_outcome(option)}", route, about=cost_note(option.cost))


async def show_luck(call: DeltaCall, card: int | None, character: Ref | None) -> None:
    view = await call.view(luck_view, character, card)
    lines = [*_terms(view), "", *_cheapest_ways(view), *_losses(view)]
    calls = [_call(view, option) for option in view.options]
    await call.show(Message(f"🍀 Luck for {escape(view.name)}", lines, [Menu("Move AP into Luck…", calls)]))


@action("luck", DELTA)
async def luck_panel(call: DeltaCall, card: int | None = None, character: int | None = None) -> None:
    await show_luck(call, card, character)


@action("lucky", DELTA)
async def call_on_luck(call: DeltaCall, card: int, character: int, ap: int, shown: str | None = None) -> None:
    await call.play(luck.call, ap, character, card, shown)


@action("let-stand", DELTA)
async def let_stand(call: DeltaCall, card: int, character: int | None = None) -> None:
    await call.play(luck.let_stand, character, card)


class LuckCommands(Cog):
    @slash(DELTA, dm=True, ap="AP to move into Luck; leave it out to see what each amount would do")
    async def luck(self, call: DeltaCall, ap: int | None = None, character: Mine | None = None) -> None:
        """Delta: after a test that you did not win, move AP into Luck for +1 each"""
        await call.prefer_game(lambda views: views.get(may_luck_view))
        if ap is None:
            await show_luck(call, None, character)
        else:
            await call.play(luck.call, ap, character)
