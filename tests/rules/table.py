"""A game played from Python, as the rules' tests play it."""

import random
from contextlib import contextmanager, nullcontext
from dataclasses import replace

import pytest

from rules import SYSTEMS, new_game
from rules.core.play.access import DeclaredMove, Who, move_by
from rules.core.saved.seats import Person
from rules.core.words.questions import Question, answering, going_ahead

GM, ANN, BOB, CAT = (Person(id, name) for id, name in enumerate(["Gwen", "Ann", "Bob", "Cat"], 1))


@contextmanager
def asks(key, match=None):
    """Expect the question that has this key."""
    with pytest.raises(Question, match=match) as asked:
        yield asked
    assert asked.value.key == key


def answered(run, *answers):
    """Run something again after each question that it raises, as the bot does."""
    chosen = {}
    for answer in answers:
        with answering(chosen), pytest.raises(Question) as asked:
            run()
        question = asked.value
        chosen[question.stamp] = next(key for key, label in question.choices.items() if label.startswith(answer))
    with answering(chosen):
        return run()


class Table:
    def __init__(self, system, seed=0):
        self.chance = random.Random(seed).randint
        self.game = new_game(SYSTEMS.by_key[system], GM, self.chance)
        self.played = None

    def play(self, person, rule, *args, confirmed=False, answers=(), **options):
        """Make a move, and give its records. `answers` are the starts of the labels to choose, one to a question.

        A test can also set a game up with a plain function of a move.
        """
        if not isinstance(rule, DeclaredMove):
            rule = move_by(Who.ANYONE)(rule)
        game = replace(self.game, chance=self.chance)

        def play():
            with going_ahead() if confirmed else nullcontext():
                return game.play(person, rule, *args, **options)

        self.played = answered(play, *answers)
        self.game = self.played.game
        return self.played.move.records

    def look(self, person, view, *args, **options):
        return self.game.look(person, view, *args, **options)

    @property
    def state(self):
        return self.game.viewer(GM).state

    def __getitem__(self, name):
        return self.game.viewer(GM).find(name)


def facts(records, kind):
    """The facts of each event of a kind."""
    return [record.facts for record in records if record.kind == kind]
