"""Opening checks, contests and research."""

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM
from rules.core.saved.state import names_of
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words
from rules.delta import scoring
from rules.delta.attention import attending, hiding, targets
from rules.delta.attention.targets import PublicTarget
from rules.delta.checks import fitting, meanwhiles, numbers, sealed_words, settling
from rules.delta.events.checks import Cancelled, CheckOpened, ContestOpened, ResearchOpened, SecretCheck
from rules.delta.model.keys import TargetKey, character_key, thing_key
from rules.delta.model.terms import Pace
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, DeltaMove, Side, Test

MAX_FINISHED = 12

_OPENINGS: dict[str, type[CheckOpened | ContestOpened | ResearchOpened]] = {
    "check": CheckOpened,
    "contest": ContestOpened,
    "research": ResearchOpened,
}


def _ready(move: DeltaMove, character: Ref) -> list[Character]:
    """Those named who are awake. The unconscious are left out of a group, and refused alone."""
    found = move.find_all(character)
    awake = [each for each in found if each.sheet.awake]
    if not awake:
        attending.able(found[0])
    return awake


def free_for_a_test(state: Delta, who: Character) -> None:
    """Refuse a character who is already in a test, or in a fight whose round is not paused."""
    if state.test_of(who):
        raise Refusal(f"{who.name} is already in a test. Finish it first, or go on without them with /gm resolve.")
    if state.exchanging([who]):
        raise Refusal(f"{who.name}'s contest is waiting for an answer to luck. Finish it, or go on with /gm resolve.")
    if who.fighter and state.fight and state.fight.round.stage != "paused":
        raise Refusal(f"{who.name} is in a fight. A check fits in only while the round is paused for your ruling.")


def side(move: DeltaMove, who: Character, key: TargetKey, known: bool, challenged: bool = False) -> Side:
    """Make a character's side of a new test. One `challenged` to a contest can call on luck until its reveal."""
    state = move.state
    free_for_a_test(state, who)
    if key.character == who.id:
        raise Refusal(f"{who.name} cannot be their own target.")
    hiding.emerge(move, who)
    if not challenged:
        end_luck(move, who)
    passing = not known and key not in who.board.targets
    return Side(character=who.id, key=key, passing=passing, faces=scoring.throw(state.settings, move.chance))


def end_luck(move: DeltaMove, who: Character) -> None:
    """End a character's chance to call on luck for any earlier result, as their next test does."""
    settling.settle_for(move, who)
    for test in move.state.tests.values():
        for side in test.sides:
            if side.score and side.character == who.id:
                side.may_luck = False


def _may_change(finished: Test) -> bool:
    if finished.kind == "research" or finished.veiled:
        return True
    return any(each.may_luck for each in finished.sides)


def open_test(move: DeltaMove, test: Test, again: Words | None = None) -> None:
    """Put a test in play and announce it. `again` is who picks another skill, after theirs was disallowed."""
    state = move.state
    people = [move.characters[each.character] for each in test.sides]
    if any(each.fighter for each in people):
        test.pace = "sudden"
    if not again:
        test.veiled = state.settings.luck == "blind" and test.kind != "contest"
    state.tests[test.id] = test
    kept = [each for each in state.finished_tests() if _may_change(each)][-MAX_FINISHED:]
    settling.close(move, [each for each in state.finished_tests() if each not in kept])
    state.tests = {each.id: each for each in [*kept, *state.open_tests()]}
    sealed_words.forget_finished(state)
    suggestion = fitting.speakable(move, test, [test.skill] if test.skill else [])
    opening = _OPENINGS[test.kind](
        names=names_of(people),
        task=test.task,
        focus=test.focus,
        pace=test.pace,
        hearing=test.hearing,
        skill=suggestion[0] if suggestion else None,
        again=again,
        fits=fitting.speakable(move, test, test.fits),
    )
    move.tell(test, opening)


