"""Bids in words, by /bid or by direct message, where the table may not be known."""

from dataclasses import dataclass
from typing import cast

from bot.delta.bids.panel import bid_panel, place_bid, seal, skill_tag
from bot.delta.bids.parsing import TypedBid, parse
from bot.delta.signatures import DeltaCall, delta_scenes
from bot.games.views import TableViews, Views
from bot.interactions.call import TableCall
from bot.interactions.own_games import numbered
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import Mine, SkillName
from bot.table.story.direct import is_meant_for
from bot.ui import Colour, Menu, Message, Route, Step, bold, escape
from rules.core.words.matching import Fit, Matches, matches, quoted
from rules.core.words.questions import Question
from rules.core.words.refusals import Refusal
from rules.delta.bids.bidding import WHICH_BIDDER
from rules.delta.state import Character, Delta
from rules.delta.system import DELTA
from rules.delta.views.tests import Bidder, bid_view, bidders_view, typed_skill_view


@dataclass(frozen=True)
class _Candidate:
    """A character whose bid it could be, and their game."""

    views: Views[Delta, Character]
    bidder: Bidder

    def route(self, bid: TypedBid) -> Route:
        """The route that seals a bid at once, or opens the panel if the bid names a skill that this character lacks."""
        return self._route(bid).in_scene(self.views.scene)

    def choose(self, call: TableCall) -> None:
        """Have the call go on in this character's game and scene."""
        call.choose_game(self.views.game)
        call.choose_scene(self.views.scene)

    def _route(self, bid: TypedBid) -> Route:
        card = self.bidder.card
        character = self.bidder.character
        if not bid.skill:
            return seal.route(card, character, bid.ap)
        try:
            skill = self.views.get(typed_skill_view, character, bid.skill)
        except Refusal:
            return bid_panel.route(card, character, bid.ap)
        return seal.route(card, character, bid.ap, skill_tag(skill))

    def skills(self, typed: str) -> Matches[str]:
        return matches(typed, ((name, name) for name in self.bidder.skills))

    def reading(self, text: str) -> TypedBid | None:
        """The text as a bid, if it is one. With no number it must be a skill's whole name: "hi" is not Hiding."""
        if self.skills(text).is_sure(Fit.LOOSE):
            return TypedBid(None, text)
        bid = parse(text)
        if bid.ap is not None or self.skills(bid.skill or "").is_sure(Fit.LOOSE):
            return bid
        return None

    def doubts(self, bid: TypedBid) -> bool:
        """Whether a bid may be chatter, as "1 sec" is though it begins Security, or a sum that starts with no level."""
        found = self.skills(bid.skill or "")
        if not found.found:
            return False
        if not found.is_sure(Fit.PART if bid.declared else Fit.LOOSE):
            return True
        if bid.level is None:
            return False
        offers = self.views.get(bid_view, self.bidder.character, self.bidder.card).offers
        return not any(offer.skill == found.best and offer.level == bid.level for offer in offers)

    def offers(self, bid: TypedBid) -> list[Step]:
        """A button for each bid that the typed one could mean."""
        amount = "in full" if bid.ap is None else f"{bid.ap} AP"
        bids = {f"Bid {amount} with {name}": bid._replace(skill=name) for name in self.skills(bid.skill or "").found}
        bids = bids or {f"Bid {amount}": bid}
        return [Step(label, self.route(each), "primary", game=self.views.game) for label, each in bids.items()]


def _candidates(games: list[TableViews]) -> list[_Candidate]:
    return [_Candidate(views, bidder) for views in delta_scenes(games) for bidder in views.get(bidders_view)]


def _which(candidates: list[_Candidate], bid: TypedBid) -> Message:
    if bid.reason:
        raise Refusal("Nothing is sealed yet. With a reason, use /bid in the game's channel and name the character.")
    games = numbered(each.views for each in candidates)
    lines = ["Nothing is sealed yet. Which character is that for?"]
    if len(games.lines) > 1:
        lines += games.lines
    options = []
    for each in candidates:
        about = f"{games.labels[each.views.game]}: {each.bidder.task}"
        if (skill := each.skills(bid.skill or "")).is_sure(Fit.PART):
            about = f"{skill.best} · {about}"
        options.append(Step(each.bidder.name, each.route(bid), about=about, game=each.views.game))
    return Message(lines=lines, rows=[Menu("Choose the character and test", options)])


def _confirmation(candidate: _Candidate, bid: TypedBid, why: str) -> Message:
    bidder = candidate.bidder
    lines = [why, f"Is this a bid for {bold(bidder.name)}, in *{escape(bidder.task)}*?"]
    if bid.reason:
        lines.append("⚠️ A button bids without your reason. To give it, send a new message with the skill's whole name.")
    return Message(lines=lines, rows=[candidate.offers(bid)], colour=Colour.MIXED)


def _named(candidates: list[_Candidate], character: str | None) -> list[_Candidate]:
    if character is None:
        return candidates
    match = matches(character, ((each.bidder.name, each.bidder.name) for each in candidates))
    return [each for each in candidates if match.fit >= Fit.PART and each.bidder.name in match.found]


async def _bid(call: DeltaCall, bid: TypedBid, character: str | None = None) -> None:
    """Place a typed bid in the test that waits for it. If several could be meant, ask which, and never guess."""
    if call.in_server and character is None:
        try:
            await place_bid(call, None, None, bid.ap, bid.skill, reason=bid.reason)
            return
        except Question as question:
            if question.key != WHICH_BIDDER:
                raise
    games: list[TableViews] = [await call.views()] if call.in_server else await call.games(awaited=True)
    found = _named(_candidates(games), character)
    if len(found) > 1:
        await call.show(_which(found, bid))
    elif found:
        if not call.in_server and not await is_meant_for(call, found[0].views):
            raise Refusal("No other test is waiting for a bid from you.")
        found[0].choose(call)
        await place_bid(call, found[0].bidder.card, character, bid.ap, bid.skill, reason=bid.reason)
    elif character is not None:
        await place_bid(call, None, character, bid.ap, bid.skill, reason=bid.reason)
    else:
        raise Refusal("No test is waiting for a bid from you.")


class Bids(Cog):
    @slash(
        DELTA, dm=True, ap="The AP that you want on the target", reason="Why the skill fits. It is told with the result"
    )
    async def bid(
        self,
        call: DeltaCall,
        ap: int,
        skill: SkillName | None = None,
        character: Mine | None = None,
        reason: str | None = None,
    ) -> None:
        """Delta: seal or change your secret bid"""
        await _bid(call, TypedBid(ap, skill, reason=reason), character)

    async def read_direct(self, call: TableCall, text: str, edited: bool) -> bool:
        """Take a plain direct message as a bid, if any test could take it, and give whether it was taken."""
        candidates = _candidates(await call.games())
        bid = next(filter(None, (each.reading(text) for each in candidates)), None)
        if bid is None:
            return False
        if len(candidates) > 1:
            await call.show(_which(candidates, bid))
        elif edited:
            await call.show(_confirmation(candidates[0], bid, "Editing a message changes no bid by itself."))
        elif candidates[0].doubts(bid):
            await call.show(_confirmation(candidates[0], bid, f"{escape(quoted(text))} sealed nothing."))
        elif not await is_meant_for(call, candidates[0].views):
            return False
        else:
            candidates[0].choose(call)
            bidder = candidates[0].bidder
            # The game has just been found to be Delta's.
            await place_bid(cast("DeltaCall", call), bidder.card, None, bid.ap, bid.skill, reason=bid.reason)
        return True
