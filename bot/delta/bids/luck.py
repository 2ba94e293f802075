"""Calling on luck, after a result."""

import re
from dataclasses import replace
from itertools import groupby
from typing import cast

from bot.delta.bids.wording import cost_note
from bot.delta.checks.wording import BANDS
from bot.delta.signatures import DeltaCall, delta_scenes
from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import Mine
from bot.table.story.direct import is_meant_for
from bot.ui import Menu, Message, Route, Row, Step, chits, escape
from rules.core.play.viewer import Ref
from rules.core.words.text import TEXT_LIMIT, fold
from rules.delta.bids import luck
from rules.delta.system import DELTA
from rules.delta.views.tests import (
    Answerer,
    LuckOption,
    LuckView,
    answerers_view,
    bidders_view,
    luck_view,
    may_luck_view,
)

_AMOUNT = re.compile(r"(?P<before>/?luck:? |answer:? )?(?P<ap>\d{1,3})(?: ?ap)?(?P<after> (?:of )?luck)?[.!]?")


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


def _standing(margin: int | None) -> list[str]:
    if margin is None:
        return []
    if margin == 0:
        return ["Before luck, you are **level**."]
    return [f"Before luck, you are **{abs(margin)} {'ahead' if margin > 0 else 'behind'}**."]


def _prospects(view: LuckView) -> list[str]:
    """What is known of what luck has to beat."""
    if view.step == "call":
        return _cheapest_ways(view)
    lines = _standing(view.margin)
    if view.step == "answer":
        lines.append("Your rival has called on luck, with at least 1 AP. Both amounts move, and the result is final.")
    else:
        lines.append("Your rival answers without seeing your amount. Both move, and the result is final.")
    if view.sealed is not None:
        lines.append(f"🔒 You have sealed **{view.sealed} AP**, and can change that until the reveal.")
    return lines


def _losses(view: LuckView) -> list[str]:
    """A warning of the smallest call on luck that would lose something for good, if any would."""
    for option in view.options:
        if lost := replace(option.cost, drawn=()):
            return [f"⚠️ From {option.ap} AP, it {escape(str(lost))}."]
    return []


def _terms(view: LuckView) -> list[str]:
    lines = ["Each AP moved into Luck adds 1. It stays there, and tires you, until the scene ends."]
    if view.may_stand and view.step == "call":
        lines.append("You have one call, and all of it moves.")
    if view.counting:
        lines.append(f"Each call is paid afresh: your last {view.counting} AP would stay in Luck, and stop counting.")
    return [*lines, f"{chits(view.free)} free for luck"]


def calling(view: LuckView, option: LuckOption) -> Route:
    return call_on_luck.route(view.card, view.character, option.ap, option.cost.stamp)


def _call(view: LuckView, option: LuckOption) -> Step:
    return Step(f"{option.ap} AP: {_outcome(option)}", calling(view, option), about=cost_note(option.cost))


def panel(view: LuckView) -> Message:
    lines = [*_terms(view), "", *_prospects(view), *_losses(view)]
    rows: list[Row] = [Menu("Move AP into Luck…", [_call(view, option) for option in view.options])]
    if view.may_stand:
        rows.append([Step("Let it stand", let_stand.route(view.card, view.character))])
    return Message(f"🍀 Luck for {escape(view.name)}", lines, rows)


async def show_luck(call: DeltaCall, card: int | None, character: Ref | None) -> None:
    await call.show(panel(await call.view(luck_view, character, card)))


def _answer(views: TableViews, who: Answerer, ap: int) -> Step:
    """A button that seals this much luck for one of the sender's characters, in their own game and scene."""
    route = call_on_luck.route(who.card, who.character, ap).in_scene(views.scene)
    return Step(f"{ap} AP of luck for {who.name}", route, "primary", game=views.game)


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
        """Delta: after a test that you did not win, or to answer a rival's luck, move AP into Luck for +1 each"""
        await call.prefer_game(lambda views: views.get(may_luck_view))
        if ap is None:
            await show_luck(call, None, character)
        else:
            await call.play(luck.call, ap, character)

    async def read_direct(self, call: TableCall, text: str, edited: bool) -> bool:
        """Take a number as the answer to a call on luck, if one is waited for. If it could be a bid too, ask."""
        typed = _AMOUNT.fullmatch(fold(text[:TEXT_LIMIT]))
        if typed is None:
            return False
        ap = int(typed["ap"])
        scenes = delta_scenes(await call.games())
        answerers = [(views, who) for views in scenes for who in views.get(answerers_view)]
        if not answerers:
            return False
        lines = ["Nothing is sealed yet. Is that your luck?"]
        says_luck = typed["before"] or typed["after"]
        if not says_luck and any(views.get(bidders_view) for views in scenes):
            lines.append(f"If it is your bid, send `bid {ap}`.")
        elif len(answerers) == 1 and not edited:
            [(views, who)] = answerers
            if not await is_meant_for(call, views):
                return False
            call.choose_game(views.game)
            call.choose_scene(views.scene)
            # The game has just been found to be Delta's.
            await cast("DeltaCall", call).play(luck.call, ap, who.character, who.card)
            return True
        await call.show(Message(lines=lines, rows=[[_answer(views, who, ap) for views, who in answerers]]))
        return True
