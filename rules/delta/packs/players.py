"""Seeded players, for playtesting a pack. None knows a target number, or whether a check has a meanwhile.

The careful share out what there is to watch, bid in full, call on luck with a few free AP, and fight as cunning foes
do. The random still pick a skill that fits, and still attack.
"""

from dataclasses import replace

from rules.core.play.move import UnattendedMove, any_of
from rules.core.play.staging import Habit
from rules.core.saved.events import Card
from rules.core.saved.seats import Person
from rules.core.saved.story import Prompt
from rules.delta.attention import attending, spreads
from rules.delta.bids import bidding, luck
from rules.delta.checks import results
from rules.delta.fights import fighting, plans
from rules.delta.fights.plans import repeating
from rules.delta.foes import cunning, planning
from rules.delta.foes.chance import shuffled
from rules.delta.foes.field import survey
from rules.delta.model.keys import TargetKey, character_key
from rules.delta.packs.tests import best_skill
from rules.delta.skills.trees import NO_SKILL
from rules.delta.state import Character, DeltaMove, LuckExchange

WATCHED = 3
"""The AP that a player puts on each thing that they watch, and a careful one on each memory."""
MOST_WATCHED = 2
"""More would tire them."""
WEARY_HP = 4
"""With so few, a careful player watches only one thing."""
MOST_LUCK = 4


def play(move: DeltaMove, card: Card, habit: Habit) -> bool:
    who = move.controlled(None)
    if isinstance(card, Prompt) and card.purpose == "accept":
        return habit != "random" and _push_luck(move, habit)
    if isinstance(card, Prompt):
        _get_ready(move, who, habit)
        return False
    if isinstance(card, LuckExchange):
        _answer_luck(move, card, habit)
    elif move.state.test_of(who):
        _bid(move, who, habit)
    elif habit in ("random", "same again"):
        _attack(move, who, habit)
    else:
        _plan_together(move, who)
    return True


# Attention


def _get_ready(move: DeltaMove, who: Character, habit: Habit) -> None:
    """Place a player's AP before a choice. The careful secure memories first; the random watch one thing or none."""
    if not who.sheet.awake or not move.state.settings.attention:
        return
    keys = spreads.of_the_scene(move.state, who)
    if habit == "random":
        if keys and move.chance(0, 1):
            _watch(move, who, any_of(move.chance, keys), WATCHED)
        return
    for key, target in list(who.board.targets.items()):
        if target.kind == "memory":
            _watch(move, who, key, WATCHED)
    chosen = _share_of(move, who, keys)
    for key in chosen:
        _watch(move, who, key, WATCHED if len(chosen) == MOST_WATCHED else WATCHED + 1)


def _share_of(move: DeltaMove, who: Character, keys: list[TargetKey]) -> list[TargetKey]:
    """What a careful player watches: what they already do, and then what the party watches least."""
    party = move.party()
    fair_share = -(-len(keys) // len(party))
    most = 1 if who.sheet.hp <= WEARY_HP else min(fair_share, MOST_WATCHED)
    watched = [key for key in keys if who.board.at(key)]
    if len(watched) >= most:
        return watched[:most]
    unwatched = shuffled(move.chance, [key for key in keys if key not in watched])
    unwatched.sort(key=lambda key: max(each.board.at(key) for each in party))
    return [*watched, *unwatched][:most]


def _watch(move: DeltaMove, who: Character, key: TargetKey, ap: int) -> None:
    if 0 < ap - who.board.at(key) <= who.board.pool:
        attending.attend(move, key, ap)


# Bids and luck


def _bid(move: DeltaMove, who: Character, habit: Habit) -> None:
    """Bid on the task. What the player watches keeps its AP while they can spare them, and so may show a meanwhile."""
    _, test, side = bidding.locate(move, who.id, None)
    skill = best_skill(who, [each.text for each in test.fits])
    ap = bidding.full_bid(move.state, who, test, side, skill)
    if habit == "least bid":
        ap = bidding.wanting(move.state, who, test, side, 1).reached
    elif habit == "random" and test.pace == "free" and ap:
        ap = move.chance(1, ap)
    bidding.bid(move, ap, skill or NO_SKILL, who.id)


def _free_luck(move: DeltaMove, loss: luck.Setback, habit: Habit) -> int:
    """The most that a player moves into Luck. It is only AP that they have free, and after the least bid, all those."""
    board = loss.who.board
    bid_and_returned = max(0, loss.score.ap - board.at(loss.side.key))
    free = max(0, min(luck.available(move.state, loss.who, loss.score), board.pool - bid_and_returned))
    return free if habit == "least bid" else min(free, MOST_LUCK)


def _answer_luck(move: DeltaMove, exchange: LuckExchange, habit: Habit) -> None:
    """Answer a rival's blind call with free AP."""
    loss = luck.locate(move, None, exchange.id)
    ap = _free_luck(move, loss, habit)
    if habit == "random":
        ap = move.chance(0, ap)
    luck.call(move, max(ap, exchange.least_for(loss.who.id)), loss.who.id, exchange.id)


def _push_luck(move: DeltaMove, habit: Habit) -> bool:
    """Call on luck, if the player's free AP may turn the test. Say whether they did."""
    for loss in luck.chances(move):
        most = _free_luck(move, loss, habit)
        if loss.test.veiled:
            needed = max(most, loss.score.luck + 1)
        else:
            short = (1 if loss.test.kind == "contest" else 0) - results.indicator(loss.test, loss.side)
            needed = loss.score.luck + short
        if luck.is_sealed_first(move.state, loss.test):
            needed = max(needed, most)
        if move.owns(loss.who) and needed <= most:
            luck.call(move, needed, loss.who.id, loss.test.id)
            return True
    return False


# Fights


def _attack(move: DeltaMove, who: Character, habit: Habit) -> None:
    """Seal an attack on any foe, as the panel proposes it; or by habit, whatever was done last round."""
    fighter = who.fighter
    assert fighter
    foes = fighting.foes(move.state, who)
    if habit == "same again" and fighter.last and not repeating.futile(move.state, who, fighter):
        plans.seal(move, who.id, again=True)
    elif foes:
        plans.submit(move, "attack", character_key(any_of(move.chance, foes).id), character=who.id)
    else:
        plans.submit(move, "hold", character=who.id)


def _plan_together(move: DeltaMove, who: Character) -> None:
    """Seal every player's part in one plan for the round, as a party does that talks it over. It never gives up."""
    assert who.fighter
    field = replace(survey(move, who.fighter.team, npcs=False), steadfast=True)
    if not field.theirs:
        plans.submit(move, "hold", character=who.id)
        return
    for order in cunning.orders(field, move.chance):
        seat = move.table.seats[move.characters[order.who].owner]
        assert seat.person
        theirs: DeltaMove = UnattendedMove(move, Person(seat.person, seat.name), move.chance)
        planning.draft(theirs, order)
        plans.seal(theirs, order.who)
