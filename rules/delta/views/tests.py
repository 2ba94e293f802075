"""One's own part in a test: the bids on offer, and what luck could do."""

from dataclasses import dataclass, replace
from typing import Literal

from rules.core.play.access import Who, view_for
from rules.core.play.trial import Trial
from rules.core.play.viewer import Ref
from rules.delta import scenes, scoring
from rules.delta.attention.costs import Cost
from rules.delta.bids import bidding, luck, splitting
from rules.delta.checks import consent, fitting, results, starting
from rules.delta.model.keys import TargetKey
from rules.delta.model.settings import Dice
from rules.delta.model.terms import Band, Pace
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, DeltaViewer, Side, Test
from rules.delta.views.boards import Slot, slots
from rules.story import pleas

LuckStep = Literal["call", "sealed call", "answer"]


@dataclass(frozen=True)
class Bidder:
    """One of the viewer's characters that could bid now."""

    character: int
    name: str
    card: int
    task: str
    skills: list[str]


@dataclass(frozen=True)
class Offer:
    skill: str | None
    level: int
    ap: int
    total: int
    """Before any dice."""
    price: int
    """What has been taken off that, since the adventure does not name the skill."""
    cost: Cost
    tiring: int
    """The HP that it would add to the scene's fatigue."""


@dataclass(frozen=True)
class BidView:
    card: int
    character: int
    name: str
    task: str | None
    target: str
    key: TargetKey
    pace: Pace
    dice: Dice
    asked: int | None
    """The AP that the bidder has asked for on the task, in place of each skill's full bid."""
    slots: list[Slot]
    """Each target, with the AP that the sealed bid would leave there, or else a likely skill's full bid."""
    pool: int
    total: int
    may_shift: bool
    offers: list[Offer]
    """The likeliest skill first."""
    likely: list[str]
    """The skills that seem to fit."""
    need_a_reason: list[str]
    sealed: Offer | None
    reason: str | None
    disallowed: list[str]


@dataclass(frozen=True)
class LuckOption:
    ap: int
    total: int
    band: Band | None
    """None against a sum or a target number that the viewer was not told, or a rival who will answer unseen."""
    cost: Cost


@dataclass(frozen=True)
class LuckView:
    card: int
    character: int
    name: str
    options: list[LuckOption]
    counting: int
    """The AP of the last call, which another would replace."""
    step: LuckStep
    margin: int | None
    """The Success Indicator as it stands, if the viewer knows it."""
    sealed: int | None
    may_stand: bool

    @property
    def free(self) -> int:
        """The most AP that can be moved into Luck at no other cost."""
        return max((option.ap for option in self.options if not option.cost), default=0)


@dataclass(frozen=True)
class Answerer:
    character: int
    name: str
    card: int


@dataclass(frozen=True)
class UsedSkill:
    character: int
    name: str
    skill: str


@dataclass(frozen=True)
class ResultView:
    """What could still change a finished test. It is the same for every viewer."""

    luck: dict[str, int]
    """The names of those who may call on it, with their owners."""
    may_stand: bool
    """Whether its number is kept back until they have called, or let their results stand."""
    number_known: bool
    stuck: bool
    """Whether it is a search that is waiting for a new source."""
    may_disallow: bool


@view_for(Who.ANYONE)
def bidders_view(viewer: DeltaViewer, card: int | None = None) -> list[Bidder]:
    found = []
    for who in bidding.bidders(viewer, card):
        if part := viewer.state.test_of(who):
            task = part.test.task.text if part.test.task else "Contest"
            found.append(Bidder(who.id, who.name, part.test.id, task, [skill.name for skill in who.sheet.skills]))
    return found


@view_for(Who.ANYONE)
def owes_another_view(viewer: DeltaViewer, card: int, sealed: int) -> bool:
    """Whether, with one character `sealed`, the viewer has another to bid for on this card."""
    return any(who.id != sealed for who in bidding.bidders(viewer, card)) and bidding.gm_owes(viewer)


@view_for(Who.PLAYER)
def typed_skill_view(viewer: DeltaViewer, character: int, typed: str) -> str | None:
    """The skill that a bid would take this text for. None is "no skill", and anything unclear is refused."""
    return trees.chosen(viewer.controlled(character).sheet, typed)


def _offer(viewer: DeltaViewer, who: Character, side: Side, played: bidding.RevealedBid, skill: str | None) -> Offer:
    state = viewer.state
    return Offer(
        skill=skill,
        level=who.sheet.level(skill),
        ap=played.ap,
        total=played.score.total - played.score.luck,
        price=played.score.price,
        cost=bidding.cost_of(state, who, side, played.board),
        tiring=scenes.more_fatigue(viewer, who, bidding.left_by(state, who, side, played.board)),
    )


def _likeliest_first(who: Character, test: Test, side: Side) -> list[str | None]:
    """The skills to offer: the one that would be assumed, then those that seem to fit, and last no skill at all."""
    assumed = bidding.assumed_skill(who, test, side)
    names = [name for name in fitting.likeliest_first(who, test) if name not in fitting.disallowed(side)]
    names.sort(key=lambda name: name != assumed)
    return [*names, None]


