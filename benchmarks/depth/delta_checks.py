"""Whether the bid, the call on luck and the split with the room are choices in a Delta check."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from benchmarks.depth.delta_scenes import GM, PLAYER, ROOM, TESTS, Family, HouseRules, Result, Scene, best
from benchmarks.depth.rows import Row
from rules.delta import scoring
from rules.delta.attention import attending
from rules.delta.bids import bidding, luck
from rules.delta.checks import results, starting

NUMBERS = (4, 6, 6, 6, 8, 8, 8, 10, 10, 14)
ALL = 99


class Stakes(NamedTuple):
    """What a scene's checks are like."""

    to_notice: tuple[int, ...] = ()
    """The numbers from which each check's meanwhile draws its own. With none, there are no meanwhiles."""
    house_rules: HouseRules = ()


@dataclass(frozen=True)
class Call:
    """What to move into Luck after a failure: this amount, or whatever brings the total to one of these."""

    amount: int = 0
    totals: tuple[int, ...] = ()
    """The first that is above the total that failed is aimed at."""


@dataclass(frozen=True)
class CheckPolicy:
    stakes: Stakes
    most_bid: int = ALL
    enough: int = ALL
    """It bids no more than brings its total to this. Like a total in `call`, it rises with high stakes."""
    call: Call = Call()
    most_luck: int = ALL
    """It makes no call that is larger, and takes ALL to mean as much as it can."""
    most_assigned: int = ALL
    """It makes no call that would leave more AP than this assigned, which is what tires."""
    sparing: bool = True
    """Whether it keeps its memory."""
    watch: tuple[int, ...] = (0, 0, 0)
    knows_number: bool = False
    knows_target: bool = False
    """If so, it puts the first amount of `watch` on the meanwhile's target."""


_TOTALS = [(8,), (10,), (14,), (6, 10), (8, 10), (8, 14), (10, 14), (8, 10, 14)]
_AMOUNTS = (0, 1, 2, 3, 4, 5, 6, 8, ALL)
LIMITS: Family = {"most_luck": [2, 4, 6, ALL], "most_assigned": [6, 9, 12, ALL], "sparing": [True, False]}
LUCK: Family = {"call": [*(Call(totals=totals) for totals in _TOTALS), *map(Call, _AMOUNTS)], **LIMITS}
BIDS: Family = {"most_bid": [1, 2, 3, 4, 6, 8, ALL], "enough": [6, 8, 10, 14, ALL]}
WATCHING: Family = {
    "watch": [(ap,) * n + (0,) * (3 - n) for ap in (2, 4) for n in (1, 2, 3)] + [(4, 2, 2), (4, 4, 2), (0,) * 3]
}


def _open_check(scene: Scene, policy: CheckPolicy) -> None:
    """Draw a check, spread attention over the room as the policy has it, and have the GM open the check."""
    number = scene.draws.choice(NUMBERS)
    target = scene.draws.choice(ROOM)
    watched = sorted(ROOM, key=lambda each: each != target) if policy.knows_target else ROOM
    wanted = dict(zip(watched, policy.watch, strict=True))
    if any(policy.watch):
        for place in ROOM:
            scene.play(PLAYER, attending.attend, place, 0)
        for place, ap in wanted.items():
            scene.play(PLAYER, attending.attend, place, max(0, min(ap, scene.who.board.pool - 1)))
    if not policy.stakes.to_notice:
        scene.play(GM, starting.check, scene.who.id, "The task", str(number))
        return
    to_notice = str(scene.draws.choice(policy.stakes.to_notice))
    scene.play(
        GM,
        starting.check,
        scene.who.id,
        "The task",
        str(number),
        meanwhile=target,
        event="A step",
        notice_difficulty=to_notice,
    )


