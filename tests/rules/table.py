"""A game played from Python, as the rules' tests play it."""

import random

from rules.core.seats import Person
from rules.systems import SYSTEMS

GM, ANN, BOB, CAT = (Person(id, name) for id, name in enumerate(["Gwen", "Ann", "Bob", "Cat"], 1))


class Table:
    def __init__(self, system, seed=0):
        self.game = SYSTEMS.new_game(system, GM)
        self.chance = random.Random(seed).randint
        self.played = None

    def play(self, person, rule, *args, confirmed=False, **options):
        """Make a move, and give its records."""
        self.played = self.game.apply(person, lambda move: rule(move, *args, **options), self.chance, confirmed)
        self.game = self.played.game
        return self.played.move.records

    def look(self, person, view, *args, **options):
        return view(self.game.viewer(person), *args, **options)

    @property
    def state(self):
        return self.game.viewer(GM).state

    def __getitem__(self, name):
        return self.game.viewer(GM).find(name)


def facts(records, kind):
    """The facts of each event of a kind."""
    return [record.facts for record in records if record.kind == kind]
