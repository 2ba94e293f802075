"""The closed sets of words that Delta's state, events and views share."""

from typing import Literal

Pace = Literal["free", "hurried", "sudden"]
PlanAction = Literal["attack", "aim", "cast", "reload", "move", "flee", "other", "hold", "yield"]
Team = Literal["party", "foes", "others"]
Effect = Literal["harm", "heal", "other"]
Band = Literal["outstanding", "good", "success", "narrow", "tie", "near", "failure", "utter", "wrong"]
Condition = Literal["unhurt", "hurt", "badly hurt", "stunned", "unconscious", "dead"]
Feat = Literal["run", "high-jump", "long-jump", "throw"]
Unit = Literal["m", "cm"]
ItemKind = Literal["weapon", "gun", "ammunition", "armour", "shield", "cyber", "drug", "thing"]
SheetNumber = Literal["hp", "max-hp", "wounds", "ap", "luck", "cash", "advances", "skill-points", "ammunition"]
"""What the GM can set outright."""
