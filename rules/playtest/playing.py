"""One play of an adventure by seeded players, through the moves that people make."""

from dataclasses import dataclass, replace
from typing import TypeVar

from rules.campaign.characters import cast
from rules.campaign.game import Systems, TableGame, run
from rules.core.play.access import DeclaredMove, P, Who, move_by
from rules.core.play.move import Chance, Happening, TableMove, UnattendedMove, any_of
from rules.core.play.staging import Habit
from rules.core.play.system import system_of
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import Card
from rules.core.saved.pack import Beat, Pack, PackTest, Scene, Way
from rules.core.saved.seats import Person
from rules.core.saved.state import Figure
from rules.core.saved.story import Prompt
from rules.core.words.refusals import Refusal
from rules.packs.playing import adventures, choices, conditions, prompts, scenes
from rules.playtest.choosing import Pick, sensible
from rules.playtest.records import Crossing, Fork, SeededPlay

T = TypeVar("T")

MOST_MOVES = 1500
"""A game that is still going after so many is stuck."""


@dataclass(frozen=True)
class _Choice:
    """A pick that was made, with the game as it stood before it."""

    before: TableGame
    scene: Scene
    picked: Pick
    others: list[Pick]
    """The ways, and the beats not yet played, that were on offer beside it."""


@move_by(Who.SEATED)
def _act(move: TableMove, card: Card, habit: Habit) -> bool:
    return system_of(move).staging.play_seeded(move, card, habit)


class _Table:
    """One play. A refusal ends it, so its moves change one state in place, with no snapshots."""

    def __init__(self, systems: Systems, game: TableViewer, people: list[Person], habit: Habit, chance: Chance) -> None:
        self._systems = systems
        self._people = people
        self._habit = habit
        self._chance = chance
        self._ready_in: str | None = None
        self._way: Way | None = None
        self.game = game
        self.record = SeededPlay()
        self.choices: list[_Choice] | None = None
        """Each pick that is made is added here, once a caller that explores forks has given it a list."""

    def _play(self, person: Person, rule: DeclaredMove[TableMove, P, T], /, *args: P.args, **options: P.kwargs) -> T:
        move: TableMove = UnattendedMove(self.game, person, self._chance)
        result = run(move, rule, *args, **options)
        self.game = move.anyone()
        self.record.moves += 1
        self.record.strikes += move.strikes
        for happening in move.happenings:
            self._note(happening)
        return result

    def _note(self, happening: Happening) -> None:
        earlier = self.record.happenings
        if earlier and happening.beat is None:
            self.record.crossings.append(Crossing(earlier[-1].scene, happening.scene, self._cause(happening.scene)))
            self._way = None
        earlier.append(happening)

    def _cause(self, to: str) -> str:
        """The name of what has just led to a scene."""
        if self._way and self._way.to == to:
            return self._way.name
        pack = scenes.loaded(self.game)
        for happening in reversed(self.record.happenings):
            beat = pack.scenes[happening.scene].beat(happening.beat or "")
            if beat is None or happening.grade is None:
                break
            if any(outcome.go == to for outcome in beat.following(happening.grade)):
                return beat.name
        return self.record.strikes[-1].clock if self.record.strikes else ""

    def _player_of(self, seat: int) -> Person:
        return next(person for person in self._people if person.id == self.game.table.seats[seat].person)

    def _set_up(self, pack: Pack) -> None:
        self._play(self._people[0], adventures.open_adventure, "playtest", pack)
        ready: list[str] = []
        for person in self._people:
            ready = ready or [each.name for each in self.game.templates() if not each.npc]
            self._join(person, ready.pop(self._chance(0, len(ready) - 1)))

    def _join(self, person: Person, template: str) -> None:
        """Give a player a ready-made. In a party that outnumbers those, some play one under their own name."""
        taken = any(who.name == template for who in self.game.party())
        name = person.name if taken else None
        self._play(person, cast.create, name, template=template)

    def play_out(self, start: Pack | Pick) -> SeededPlay:
        """Play to an ending, or until the game sticks: from a pack's beginning, or from a pick on the open card."""
        try:
            if isinstance(start, Pack):
                self._set_up(start)
            else:
                self._take(start)
            while self.game.state.story.ending is None:
                if self.record.moves > MOST_MOVES:
                    raise Refusal("It goes on for ever.")
                self._step()
        except Refusal as refusal:
            self.record.stuck = f"{self.game.state.story.at or 'Before the first scene'}: {refusal}"
        story = self.game.state.story
        self.record.ending = story.ending
        self.record.drawn = self.game.table.drawn
        self.record.clues = {clue.name for clue in story.clues if clue.name}
        return self.record

    def _step(self) -> None:
        card = next((card for card in self.game.state.cards() if card.stage != "done"), None)
        if card is None:
            raise Refusal("Nothing is offered.")
        if not isinstance(card, Prompt):
            self._answer(card)
        elif card.purpose == "begin":
            self._play(self._people[0], choices.begin, card.id)
        elif card.purpose == "accept":
            self._weigh_luck(card)
        else:
            self._get_ready(card)
            self._choose(card)

    def _answer(self, card: Card) -> None:
        silent = {each.name for each in self.game.awaited(card) if not each.answered}
        who = next((who for who in self.game.party() if who.name in silent), None)
        if who is None:
            raise Refusal("The table waits for no player.")
        self._play(self._player_of(who.owner), _act, card, self._habit)

    def _weigh_luck(self, prompt: Prompt) -> None:
        person = self._player_of(next(seat for seat in prompt.seats if seat not in prompt.votes))
        if not self._play(person, _act, prompt, self._habit):
            self._play(person, choices.accept, prompt.id)

    def _get_ready(self, prompt: Prompt) -> None:
        """Let each player prepare for a choice, which the random do once in a scene. Nothing follows from that."""
        if self._habit == "random" and self._ready_in == self.game.state.story.at:
            return
        self._ready_in = self.game.state.story.at
        for person in self._people:
            _act(UnattendedMove(self.game, person, self._chance), prompt, self._habit)

    def _offered(self, scene: Scene, prompt: Prompt) -> list[Pick]:
        opening = prompts.opening(prompt)
        names = [*opening.beats, *opening.ways] if scenes.able_party(self.game) else opening.ways
        picks: dict[str, Pick] = {each.name: each for each in scene.way}
        picks |= {each.name: each for each in scene.beats}
        return [picks[name.text] for name in names]

    def _scene(self) -> Scene:
        scene = scenes.current(self.game)
        assert scene
        return scene

    def _choose(self, prompt: Prompt) -> None:
        scene = self._scene()
        offered = self._offered(scene, prompt)
        if not offered:
            raise Refusal("There is nothing to do, and no way on.")
        picked = any_of(self._chance, offered if self._habit == "random" else sensible(self.game, scene, offered))
        if self.choices is not None:
            before = replace(
                self._systems.game_of(self.game.state, self.game.table, self._chance), packs=self.game.packs
            )
            others = [each for each in offered if each is not picked and not self._is_a_repeat(each)]
            self.choices.append(_Choice(before, scene, picked, others))
        self._take(picked)

    def _is_a_repeat(self, pick: Pick) -> bool:
        return isinstance(pick, Beat) and conditions.was_played(self.game, self._scene(), pick)

    def _take(self, pick: Pick) -> None:
        prompt = self.game.state.story.prompt
        assert prompt
        opening = prompts.opening(prompt)
        if isinstance(pick, Way):
            self._way = pick
            self._vote(prompt, [name.text for name in opening.ways].index(pick.name))
        else:
            option = [name.text for name in opening.beats].index(pick.name)
            taker = self._taker(pick)
            for who in [taker, *(each for each in self.game.party() if each is not taker)]:
                if prompt.stage != "done":
                    self._play(self._player_of(who.owner), choices.choose, prompt.id, option)

    def _taker(self, beat: Beat) -> Figure:
        scene = self._scene()
        able = [who for who in scenes.able_party(self.game) if not conditions.is_spent(self.game, scene, beat, [who])]
        if self._habit == "random" or not isinstance(beat, PackTest):
            return any_of(self._chance, able)
        return max(able, key=lambda who: system_of(self.game).staging.aptitude(who, beat))

    def _vote(self, prompt: Prompt, option: int) -> None:
        """Take a way on: the players vote for it until it is settled."""
        for who in self.game.party():
            if prompt.stage != "done":
                self._play(self._player_of(who.owner), choices.vote, prompt.id, option)


