"""Seeded players, for playtesting a pack. The careless ones still pick a skill that fits, and still attack."""

from rules.core.saved.events import Card
from rules.core.saved.story import Prompt
from rules.delta.attention import attending
from rules.delta.bids import bidding, luck
from rules.delta.checks import results
from rules.delta.fights import fighting, plans
from rules.delta.model.keys import character_key
from rules.delta.packs.tests import best_skill
from rules.delta.skills.trees import NO_SKILL
from rules.delta.state import Character, DeltaMove, LuckExchange

WATCHED = 3
"""The AP that a player puts on each thing that they watch, and a careful one on each memory."""
MOST_WATCHED = 2
MOST_LUCK = 4


def play(move: DeltaMove, card: Card, careful: bool) -> bool:
    who = move.controlled(None)
    if isinstance(card, Prompt) and card.purpose == "accept":
        return _push_luck(move, careful)
    if isinstance(card, Prompt):
        _get_ready(move, who, careful)
        return False
    if isinstance(card, LuckExchange):
        _answer_luck(move, card, careful)
    elif move.state.test_of(who):
        _bid(move, who, careful)
    else:
        _plan(move, who, careful)
    return True


def _get_ready(move: DeltaMove, who: Character, careful: bool) -> None:
    """Place a player's AP. The careful secure memories and share out the targets; the careless watch one, or none."""
    keys = list(move.state.scene.targets)
    if not who.sheet.awake or not move.state.settings.attention:
        return
    if careful:
        party = move.party()
        chosen = [key for key, target in who.board.targets.items() if target.kind == "memory"]
        chosen += keys[party.index(who) :: len(party)][:MOST_WATCHED]
    elif keys and move.chance(0, 1):
        chosen = [keys[move.chance(0, len(keys) - 1)]]
    else:
        chosen = []
    for key in chosen:
        if 0 < WATCHED - who.board.at(key) <= who.board.pool:
            attending.attend(move, key, WATCHED)


def _bid(move: DeltaMove, who: Character, careful: bool) -> None:
    _, test, side = bidding.locate(move, who.id, None)
    skill = best_skill(who, [each.text for each in test.fits])
    ap = bidding.full_bid(move.state, who, test, side, skill)
    if not careful and test.pace == "free" and ap:
        ap = move.chance(1, ap)
    bidding.bid(move, ap, skill or NO_SKILL, who.id)


def _plan(move: DeltaMove, who: Character, careful: bool) -> None:
    """Seal an attack. The careful gang up on one foe, and allow more open luck than a plan proposes."""
    foes = fighting.foes(move.state, who)
    if not foes:
        plans.submit(move, "hold", character=who.id)
        return
    victim = foes[0] if careful else foes[move.chance(0, len(foes) - 1)]
    settings = move.state.settings
    allowance = MOST_LUCK if careful and settings.has_luck and settings.luck == "open" else None
    plans.submit(move, "attack", character_key(victim.id), luck=allowance, character=who.id)


def _free_luck(move: DeltaMove, loss: luck.Setback) -> int:
    """The most that a player moves into Luck, which is only AP that they have free."""
    return max(0, min(MOST_LUCK, luck.available(move.state, loss.who, loss.score), loss.who.board.pool - loss.score.ap))


def _answer_luck(move: DeltaMove, exchange: LuckExchange, careful: bool) -> None:
    """Answer a rival's blind call: the careful with their free AP, and the careless with any number of them."""
    loss = luck.locate(move, None, exchange.id)
    most = _free_luck(move, loss)
    ap = most if careful else move.chance(0, most)
    luck.call(move, max(ap, exchange.least_for(loss.who.id)), loss.who.id, exchange.id)


def _push_luck(move: DeltaMove, careful: bool) -> bool:
    """Call on luck, if the player is careful and a few free AP may turn the test. Say whether they did."""
    for loss in luck.chances(move):
        most = _free_luck(move, loss)
        if loss.test.veiled:
            needed = max(most, loss.score.luck + 1)
        else:
            short = (1 if loss.test.kind == "contest" else 0) - results.indicator(loss.test, loss.side)
            needed = loss.score.luck + short
        if luck.is_sealed_first(move.state, loss.test):
            needed = max(needed, most)
        if careful and move.owns(loss.who) and needed <= most:
            luck.call(move, needed, loss.who.id, loss.test.id)
            return True
    return False