@move_by(Who.GM)
def check(
    move: DeltaMove,
    character: Ref,
    task: str,
    difficulty: str,
    focus: str | None = None,
    pace: Pace = "free",
    hearing: bool | None = None,
    secret: bool = False,
    skill: str | None = None,
    fits: str | None = None,
    success: str | None = None,
    failure: str | None = None,
    meanwhile: str | None = None,
    event: str | None = None,
    notice_skill: str | None = None,
    notice_difficulty: str | None = None,
) -> None:
    """Open a check, fixing its number before any bid. Its target is the task, or a focus that the GM names.

    `meanwhile` is one of the scene's targets, at which `event` happens for the bidders to notice or miss.
    """
    move.in_session()
    people = _ready(move, character)
    what = move.words(task, "The task")
    number, heard = numbers.at_the_table(move.state.settings, difficulty)
    target = _target(move, task, focus, secret)
    known = target.label
    test = Test(
        id=0,
        kind="check",
        task=what,
        focus=known or _optional_words(move, focus, "The focus"),
        number=number,
        pace=pace,
        hearing=heard if hearing is None else hearing,
        skill=fitting.spelt(move, people, skill) if skill else None,
        sides=[],
        fits=_fitting(move, people, fits),
        success=_sealed(move, success),
        failure=_sealed(move, failure),
        meanwhile=meanwhiles.typed(move, people, meanwhile, event, notice_skill, notice_difficulty),
    )
    planned = {} if focus or known else _planned_target(move.state)
    keys = {who.id: _watched(who, target, focus or task) for who in people} | planned
    if secret:
        _secret(move, test, what, [(who, keys[who.id]) for who in people])
        return
    test.id = move.table.next_id()
    for who in people:
        test.sides.append(side(move, who, keys[who.id], known is not None or who.id in planned))
    open_test(move, test)
    meanwhiles.tell_the_gm(move, test)


def _fitting(move: DeltaMove, people: list[Character], names: str | None) -> list[Words]:
    return fitting.typed(move, people, names) if names else []


def _optional_words(move: DeltaMove, text: str | None, what: str) -> Words | None:
    return move.words(text, what) if text else None


def _sealed(move: DeltaMove, text: str | None) -> Words | None:
    return move.words(text, "What a test tells", sealed_words.SEALED_LIMIT) if text else None


def _target(move: DeltaMove, task: str, focus: str | None, secret: bool) -> PublicTarget:
    if secret and focus and (lurking := _lurking(move, focus)):
        return PublicTarget(lurking, None)
    if focus:
        return targets.focus_key(move, focus)
    return targets.public_key(move.state, task)


def _watched(who: Character, target: PublicTarget, name: str) -> TargetKey:
    """A target's key for one character, whose board may have it in another spelling if the table does not know it."""
    if target.label:
        return target.key
    return targets.own_key(who, name) or target.key


def _planned_target(state: Delta) -> dict[int, TargetKey]:
    """The planned target of the action being ruled on, by character. Its check uses that, since no AP can move."""
    who = state.being_ruled_on()
    if who and who.fighter and who.fighter.plan and who.fighter.plan.target:
        return {who.id: who.fighter.plan.target}
    return {}


def _lurking(move: DeltaMove, name: str) -> TargetKey | None:
    """The target for noticing the hidden character of this name, if any: the direction that they hide in."""
    named = targets.characters_called(move, name)
    if not named or not all(each.hidden for each in named):
        return None
    lurker = named[0]
    if lurker.direction:
        return thing_key(lurker.direction.text)
    return character_key(lurker.id)


def suggested(test: Test, who: Character) -> str | None:
    """The GM's suggestion, if this character has such a skill."""
    if test.skill is None:
        return None
    return next(iter(fitting.among(who, [test.skill])), None)


def _secret(move: DeltaMove, test: Test, task: Words, people: list[tuple[Character, TargetKey]]) -> None:
    """Make a secret check, which changes nothing that a player could notice, and tells the GM only the band."""
    settings = move.state.settings
    if not test.skill:
        raise Refusal("A secret check needs the skill option, since the player is not asked.")
    if test.success or test.failure:
        raise Refusal(
            "A secret check tells the players nothing, so leave out success and failure. /gm tell passes word."
        )
    if test.meanwhile:
        raise Refusal("A secret check has no bid to split, so it cannot have a meanwhile.")
    if test.fits:
        raise Refusal("A secret check uses the one skill that you pick, so leave out the fits option.")
    for who, key in people:
        if len(people) == 1:
            # In a group, someone without the skill simply scores nothing. Alone, it is a mistake to refuse.
            trees.chosen(who.sheet, test.skill.text)
        skill = suggested(test, who)
        faces = scoring.throw(settings, move.chance)
        score = scoring.score(settings, who, key, skill, faces, test.hearing)
        move.whisper([GM], SecretCheck(who=who.words(), task=task, band=scoring.band(score.total - test.number)))


