"""A pack's checks, contests, research and notices."""

from rules.core.play.staging import verdict_of
from rules.core.saved.pack import PROSE_LIMIT, Grade
from rules.core.saved.story import Clue, Running, Verdict
from rules.core.words.text import NAME_LIMIT, Words
from rules.delta import scoring
from rules.delta.attention import targets
from rules.delta.bids import luck
from rules.delta.checks import fitting, meanwhiles, numbers, results, settling, starting
from rules.delta.model.keys import character_key
from rules.delta.model.meanwhile import Meanwhile
from rules.delta.model.pack_keys import DeltaPackTest, PackMeanwhile
from rules.delta.state import Character, Delta, DeltaMove, Side, Test
from rules.packs.playing import scenes

USUAL_DIFFICULTY = "6"


def best_skill(who: Character, names: list[str]) -> str | None:
    return max(fitting.called(who, names), key=who.sheet.level, default=None)


def _grade(indicator: int) -> Grade:
    """The grade for the Success Indicator of a test that was passed, or of any check."""
    band = scoring.band(indicator)
    if band in ("outstanding", "good"):
        return "style"
    if band == "narrow":
        return "cost"
    return "success" if band == "success" else "failure"


def _number(state: Delta, prepared: DeltaPackTest) -> numbers.Difficulty:
    difficulty = prepared.difficulty or USUAL_DIFFICULTY
    return numbers.at_the_table(state.settings, difficulty, research=prepared.kind == "research")


def _notice(move: DeltaMove, prepared: DeltaPackTest, people: list[Character]) -> Verdict:
    """Settle a notice from the AP that are already there. Nobody bids, and nobody learns the sums."""
    settings = move.state.settings
    number, heard = _number(move.state, prepared)
    key = targets.public_key(move.state, prepared.focus or prepared.name).key
    grades = {}
    for who in people:
        faces = scoring.throw(settings, move.chance)
        score = scoring.score(settings, who, key, best_skill(who, prepared.skills), faces, heard)
        grades[who.id] = _grade(score.total - number)
        who.board.read()
    return verdict_of(prepared, grades)


def _skills(move: DeltaMove, names: list[str]) -> list[Words]:
    return [move.words(name, "A skill's name", NAME_LIMIT) for name in names]


def _meanwhile(move: DeltaMove, prepared: PackMeanwhile) -> Meanwhile:
    key, label = targets.public_key(move.state, prepared.target)
    number, heard = meanwhiles.number_for(move.state.settings, prepared.difficulty)
    clues = [clue for clue in scenes.loaded(move).clue if clue.name in prepared.clues]
    return Meanwhile(
        key=key,
        target=label or move.words(prepared.target, "A target's name", NAME_LIMIT),
        event=move.words(prepared.event, "What happens meanwhile", PROSE_LIMIT),
        number=number,
        hearing=heard,
        skills=_skills(move, prepared.skills),
        clues=[Clue(text=move.prose(clue.text, "A clue", PROSE_LIMIT), name=clue.name, holders=[]) for clue in clues],
    )


def open_prepared(move: DeltaMove, prepared: DeltaPackTest, running: Running, opponent: Character | None) -> None:
    people = [move.characters[id] for id in running.people]
    if prepared.kind == "notice":
        running.verdict = _notice(move, prepared, people)
        return
    test = Test(
        id=move.table.next_id(),
        kind="research" if prepared.kind == "research" else "check",
        task=move.words(prepared.name, "The task"),
        pace=prepared.pace,
        fits=_skills(move, prepared.skills),
        sides=[],
    )
    if opponent:
        test.kind = "contest"
        test.sides.append(starting.side(move, people[0], character_key(opponent.id), known=True))
        test.sides.append(starting.side(move, opponent, character_key(people[0].id), known=True))
    else:
        test.number, test.hearing = _number(move.state, prepared)
        key, test.focus = targets.public_key(move.state, prepared.focus or prepared.name)
        test.sides = [starting.side(move, who, key, known=test.focus is not None) for who in people]
    if prepared.meanwhile:
        test.meanwhile = _meanwhile(move, prepared.meanwhile)
    starting.open_test(move, test)
    meanwhiles.tell_the_gm(move, test)
    running.card = test.id


def _side_grade(test: Test, side: Side) -> Grade:
    return _grade(results.indicator(test, side)) if results.won(test, side) else "failure"


def _could_turn(state: Delta, loss: luck.Setback) -> bool:
    """Whether the character has AP left for luck to try. It says nothing of how many it would take."""
    return not loss.who.npc and luck.available(state, loss.who, loss.score) > loss.score.luck


def verdict(move: DeltaMove, prepared: DeltaPackTest, running: Running) -> Verdict | None:
    test = move.state.tests.get(running.card)
    if test is None:
        # It was cancelled, or it was left behind while it waited on luck.
        return running.verdict.model_copy(update={"final": True}) if running.verdict else None
    if test.stage == "open" or test.exchange:
        return None
    found = verdict_of(
        prepared, {side.character: _side_grade(test, side) for side in test.sides if side.character in running.people}
    )
    if found.grade == "failure":
        found.final = not any(_could_turn(move.state, loss) for loss in luck.chances(move, test.id))
    return found


def let_stand(move: DeltaMove, running: Running) -> None:
    test = move.state.tests.get(running.card)
    if test and test.stage == "open":
        starting.call_off(move, test, "A ruling")
    elif test:
        settling.close(move, [test])
