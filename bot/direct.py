"""Bids in words, which may come by direct message, where the table is not known."""

import re
from dataclasses import dataclass, replace

from bot.call import Call
from bot.cards import steps
from bot.errors import numbered
from bot.panels.bid import place_bid
from bot.ui import Menu, Message, Step, step
from rules import Refusal
from rules.campaign.views import view
from rules.core.move import AnyViewer
from rules.core.text import fold, pasted, tag
from rules.delta import bids, skills
from rules.delta.state import Delta
from rules.delta.views.tests import bidders_view
from storage.journal import Saved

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


@dataclass(frozen=True)
class _Bidder:
    """One of the caller's characters that could bid now."""

    saved: Saved
    viewer: AnyViewer
    id: int
    name: str
    task: str

    @property
    def card(self) -> int:
        return bids.locate(self.viewer, self.id, None)[1].id

    def option(self, ap: int | None, skill: str | None) -> Step:
        """It seals at once if the skill is this character's, and otherwise opens the panel."""
        try:
            chosen = skills.chosen(self.viewer.controlled(self.id).sheet, skill or "")
        except Refusal:
            return step(self.name, "bid" if skill else "seal", self.card, self.id, ap)
        return step(self.name, "seal", self.card, self.id, ap, tag(chosen) if chosen else skills.NO_SKILL)


async def _bidders(call: Call) -> list[_Bidder]:
    if call.guild:
        viewer = await call.look()
        tables = [(call.saved, viewer)] if call.saved else []
    else:
        tables = await call.games(awaited=True)
    delta = [(saved, viewer) for saved, viewer in tables if isinstance(viewer.state, Delta)]
    return [_Bidder(saved, viewer, *each) for saved, viewer in delta for each in bidders_view(viewer)]


def _which(bidders: list[_Bidder], ap: int | None, skill: str | None) -> Message:
    titles, places = numbered([each.saved for each in bidders])
    options = [
        replace(each.option(ap, skill), game=each.saved.id, about=f"{titles[each.saved.id]}: {each.task}")
        for each in bidders
    ]
    lines = ["Nothing is sealed yet. Which character is that for?", *places * (len(places) > 1)]
    return Message(lines=lines, rows=[Menu("Choose the character and test", options)])


async def bid(call: Call, ap: int | None, skill: str | None, character: str | None = None) -> None:
    """If several tests could be meant, it asks which, and never guesses."""
    call.system = Delta
    found = [each for each in await _bidders(call) if character is None or fold(each.name) == fold(character)]
    if len(found) > 1:
        return await call.show(_which(found, ap, skill))
    if found:
        call.game = found[0].saved.id
    elif not call.guild and character is None:
        raise Refusal("No test is waiting for a bid from you.")
    return await place_bid(call, found[0].card if found else None, character, ap, skill)


def _is_bid(viewer: AnyViewer, ap: int | None, skill: str | None) -> bool:
    """With no number, only a skill's whole name is one: "hi" must not seal a bid with Hiding."""
    bidders = bidders_view(viewer) if isinstance(viewer.state, Delta) else []
    known = [fold(each.name) for id, _, _ in bidders for each in viewer.controlled(id).sheet.skills]
    return bool(bidders) and (ap is not None or fold(skill or "") in known)


async def read(call: Call, text: str) -> None:
    """A plain direct message is a bid, if any test could take it. Anything else is answered with the way on."""
    games = await call.games()
    ap, skill = parse(text)
    if any(_is_bid(viewer, ap, skill) for _, viewer in games):
        return await bid(call, ap, skill)
    tables = [(saved.id, view(viewer)) for saved, viewer in games]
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