def _given_up(choice: _Choice, following: _Choice | None) -> tuple[Fork, list[Pick]]:
    """The picks that a choice gave up. A clock that happens to end the scene is no part of the choice."""
    if isinstance(choice.picked, Way):
        return Fork(choice.scene.name, leaves=True), choice.others
    if following is None or following.scene.name != choice.scene.name:
        return Fork(choice.scene.name, leaves=True), choice.others if choice.picked.may_cut_short else []
    still_offered = {each.name for each in [following.picked, *following.others]}
    return Fork(choice.scene.name, leaves=False), [each for each in choice.others if each.name not in still_offered]


def play(systems: Systems, pack: Pack, players: int, habit: Habit, chance: Chance, forks: bool = False) -> SeededPlay:
    """Play an adventure once. With `forks`, go back to each fork afterwards, and play on from all that it gave up."""
    people = [Person(number, f"Player {number}") for number in range(1, players + 1)]
    game = systems.new_game(systems.by_key[pack.game], people[0], chance).viewer(None)
    table = _Table(systems, game, people, habit, chance)
    made: list[_Choice] = []
    if forks:
        table.choices = made
    record = table.play_out(pack)
    for choice, following in zip(made, [*made[1:], None], strict=False):
        fork, others = _given_up(choice, following)
        if not others or fork in record.forks:
            continue
        record.taken[fork] = choice.picked.name
        record.forks[fork] = {}
        for other in others:
            branch = _Table(systems, choice.before.viewer(None), people, habit, chance)
            record.forks[fork][other.name] = branch.play_out(other).is_good
    return record