def _bid(scene: Scene, policy: CheckPolicy) -> None:
    skill = scene.draw_skill()
    test = scene.newest_test
    settings = scene.state.settings
    enough = test.number if policy.knows_number else policy.enough + settings.harder
    is_hopeless = skill.level + scoring.cap(settings, scene.who, skill.name) + policy.most_luck < test.number
    if policy.knows_number and is_hopeless:
        enough = 0
    full = bidding.full_bid(scene.state, scene.who, test, test.sides[0], skill.name)
    scene.play(PLAYER, bidding.bid, min(full, policy.most_bid, max(1, enough - skill.level)), skill.name)


def _wanted_luck(scene: Scene, policy: CheckPolicy, total: int) -> int:
    if policy.knows_number:
        return scene.newest_test.number - total
    if not policy.call.totals:
        return min(policy.call.amount, scene.most_luck(policy.sparing))
    goals = [goal + scene.state.settings.harder for goal in policy.call.totals]
    return next((goal - total for goal in goals if goal > total), 0)


def _call_on_luck(scene: Scene, policy: CheckPolicy) -> bool:
    """Make the policy's call, if the check failed, and say whether it has passed."""
    test = scene.newest_test
    side = test.sides[0]
    assert side.score
    if not side.settled:
        board = scene.who.board
        ap = _wanted_luck(scene, policy, side.score.total)
        assigned = min(board.total, board.assigned + side.score.ap + ap)
        if 0 < ap <= min(scene.most_luck(policy.sparing), policy.most_luck) and assigned <= policy.most_assigned:
            scene.play(PLAYER, luck.call, ap)
        else:
            scene.play(PLAYER, luck.let_stand)
    return results.won(test, side)


def play(policy: CheckPolicy, seed: int) -> Result:
    scene = Scene(seed, policy.stakes.house_rules)
    passes = 0
    for _ in range(TESTS):
        _open_check(scene, policy)
        _bid(scene, policy)
        passes += _call_on_luck(scene, policy)
    return scene.end(passes)


def _gap(measure: str, better: Result, worse: Result, least: float) -> Row:
    gap = better.score - worse.score
    return Row(measure, f"{gap:.2f}", f"at least {least}", gap >= least)


USUAL = CheckPolicy(Stakes(), call=Call(totals=(10,)))
"""Where each search starts."""


def luck_rows() -> list[Row]:
    fixed = best(play, [USUAL], LUCK | BIDS)
    all_in = best(play, [replace(USUAL, call=Call(ALL), sparing=False)], BIDS)
    knowing = best(play, [replace(USUAL, knows_number=True)], LIMITS | {"most_bid": BIDS["most_bid"]})
    return [
        Row("Checks that the best fixed policy passes", f"{fixed.passed:.0%}", "75–95%", 0.75 <= fixed.passed <= 0.95),
        _gap("What going all in on luck loses to it", fixed, all_in, 1),
        _gap("What knowing the number is worth", knowing, fixed, 0.4),
    ]


def meanwhile_rows() -> list[Row]:
    eventful = replace(USUAL, stakes=Stakes(to_notice=(6, 6, 8)))
    watching = best(play, [replace(eventful, watch=(2, 2, 2))], WATCHING | LUCK | BIDS)
    ignoring = best(play, [eventful], LUCK | BIDS)
    only_there: Family = {"watch": [(ap, 0, 0) for ap in (2, 3, 4)]}
    knowing = best(play, [replace(eventful, watch=(4, 0, 0), knows_target=True)], only_there | LUCK | BIDS)
    return [
        _gap("With a meanwhile: what ignoring the room loses", watching, ignoring, 1.5),
        _gap("And what knowing its target is worth", knowing, watching, 2),
    ]


def high_stakes_rows() -> list[Row]:
    high = replace(USUAL, stakes=Stakes(to_notice=(4, 4, 6), house_rules=(("ap-cap", "2"),)))
    free = best(play, [replace(high, watch=(2, 2, 2), enough=8)], BIDS | WATCHING | LUCK)
    in_full = best(play, [high], WATCHING | LUCK)
    return [_gap("With high stakes too: what always bidding in full loses", free, in_full, 0.5)]
