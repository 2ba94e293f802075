"""NPCs' bids, and their luck. Neither reads a player's board or bid."""

from rules.delta.bids import bidding, luck
from rules.delta.checks import fitting, results
from rules.delta.skills import trees
from rules.delta.state import Character, DeltaMove, Test

MOST_LUCK = 3


def _skill(who: Character, test: Test, refused: list[str]) -> str:
    """The skill that an NPC bids: the best that fits, or where none seems to, the best that is not magic."""
    magic = {skill.name for skill in trees.spells(who.sheet.skills)}
    mundane = [skill.name for skill in who.sheet.skills if skill.name not in magic]
    for names in (fitting.likely(who, test), mundane):
        if allowed := [name for name in names if name not in refused]:
            return max(allowed, key=who.sheet.level)
    return trees.NO_SKILL


def bid(move: DeltaMove, test: Test) -> None:
    """Seal its skill's full bid for each NPC that has yet to bid."""
    for side in test.bidding:
        who = move.characters[side.character]
        if who.npc and who.sheet.awake and side.bid is None:
            bidding.bid(move, skill=_skill(who, test, fitting.disallowed(side)), character=who.id, card=test.id)


def push_luck(move: DeltaMove) -> None:
    """Call on luck for NPCs: once in a contest, and only where a little of it wins."""
    for loss in luck.chances(move):
        if not loss.who.npc or loss.who.hidden or loss.test.kind != "contest" or loss.score.luck:
            continue
        needed = 1 - results.indicator(loss.test, loss.side)
        if needed <= min(MOST_LUCK, luck.available(move.state, loss.who, loss.score)):
            luck.call(move, needed, loss.who.id, loss.test.id)
