"""Bids in words, by /bid or by direct message, where the table may not be known."""

from dataclasses import dataclass
from typing import cast

from bot.delta.bids.panel import bid_panel, place_bid, seal, skill_tag
from bot.delta.bids.parsing import TypedBid, parse
from bot.delta.calls import DeltaCall, DeltaViews
from bot.games.views import TableViews
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.interactions.which_game import numbered
from bot.table.options import Mine, Skill
from bot.ui import Menu, Message, Route, Step
from rules.core.refusals import Refusal
from rules.core.text import fold
from rules.delta.system import DELTA
from rules.delta.views.tests import Bidder, bidders_view, typed_skill_view


@dataclass(frozen=True)
class _Candidate:
    """A character whose bid it could be, and their game."""

    views: DeltaViews
    bidder: Bidder

    def route(self, bid: TypedBid) -> Route:
        """It seals at once, unless it names a skill that is not this character's."""
        card = self.bidder.card
        character = self.bidder.character
        if not bid.skill:
            return seal.route(card, character, bid.ap)
        try:
            skill = self.views.get(typed_skill_view, character, bid.skill)
        except Refusal:
            return bid_panel.route(card, character, bid.ap)
        return seal.route(card, character, bid.ap, skill_tag(skill))

    def takes(self, bid: TypedBid) -> bool:
        """With no number, only a skill's whole name is a bid: "hi" must not seal one with Hiding."""
        return bid.ap is not None or fold(bid.skill or "") in map(fold, self.bidder.skills)


def _candidates(games: list[TableViews]) -> list[_Candidate]:
    found = []
    for game in games:
        if views := game.of(DELTA):
            found += [_Candidate(views, bidder) for bidder in views.get(bidders_view)]
    return found


def _which(candidates: list[_Candidate], bid: TypedBid) -> Message:
    games = numbered(each.views for each in candidates)
    lines = ["Nothing is sealed yet. Which character is that for?"]
    if len(games.lines) > 1:
        lines += games.lines
    options = []
    for each in candidates:
        about = f"{games.labels[each.views.game]}: {each.bidder.task}"
        options.append(Step(each.bidder.name, each.route(bid), about=about, game=each.views.game))
    return Message(lines=lines, rows=[Menu("Choose the character and test", options)])


async def _bid(call: DeltaCall, bid: TypedBid, character: str | None = None) -> None:
    """If several tests could be meant, it asks which, and never guesses."""
    games: list[TableViews] = [await call.views()] if call.in_server else await call.games(awaited=True)
    found = [each for each in _candidates(games) if character is None or fold(each.bidder.name) == fold(character)]
    if len(found) > 1:
        await call.show(_which(found, bid))
    elif found:
        call.choose_game(found[0].views.game)
        await place_bid(call, found[0].bidder.card, character, bid.ap, bid.skill)
    elif call.in_server or character is not None:
        await place_bid(call, None, character, bid.ap, bid.skill)
    else:
        raise Refusal("No test is waiting for a bid from you.")


class Bids(Cog):
    @slash(DELTA, dm=True, ap="The AP that you want on the target")
    async def bid(self, call: DeltaCall, ap: int, skill: Skill | None = None, character: Mine | None = None) -> None:
        """Delta: seal or change your secret bid"""
        await _bid(call, TypedBid(ap, skill), character)

    async def read_direct(self, call: TableCall, text: str) -> bool:
        """A plain direct message is a bid, if any test could take it."""
        bid = parse(text)
        if not any(each.takes(bid) for each in _candidates(await call.games())):
            return False
        # With no character named, `_bid` moves only in a game that it has found to be Delta's.
        await _bid(cast("DeltaCall", call), bid)
        return True
