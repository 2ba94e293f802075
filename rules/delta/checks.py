"""Opening checks, contests and research."""

from rules.core.events import GM
from rules.core.refusals import Refusal
from rules.core.text import Words, fold, search
from rules.core.viewer import Ref
from rules.delta import attention, hiding, numbers, scoring, skills, targets
from rules.delta.board import character_key, thing_key
from rules.delta.state import Character, DeltaMove, Pace, Side, Test

MAX_FINISHED = 12


def _ready(move: DeltaMove, character: Ref) -> list[Character]:
    """The unconscious are left out of a group, and refused alone."""
    found = move.find_all(character)
    if not any(each.sheet.awake for each in found):
        attention.able(found[0])
    return [each for each in found if each.sheet.awake]


def side(move: DeltaMove, who: Character, key: str, known: bool) -> Side:
    """A character is in one test or fight at a time, though a check may interrupt a paused round."""
    state = move.state
    if state.test_of(who):
        raise Refusal(f"{who.name} is already in a test. Finish it first, or go on without them with /gm resolve.")
    if who.fighter and state.fight and state.fight.round.stage != "paused":
        raise Refusal(f"{who.name} is in a fight. A check fits in only while the round is paused for your ruling.")
    if key == character_key(who.id):
        raise Refusal(f"{who.name} cannot be their own target.")
    hiding.emerge(move, who)
    end_luck(move, who)
    passing = not known and key not in who.board.targets
    return Side(character=who.id, key=key, passing=passing, faces=scoring.throw(state.settings, move.chance))


def end_luck(move: DeltaMove, who: Character) -> None:
    for test in move.state.tests.values():
        for each in test.sides:
            each.may_luck &= test.stage == "open" or each.character != who.id


def open_test(move: DeltaMove, test: Test) -> None:
    state, people = move.state, [move.characters[each.character] for each in test.sides]
    if any(each.fighter for each in people):
        test.pace = "sudden"
    finished = [each for each in state.tests.values() if each.stage != "open"]
    wanted = [each for each in finished if each.kind == "research" or any(s.may_luck for s in each.sides)]
    state.tests = {each.id: each for each in [*wanted[-MAX_FINISHED:], *state.open_tests(), test]}
    move.tell(
        test,
        test.kind,
        names=people,
        task=test.task,
        focus=test.focus,
        pace=test.pace,
        hearing=test.hearing,
        skill=test.skill,
    )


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
) -> None:
    """The target number is fixed now, before any bid. The target is the task, or a focus that the GM names."""
    move.gm_only()
    move.in_session()
    people, what = _ready(move, character), move.words(task, "The task")
    number, heard = numbers.read(difficulty)
    lurking = _lurking(move, focus) if secret and focus else None
    key, known = (lurking, None) if lurking else targets.public_key(move.state, focus or task)
    test = Test(
        id=0,
        kind="check",
        task=what,
        focus=known or (move.words(focus, "The focus") if focus else None),
        number=number + move.state.settings.harder,
        pace=pace,
        hearing=heard if hearing is None else hearing,
        skill=move.words(skill, "The skill") if skill else None,
        sides=[],
    )
    planned = {} if focus or known else _being_ruled_on(move)
    if secret:
        return _secret(move, test, [(who, planned.get(who.id, key)) for who in people])
    test.id = move.table.next_id()
    test.sides = [side(move, who, planned.get(who.id, key), bool(known) or who.id in planned) for who in people]
    return open_test(move, test)


def _being_ruled_on(move: DeltaMove) -> dict[int, str]:
    """In a paused round no AP can move, so the check of an action is on whatever its plan attended to."""
    fight = move.state.fight
    who = move.characters.get(fight.round.queue[0]) if fight and fight.round.stage == "paused" else None
    key = who.fighter.plan.target if who and who.fighter and who.fighter.plan else None
    return {who.id: key} if who and key else {}


def _lurking(move: DeltaMove, name: str) -> str | None:
    """A hidden character is noticed with the AP on the direction that they hide in."""
    named = [each for each in move.visible() if fold(name) in (fold(each.name), fold(each.group))]
    if not named or not all(each.hidden for each in named):
        return None
    return thing_key(named[0].direction.text) if named[0].direction else character_key(named[0].id)


def suggested(test: Test, who: Character) -> str | None:
    named = [(skill.name, skill.name) for skill in who.sheet.skills]
    return next((name for name, _ in named if test.skill and fold(name) == fold(test.skill.text)), None)


def _secret(move: DeltaMove, test: Test, people: list[tuple[Character, str]]) -> None:
    """It changes nothing that a player could notice, and tells the GM only the band."""
    settings = move.state.settings
    if not test.skill:
        raise Refusal("A secret check needs the skill option, since the player is not asked.")
    if len(people) == 1:
        skills.chosen(people[0][0].sheet, test.skill.text)
    for who, key in people:
        skill = search(test.skill.text, ((each.name, each.name) for each in who.sheet.skills), "skill")
        score = scoring.score(settings, who, key, skill, scoring.throw(settings, move.chance), test.hearing)
        move.whisper("secret_check", [GM], who=who, task=test.task, band=scoring.band(score.total - test.number))


def contest(move: DeltaMove, character: Ref, opponent: Ref, task: str | None = None, pace: Pace = "free") -> None:
    """The GM sets any two against each other, and a player their own character against anyone."""
    move.in_session()
    first, second = move.controlled(character), move.find(opponent)
    for who in (first, second):
        attention.able(who)
        if who.fighter:
            raise Refusal(
                f"{who.name} is in a fight. Settle it with a plan, or with a check while the round is paused."
            )
    sides = [side(move, first, character_key(second.id), True), side(move, second, character_key(first.id), True)]
    what = move.words(task, "The task") if task else None
    open_test(move, Test(id=move.table.next_id(), kind="contest", task=what, pace=pace, sides=sides))


def research(move: DeltaMove, character: Ref, topic: str, rung: str) -> None:
    """A ladder of checks, from the secret's rung down to what anybody knows. One bid serves every rung."""
    move.gm_only()
    number = numbers.read_rung(rung)
    _ladder(move, _ready(move, character), move.words(topic, "The topic"), number + move.state.settings.harder)


def new_source(move: DeltaMove, card: int) -> None:
    """The GM reopens the rung that stopped a search."""
    move.gm_only()
    test = move.state.tests.get(card)
    if not test or not test.task or not stuck(test):
        raise Refusal("That search is over. Start another with /research.")
    people = [who for each in test.sides if (who := move.characters.get(each.character)) and who.sheet.awake]
    if not people:
        raise Refusal("Nobody who made that search can take it up again.")
    del move.state.tests[card]
    _ladder(move, people, test.task, test.number)


def stuck(test: Test) -> bool:
    return test.kind == "research" and all(each.score and each.score.total < test.number for each in test.sides)


def _ladder(move: DeltaMove, people: list[Character], topic: Words, number: int) -> None:
    move.in_session()
    key, known = targets.public_key(move.state, topic.text)
    sides = [side(move, who, key, bool(known)) for who in people]
    open_test(move, Test(id=move.table.next_id(), kind="research", task=topic, number=number, sides=sides))


def cancel(move: DeltaMove, people: list[Character], cause: str) -> None:
    """Drop the open tests that these characters are in, unrevealed, once that has been confirmed."""
    ids = {who.id for who in people}
    for test in move.state.open_tests():
        if any(each.character in ids for each in test.sides):
            move.confirm(f"{cause} cancels an open test. Its bids will never be shown.")
            test.stage = "done"
            move.tell(move.state.tests.pop(test.id), "cancelled")
