"""Two runs of one game that differ only in a secret look the same to everyone who is not in on it."""

from dataclasses import replace
from random import Random

from hypothesis import note
from hypothesis.stateful import initialize, rule

from rules.campaign import erasure, undo
from rules.campaign.characters import cast, notes
from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.bids import bidding
from rules.delta.fights import fighting, plans
from rules.escalation import pacing
from rules.story import clocks, holdings
from tests.rules.properties.moves import LURKER, PEOPLE, Attempt, Dealer, a_gm, gms, mark, opening
from tests.rules.properties.prep import prep_for
from tests.rules.properties.running import SEEDS, Machine, run
from tests.rules.properties.sights import sights, story, told

SEALS = (bidding.bid, plans.submit, plans.choose, plans.choose_spell, plans.choose_skill, plans.allow_luck, plans.shift)
BOARDS = (attending.attend, attending.remember)

LOOKS = {"peeked", "acted_for", "exported"}
"""Events that let a GM in on a player's secret, and tell the table so."""
SHOWS_A_BOARD = {"lifted", "attacked", "lucky", "cast", "feat", "check", "secret_check", "scene_ended"}
SHOWS_A_BOARD |= {"spell_changed", "spell_ended"}
SHOWS_A_SKILL = "skill_proposed"
"""The GM is told of a change of combat skill in a sealed plan, so as to be able to refuse it."""


def kinds(*outcomes):
    return {event.kind for outcome in outcomes if not isinstance(outcome, Refusal) for event in outcome}


class Twins(Machine):
    """`one` and `two` get the same moves. Once their secret is fairly out, they start again from the same state."""

    @initialize(seed=SEEDS)
    def sit_down(self, seed):
        self.reseed(seed)
        self.one = opening(self.system, self.random)
        self.rejoin()

    def rejoin(self):
        self.two, self.secret, self.insiders = self.one.fork(), None, set()

    def outsiders(self):
        return [person for person in [None, *PEOPLE] if person not in self.insiders]

    def deal(self):
        """A move's dice all show one face, so that it does not matter how many were thrown in secret."""
        seed = self.random.random()
        self.one.chance = self.two.chance = lambda low, high: Random(seed).randint(low, high)
        self.dealer = Dealer(self.one.game, self.random)
        attempt = self.dealer.deal()
        note(repr(attempt))
        return attempt

    def compare(self, mover, first, second):
        """Gives whether the runs can go on: an insider's move may be refused in only one, for their own reasons."""
        refusals = [(type(each), str(each)) for each in (first, second) if isinstance(each, Refusal)]
        weights = {table.played.weight == "secret" for table in (self.one, self.two)}
        if mover in self.insiders and (len(refusals) == 1 or (not refusals and len(weights) > 1)):
            return False
        if refusals and mover not in self.insiders:
            assert refusals[:1] == refusals[1:]
        assert told(self.one, self.outsiders(), first) == told(self.two, self.outsiders(), second)
        self.reached.update(kinds(first) or ["refusal"])
        return True

    def look(self):
        person = self.random.choice(self.outsiders())
        assert sights(self.one, person) == sights(self.two, person)
        assert story(self.one, person) == story(self.two, person)

    @rule(seed=SEEDS)
    def play(self, seed):
        self.reseed(seed)
        for _ in range(3):
            self.move(self.deal())
        if self.secret:
            self.look()


class SealedTwins(Twins):
    """The secret is a bid, a plan or a board."""

    def move(self, attempt):
        if not self.secret:
            return self.plant(attempt)
        cards = self.cards()
        first, second = attempt.on(self.one), attempt.on(self.two)
        if self.secret.npc or (attempt.person and LOOKS & kinds(first)):
            self.insiders.update(gms(self.one) if self.secret.npc else [attempt.person])
        if self.is_out(cards, first, second) or not self.compare(attempt.person, first, second):
            self.rejoin()
        return None

    def cards(self):
        """Those whose reveal would show the secret."""
        state = self.one.game.viewer(None).state
        tests = [test for test in state.open_tests() if any(side.character == self.secret.id for side in test.sides)]
        return {test.id for test in tests} | {state.fight and state.fight.round.id}

    def is_out(self, cards, *outcomes):
        events = [event for each in outcomes if not isinstance(each, Refusal) for event in each]
        if SHOWS_A_SKILL in kinds(*outcomes):
            return True
        return any(e.kind == "lifted" and e.card in cards for e in events) or (
            self.on_board and SHOWS_A_BOARD & kinds(*outcomes)
        )

    def plant(self, attempt):
        """Make a secret move one way in `one` and another way in `two`; make any other move in both."""
        self.rejoin()
        who, first = self.dealer.who, attempt.on(self.one)
        if isinstance(first, Refusal) or attempt.rule not in SEALS + BOARDS or not who:
            return
        if attempt.options["character"] != who.id or SHOWS_A_BOARD & kinds(first):
            return
        other = next((each for _ in range(60) if (each := self.dealer.deal()).rule is attempt.rule), attempt)
        other = Attempt(attempt.person, other.rule, options=other.options | {"character": who.id})
        note(f"but in the second run, {other!r}")
        second = other.on(self.two)
        if isinstance(second, Refusal) or SHOWS_A_BOARD & kinds(second) or self.one.game == self.two.game:
            return
        if SHOWS_A_SKILL in kinds(first, second):
            return
        self.insiders = {attempt.person, *(gms(self.one) if who.npc else [self.dealer.people.get(who.owner)])}
        if self.compare(attempt.person, first, second):
            self.secret, self.on_board = who, attempt.rule in BOARDS
            self.reached[attempt.rule.__name__] += 1
            self.look()


