"""Playing an adventure many times with seeded players, to find what is never reached and where a game sticks."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TypeVar

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.campaign.game import Systems, run
from rules.core.play.access import DeclaredMove, P, Who, move_by
from rules.core.play.move import Chance, TableMove, UnattendedMove
from rules.core.play.system import system_of
from rules.core.saved.events import Card
from rules.core.saved.pack import Beat, Pack, PackTest, Scene, Way
from rules.core.saved.seats import Person
from rules.core.saved.state import Figure
from rules.core.saved.story import Prompt
from rules.core.words.refusals import Refusal
from rules.packs.playing import adventures, choices, conditions, prompts, scenes

T = TypeVar("T")

MOST_MOVES = 1500
"""A game that is still going after so many is stuck."""


@dataclass
class Report:
    plays: int = 0
    moves: int = 0
    scenes: Counter[str] = field(default_factory=Counter)
    """How many plays reached each."""
    endings: Counter[str] = field(default_factory=Counter)
    """How many were good, mixed and bad."""
    stuck: Counter[str] = field(default_factory=Counter)
    """Where and why."""


@move_by(Who.SEATED)
def _act(move: TableMove, card: Card, careful: bool) -> bool:
    return system_of(move).staging.play_seeded(move, card, careful)


class _Table:
    """One play. A refusal ends it, so its moves change one state in place, with no snapshots.

    Careful players try everything in a scene, leaving for last what may end it. They send whoever is best at it, spend
    what turns a failure, and take a way that they have reason for or have earned. The others pick at random.
    """

    def __init__(self, systems: Systems, pack: Pack, players: int, careful: bool, chance: Chance) -> None:
        self._pack = pack
        self._careful = careful
        self._chance = chance
        self._people = [Person(number, f"Player {number}") for number in range(1, players + 1)]
        self._scene_seen: str | None = None
        self.game = systems.new_game(systems.by_key[pack.game], self._people[0], chance).viewer(None)
        self.moves = 0

    def _play(
        self, person: Person | None, rule: DeclaredMove[TableMove, P, T], /, *args: P.args, **options: P.kwargs
    ) -> T:
        move: TableMove = UnattendedMove(self.game, person, self._chance)
        result = run(move, rule, *args, **options)
        self.game = move.anyone()
        self.moves += 1
        return result

    def _any(self, things: list[T]) -> T:
        return things[self._chance(0, len(things) - 1)]

    def _player_of(self, seat: int) -> Person:
        return next(person for person in self._people if person.id == self.game.table.seats[seat].person)

    def set_up(self) -> None:
        self._play(self._people[0], adventures.open_adventure, "playtest", self._pack)
        ready: list[str] = []
        for person in self._people:
            ready = ready or [each.name for each in self.game.templates() if not each.npc]
            self._join(person, ready.pop(self._chance(0, len(ready) - 1)))

    def _join(self, person: Person, template: str) -> None:
        """Give a player a ready-made. In a party that outnumbers those, some play one under their own name."""
        taken = any(who.name == template for who in self.game.party())
        name = person.name if taken else None
        self._play(person, cast.create, name, template=template)

    def step(self) -> None:
        waiting = [card for card in self.game.state.cards() if card.stage != "done"]
        if not waiting:
            raise Refusal("Nothing is offered.")
        card = waiting[0]
        if isinstance(card, Prompt):
            self._answer_prompt(card)
        else:
            self._answer(card)

    def _answer(self, card: Card) -> None:
        silent = {each.name for each in self.game.awaited(card) if not each.answered}
        who = next((who for who in self.game.party() if who.name in silent), None)
        if who is None:
            raise Refusal("The table waits for no player.")
        self._play(self._player_of(who.owner), _act, card, self._careful)

    def _answer_prompt(self, prompt: Prompt) -> None:
        if prompt.purpose == "begin":
            self._play(self._people[0], choices.begin, prompt.id)
        elif prompt.purpose == "accept":
            self._weigh_luck(prompt)
        elif self._scene_seen != self.game.state.story.at:
            self._scene_seen = self.game.state.story.at
            for person in self._people:
                self._play(person, _act, prompt, self._careful)
        else:
            self._choose(prompt)

    def _weigh_luck(self, prompt: Prompt) -> None:
        person = self._player_of(next(seat for seat in prompt.seats if seat not in prompt.votes))
        if not self._play(person, _act, prompt, self._careful):
            self._play(person, choices.accept, prompt.id)

    def _choose(self, prompt: Prompt) -> None:
        scene = scenes.current(self.game)
        assert scene
        offered = prompts.opening(prompt)
        able = scenes.able_party(self.game)
        beats = [beat for name in offered.beats for beat in scene.beats if beat.name == name.text]
        ways = [way for name in offered.ways for way in scene.way if way.name == name.text]
        options: list[Beat | Way] = [*beats, *ways] if able else [*ways]
        if not options:
            raise Refusal("There is nothing to do, and no way on.")
        chosen = self._any(self._wise(scene, options) if self._careful else options)
        if isinstance(chosen, Way):
            self._vote(prompt, ways.index(chosen))
        else:
            who = self._best_at(chosen, able) if self._careful else self._any(able)
            self._play(self._player_of(who.owner), choices.choose, prompt.id, beats.index(chosen))

    def _wise(self, scene: Scene, options: list[Beat | Way]) -> list[Beat | Way]:
        story = self.game.state.story
        played = {each.beat for each in story.played if each.scene == story.at}
        ways = [each for each in options if isinstance(each, Way)]
        untried = [each for each in options if not isinstance(each, Way) and each.name not in played]
        first = [each for each in untried if not each.may_cut_short]
        reasoned = [way for way in ways if way.wise and conditions.hold(self.game, scene, way.wise)]
        unmarked = [way for way in ways if way.wise is None]
        unvisited = [way for way in unmarked if way.to not in story.visited] or unmarked
        earned = [way for way in unvisited if way.when.model_fields_set]
        return [*(first or untried or reasoned or earned or unvisited or options)]

    def _best_at(self, beat: Beat, able: list[Figure]) -> Figure:
        if not isinstance(beat, PackTest):
            return self._any(able)
        return max(able, key=lambda who: system_of(self.game).staging.aptitude(who, beat))

    def _vote(self, prompt: Prompt, option: int) -> None:
        """Take a way on: one player votes, and the deadline passes for the rest."""
        self._play(self._people[0], choices.vote, prompt.id, option)
        self._play(None, sessions.expire, prompt.id)


def play_once(systems: Systems, pack: Pack, players: int, careful: bool, chance: Chance, report: Report) -> None:
    table = _Table(systems, pack, players, careful, chance)
    try:
        table.set_up()
        while table.game.state.story.ending is None:
            if table.moves > MOST_MOVES:
                raise Refusal("It goes on for ever.")
            table.step()
    except Refusal as refusal:
        report.stuck[f"{table.game.state.story.at or 'Before the first scene'}: {refusal}"] += 1
    story = table.game.state.story
    report.plays += 1
    report.moves += table.moves
    report.scenes.update(story.visited)
    if story.ending:
        report.endings[story.ending] += 1
