"""Drawing the tables that topics quote."""

from collections.abc import Iterable, Sequence

from bot.ui import minus


def grid(rows: Iterable[Sequence[object]], *heading: str) -> str:
    """Lay rows out as columns in a code block."""
    cells = [[str(cell) for cell in row] for row in rows]
    if heading:
        cells.insert(0, list(heading))
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
    return "\n".join(["```", *lines, "```"])


def _span(least: int, most: int | None) -> str:
    if most is None:
        return f"{least} up"
    if most == least:
        return str(least)
    return f"{least} to {most}"


def spans(floors: Sequence[tuple[int, object]], below: object) -> list[tuple[str, object]]:
    """Turn bands, given by their least numbers and highest first, into rows of a span and its name."""
    rows = []
    most = None
    for least, name in floors:
        rows.append((minus(_span(least, most)), name))
        most = least - 1
    return [*rows, (minus(f"{most} down"), below)]
