"""A pack's rolls, fights and outcomes, in Escalation."""

from collections.abc import Iterator
from functools import partial

from rules.core.play.staging import Fault, Habit, Knack, Staging, Trait, verdict_of
from rules.core.saved.events import Card, events_of
from rules.core.saved.pack import Beat, Grade, Outcome, Pack, PackFight, PackTest, Presence, ReadyMade, Scene
from rules.core.saved.state import names_of
from rules.core.saved.story import Running, Verdict
from rules.core.saved.story_events import WentOn
from rules.core.words.questions import Meaning, ask
from rules.escalation import calls, chart, heroes, pacing, rolls
from rules.escalation.dice import HIGHEST_FACE, LOWEST_FACE, USUAL_POSITION, Die
from rules.escalation.events import EscalationEvent, Rolled, RolledTogether
from rules.escalation.fights import fighting, harm
from rules.escalation.packs import checking, fights, players
from rules.escalation.packs.checking import EscalationOutcome, EscalationPackTest
from rules.escalation.state import (
    MAX_POINTS,
    USUAL_BOXES,
    Escalation,
    EscalationMove,
    EscalationViewer,
    Hero,
    RollCall,
    SkirmishRound,
)
from rules.escalation.stats import find_stat, read_stats, write_stats

_GRADES: dict[chart.RollBand, Grade] = {"fail": "failure", "cost": "cost", "success": "success", "style": "style"}
_FOR_THE_PARTY = {"success": "the party succeeds", "cost": "the party succeeds at a Cost", "failure": "the party fails"}


class EscalationStaging(Staging[Escalation, Hero, EscalationEvent]):
    fills_every_role = True
    test_kinds = ("check", "threat")

    def faults(self, pack: Pack) -> Iterator[Fault]:
        return checking.faults(pack)

    def advice(self, pack: Pack) -> Iterator[Fault]:
        return checking.advice(pack)

    def skill_meant(self, viewer: EscalationViewer, pack: Pack, typed: str) -> str:
        return find_stat(typed, checking.stat_names(pack))

    def ready_made(self, who: Hero, name: str) -> ReadyMade:
        hp = None if who.boxes == USUAL_BOXES else who.boxes
        return ReadyMade(name=name, sheet=write_stats(who.stats), hp=hp)

    def traits(self, move: EscalationMove, who: Hero, ready: ReadyMade, pack: Pack) -> Iterator[Trait]:
        prepared = _nonzero(read_stats(ready.sheet, checking.stat_names(pack)))
        adopt = partial(heroes.edit, move, who.id, name=None, typed=write_stats(prepared), whole=True)
        fits_the_table = prepared.keys() <= set(move.state.settings.stats)
        yield Trait("sheet", _nonzero(who.stats), prepared, adopt if fits_the_table else None)
        if who.npc:
            boxes = ready.hp or USUAL_BOXES
            yield Trait("hp", who.boxes, boxes, partial(_resize, who, boxes))

    def standing_roles(self, viewer: EscalationViewer) -> list[str]:
        return viewer.state.settings.stats

    def own_skills(self, who: Hero) -> dict[str, int]:
        return {stat.name.text: stat.value for stat in who.brought}

    def take_roles(self, who: Hero) -> None:
        brought = self.own_skills(who)
        who.stats = {role.name.text: brought[role.skill.text] for role in who.roles if role.skill}

    def has_been_tested(self, viewer: EscalationViewer, who: Hero) -> bool:
        return who.rolls > 0

    def start_scene(self, move: EscalationMove, name: str, prepared: Scene | None) -> None:
        calls.cancel(move, move.characters.values(), "A new scene")
        fighting.call_off(move, "A new scene")
        super().start_scene(move, name, prepared)

    def end_scene(self, move: EscalationMove, day_ends: bool) -> None:
        super().end_scene(move, day_ends)
        calls.cancel(move, move.characters.values(), "Ending the scene")
        fighting.call_off(move, "Ending the scene")

    def rally(self, move: EscalationMove) -> None:
        fights.rally(move)

    def open(self, move: EscalationMove, beat: Beat, running: Running, opponent: Hero | None) -> None:
        if isinstance(beat, PackFight):
            fights.open_prepared(move, beat, running)
            return
        test = EscalationPackTest.of(beat)
        called = [move.characters[id] for id in running.people]
        if opponent:
            running.verdict = Verdict(grade=_threaten(move, test, opponent), people=running.people)
            return
        best = {move.state.best_stat(hero, test.skills) for hero in called}
        stat = best.pop() if len(best) == 1 else None
        running.card = calls.call_on(move, called, stat, test.position, test).id

    def verdict(self, move: EscalationMove, test: Beat, running: Running) -> Verdict | None:
        """The verdict of a test's rolls, once all are in. One whose call lapses has no say.

        If nobody rolled there is none, unless an adventure's host has chosen to go on, which fails it.
        """
        if isinstance(test, PackFight):
            return fights.verdict(move, running)
        if not isinstance(test, PackTest):
            return None  # The pack was loaded again, with a deed of this name.
        by_name = {hero.name: hero.id for hero in move.characters.values()}
        for rolled in events_of((record for record in move.records if record.card == running.card), Rolled):
            if rolled.who:
                running.grades[by_name[rolled.who.text]] = _GRADES[rolled.band]
        if running.card in move.state.calls:
            return None
        if not running.grades and (move.gm.gives_rulings or not events_of(move.records, WentOn)):
            return None
        found = verdict_of(test, running.grades or dict.fromkeys(running.people, "failure"))
        if len(running.grades) > 1:
            move.whisper([running.room], _summed_up(move, running.grades, found))
        return found

    def stop(self, move: EscalationMove, beat: Beat, running: Running) -> None:
        if isinstance(beat, PackFight):
            fights.end(move, running)
        elif call := move.state.calls.get(running.card):
            calls.cancel(move, calls.called_on(move, call), "A ruling")

    def befall(self, move: EscalationMove, part: Outcome | Presence, people: list[Hero]) -> None:
        if not isinstance(part, EscalationOutcome):
            return
        state = move.state
        for die, change in part.dice.items():
            face = _turned(state.dice[die], change)
            if face != state.dice[die]:
                pacing.set_die(move, die, face)
        for hero in people:
            if change := _points_given(state, hero, part):
                pacing.adjust_hero_points(move, hero.id, change)
            harm.adjust(move, [hero], _boxes_given(hero, part))

    def would_befall(self, viewer: EscalationViewer, outcome: Outcome, people: list[Hero]) -> bool:
        own = EscalationOutcome.of(outcome)
        faces = viewer.state.dice
        turns_a_die = any(_turned(faces[die], change) != faces[die] for die, change in own.dice.items())
        gives_points = any(_points_given(viewer.state, hero, own) for hero in people)
        return turns_a_die or gives_points or any(_boxes_given(hero, own) for hero in people)

    def lazy_habits(self, pack: Pack) -> list[Habit]:
        return ["free"]

    def play_seeded(self, move: EscalationMove, card: Card, habit: Habit) -> bool:
        if isinstance(card, SkirmishRound):
            players.take_turn(move, habit)
            return True
        if not isinstance(card, RollCall):
            return False
        players.answer(move, move.controlled(None), habit)
        return True

    def knack(self, who: Hero, test: PackTest) -> Knack | None:
        stat = max(test.skills, key=who.stat, default=None)
        return Knack(stat, who.stat(stat), signed=True) if stat else None

    def position(self, test: PackTest) -> str | None:
        position = EscalationPackTest.of(test).position
        return None if position == USUAL_POSITION else position


