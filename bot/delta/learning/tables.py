"""The tables that topics quote, drawn from the rules' own data so that the two cannot disagree."""

from functools import cache

from bot.delta.checks.wording import BANDS
from bot.table.learning.grids import grid, spans
from bot.ui import signed
from rules.delta import scoring
from rules.delta.checks import numbers
from rules.delta.gear.shop import SHOP
from rules.delta.model.board import FATIGUE
from rules.delta.model.settings import SHIFTS_BY_ROUND_SECONDS


@cache
def tables() -> dict[str, str]:
    return {
        "bands": _bands(),
        "shifts": grid([("Secs", *SHIFTS_BY_ROUND_SECONDS), ("AP", *SHIFTS_BY_ROUND_SECONDS.values())]),
        "fatigue": grid(spans(FATIGUE, below=0), "AP", "HP"),
        "difficulty": grid(numbers.DIFFICULTY.items()),
        "noticing": grid((name, signed(difficulty.number)) for name, difficulty in numbers.NOTICING.items()),
        "light": grid(numbers.LIGHT.items()),
        "information": grid(numbers.INFORMATION.items()),
        "weapons": _weapons(),
        "armour": _armour(),
        "supplies": _supplies(),
    }


def _bands() -> str:
    floors = [(least, BANDS[band].name) for least, band in scoring.BANDS]
    return grid(spans(floors, below=BANDS["wrong"].name))


def _weapons() -> str:
    weapons = [item for item in SHOP if item.kind in ("weapon", "gun")]
    rows = [(item.name.text, item.cost, item.power, f"{item.range} m") for item in weapons]
    return grid(rows, "Weapon", "C", "Dmg", "Range")


def _armour() -> str:
    rows = [(item.name.text, item.cost, item.power) for item in SHOP if item.kind in ("armour", "shield")]
    return grid(rows, "Armour", "C", "Stops")


def _supplies() -> str:
    supplies = [item for item in SHOP if item.kind in ("ammunition", "cyber", "drug")]
    rows = [(item.name.text, item.cost, f"for {item.rounds}" if item.rounds else "a level") for item in supplies]
    return grid(rows, "Supplies", "C", "")
