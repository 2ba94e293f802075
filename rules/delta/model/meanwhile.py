"""What happens elsewhere during a check, as it is saved."""

from rules.core.saved.story import Clue
from rules.core.words.text import Model, Words
from rules.delta.model.board import AP
from rules.delta.model.keys import TargetKey


class Meanwhile(Model):
    """A secret check that is sealed with an open one. No player may know of any part of it, nor that there is one."""

    key: TargetKey
    target: Words
    event: Words
    number: int
    hearing: bool = False
    skills: list[Words] = []
    """Each bidder notices with their best of these. With none named, anybody can."""
    clues: list[Clue] = []
    """A pack's, which whoever notices is given too."""
    watching: dict[int, AP] = {}
    """By bidder, from the reveal until they are judged: the AP on the target that still count."""
