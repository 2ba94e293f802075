"""A bid's split: the AP that its bidder wants on each target at the reveal. Nothing moves until then."""

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.words.refusals import Refusal, within
from rules.delta.attention import attending, spreads, targets
from rules.delta.attention.spreads import Spread
from rules.delta.bids import bidding
from rules.delta.model.board import MAX_AP, Board, Wants
from rules.delta.model.keys import TargetKey
from rules.delta.skills.trees import NO_SKILL
from rules.delta.state import Character, Delta, DeltaMove, Side, Test


def reached(state: Delta, who: Character, test: Test, side: Side, goals: Wants) -> Board | None:
    """The board if a bid's split had these goals too, or None if the bid could not meet them all."""
    tried = side.model_copy(update={"split": side.split | goals})
    wanted = bidding.split_of(state, who, tried)
    shifts = bidding.wanting(state, who, test, tried, wanted.get(side.key, who.board.at(side.key)))
    if side.disallowed or not shifts.after.meets(wanted):
        return None
    return shifts.after


def spread_goals(state: Delta, who: Character, test: Test, side: Side) -> dict[Spread, Wants]:
    """What each spread would add to a split. They share out what the bid itself leaves."""
    on_the_task = side.split.get(side.key)
    if on_the_task is None:
        unsplit = side.model_copy(update={"split": {}})
        on_the_task = bidding.wanting(state, who, test, unsplit, spreads.most_that_count(state, who)).reached
    dropped = {key: 0 for key in side.split if key != side.key and not who.board.held(key)}
    return {how: dropped | goals for how, goals in spreads.possible(state, who, {side.key: on_the_task}).items()}


def _add(move: DeltaMove, who: Character, test: Test, side: Side, goals: Wants) -> None:
    attending.uses_attention(move)
    if reached(move.state, who, test, side, goals) is None:
        raise Refusal(f"This bid cannot be split so: {bidding.why_short(move.state, test, side)}.")
    sealed_ap = _sealed_ap(move.state, who, test, side)
    side.split = side.split | goals
    _seal_again(move, who, test, side, side.split.get(side.key, sealed_ap))


def _sealed_ap(state: Delta, who: Character, test: Test, side: Side) -> int | None:
    if side.bid is None:
        return None
    return targets.shifted(state, who, side.bid.wants, bidding.reach(state, test), side.key).at(side.key)


def _seal_again(move: DeltaMove, who: Character, test: Test, side: Side, ap: int | None) -> None:
    """Bring a sealed bid into line with its split, so that what the bidder sees is what is sealed."""
    if side.bid is None:
        return
    if ap is not None:
        ap = bidding.wanting(move.state, who, test, side, ap).reached
    bidding.bid(move, ap, side.bid.skill or NO_SKILL, who.id, test.id)


@move_by(Who.PLAYER)
def split(
    move: DeltaMove, target: str | TargetKey, ap: int, character: Ref | None = None, card: int | None = None
) -> TargetKey:
    """Set the AP that a bid puts on one target, which may be its task, and give the target's key."""
    who, test, side = bidding.locate(move, character, card)
    key = targets.resolve(move, who, target, {side.key: bidding.task_label(move.state, who, test, side)})
    attending.movable(key)
    _add(move, who, test, side, {key: within(ap, 0, MAX_AP, "AP")})
    return key


@move_by(Who.PLAYER)
def spread(move: DeltaMove, how: Spread, character: Ref | None = None, card: int | None = None) -> None:
    """Lay out the rest of the board, for a bid."""
    who, test, side = bidding.locate(move, character, card)
    goals = spread_goals(move.state, who, test, side).get(how)
    if goals is None:
        raise Refusal(attending.NOTHING_TO_SPREAD)
    _add(move, who, test, side, goals)


@move_by(Who.PLAYER)
def in_full(move: DeltaMove, character: Ref | None = None, card: int | None = None) -> None:
    """Go back to each skill's full bid on the task, as far as the rest of the split leaves AP for it."""
    who, test, side = bidding.locate(move, character, card)
    side.split = {key: ap for key, ap in side.split.items() if key != side.key}
    _seal_again(move, who, test, side, None)
