"""One's own part in a test: the bids on offer, and what luck could do."""

from dataclasses import dataclass

from rules.core.refusals import Refusal
from rules.core.viewer import Ref
from rules.delta import bids, checks, luck, results, scoring, skills, targets
from rules.delta.keys import TargetKey
from rules.delta.settings import Dice
from rules.delta.state import Character, Delta, DeltaViewer, Side, Test
from rules.delta.terms import Band, Pace
from rules.delta.views.boards import Slot, slots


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


@dataclass(frozen=True)
class BidView:
    card: int
    character: int
    name: str
    task: str | None
    target: str
    pace: Pace
    shifts: int
    dice: Dice
    there: int
    pool: int
    reachable: list[int]
    offers: list[Offer]
    """The likeliest skill first."""
    sealed: Offer | None
    moves: list[Slot]
    """What the sealed bid will shift."""
    sources: list[Slot]


@dataclass(frozen=True)
class LuckOption:
    ap: int
    total: int
    band: Band


@dataclass(frozen=True)
class LuckView:
    card: int
    character: int
    name: str
    options: list[LuckOption]
    pool: int


@dataclass(frozen=True)
class ResultView:
    """What could still change a finished test. It is the same for every viewer."""

    luck: dict[str, int]
    """The names of those who may call on it, with their owners."""
    stuck: bool
    """Whether it is a search that is waiting for a new source."""


def bidders_view(viewer: DeltaViewer, card: int | None = None) -> list[Bidder]:
    found = []
    for who in bids.bidders(viewer, card):
        if part := viewer.state.test_of(who):
            task = part.test.task.text if part.test.task else "Contest"
            found.append(Bidder(who.id, who.name, part.test.id, task, [skill.name for skill in who.sheet.skills]))
    return found


def owes_another_view(viewer: DeltaViewer, card: int, sealed: int) -> bool:
    """Whether, with one character `sealed`, the viewer has another to bid for on this card."""
    return any(who.id != sealed for who in bids.bidders(viewer, card)) and bids.gm_owes(viewer)


def typed_skill_view(viewer: DeltaViewer, character: int, typed: str) -> str | None:
    """The skill that a bid would take this text for. None is "no skill", and anything unclear is refused."""
    return skills.chosen(viewer.controlled(character).sheet, typed)


def _offer(state: Delta, who: Character, test: Test, skill: str | None, ap: int) -> Offer:
    level = who.sheet.level(skill)
    total = 0
    if scoring.can_test(state.settings, ap, test.hearing):
        total = level + min(ap, scoring.cap(state.settings, who, skill))
    return Offer(skill, level, ap, total)


def _likeliest_first(who: Character, test: Test, side: Side) -> list[str | None]:
    """The skill that would be assumed, then the highest, and last no skill at all."""
    assumed = bids.assumed_skill(who, test, side)
    names = [skill.name for skill in who.sheet.skills]
    names.sort(key=lambda name: (name != assumed, -who.sheet.level(name)))
    return [*names, None]


def bid_view(
    viewer: DeltaViewer,
    character: Ref | None = None,
    card: int | None = None,
    ap: int | None = None,
    source: TargetKey | None = None,
) -> BidView:
    """With `ap`, what each skill would make of that bid; without, each skill's full bid."""
    state = viewer.state
    who, test, side = bids.locate(viewer, character, card)
    label = (targets.offered(state, who).get(side.key) or test.focus or test.task or who.words()).text
    least = bids.wanting(state, who, test, side, 0, source).reached
    most = bids.wanting(state, who, test, side, who.board.total, source).reached
    offers = []
    for skill in _likeliest_first(who, test, side):
        full = min(most, bids.useful(state, who, side, skill))
        offers.append(_offer(state, who, test, skill, full if ap is None else ap))
    after = targets.shifted(state, who, side.bid.wants if side.bid else {}, bids.reach(state, test), side.key)
    others = [slot for slot in slots(state, who, after) if slot.key != side.key]
    givers = [] if test.pace == "sudden" else who.board.loose()
    return BidView(
        card=test.id,
        character=who.id,
        name=who.name,
        task=test.task.text if test.task else None,
        target=label,
        pace=test.pace,
        shifts=state.settings.shifts,
        dice=state.settings.dice,
        there=who.board.at(side.key),
        pool=who.board.pool,
        reachable=list(range(least, most + 1)),
        offers=offers,
        sealed=_offer(state, who, test, side.bid.skill, after.at(side.key)) if side.bid else None,
        moves=[slot for slot in others if slot.ap != slot.planned],
        sources=[slot for slot in others if slot.key in givers],
    )


def luck_view(viewer: DeltaViewer, character: Ref | None = None, card: int | None = None) -> LuckView:
    """Someone whom luck cannot help is refused, with the reason."""
    loss = luck.locate(viewer, character, card)
    total = loss.score.total - loss.score.luck
    si = results.indicator(loss.test, loss.side) - loss.score.luck
    opposed = loss.test.kind == "contest"
    options = [LuckOption(ap, total + ap, scoring.band(si + ap, opposed)) for ap in luck.amounts(viewer.state, loss)]
    return LuckView(loss.test.id, loss.who.id, loss.who.name, options, loss.who.board.pool)


def may_luck_view(viewer: DeltaViewer) -> bool:
    try:
        luck_view(viewer)
    except Refusal:
        return False
    return True


def result_view(viewer: DeltaViewer, card: int) -> ResultView:
    test = viewer.state.tests.get(card)
    return ResultView(
        luck={loss.who.name: loss.who.owner for loss in luck.chances(viewer, card) if loss.score.tested},
        stuck=test is not None and checks.stuck(test),
    )
