"""What the table would wait on a GM for, done by the bot in an adventure."""

from rules.delta.bids import bidding
from rules.delta.fights import rounds
from rules.delta.foes import contests, opposition
from rules.delta.state import DeltaMove


def play(move: DeltaMove) -> bool:
    """Do one thing that awaits the GM, and say whether there was any. With no GM, `manual` foes are simple."""
    if bidding.gm_owes(move):
        contests.seal_all(move)
        return True
    fight = move.state.fight
    if fight is None:
        return False
    if fight.round.stage != "open":
        rounds.go_on(move)
        return True
    if fight.round.gm_sealed:
        return False
    opposition.seal_round(move, fight.round, "cunning" if move.state.settings.foes == "cunning" else "simple")
    return True
