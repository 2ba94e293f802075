"""Totals, the Success Indicator and its bands, and who is told the sums."""

from typing import TypeVar

from rules.core.play.move import Chance
from rules.core.saved.events import GM
from rules.delta.events import DeltaEvent
from rules.delta.events.checks import Checked, Contested, Decided, OwnSum
from rules.delta.events.fights import Attacked
from rules.delta.model.keys import TargetKey
from rules.delta.model.score import Score
from rules.delta.model.settings import DeltaSettings, Dice
from rules.delta.model.terms import Band
from rules.delta.state import Character, DeltaMove

Result = TypeVar("Result", bound=DeltaEvent)

# The least Success Indicator of each band. The book marks +10, +6, +2, −2, −4 and −10; the rest is our ruling.
BANDS: list[tuple[int, Band]] = [
    (10, "outstanding"),
    (6, "good"),
    (2, "success"),
    (0, "narrow"),
    (-1, "near"),
    (-3, "failure"),
    (-9, "utter"),
]

DICE_THROWN: dict[Dice, int] = {"off": 0, "1d6": 1, "2d6": 2}


def band(indicator: int, opposed: bool = False) -> Band:
    if opposed and indicator == 0:
        return "tie"
    return next((name for least, name in BANDS if indicator >= least), "wrong")


def throw(settings: DeltaSettings, chance: Chance) -> list[int]:
    """Throw the table's dice, if it uses any. With 2d6, a 6 adds one more die, once."""
    faces = [chance(1, 6) for _ in range(DICE_THROWN[settings.dice])]
    if settings.dice == "2d6" and 6 in faces:
        faces.append(chance(1, 6))
    return faces


def cap(settings: DeltaSettings, character: Character, skill: str | None) -> int:
    """The most AP that count with a skill."""
    return character.sheet.level(skill) * settings.ap_cap


def attention(settings: DeltaSettings, character: Character, key: TargetKey | None, skill: str | None) -> int:
    """The AP on a target, as a formula reads them. With 2d6 there are none, and the skill's level stands in."""
    if settings.attention:
        return character.board.at(key)
    return character.sheet.level(skill)


def can_test(settings: DeltaSettings, ap: int, hearing: bool) -> bool:
    """Whether a test can be made. No attention means no test, unless the thing can be heard."""
    return ap != 0 or hearing or not settings.attention


def score(
    settings: DeltaSettings,
    character: Character,
    key: TargetKey,
    skill: str | None,
    faces: list[int],
    hearing: bool = False,
    ap: int | None = None,
) -> Score:
    """A character's sum: skill + the AP on the target, or `ap` if given, up to the cap. With no skill, it is 0."""
    if ap is None:
        ap = character.board.at(key)
    if not character.sheet.awake or not can_test(settings, ap, hearing):
        return Score(tested=False)
    found = at_level(settings, character.sheet.level(skill), ap, faces)
    if found.level:
        found.skill = character.words(skill)
    return found


def at_level(settings: DeltaSettings, level: int, ap: int, faces: list[int]) -> Score:
    """The sum of a test that is made with a skill of this level."""
    if not level:
        return Score()
    most = level * settings.ap_cap
    if not settings.attention:
        faces = [min(face, most) for face in faces]
    return Score(level=level, ap=min(ap, most), dice=faces)


def unnamed(who: Character, score: Score) -> Score:
    """A sum as the table may see it."""
    if who.secretive:
        return score.model_copy(update={"skill": None, "reason": None})
    return score


def _scores(parties: list[Character], sums: DeltaEvent) -> list[tuple[Character, str, Score]]:
    """Each party's sum in a result, with the name of the fact that holds it."""
    scores: dict[str, Score | None] = {}
    if isinstance(sums, Decided | Checked | Contested | Attacked):
        scores["score"] = sums.score
    if isinstance(sums, Contested | Attacked):
        scores["against"] = sums.against
    return [(who, fact, score) for who, (fact, score) in zip(parties, scores.items(), strict=False) if score]


def disclose(move: DeltaMove, parties: list[Character], outcome: Result, sums: Result) -> None:
    """Announce a result, given without its sums and with them. The parties are in the order of their sums.

    A GM who may know more than the table is told it again, marked as `detail`. Where the table sees only outcomes,
    each player is told their own sum, and nothing of what it was up against.
    """
    detail = sums.model_copy(update={"detail": True})
    scores = _scores(parties, sums)
    if move.state.settings.reveal == "full":
        public = sums.model_copy(update={fact: unnamed(who, score) for who, fact, score in scores})
        move.announce(public)
        if public != sums:
            move.whisper([GM], detail)
        return
    move.announce(outcome)
    move.whisper([GM], detail)
    for who, _, score in scores:
        if not who.npc:
            move.whisper([who.owner], OwnSum(who=who.words(), score=score))
