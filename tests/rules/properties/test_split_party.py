"""Random play with the party split between the table's own scene, an open thread's and a private thread's."""

from dataclasses import dataclass, field, replace

import pytest
from hypothesis import note
from hypothesis.stateful import initialize, rule

from rules.campaign import erasure, splitting
from rules.campaign.characters import cast
from rules.core.saved.events import is_private
from rules.core.words.refusals import Refusal
from tests.rules.properties.moves import PEOPLE, Attempt, Dealer, mark, opening
from tests.rules.properties.running import SEEDS, Machine, run
from tests.rules.properties.sights import sights
from tests.rules.properties.test_promises import Promises
from tests.rules.table import ANN, GM

CELLAR = {"private_place": 70}
PLACES = [{}, {"open_place": 60}, CELLAR]
SECRET = "zqsecret"


@dataclass(repr=False)
class PlacedAttempt(Attempt):
    place: dict = field(default_factory=dict)

    def __repr__(self):
        return f"{super().__repr__()} {self.place}"

    def on(self, table):
        person = self.person and replace(self.person, **self.place)
        return Attempt(person, self.rule, self.args, self.options).on(table)


class SeenFrom:
    """A game as a dealer sees it: whole, with the scene of one place at hand."""

    def __init__(self, game, place):
        self.game, self.place = game, place

    def viewer(self, person):
        if person:
            return self.game.viewer(replace(person, **self.place))
        seen = self.game.viewer(None)
        room = seen.table.room_of(next(iter(self.place.values()), None))
        return seen.anyone(*seen.table.rooms).at(room)


class SplitDealer(Dealer):
    """Deals a move in one of the places, and now and then takes characters there or ends its scene."""

    def __init__(self, game, random, place=None):
        self.place = random.choice(PLACES) if place is None else place
        super().__init__(SeenFrom(game, self.place), random)

    def travellers(self):
        everyone = self.state.everyone()
        pcs = [who.name for who in everyone if not who.npc] or ["Nobody"]
        who = self.pick([self.pick(pcs)] * 4 + [f"{self.pick(pcs)}, {self.pick(everyone or [GM]).name}", "everyone"])
        return {"name": self.maybe(self.text(), 0.8), "who": who}

    def moving(self):
        return [
            (40 / len(self.state.scenes) ** 2, self.gm, splitting.start_scene, self.travellers),
            (0.5, self.gm, splitting.end_scene, dict),
        ]

    def campaign(self):
        return super().campaign() + self.moving()

    def deal(self):
        return PlacedAttempt(**vars(super().deal()), place=self.place)


class PromisesWhenSplit(Promises):
    def deal(self):
        return SplitDealer(self.table.game, self.random).deal()

    def move(self):
        super().move()
        state = self.table.game.viewer(None).state
        self.reached[f"{len(state.scenes)} scenes"] += 1
        ids = [who.id for who in state.everyone()]
        assert len(ids) == len(set(ids))
        for room in state.elsewhere:
            assert all(card.room == room for card in state.turned_to(room).cards())


@pytest.mark.parametrize(("system", "result"), [("escalation", "rolled"), ("delta", "lifted")])
def test_every_promise_holds_while_the_party_splits_and_meets(system, result):
    reached = run(PromisesWhenSplit, system, games=3, steps=25)
    assert {"departed", "arrived", "2 scenes", "3 scenes", "undone", result} <= set(reached)


class StayingDealer(SplitDealer):
    """Nobody changes scenes, and whatever is made up in the cellar is marked as its secret."""

    def moving(self):
        return []

    def text(self):
        return f"{super().text()} {SECRET}" if self.place == CELLAR else super().text()

    def new_npc(self):
        return super().new_npc() | {"name": f"{self.pick('ABC')} {self.text()}"}


class PrivateScene(Machine):
    """Ann is in the cellar. Only those who have a part there write from it."""

    @initialize(seed=SEEDS)
    def sit_down(self, seed):
        self.reseed(seed)
        self.table = opening(self.system, self.random)
        gm = replace(GM, **CELLAR)
        self.table.play(gm, splitting.start_scene, f"The {SECRET}", who=f"Hero {mark(ANN)}")
        self.table.play(gm, cast.add_npc, f"Rat {SECRET}", skills="Sword 2" if self.system == "delta" else None)
        self.insiders = {GM, ANN}
        self.is_out = False
        assert SECRET in str(self.table.log(ANN)) and SECRET in str(sights(self.table, ANN))

    @rule(seed=SEEDS)
    def play(self, seed):
        self.reseed(seed)
        for _ in range(4):
            self.move()
        if not self.is_out:
            self.look(self.random.choice([None, *(each for each in PEOPLE if each not in self.insiders)]))

    def move(self):
        attempt = StayingDealer(self.table.game, self.random, self.random.choice([{}, CELLAR, CELLAR])).deal()
        if attempt.rule is erasure.erase or (attempt.place and attempt.person not in self.insiders):
            return
        note(repr(attempt))
        outcome = attempt.on(self.table)
        if isinstance(outcome, Refusal):
            assert self.is_out or attempt.person in self.insiders or SECRET not in str(outcome)
            return
        assert self.is_out or not [event for event in outcome if event.public and SECRET in str(event)]
        self.reached.update(event.kind for event in outcome if event.room and is_private(event.room))
        seen = self.table.game.viewer(None)
        self.insiders |= {PEOPLE[seat.person - 1] for seat in seen.table.seats.values() if seat.gm or seat.rooms}
        # The GM can bring an NPC on anywhere from offstage, and an undo can take the scene itself back.
        self.is_out |= not seen.is_split or any(SECRET in npc.name for npc in seen.state.offstage.values())

    def look(self, person):
        self.reached["look"] += 1
        assert SECRET not in str(self.table.log(person))
        assert SECRET not in str(sights(self.table, person))
        [cellar] = self.table.game.viewer(None).state.elsewhere
        assert SECRET not in str(sights(self.table, person and replace(person, sent_to=cellar)))


@pytest.mark.parametrize(("system", "result"), [("escalation", "struck"), ("delta", "round")])
def test_nothing_of_a_private_scene_shows_in_what_outsiders_see(system, result):
    reached = run(PrivateScene, system, games=4, steps=20)
    assert {"look", "npcs_added", result} <= set(reached)
