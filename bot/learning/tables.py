"""The tables that topics quote, drawn from the rules' own data so that the two cannot disagree."""

from collections.abc import Iterable, Mapping, Sequence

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


def _ranges(floors: Sequence[tuple[int, object]], below: object, sign: str = "") -> list[tuple[str, object]]:
    """Bands given by their least number, highest first, as spans."""
    rows, top = [], None
    for least, name in floors:
        low = f"{least:{sign if least else ''}}"
        rows.append((f"{low} or more" if top is None else low if top == least else f"{low} to {top:{sign}}", name))
        top = least - 1
    return [(span.replace("-", "−"), name) for span, name in [*rows, (f"{top:{sign}} or less", below)]]


def _bands(floors: Sequence[tuple[int, str]], below: str, names: Mapping[str, str], sign: str = "") -> str:
    return _grid(_ranges([(least, names[band]) for least, band in floors], names[below], sign))


def tables(outcomes: Mapping[str, str], bands: Mapping[str, str]) -> dict[str, str]:
    noticing = ((name, f"{added:+}".replace("-", "−")) for name, (added, _) in numbers.NOTICING.items())
    weapons = ((i.name.text, i.cost, i.power, f"{i.range} m") for i in SHOP if i.kind in ("weapon", "gun"))
    armour = ((i.name.text, i.cost, i.power) for i in SHOP if i.kind in ("armour", "shield"))
    supplies = (
        (i.name.text, i.cost, f"for {i.rounds}" if i.rounds else "a level")
        for i in SHOP
        if i.kind in ("ammunition", "cyber", "drug")
    )
    return {
        "outcomes": _bands(rolls.BANDS, "fail", outcomes),
        "bands": _bands(scoring.BANDS, "wrong", bands, "+"),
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