def _summed_up(move: EscalationMove, grades: dict[int, Grade], verdict: Verdict) -> RolledTogether:
    covered = []
    if verdict.grade in ("success", "style"):
        covered = [who for who in move.characters.values() if grades.get(who.id) == "cost"]
    passed = sum(grade != "failure" for grade in grades.values())
    succeeded = verdict.grade != "failure"
    return RolledTogether(passed=passed, rolled=len(grades), succeeded=succeeded, covered=names_of(covered))


def _resize(who: Hero, boxes: int) -> None:
    """Change the length of a harm track. The harm that was taken stays, and neither fells nor raises anyone."""
    who.harm = min(who.harm, boxes - 1) if who.can_act else boxes
    who.boxes = boxes


def _turned(face: int, change: int) -> int:
    return max(LOWEST_FACE, min(face + change, HIGHEST_FACE))


def _points_given(state: Escalation, hero: Hero, outcome: EscalationOutcome) -> int:
    held = state.points_of(hero.owner)
    return max(0, min(held + outcome.hero_points, MAX_POINTS)) - held


def _boxes_given(hero: Hero, outcome: Outcome) -> int:
    """The harm boxes that an outcome gives back, or takes. It never takes the last."""
    to_spare = max(0, hero.left - 1)
    return max(-to_spare, min(outcome.hp, hero.harm))


def _nonzero(stats: dict[str, int]) -> dict[str, int]:
    return {name: value for name, value in stats.items() if value}


def _ask_for_points(move: EscalationMove, test: PackTest, npc: Hero, stat: str, die: Die) -> int:
    """The Trouble Points to spend. The GM is asked only if they matter, and offered the fewest for each outcome."""
    free = move.state.dice[die] + npc.stat(stat)
    cheapest: dict[Grade, int] = {}
    for points in range(move.state.points_of(npc.owner) + 1):
        cheapest.setdefault(_GRADES[chart.for_the_party(chart.band(free + points))], points)
    if len(cheapest) == 1:
        return 0
    choices = [
        Meaning(points, f"Spend {points or 'none'}: {_FOR_THE_PARTY[grade]}", points)
        for grade, points in cheapest.items()
    ]
    question = f"{npc.name} would roll {free} for “{test.name}”. Do you spend Trouble Points?"
    return ask("trouble-points", question, choices, about=(npc.id, free, test.name))


def _threaten(move: EscalationMove, test: EscalationPackTest, npc: Hero) -> Grade:
    """Roll an NPC's threat, and give the party's grade. The bot spends points only where it plays the opposition."""
    stat = move.state.best_stat(npc, test.skills)
    die, points = players.best_throw(move, npc, stat, test.position)
    if move.state.settings.foes == "manual" and move.gm.leads:
        points = _ask_for_points(move, test, npc, stat, die)
    rolls.roll(move, npc.id, stat, test.position, die, points, action=test.name)
    return _GRADES[chart.for_the_party(events_of(move.records, Rolled)[-1].band)]
