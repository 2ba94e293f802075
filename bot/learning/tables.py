"""The tables that topics quote, drawn from the rules' own data so that the two cannot disagree."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from bot.ui import minus, signed
from bot.wording import delta, escalation
from rules.delta import numbers, scoring
from rules.delta.board import FATIGUE
from rules.delta.settings import SHIFTS_BY_ROUND_SECONDS
from rules.delta.shop import SHOP
from rules.escalation import rolls


def _grid(rows: Iterable[Sequence[object]], *heading: str) -> str:
    cells = [[str(cell) for cell in row] for row in ([heading, *rows] if heading else rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
    return "```\n" + "\n".join(lines) + "\n```"


def _ranges(floors: Sequence[tuple[int, object]], below: object) -> list[tuple[str, object]]:
    """Bands given by their least number, highest first, as spans."""
    rows, top = [], None
    for least, name in floors:
        rows.append((f"{least} up" if top is None else f"{least}" if top == least else f"{least} to {top}", name))
        top = least - 1
    return [(minus(span), name) for span, name in [*rows, (f"{top} down", below)]]


def _bands(floors: Sequence[tuple[int, str]], below: str, worded: Mapping[str, tuple[str, str, object]]) -> str:
    return _grid(_ranges([(least, worded[band][1]) for least, band in floors], worded[below][1]))


@cache
def tables() -> dict[str, str]:
    noticing = ((name, signed(added)) for name, (added, _) in numbers.NOTICING.items())
    weapons = ((i.name.text, i.cost, i.power, f"{i.range} m") for i in SHOP if i.kind in ("weapon", "gun"))
    armour = ((i.name.text, i.cost, i.power) for i in SHOP if i.kind in ("armour", "shield"))
    supplies = (
        (i.name.text, i.cost, f"for {i.rounds}" if i.rounds else "a level")
        for i in SHOP
        if i.kind in ("ammunition", "cyber", "drug")
    )
    return {
        "outcomes": _bands(rolls.BANDS, "fail", escalation.BANDS),
        "bands": _bands(scoring.BANDS, "wrong", delta.BANDS),
        "shifts": _grid([("Secs", *SHIFTS_BY_ROUND_SECONDS), ("AP", *SHIFTS_BY_ROUND_SECONDS.values())]),
        "fatigue": _grid(_ranges(FATIGUE, 0), "AP", "HP"),
        "difficulty": _grid(numbers.DIFFICULTY.items()),
        "noticing": _grid(noticing),
        "light": _grid(numbers.LIGHT.items()),
        "information": _grid(numbers.INFORMATION.items()),
        "weapons": _grid(weapons, "Weapon", "C", "Dmg", "Range"),
        "armour": _grid(armour, "Armour", "C", "Stops"),
        "supplies": _grid(supplies, "Supplies", "C", ""),
    }