@view_for(Who.PLAYER)
def bid_view(viewer: DeltaViewer, character: Ref | None = None, card: int | None = None) -> BidView:
    """The bids open to a character: what each skill would come to, with the split that they have asked for."""
    state = viewer.state
    who, test, side = bidding.locate(viewer, character, card)
    label = bidding.task_label(state, who, test, side).text
    accepted = pleas.accepted_skill(viewer, who)
    skills = sorted(_likeliest_first(who, test, side), key=lambda skill: skill is None or skill != accepted)
    # A bid reads nothing of its skill but the level and the price, so one skill is tried for each pair of those.
    terms = {skill: (who.sheet.level(skill), fitting.price(viewer, who, test, skill)) for skill in skills}
    to_try = {pair: skill for skill, pair in terms.items()}
    foreseen = Trial(viewer, who).play(bidding.foresee, who.id, list(to_try.values())).result
    played = zip(to_try.items(), foreseen.offers, strict=True)
    by_terms = {pair: _offer(viewer, who, side, each, skill) for (pair, skill), each in played}
    sealed = None
    if side.bid and foreseen.sealed:
        sealed = _offer(viewer, who, side, foreseen.sealed, side.bid.skill)
    guesses = [accepted, bidding.assumed_skill(who, test, side), *fitting.likely(who, test)]
    likely = [skill for skill in skills if skill and skill in guesses]
    after = (foreseen.sealed or foreseen.offers[0]).board
    if not sealed and not likely:
        # Any skill's full bid would be a guess, so the board shows only what the bidder has asked for.
        after = splitting.reached(state, who, test, side, {}) or after
    unnamed = [skill for skill in skills if skill and fitting.needs_reason(who, test, skill)]
    return BidView(
        card=test.id,
        character=who.id,
        name=who.name,
        task=test.task.text if test.task else None,
        target=label,
        key=side.key,
        pace=test.pace,
        dice=state.settings.dice,
        asked=side.split.get(side.key),
        slots=slots(state, who, after, {side.key: label}),
        pool=after.pool,
        total=after.total,
        may_shift=state.settings.attention and test.pace != "sudden" and not side.disallowed,
        offers=[replace(by_terms[terms[skill]], skill=skill) for skill in skills],
        likely=likely,
        need_a_reason=[skill for skill in unnamed if not pleas.accepted_reason(viewer, who, skill)],
        sealed=sealed,
        reason=side.bid.reason.text if side.bid and side.bid.reason else None,
        disallowed=fitting.disallowed(side),
    )


def _luck_option(viewer: DeltaViewer, loss: luck.Setback, ap: int, margin: int | None) -> LuckOption:
    gain = ap - loss.score.luck
    band = None
    if margin is not None and not luck.is_sealed_first(viewer.state, loss.test):
        band = scoring.band(margin + gain, opposed=loss.test.kind == "contest")
    return LuckOption(ap, loss.score.total + gain, band, luck.cost_of(viewer.state, loss, ap))


def _luck_step(state: Delta, loss: luck.Setback) -> LuckStep:
    if loss.test.exchange and loss.test.exchange.caller != loss.who.id:
        return "answer"
    return "sealed call" if luck.is_sealed_first(state, loss.test) else "call"


@view_for(Who.PLAYER)
def luck_view(viewer: DeltaViewer, character: Ref | None = None, card: int | None = None) -> LuckView:
    """What each call on luck would do. Someone whom luck cannot help is refused, with the reason."""
    loss = luck.locate(viewer, character, card)
    margin = None
    if results.sees_goal(viewer, loss.test, loss.side):
        margin = results.indicator(loss.test, loss.side)
    exchange = loss.test.exchange
    return LuckView(
        card=loss.test.id,
        character=loss.who.id,
        name=loss.who.name,
        options=[_luck_option(viewer, loss, ap, margin) for ap in luck.amounts(viewer.state, loss)],
        counting=loss.score.luck,
        step=_luck_step(viewer.state, loss),
        margin=margin,
        sealed=exchange.sealed.get(loss.who.id) if exchange else None,
        may_stand=viewer.state.settings.luck == "blind" and exchange is None,
    )


@view_for(Who.ANYONE)
def may_luck_view(viewer: DeltaViewer) -> bool:
    losses = luck.chances(viewer) + luck.answers(viewer)
    return any(luck.amounts(viewer.state, loss) for loss in losses if viewer.owns(loss.who))


@view_for(Who.ANYONE)
def answerers_view(viewer: DeltaViewer) -> list[Answerer]:
    """The viewer's characters that have yet to seal an amount of blind luck in a contest."""
    mine = [loss for loss in luck.answers(viewer) if viewer.owns(loss.who) and not luck.has_sealed(loss)]
    return [Answerer(loss.who.id, loss.who.name, loss.test.id) for loss in mine]


@view_for(Who.GM)
def used_skills_view(viewer: DeltaViewer, card: int) -> list[UsedSkill]:
    return [UsedSkill(who.id, who.name, skill.text) for who, skill in consent.disallowable(viewer, card)]


def _seems_tested(viewer: DeltaViewer, loss: luck.Setback) -> bool:
    """Whether the table believes that a test was made. If it sees only outcomes, it never learns an NPC had no AP."""
    return loss.score.tested or (loss.who.npc and viewer.state.settings.reveal != "full")


@view_for(Who.ANYONE)
def result_view(viewer: DeltaViewer, card: int) -> ResultView:
    test = viewer.state.tests.get(card)
    return ResultView(
        luck={loss.who.name: loss.who.owner for loss in luck.chances(viewer, card) if _seems_tested(viewer, loss)},
        may_stand=test is not None and test.veiled and bool(luck.chances(viewer, card)),
        number_known=test is not None and test.veiled and test.number_known,
        stuck=test is not None and starting.stuck(test),
        may_disallow=test is not None
        and not test.exchange
        and any(not viewer.characters[side.character].npc for side in test.sides),
    )
