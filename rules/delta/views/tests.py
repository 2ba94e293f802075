"""One's own part in a test: the bids on offer, and what luck could do."""

from dataclasses import dataclass

from rules.core.viewer import Ref
from rules.delta import bids, luck, results, scoring, targets
from rules.delta.state import DeltaViewer, Pace
from rules.delta.views.boards import Slot, slots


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
    dice: str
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
class LuckView:
    card: int
    character: int
    name: str
    options: list[tuple[int, int, scoring.Band]]
    """AP moved, the new total, and its band."""
    pool: int


def bidders_view(viewer: DeltaViewer, card: int | None = None) -> list[tuple[int, str, str]]:
    """Each character of the viewer's that could bid now, with its test's task."""
    found = [(who, viewer.state.test_of(who)) for who in bids.bidders(viewer, card)]
    return [(who.id, who.name, at[0].task.text if at[0].task else "Contest") for who, at in found if at]


def bid_view(
    viewer: DeltaViewer,
    character: Ref | None = None,
    card: int | None = None,
    ap: int | None = None,
    source: str | None = None,
) -> BidView:
    """With `ap`, what each skill would make of that bid; without, each skill's full bid."""
    state = viewer.state
    who, test, side = bids.locate(viewer, character, card)
    label = (targets.offered(state, who).get(side.key) or test.focus or test.task or who.words()).text
    limits = [bids.wanting(state, who, test, side, goal, source)[1] for goal in (0, who.board.total)]

    def offer(skill: str | None, bid: int | None) -> Offer:
        level, cap = who.sheet.level(skill), scoring.cap(state.settings, who, skill)
        bid = min(limits[1], max(cap, who.board.at(side.key), 1)) if bid is None else bid
        tested = bid or test.hearing or not state.settings.attention
        return Offer(skill, level, bid, level + min(bid, cap) if tested else 0)

    likeliest = bids.assumed_skill(who, test, side)
    names = sorted((skill.name for skill in who.sheet.skills), key=lambda n: (n != likeliest, -who.sheet.level(n)))
    after = targets.shifted(state, who, side.bid.wants if side.bid else {}, bids.reach(state, test), side.key)
    board = slots(state, who, after, {side.key: label})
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
        reachable=list(range(limits[0], limits[1] + 1)),
        offers=[offer(name, ap) for name in [*names, None]],
        sealed=offer(side.bid.skill, after.at(side.key)) if side.bid else None,
        moves=[slot for slot in board if slot.ap != slot.planned and slot.key != side.key],
        sources=[slot for slot in board if slot.key in who.board.loose(but=side.key) and test.pace != "sudden"],
    )


def luck_view(viewer: DeltaViewer, character: Ref | None = None, card: int | None = None) -> LuckView:
    who, test, side, score = luck.locate(viewer, character, card)
    si, opposed = results.indicator(test, side) - score.luck, test.kind == "contest"
    amounts = range(score.luck + 1, luck.available(viewer.state, who, score) + 1)
    options = [(ap, score.total - score.luck + ap, scoring.band(si + ap, opposed)) for ap in amounts]
    return LuckView(test.id, who.id, who.name, options, who.board.pool)