@move_by(Who.PLAYER)
def contest(
    move: DeltaMove,
    character: Ref,
    opponent: Ref,
    task: str | None = None,
    pace: Pace = "free",
    fits: str | None = None,
) -> None:
    """Open a contest. The GM sets any two against each other, and a player their own character against anyone."""
    move.in_session()
    if fits and not move.is_gm:
        raise Refusal("Only the GM names the skills that fit, so leave out the fits option.")
    first = move.controlled(character)
    second = move.find(opponent)
    for who in (first, second):
        attending.able(who)
        if who.fighter:
            raise Refusal(
                f"{who.name} is in a fight. Settle it with a plan, or with a check while the round is paused."
            )
    sides = [
        side(move, first, character_key(second.id), known=True, challenged=not move.owns(first)),
        side(move, second, character_key(first.id), known=True, challenged=not move.owns(second)),
    ]
    what = _optional_words(move, task, "The task")
    named = _fitting(move, [first, second], fits)
    open_test(move, Test(id=move.table.next_id(), kind="contest", task=what, pace=pace, sides=sides, fits=named))


@move_by(Who.GM)
def research(
    move: DeltaMove, character: Ref, topic: str, rung: str, fact: str | None = None, fits: str | None = None
) -> None:
    """Open research: a ladder of checks from the secret's rung down to what anybody knows, all on one bid."""
    number = numbers.at_the_table(move.state.settings, rung, research=True).number
    people = _ready(move, character)
    _ladder(move, people, move.words(topic, "The topic"), number, _sealed(move, fact), _fitting(move, people, fits))


@move_by(Who.GM)
def new_source(move: DeltaMove, card: int) -> None:
    """Reopen the rung that stopped a search, since there is a new source."""
    test = move.state.tests.get(card)
    if not test or not test.task or not stuck(test):
        raise Refusal("That search is over. Start another with /research.")
    searchers = (move.characters.get(each.character) for each in test.sides)
    people = [who for who in searchers if who and who.sheet.awake]
    if not people:
        raise Refusal("Nobody who made that search can take it up again.")
    settling.close(move, [test])
    with move.within(test.room):
        _ladder(move, people, test.task, test.number, test.success, test.fits)


def stuck(test: Test) -> bool:
    """Whether a search is waiting for a new source."""
    return test.kind == "research" and all(each.score and each.score.total < test.number for each in test.sides)


def _ladder(
    move: DeltaMove, people: list[Character], topic: Words, number: int, fact: Words | None, fits: list[Words]
) -> None:
    move.in_session()
    key, known = targets.public_key(move.state, topic.text)
    sides = [side(move, who, key, known is not None) for who in people]
    open_test(
        move,
        Test(id=move.table.next_id(), kind="research", task=topic, number=number, sides=sides, success=fact, fits=fits),
    )


def cancel(move: DeltaMove, people: list[Character], cause: str) -> None:
    """Drop the open tests that these characters are in, unrevealed, once that has been confirmed."""
    ids = {who.id for who in people}
    for test in move.state.open_tests():
        if any(each.character in ids for each in test.sides):
            call_off(move, test, cause)
    for test in move.state.exchanging(people):
        move.confirm(f"{cause} drops a call on luck that has had no answer. The contest's result stands.")
        settling.drop_exchange(move, test)


def call_off(move: DeltaMove, test: Test, cause: str) -> None:
    move.confirm(f"{cause} cancels an open test. Its bids will never be shown.")
    move.tell(test, Cancelled())
    drop(move, test)


def drop(move: DeltaMove, test: Test) -> None:
    """Take an open test out of play, unrevealed."""
    test.stage = "done"
    del move.state.tests[test.id]
    for each in test.sides:
        meanwhiles.judge(move, test, each)  # Only of a bid that was revealed, and whose skill was then disallowed.
    sealed_words.follow(move, test, passed={})
