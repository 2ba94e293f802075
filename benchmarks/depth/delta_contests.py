"""Whether sealed luck makes a Delta contest a guess, against the bot."""

from dataclasses import dataclass

from benchmarks.depth.delta_scenes import GM, PLAYER, Family, Result, Scene, best
from benchmarks.depth.rows import Row
from rules.campaign.characters import cast
from rules.delta.attention import attending
from rules.delta.bids import bidding, luck
from rules.delta.checks import results, starting

AMOUNTS = range(11)


@dataclass(frozen=True)
class ContestPolicy:
    first: int = 4
    second: int = 4
    third: int = 4
    """The luck that it seals in each of a scene's contests, or as much of that as it has."""
    held_back: int = 0
    """How far its bid is below the full one."""
    sparing: bool = True
    sees_rival: bool = False
    """If so, it seals the least that wins, unless that is more than its amount."""


FAMILY: Family = {
    "first": AMOUNTS,
    "second": AMOUNTS,
    "third": AMOUNTS,
    "held_back": [0, 1, 2],
    "sparing": [True, False],
}


def _seal_luck(scene: Scene, policy: ContestPolicy, amount: int) -> None:
    """Answer the rival's call, or else call first."""
    test = scene.newest_test
    side = test.sides[0]
    ap = max(0, min(amount, scene.most_luck(policy.sparing)))
    if test.exchange and policy.sees_rival:
        needed = 1 - results.indicator(test, side) + sum(test.exchange.sealed.values())
        ap = needed if needed <= ap else 0
    if test.exchange or (ap and not side.settled and not results.won(test, side)):
        scene.play(PLAYER, luck.call, ap)


def play(policy: ContestPolicy, seed: int) -> Result:
    """Each contest is against a fresh NPC, whose one skill is as good as the character's."""
    scene = Scene(seed, (("foes", "cunning"),))
    wins = 0
    for rival, amount in zip(("Ash", "Birch", "Cedar"), (policy.first, policy.second, policy.third), strict=True):
        skill = scene.draw_skill()
        scene.play(GM, cast.add_npc, rival, skills=f"Rivalry {skill.level}")
        scene.play(GM, starting.contest, scene.who.id, rival)
        test = scene.newest_test
        full = bidding.full_bid(scene.state, scene.who, test, test.sides[0], skill.name)
        scene.play(PLAYER, bidding.bid, min(full, max(1, full - policy.held_back)), skill.name)
        _seal_luck(scene, policy, amount)
        wins += results.won(test, test.sides[0])
        scene.play(PLAYER, attending.attend, rival, 0)
    return scene.end(wins)


def rows() -> list[Row]:
    fixed = best(play, [ContestPolicy(), ContestPolicy(0, 0, 8)], FAMILY)
    seeing = best(play, [ContestPolicy(sees_rival=True)], FAMILY)
    worth = seeing.score - fixed.score
    return [
        Row("Contests that the best fixed policy wins", f"{fixed.passed:.0%}", "45–80%", 0.45 <= fixed.passed <= 0.8),
        Row("What seeing the rival's sealed luck is worth", f"{worth:.2f}", "at least 1", worth >= 1),
    ]
