"""Bids in words, which may come by direct message, where the table is not known."""

import re
from dataclasses import replace

from bot.call import Call
from bot.cards import steps
from bot.panels.bid import place_bid
from bot.road import game_of
from bot.ui import Menu, Message, Step, step
from rules import Refusal
from rules.core.move import AnyViewer
from rules.core.text import fold, plain, tag
from rules.delta import skills
from rules.delta.state import Delta
from rules.delta.views.tests import bid_view, bidders_view

_AP = r"([+-]?\d{1,6}) ?(?:ap\b)?"
_GLUE = r"[\s,:;]*"
_AP_FIRST = re.compile(rf"{_AP}{_GLUE}(?:(?:on|with|using) )?(\D.*)?", re.IGNORECASE)
_SKILL_FIRST = re.compile(rf"(.+?){_GLUE}\(?{_AP}\)?", re.IGNORECASE)


def parse(text: str) -> tuple[int | None, str | None]:
    """The AP and the skill of "3 whip", "Whip 3", "bid 3 AP with whip", "3" or "whip"."""
    text = re.sub(r"^/?bid\b ?", "", " ".join(plain(text[:200]).split()).strip(".!。"), flags=re.IGNORECASE)
    if re.search(r"\d[.,]\d", text):
        raise Refusal("A bid is a whole number of AP, such as: 3 whip")
    if match := _AP_FIRST.fullmatch(text):
        return int(match[1]), match[2]
    if match := _SKILL_FIRST.fullmatch(text):
        return int(match[2]), match[1]
    return None, text or None


def _option(viewer: AnyViewer, bidder: tuple[int, str, str], ap: int | None, skill: str | None) -> Step:
    """It seals at once if the skill is this character's, and otherwise opens the panel."""
    id, name, task = bidder
    card, about = bid_view(viewer, id).card, f"{viewer.state.title.text}: {task}"
    try:
        chosen = skills.chosen(viewer.controlled(id).sheet, skill or "")
    except Refusal:
        return step(name, "bid" if skill else "seal", card, id, ap, about=about)
    return step(name, "seal", card, id, ap, tag(chosen) if chosen else skills.NO_SKILL, about=about)


async def bid(call: Call, ap: int | None, skill: str | None, character: str | None = None) -> None:
    """If several tests could be meant, it asks which, and never guesses."""
    call.system = Delta
    if call.guild:
        tables = [(await call.look(), call.game or 0)] if character is None else []
    else:
        tables = [(game_of(saved).viewer(call.person), saved.id) for saved in await call.games(awaited=True)]
    found = [
        (viewer, id, each) for viewer, id in tables if isinstance(viewer.state, Delta) for each in bidders_view(viewer)
    ]
    named = [one for one in found if character and fold(one[2][1]).startswith(fold(character))]
    found = named if character else found
    if len(found) > 1:
        options = [replace(_option(viewer, bidder, ap, skill), game=id) for viewer, id, bidder in found]
        return await call.show(
            Message(lines=["Nothing is sealed yet. Which test is that for?"], rows=[Menu("Choose the test", options)])
        )
    card = None
    if found:
        viewer, call.game, (bidder, _, _) = found[0]
        card = bid_view(viewer, bidder).card
    if not call.guild and not found and character is None:
        raise Refusal("No test is waiting for a bid from you.")
    return await place_bid(call, card, character, ap, skill)


async def read(call: Call, text: str) -> None:
    """A plain direct message is a bid, if any test could take one."""
    games = [(saved.id, game_of(saved).viewer(call.person)) for saved in await call.games()]
    ap, skill = parse(text)
    if (ap is not None or skill) and any(isinstance(v.state, Delta) and bidders_view(v) for _, v in games):
        return await bid(call, ap, skill)
    tables = [replace(steps.FOR_YOU, label=viewer.state.title.text, game=id) for id, viewer in games]
    lines = ["No test is waiting for a bid from you. When one is, send the AP and the skill, such as `3 whip`."]
    return await call.show(
        Message(lines=lines, rows=[Menu("Open one of your games", tables), [step("Tutorial", "tutorial"), steps.HELP]])
    )
