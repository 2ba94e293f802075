"""A game played from Python, as the rules' tests play it."""

import random

import pytest

from rules.core.questions import Question, answering
from rules.core.seats import Person
from rules.core.text import tag
from rules.systems import SYSTEMS

GM, ANN, BOB, CAT = (Person(id, name) for id, name in enumerate(["Gwen", "Ann", "Bob", "Cat"], 1))


def answered(run, *answers):
    """Run something again after each question that it raises, as the bot does."""
    chosen = {}
    for answer in answers:
        with answering(chosen), pytest.raises(Question) as asked:
            run()
        choice = next(each for each in asked.value.choices if each.startswith(answer))
        chosen[asked.value.key] = tag(choice)
    with answering(chosen):
        return run()


class Table:
    def __init__(self, system, seed=0):
        self.game = SYSTEMS.new_game(system, GM)
        self.chance = random.Random(seed).randint
        self.played = None

    def play(self, person, rule, *args, confirmed=False, answers=(), **options):
        """Make a move, and give its records. `answers` are the starts of the labels to choose, one to a question."""

        def apply():
            return self.game.apply(person, lambda move: rule(move, *args, **options), self.chance, confirmed)

        self.played = answered(apply, *answers)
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
