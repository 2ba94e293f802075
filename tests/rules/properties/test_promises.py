"""What holds after any move by anyone, in either game."""

import pytest
from hypothesis import note
from hypothesis.stateful import initialize, rule

from rules import SYSTEMS
from rules.campaign import erasure, sessions, views
from rules.core.saved.events import EVERYONE
from rules.core.saved.format import FORMAT
from rules.core.words.questions import Question
from rules.core.words.refusals import Refusal
from rules.delta.attention import health
from rules.delta.model.keys import INJURY, LUCK
from rules.delta.sheets import corrections
from rules.delta.state import Delta
from rules.story import giving
from tests.rules.campaign import files
from tests.rules.properties.moves import PEOPLE, Dealer, a_gm, keeper, mark, opening
from tests.rules.properties.running import SEEDS, Machine, run
from tests.rules.properties.sights import sights, story


def unsealed(state, cards):
    """A state with these cards open for fresh bids, plans and calls on luck."""
    for scene in map(state.turned_to, state.scenes):
        for test in scene.tests.values():
            for side in test.sides if test.id in cards else []:
                side.bid = None
                side.split = {}
            if test.exchange and test.exchange.id in cards:
                test.exchange.sealed = {}
        if scene.fight and scene.fight.round.id in cards and scene.fight.round.stage == "open":
            scene.fight.round.gm_sealed = scene.fight.round.idle = False
            for _, fighter in scene.fighters():
                fighter.plan, fighter.sealed = None, False
    return state


def number_unknown(state):
    """A state without the marks that an undo puts on a test whose number it cannot take back."""
    for test in (test for scene in state.scenes for test in state.turned_to(scene).tests.values()):
        test.number_known = False
        test.told = [record for record in test.told if record.kind != "number_known"]
    return state


def forget_allowances(state):
    """Take out the luck that each fighter last allowed, which the bot sets anew whenever it seals for one."""
    for scene in map(state.turned_to, state.scenes):
        for _, fighter in scene.fighters():
            fighter.allowance = None


def waits_of(table):
    """Each card that waits, and for whom. An Escalation round waits for one side and then for the other."""
    cards = table.look(None, views.waiting_view)
    return {(card.id, card.progress, *(each.name for each in card.awaited)) for card in cards}