class LurkingTwins(Twins):
    """The secret is an NPC who is hidden in `two`, and does not exist in `one`; and so too the GM's prep."""

    def rejoin(self):
        super().rejoin()
        self.lurks = []

    def move(self, attempt):
        if not self.secret or self.random.random() < 0.25:
            self.lurk()
        while attempt.rule is undo.undo and attempt.person in gms(self.two) and self.lurked_last(attempt.person):
            if isinstance(attempt.on(self.two), Refusal):
                break
        if self.two.game.viewer(None).table.pack in [str(person.id) for person in PEOPLE]:  # Not one made by forms.
            self.two.game = replace(self.two.game, packs=self.pack_with_other_notes)
        first, second = attempt.on(self.one), attempt.on(self.two)
        self.insiders.update(gms(self.one))
        # Erasing its author renames the lurker, and the GM's moves could then name it by chance.
        if not self.compare(attempt.person, first, second) or attempt.rule is erasure.erase:
            self.rejoin()

    def pack_with_other_notes(self, name):
        return prep_for(self.system, mark(PEOPLE[int(name) - 1]), notes=LURKER)

    def lurked_last(self, gm):
        row, _ = self.two.undoable(gm)
        return any(row is each for each in self.lurks)

    def lurk(self):
        """One move in `two` alone, of the kinds that leave a hidden NPC hidden."""
        gm, name, pick = a_gm(self.two), f"{LURKER} (hidden)", self.random.choice
        moves = [(notes.add, name, "Hungry"), (cast.remove_npcs, name)]
        moves += [(clocks.add, LURKER, 4, True), (clocks.tick, LURKER), (holdings.add_handout, LURKER, "A map")]
        if self.system == "escalation":
            more, moves = {}, [*moves, (pacing.set_position, name, "dominant")]
        else:
            more = {"skills": "Shooting 2", "weapon": "Hand gun"}
            moves += [(health.adjust, name, pick([-3, -12])), (attending.startle, "A twig", name)]
            moves += [(fighting.set_distance, 9, name), (fighting.add, name, "others"), (fighting.remove, name)]
            moves += [(scenes.add_targets, LURKER, "North"), (attending.attend, "North", 3, name)]
            moves += [(plans.choose, action, None, None, name) for action in ("aim", "reload", "move", "flee")]
        there = any(who.group == LURKER for who in self.two.game.viewer(None).characters.values())
        rule, *args = pick(moves) if there else (cast.add_npc, LURKER)
        attempt = Attempt(gm, rule, args, {} if there else {"hidden": True, **more})
        note(f"in the second run only, {attempt!r}")
        shared, self.two.chance = self.two.chance, self.random.randint
        outcome, self.two.chance = attempt.on(self.two), shared
        if isinstance(outcome, Refusal):
            return
        # Any move at all lifts the screens where an undo has left nobody to wait for.
        if "lifted" in kinds(outcome):
            self.rejoin()
            return
        self.lurks.append(self.two.rows[-1])
        self.secret = LURKER
        self.insiders.update(gms(self.two))
        self.reached[rule.__name__] += 1
        assert not any(event.public for event in outcome) and not self.two.played.move.shown


def test_a_sealed_bid_or_plan_or_a_private_board_shows_in_nothing_that_others_see():
    reached = run(SealedTwins, "delta", games=8, steps=35)
    assert {"submit", "refusal", "sealed"} <= set(reached) and reached["bid"] + reached["attend"]


def test_a_hidden_npc_shows_in_nothing_that_delta_players_see():
    reached = run(LurkingTwins, "delta", games=5, steps=35)
    assert {"add_npc", "refusal", "round", "lifted", "undone"} <= set(reached)


def test_a_hidden_npc_shows_in_nothing_that_escalation_players_see():
    reached = run(LurkingTwins, "escalation", games=4, steps=25)
    assert {"add_npc", "refusal", "rolled", "asked", "undone"} <= set(reached)
