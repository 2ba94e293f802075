"""A meanwhile: something that happens at one of the scene's targets during a check, for bidders to notice or miss.

It is our ruling, built on the book's checks to notice an event.
"""

from rules.core.saved.events import GM
from rules.core.saved.story import Clue
from rules.core.words.matching import loose, pick
from rules.core.words.refusals import Refusal
from rules.delta import scoring
from rules.delta.attention import targets
from rules.delta.checks import fitting, numbers
from rules.delta.checks.sealed_words import SEALED_LIMIT
from rules.delta.events.meanwhile import MeanwhileSealed, Noticed, Unnoticed
from rules.delta.model.meanwhile import Meanwhile
from rules.delta.model.score import Score
from rules.delta.model.settings import DeltaSettings
from rules.delta.state import Character, DeltaMove, Side, Test
from rules.story import holdings

USUAL_NUMBER = 6
"""Where none is given. `ap-cap` does not raise it: AP are dearer there, and nobody would spare any for the room."""
USUAL_LEVEL = 4
"""Where no skill is named, anybody notices at this level, or with a better skill that sounds watchful."""

_WATCHFUL = ("alert", "aware", "listen", "lookout", "notic", "observ", "percep", "vigilan", "watch")


def number_for(settings: DeltaSettings, difficulty: str | None) -> numbers.Difficulty:
    """A meanwhile's target number. One that is given is raised by `ap-cap`, as any other is."""
    if difficulty is None:
        return numbers.Difficulty(USUAL_NUMBER)
    return numbers.at_the_table(settings, difficulty)


def typed(
    move: DeltaMove,
    people: list[Character],
    target: str | None,
    event: str | None,
    skills: str | None,
    difficulty: str | None,
) -> Meanwhile | None:
    """The meanwhile that a GM gives with a check, if any. Its target must be one that the players could watch."""
    if not any((target, event, skills, difficulty)):
        return None
    if not target or not event:
        raise Refusal("A meanwhile needs both options: meanwhile, for where it happens, and event, for what happens.")
    known = targets.shared(move.state)
    key = pick(target, ((label.text, key) for key, label in known.items()), "target in this scene")
    number, heard = number_for(move.state.settings, difficulty)
    return Meanwhile(
        key=key,
        target=known[key],
        event=move.words(event, "What happens meanwhile", SEALED_LIMIT),
        number=number,
        hearing=heard,
        skills=fitting.typed(move, people, skills) if skills else [],
    )


def tell_the_gm(move: DeltaMove, test: Test) -> None:
    """Read a new check's meanwhile back to the GM, if it has one."""
    if sealed := test.meanwhile:
        receipt = MeanwhileSealed(target=sealed.target, event=sealed.event, number=sealed.number, skills=sealed.skills)
        move.whisper([GM], receipt)


def at_the_reveal(test: Test, side: Side, who: Character) -> None:
    """Note the AP that a bidder has on the meanwhile's target. After a disallowed skill, the first reveal's stand."""
    if test.meanwhile and not side.disallowed:
        test.meanwhile.watching[who.id] = who.board.at(test.meanwhile.key)


def after_luck(test: Test, who: Character) -> None:
    """Count only the AP that are still on the target. So none can be moved off it for luck, and count as well."""
    meanwhile = test.meanwhile
    if meanwhile and who.id in meanwhile.watching:
        meanwhile.watching[who.id] = min(meanwhile.watching[who.id], who.board.at(meanwhile.key))


def _level(who: Character, meanwhile: Meanwhile) -> int:
    if meanwhile.skills:
        return max(map(who.sheet.level, fitting.among(who, meanwhile.skills)), default=0)
    watchful = [skill.name for skill in who.sheet.skills if any(stem in loose(skill.name) for stem in _WATCHFUL)]
    return max([USUAL_LEVEL, *map(who.sheet.level, watchful)])


def _score(settings: DeltaSettings, who: Character, meanwhile: Meanwhile, ap: int, faces: list[int]) -> Score:
    if not who.sheet.awake or not scoring.can_test(settings, ap, meanwhile.hearing):
        return Score(tested=False)
    return scoring.at_level(settings, _level(who, meanwhile), ap, faces)


def judge(move: DeltaMove, test: Test, side: Side) -> None:
    """Judge whether a bidder noticed, once. Where there are dice, the check's throw serves for this too."""
    meanwhile = test.meanwhile
    if meanwhile is None or side.character not in meanwhile.watching:
        return
    who = move.characters[side.character]
    score = _score(move.state.settings, who, meanwhile, meanwhile.watching.pop(who.id), side.faces)
    if not score.tested or score.total < meanwhile.number:
        move.whisper([GM], Unnoticed(who=who.words(), target=meanwhile.target))
        return
    move.whisper(sorted({GM, who.owner}), Noticed(who=who.words(), target=meanwhile.target, event=meanwhile.event))
    move.state.story.keep(Clue(text=meanwhile.event, holders=[who.owner]))
    for clue in meanwhile.clues:
        holdings.find_clue(move, clue.text, [who.owner], clue.name)
