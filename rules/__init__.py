"""The games, playable from a Python prompt: no Discord, SQL, clock or chance of their own.

`new_game` or `open_game` gives a `Game`. Its `play` makes a declared move and gives the next `Game`, and its `look`
gives a declared view. Anything that a person may not do raises a `Refusal`.
"""

from rules.campaign.game import Game, Played, Systems
from rules.core.saved.seats import Person
from rules.core.words.refusals import Refusal
from rules.delta.system import DELTA
from rules.escalation.system import ESCALATION

__all__ = ["DELTA", "ESCALATION", "SYSTEMS", "Game", "Person", "Played", "Refusal", "new_game", "open_game"]

SYSTEMS = Systems([ESCALATION, DELTA])
"""The one list of games."""

new_game = SYSTEMS.new_game
open_game = SYSTEMS.open_game
