"""A sheet that was kept as a table: its rows, as the lines that a person would have typed."""

import csv
import re
from itertools import takewhile

from rules.core.words.text import fold

GridRow = list[str]

_DELIMITERS = "\t,;|"
_NUMBER = re.compile(r"'?([+-]?\d{1,9})(?:[.,]0{1,9})?(?:[eE]\+0([01]))?")
_BRACKETED = re.compile(r"\(\d{1,9}\)")
_COLUMNS = {
    "name": ("skill", "skills", "stat", "stats", "name", "ability", "attribute"),
    "value": ("level", "levels", "lvl", "lv", "rank", "rating", "points", "value", "modifier", "mod", "bonus"),
    "score": ("score",),
    "parent": ("parent", "parents", "under"),
    "magic": ("magic",),
}
_NO = ("", "-", "no", "n", "false", "0", "none")


def _number(cell: str) -> str | None:
    """The number in a cell, if it holds only one. Brackets are kept, since they may be an accountant's minus."""
    cell = cell.strip()
    if _BRACKETED.fullmatch(cell):
        return cell
    match = _NUMBER.fullmatch(cell)
    if match is None:
        return None
    return match[1] + "0" * int(match[2] or 0)


def _filled(row: GridRow) -> GridRow:
    return [cell.strip() for cell in row if cell.strip()]


def _is_data(row: GridRow) -> bool:
    """Whether it has a number in a cell of its own. In "Whip 2,5" the comma is a decimal point."""
    cells = _filled(row)
    names = list(takewhile(lambda cell: not _number(cell), cells))
    return len(names) < len(cells) and not any(name[-1].isdigit() or ";" in name for name in names)


def _rows(lines: list[str], delimiter: str) -> list[GridRow]:
    """A row for each line. A cell in quotes may run on over several, which then have empty rows."""
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter)
    rows: list[GridRow] = []
    for row in reader:
        rows.append([cell.replace("\n", " ") for cell in row])
        rows += [[] for _ in range(reader.line_num - len(rows))]
    return rows


def delimited(lines: list[str]) -> list[GridRow] | None:
    """Each line's cells, if the lines come from a spreadsheet."""
    numbered = sum(any(map(str.isdigit, line)) for line in lines)
    for delimiter in _DELIMITERS:
        rows = _rows(lines, delimiter)
        data = sum(len(row) > 1 and _is_data(row) for row in rows)
        if data and 2 * data >= numbered:
            return rows
    return None


def _roles(row: GridRow) -> dict[str, int]:
    """The column of each thing that a title row names. In "Parent skill" or "Skill level", the later role wins."""
    roles: dict[str, int] = {}
    for column, cell in enumerate(row):
        words = fold(cell).strip("*_:").replace("_", " ").split()
        named = [role for role, titles in _COLUMNS.items() if any(word in titles for word in words)]
        if named:
            roles.setdefault(named[-1], column)
    if (score := roles.pop("score", None)) is not None:
        roles.setdefault("value", score)  # Beside a modifier, it is only what that was worked out from.
    return roles


class Grid:
    """A table read as typed text: `lines` has a line for each row, and `left_out` the cells that had no place."""

    def __init__(self, rows: list[GridRow]) -> None:
        self.left_out: list[str] = []
        self._names = {fold(cells[0]) for cells in map(_filled, rows) if cells}
        self._titles: GridRow = []
        self._roles: dict[str, int] = {}
        first = next((at for at, row in enumerate(rows) if any(map(_number, row))), 0)
        wide = [at for at in range(first) if len(_filled(rows[at])) > 1]
        known = [at for at in wide if _roles(rows[at]).keys() >= {"name", "value"}]
        start = 0
        if wide:
            titled = (known or wide)[-1]
            start = titled + 1
            self._read_titles(rows[titled], above=rows[:titled], first=rows[first])
        self.lines = [""] * start + [self._line(row) for row in rows[start:]]

    def _read_titles(self, titles: GridRow, above: list[GridRow], first: GridRow) -> None:
        self.left_out += [cell for row in above for cell in _filled(row) if not cell.startswith("sep=")]
        roles = _roles(titles)
        if "name" in roles and "value" in roles:
            self._roles = roles
        elif len(list(filter(_number, first))) > 1:
            self._titles = titles
        elif not roles:
            self.left_out += _filled(titles)

    def _line(self, row: GridRow) -> str:
        if self._roles:
            return self._by_role(row)
        if self._titles:
            return self._across(row)
        return self._untitled(row)

    def _by_role(self, row: GridRow) -> str:
        cells = {role: row[column] for role, column in self._roles.items() if column < len(row)}
        others = [cell for column, cell in enumerate(row) if column not in self._roles.values()]
        self.left_out += _filled(others)
        value = cells.get("value", "")
        if not cells.get("name", "").strip() and not _number(value):
            self.left_out += _filled(list(cells.values()))
            return ""
        text = f"{cells.get('name', '')} {_number(value) or value}"
        if fold(cells.get("magic", "")) not in _NO:
            text += " [magic]"
        if fold(cells.get("parent", "")) not in _NO:
            return f"{cells['parent'].strip()} > {text}"
        return text

    def _across(self, row: GridRow) -> str:
        """A row's line, where the names are in the title row and the numbers under them."""
        self.left_out += [cell for cell in _filled(row[: len(self._titles)]) if not _number(cell)]
        self.left_out += _filled(row[len(self._titles) :])
        pairs = zip(self._titles, map(_number, row), strict=False)
        return ", ".join(f"{name.strip()} {value}" for name, value in pairs if value)

    def _untitled(self, row: GridRow) -> str:
        """A row's line, where no row has titles.

        Empty cells indent. A name before a name is its parent, and so is another row's name after the number.
        """
        indent = "    " * len(list(takewhile(lambda cell: not cell.strip(), row)))
        entries = []
        waiting: GridRow = []
        for cell in filter(str.strip, row):
            if value := _number(cell):
                entries.append(f"{_path(waiting)} {value}")
                waiting = []
            else:
                waiting.append(cell)
        if not entries:
            return indent + ", ".join(waiting)
        if len(waiting) == 1 and fold(waiting[0]) in self._names:
            return f"{waiting[0].strip()} > {', '.join(entries)}"
        self.left_out += _filled(waiting)
        return indent + ", ".join(entries)


def _path(cells: GridRow) -> str:
    """Cells joined as a path. A first cell with no letter in it is a bullet."""
    if cells and not any(map(str.isalpha, cells[0])):
        return f"{cells[0]} {' > '.join(cells[1:])}"
    return " > ".join(cells)