class Promises(Machine):
    adventure = False

    @initialize(seed=SEEDS)
    def sit_down(self, seed):
        self.reseed(seed)
        self.table = opening(self.system, self.random, self.adventure)

    @rule(seed=SEEDS)
    def play(self, seed):
        self.reseed(seed)
        for _ in range(4):
            self.move()
        self.views_raise_only_refusals()
        self.the_gm_can_always_go_on()
        self.an_export_imports_exactly([])

    def deal(self):
        return Dealer(self.table.game, self.random).deal()

    def move(self):
        table, before, attempt = self.table, self.table.game, self.deal()
        note(repr(attempt))
        outcome = attempt.on(table)
        if isinstance(outcome, Refusal):
            self.reached["refusal"] += 1
            assert str(outcome) and table.game == before
            return
        self.reached.update(event.kind for event in outcome)
        self.the_state_survives_saving()
        if self.system == "delta":
            self.attention_is_conserved(before, attempt)
        if attempt.rule is erasure.erase and table.played.result:
            self.nothing_is_left_of(attempt.person, table)
        if table.played.weight in ("public", "secret") and keeper(table):
            self.undo_restores(before, outcome)

    def the_state_survives_saving(self):
        game, move = self.table.game, self.table.played.move
        loaded = SYSTEMS.open_game(FORMAT, game.snapshot, game.seating, chance=min).viewer(None)
        assert (loaded.state, loaded.table) == (move.state.turned_to(EVERYONE), move.table)
        assert SYSTEMS.game_of(loaded.state, loaded.table, chance=min) == game

    def attention_is_conserved(self, before, attempt):
        move, earlier = self.table.played.move, {who.id: who for who in before.viewer(None).state.everyone()}
        may_resize = (
            attempt.rule in (corrections.correct, sessions.change_setting, giving.accept)
            or self.table.played.weight == "aside"
        )
        for who in move.state.everyone():
            board = who.board
            assert board.pool >= 0 and all(ap > 0 for ap in board.on.values())
            assert may_resize or board.total == earlier.get(who.id, who).board.total
            assert board.at(INJURY) == health.injury(move, who)
            assert who.sheet.awake or board.assigned == board.at(INJURY) + board.at(LUCK)

    def undo_restores(self, before, events):
        table, seen = self.table.fork(), before.viewer(None)
        try:
            table.undo(keeper(table))
        except Question:
            table.undo(keeper(table), answers=["Undo it there"])
        if self.adventure and any(event.kind == "marked_away" for event in events):
            return  # They stay away, so the votes that are restored may decide the question again.
        restored = table.game.viewer(None).state
        if isinstance(restored, Delta):
            revealed = {event.card for event in events if event.kind == "lifted"}
            revealed &= {card.id for card in restored.all_cards()}
            reopened = set(table.played.move.table.reopened) if self.table.played.weight == "public" else set()
            assert revealed <= reopened <= {*revealed, *self.table.played.move.table.locked, *seen.table.reopened}
            fights = [scene.fight for scene in map(restored.turned_to, restored.scenes) if scene.fight]
            if restored.settings.foes != "manual" or any(fight.round.with_bot for fight in fights):
                restored = unsealed(restored, reopened)  # The bot has sealed again.
                forget_allowances(restored)
                forget_allowances(seen.state)
            assert number_unknown(restored) == number_unknown(unsealed(seen.state, reopened))
        else:
            # Undo unseats nobody, so whoever the move brought back to the table keeps their points.
            if restored.points.keys() > seen.state.points.keys():
                restored.points = seen.state.points
            assert restored == seen.state
        assert list(restored.characters) == list(seen.state.characters)

    def nothing_is_left_of(self, person, table):
        kept = files.export_game(table.game, table.entries)
        kept += "".join(card.model_dump_json() for card in table.played.move.shown.values())
        assert mark(person) not in kept and person.name not in kept

    def views_raise_only_refusals(self):
        assert sights(self.table, self.random.choice([a_gm(self.table), *PEOPLE]))["table_view"].system == self.system

    def the_gm_can_always_go_on(self):
        table, gm = self.table.fork(), a_gm(self.table)
        waits = waits_of(table)
        if gm and waits:
            table.play(gm, sessions.resolve, confirmed=True)
            assert waits - waits_of(table)

    def an_export_imports_exactly(self, log):
        game, gm = self.table.game, a_gm(self.table)
        if gm:
            imported, entries = files.import_game(files.export_game(game, log), gm)
            assert (imported.snapshot, entries) == (game.snapshot, log)
            there, here = (each.viewer(None).table.seats.values() for each in (imported, game))
            assert [seat.model_dump(exclude={"imported"}) for seat in there] == [
                seat.model_dump(exclude={"imported"}) for seat in here
            ]

    def teardown(self):
        if hasattr(self, "table"):
            self.an_export_imports_exactly(self.table.entries)
            person = self.random.choice(PEOPLE)
            assert all(entry.events for entry in story(self.table, person)[0])
            self.table.erase(person)
            self.nothing_is_left_of(person, self.table)
            self.the_state_survives_saving()
            self.an_export_imports_exactly([])


class PromisesWithNoGM(Promises):
    adventure = True

    def move(self):
        super().move()
        seen = self.table.game.viewer(None)
        if seen.table.adventure and not seen.table.ended and seen.party() and not seen.state.story.ending:
            assert self.table.look(None, views.waiting_view), "The adventure waits for nothing, and so cannot go on."


def test_every_promise_holds_through_random_games_of_escalation():
    reached = run(Promises, "escalation", games=7, steps=25)
    assert {"refusal", "rolled", "asked", "lapsed", "undone", "npcs_added", "pack_loaded", "for_the_gm"} <= set(reached)


def test_every_promise_holds_through_random_games_of_delta():
    reached = run(Promises, "delta", games=6, steps=35)
    assert {"refusal", "checked", "attacked", "cast", "fell", "undone", "pack_loaded", "for_the_gm"} <= set(reached)
    assert "handed_over" in reached


@pytest.mark.parametrize(("system", "result"), [("escalation", "rolled"), ("delta", "checked")])
def test_every_promise_holds_through_random_adventures(system, result):
    reached = run(PromisesWithNoGM, system, games=3, steps=20)
    assert {"refusal", "voted", "chose", result, "undone"} <= set(reached)
