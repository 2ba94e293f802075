"""The two games, playable from a Python prompt: no Discord, SQL, clock or chance of their own."""

from rules.campaign.game import FORMAT, Game, Played, new_game
from rules.core.refusals import Refusal
from rules.core.seats import Person

__all__ = ["FORMAT", "Game", "Person", "Played", "Refusal", "new_game"]
