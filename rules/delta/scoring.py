"""Totals, the Success Indicator and its bands, and who is told the sums."""

from collections.abc import Mapping
from typing import Literal

from rules.core.events import GM
from rules.core.move import Chance
from rules.delta.settings import DeltaSettings
from rules.delta.state import Character, DeltaMove, Score

Band = Literal["outstanding", "good", "success", "narrow", "tie", "near", "failure", "utter", "wrong"]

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


def band(indicator: int, opposed: bool = False) -> Band:
    if opposed and indicator == 0:
        return "tie"
    return next((name for least, name in BANDS if indicator >= least), "wrong")


def throw(settings: DeltaSettings, chance: Chance) -> list[int]:
    """With 2d6, a 6 adds one more die, once."""
    faces = [chance(1, 6) for _ in range({"off": 0, "1d6": 1, "2d6": 2}[settings.dice])]
    return [*faces, chance(1, 6)] if settings.dice == "2d6" and 6 in faces else faces


def cap(settings: DeltaSettings, character: Character, skill: str | None) -> int:
    """The most AP that count with a skill."""
    return character.sheet.level(skill) * settings.ap_cap


def attention(settings: DeltaSettings, character: Character, key: str | None, skill: str | None) -> int:
    """AP as a formula reads them. With 2d6 there are none, and the skill's level stands in."""
    return character.board.at(key) if settings.attention else character.sheet.level(skill)


def score(
    settings: DeltaSettings, character: Character, key: str, skill: str | None, faces: list[int], hearing: bool = False
) -> Score:
    """Skill + AP on the target, up to the cap. No attention means no test, and no skill a total of 0."""
    ap, level, most = character.board.at(key), character.sheet.level(skill), cap(settings, character, skill)
    if not character.sheet.awake or not (ap or hearing or not settings.attention):
        return Score(tested=False)
    if not level:
        return Score()
    dice = faces if settings.attention else [min(face, most) for face in faces]
    return Score(skill=character.words(skill), level=level, ap=min(ap, most), dice=dice)


def disclose(move: DeltaMove, kind: str, parties: list[Character], sums: Mapping[str, object], **facts: object) -> None:
    """Announce a result. Where the table sees only outcomes, its sums go to the parties and the GM alone."""
    if move.state.settings.reveal == "full":
        move.announce(kind, **facts, **sums)
    else:
        move.announce(kind, **facts)
        move.whisper(kind, sorted({GM, *(each.owner for each in parties)}), **facts, **sums, detail=True)
