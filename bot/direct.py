"""Bids in words, which may come by direct message, where the table is not known."""

import re
from dataclasses import replace

from bot.call import Call
from bot.cards import steps
from bot.panels.bid import place_bid
from bot.road import game_of
from bot.ui import Menu, Message, Step, step
from rules import Refusal
from rules.campaign.views import view
from rules.core.move import AnyViewer
from rules.core.text import fold, pasted, tag
from rules.delta import skills
from rules.delta.state import Delta
from rules.delta.views.tests import bid_view, bidders_view

_FILLER = re.compile(r"^(?:/|i )?bid\b|(?<!\d)(?<!\d )\bap:|\bskill:| - |=", re.IGNORECASE)
_AP = r"([+-]?\d{1,6}) ?(?:ap\b)?"
_GLUE = r"[\s,:;]*"
_AP_FIRST = re.compile(rf"{_AP}{_GLUE}(?:(?:on|with|using) )?(\D.*)?", re.IGNORECASE)
_SKILL_FIRST = re.compile(rf"(.+?){_GLUE}\(?{_AP}\)?", re.IGNORECASE)


def parse(text: str) -> tuple[int | None, str | None]:
    """The AP and the skill of "3 whip", "Whip 3", "bid 3 AP with whip", "3" or "whip"."""
    text = " ".join(_FILLER.sub(" ", pasted(text[:200]).strip(" \n.!\"'")).split())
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
    found = [one for one in found if character is None or fold(one[2][1]) == fold(character)]
    if len(found) > 1:
        options = [replace(_option(viewer, bidder, ap, skill), game=id) for viewer, id, bidder in found]
        return await call.show(
            Message(
                lines=["Nothing is sealed yet. Which character is that for?"],
                rows=[Menu("Choose the character and test", options)],
            )
        )
    card = None
    if found:
        viewer, call.game, (bidder, _, _) = found[0]
        card = bid_view(viewer, bidder).card
    if not call.guild and not found and character is None:
        raise Refusal("No test is waiting for a bid from you.")
    return await place_bid(call, card, character, ap, skill)


def _is_bid(viewer: AnyViewer, ap: int | None, skill: str | None) -> bool:
    """With no number, only a skill's whole name is one: "hi" must not seal a bid with Hiding."""
    bidders = bidders_view(viewer) if isinstance(viewer.state, Delta) else []
    known = [fold(each.name) for id, _, _ in bidders for each in viewer.controlled(id).sheet.skills]
    return bool(bidders) and (ap is not None or fold(skill or "") in known)


async def read(call: Call, text: str) -> None:
    """A plain direct message is a bid, if any test could take it. Anything else is answered with the way on."""
    games = [(saved.id, game_of(saved).viewer(call.person)) for saved in await call.games()]
    ap, skill = parse(text)
    if any(_is_bid(viewer, ap, skill) for _, viewer in games):
        return await bid(call, ap, skill)
    tables = [(id, view(viewer)) for id, viewer in games]
    awaited = [
        replace(answer, label=f"{answer.label}: {table.title}", game=id)
        for id, table in tables
        for card in table.cards
        if card.id in table.yours
        for answer in steps.answers(card)[:1]
    ]
    lines = [
        "Nothing was sealed. The table is waiting for you." if awaited else "Nothing is waiting for you.",
        "When a Delta test is open, send the AP and the skill to bid, such as `3 whip`. All else is done by button.",
    ]
    opening = Menu("Open one of your games", [replace(steps.FOR_YOU, label=t.title, game=id) for id, t in tables])
    return await call.show(
        Message(lines=lines, rows=[awaited[:5], opening, [step("Tutorial", "tutorial"), steps.HELP]])
    )
