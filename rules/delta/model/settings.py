"""Delta's house rules."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field

from rules.core.saved.settings import Factor, Settings, amount, choice, factor, switch
from rules.delta.model.sheet import MAX_LEVEL

SHIFTS_BY_ROUND_SECONDS = {5: 2, 10: 3, 20: 4, 30: 5, 40: 6, 50: 7, 60: 8}

Dice = Literal["off", "2d6", "1d6"]
Luck = Literal["blind", "open", "off"]


class DeltaSettings(Settings):
    reveal: Annotated[
        Literal["full", "outcome"],
        choice("Whether the table sees a test's sums or only its outcome", {"full": "full", "outcome": "outcome"}),
    ] = "full"
    luck: Annotated[
        Luck,
        choice("Whether luck is named blind, once you know what it needs, or never", {k: k for k in get_args(Luck)}),
    ] = "open"
    skill_points: Annotated[int, amount("Skill points for a new PC", 1, 500, [30, 50, 70], mid_test=True)] = 50
    depth_cap: Annotated[bool, switch("A new skill's level is at most twice its depth", mid_test=True)] = True
    level_cap: Annotated[
        int,
        Field(ge=1, le=MAX_LEVEL),
        amount("The highest level that a new PC may have without the GM", 1, MAX_LEVEL, [6, 8, 10], mid_test=True),
    ] = MAX_LEVEL
    hp: Annotated[int, Field(ge=1, le=200), amount("A new PC's HP", 1, 200, [15, 20, 30], mid_test=True)] = 20
    round_seconds: Annotated[
        Literal[5, 10, 20, 30, 40, 50, 60],
        choice("A round's length; longer ones let more AP move", {str(s): s for s in SHIFTS_BY_ROUND_SECONDS}),
    ] = 5
    injury: Annotated[int, Field(ge=0), amount("Wounds for each AP of Injury; 0 for none", 0, 20, [0, 2, 3, 5])] = 3
    ap_cap: Annotated[
        int, Field(ge=1), amount("AP that count for each skill level; each step raises targets by 2", 1, 5, [1, 2, 3])
    ] = 1
    counter_attacks: Annotated[bool, switch("A defender who is not hit in melee strikes back")] = False
    ammunition: Annotated[bool, switch("PCs' ammunition is tracked")] = True
    dice: Annotated[
        Dice, choice("Off, 2d6 in place of AP, or 1d6 with 10 AP", {"off": "off", "2d6": "2d6", "1d6": "1d6"})
    ] = "off"
    physical: Annotated[bool, switch("Distance, range and the limits of feats count")] = True
    run: Annotated[Factor, factor("Metres run for each point", ["0.5", "1", "2"])] = 1
    high_jump: Annotated[Factor, factor("Centimetres of height for each point", ["1.5", "2", "4"])] = 2
    long_jump: Annotated[Factor, factor("Centimetres of length for each point", ["2.5", "4", "8"])] = 4
    throw: Annotated[Factor, factor("Metres thrown for each point", ["0.5", "1", "2"])] = 1

    @classmethod
    def for_a_new_game(cls) -> Self:
        return cls(luck="blind", level_cap=6)

    @property
    def luck_in_play(self) -> Luck:
        """The kind of luck that the table has. Without AP it has none, whatever the setting."""
        return self.luck if self.attention else "off"

    @property
    def has_luck(self) -> bool:
        return self.luck_in_play != "off"

    @property
    def shifts(self) -> int:
        return SHIFTS_BY_ROUND_SECONDS[self.round_seconds]

    @property
    def attention(self) -> bool:
        """Whether the table plays with AP. With 2d6, all that moves them is off."""
        return self.dice != "2d6"

    @property
    def harder(self) -> int:
        """What a raised AP cap adds to every target number."""
        return 2 * (self.ap_cap - 1)

    def starting_ap(self, npc: bool) -> int:
        return 10 if npc or self.dice == "1d6" else 15
