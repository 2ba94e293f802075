"""A Delta sheet as a picture. Each skill is drawn once, and an arrow leads to it from any further parent."""

from dataclasses import dataclass
from itertools import cycle

from bot.delta.gear.wording import item_facts
from bot.delta.sheets.lines import vitals
from bot.ui import File
from bot.ui.canvas import MARGIN, WIDTH, Canvas, Ink, legible, width, wrapped
from rules.delta.views.sheets import ItemView, SheetView, SkillView

MOST_SKILLS = 50
MOST_ITEMS = 12
RIGHT = WIDTH - MARGIN
BADGE = 10
"""The radius of the disc that holds a level."""
INDENT = 22
DEEPEST = 110
"""A deeper tree is indented less, to leave room for the names."""
LINE = 17
GAP = 8
ARROW_INKS = (Ink.GOLD, Ink.GREEN, Ink.ORANGE, Ink.RED)
ARROW_LANE = 7


@dataclass(frozen=True)
class _Text:
    x: float
    y: float
    text: str
    size: int
    ink: Ink = Ink.TEXT
    bold: bool = False

    @property
    def end(self) -> float:
        return self.x + width(self.text, self.size, self.bold)


@dataclass(frozen=True)
class _Node:
    skill: SkillView
    parent: str | None
    x: float
    name: _Text
    """Its first line."""

    @property
    def y(self) -> float:
        return self.name.y


@dataclass(frozen=True)
class _Place:
    skill: SkillView
    depth: int
    parent: str | None


def _places(sheet: SheetView) -> tuple[list[_Place], list[tuple[str, str]]]:
    """Where each skill first stands in the tree, and each further parent with the child that it shares."""
    places = []
    shared = []
    path: list[str] = []
    for branch in sheet.tree:
        path = path[: len(branch.lasts)]
        if branch.repeat:
            shared.append((path[-1], branch.skill.name))
        else:
            places.append(_Place(branch.skill, len(path), path[-1] if path else None))
        path.append(branch.skill.name)
    return places, shared


def _remarks(sheet: SheetView, skill: SkillView) -> str:
    remarks = []
    if skill.boosted != skill.level:
        remarks.append(f"now {skill.boosted}")
    if skill.magic:
        remarks.append("magic")
    if skill.name == sheet.combat_skill:
        remarks.append("fights with this")
    return " · ".join(remarks)


def _standing(sheet: SheetView) -> str:
    return " · ".join(vitals(sheet))


class _Page:
    """A sheet's picture, which is laid out from the top down, and drawn once its height is known."""

    def __init__(self, sheet: SheetView) -> None:
        self._sheet = sheet
        self._texts: list[_Text] = []
        self._nodes: dict[str, _Node] = {}
        self._gear: list[tuple[float, ItemView]] = []
        self._has_stand_ins = False
        self._y: float = MARGIN + 10
        places, self._shared = _places(sheet)

        self._write(MARGIN, self._legible(sheet.name, "Character"), 18, bold=True)
        self._y += 4
        self._write(MARGIN, _standing(sheet), 13)
        self._bar = self._y - 3
        self._y += 14
        self._lay_out_skills(places)
        self._lay_out_gear(sheet.items)
        if self._has_stand_ins:
            self._y += GAP
            self._write(MARGIN, "[ ] I cannot draw these names. The sheet has them, in this order.", 11, Ink.FAINT)

    def _legible(self, name: str, stand_in: str) -> str:
        drawn = legible(name, "")
        if not drawn:
            self._has_stand_ins = True
        return drawn or f"[{stand_in}]"

    def _write(
        self, x: float, text: str, size: int, ink: Ink = Ink.TEXT, bold: bool = False, right: float = RIGHT
    ) -> _Text:
        """Add wrapped text below what is on the page, and give its first line."""
        first = len(self._texts)
        for line in wrapped(text, right - x, size, bold):
            self._texts.append(_Text(x, self._y, line, size, ink, bold))
            self._y += max(LINE, size + 3)
        return self._texts[first]

    def _heading(self, text: str) -> None:
        self._y += GAP
        self._write(MARGIN, text, 11, Ink.FAINT, bold=True)
        self._y += 6

    def _the_rest(self, left: int) -> None:
        if left > 0:
            self._write(MARGIN, f"… and {left} more, on the sheet", 12, Ink.FAINT)

    def _lay_out_skills(self, places: list[_Place]) -> None:
        shown = places[:MOST_SKILLS]
        if not shown:
            return
        self._heading("SKILLS")
        indent = min(INDENT, DEEPEST / max(1, *(place.depth for place in shown)))
        right = RIGHT
        if self._shared:
            right -= 14 + ARROW_LANE * min(len(self._shared), len(ARROW_INKS))
        for number, place in enumerate(shown, 1):
            x = MARGIN + BADGE + indent * place.depth
            label = self._legible(place.skill.name, f"Skill {number}")
            name = self._write(x + BADGE + 6, label, 14, bold=not place.depth, right=right)
            self._nodes[place.skill.name] = _Node(place.skill, place.parent, x, name)
            if remarks := _remarks(self._sheet, place.skill):
                self._y -= 2
                self._write(name.x, remarks, 11, Ink.FAINT, right=right)
                self._y -= 3
            self._y += GAP
        self._the_rest(len(places) - len(shown))
        if self._shared:
            self._write(MARGIN, "An arrow leads from a skill's other parent.", 11, Ink.FAINT)

    def _lay_out_gear(self, items: list[ItemView]) -> None:
        if items:
            self._heading("GEAR")
        for number, item in enumerate(items[:MOST_ITEMS], 1):
            self._gear.append((self._y, item))
            self._write(MARGIN + 16, self._legible(item.label, f"Item {number}"), 14)
            facts = [item_facts(item)]
            if item.equipped:
                facts.append("in use")
            if any(facts):
                self._write(MARGIN + 16, " · ".join(filter(None, facts)), 11, Ink.FAINT)
            self._y += 3
        self._the_rest(len(items) - MOST_ITEMS)

    def draw(self) -> bytes:
        canvas = Canvas(self._y + 4)
        self._draw_health(canvas)
        self._draw_arrows(canvas)
        self._draw_tree(canvas)
        for y, item in self._gear:
            canvas.shape("circle", (MARGIN + 5, y), 4, Ink.GREEN if item.equipped else Ink.RULE)
        for each in self._texts:
            canvas.text((each.x, each.y), each.text, each.size, each.ink, each.bold)
        return canvas.png()

    def _draw_health(self, canvas: Canvas) -> None:
        sheet = self._sheet
        canvas.box((MARGIN, self._bar), (RIGHT, self._bar + 8), Ink.RULE, 4)
        if sheet.hp > 0:
            share = sheet.hp / max(sheet.hp, sheet.max_hp)
            end = MARGIN + max(8, (RIGHT - MARGIN) * share)
            canvas.box((MARGIN, self._bar), (end, self._bar + 8), Ink.GREEN if share > 1 / 3 else Ink.RED, 4)

    def _draw_tree(self, canvas: Canvas) -> None:
        for node in self._nodes.values():
            if node.parent:
                parent = self._nodes[node.parent]
                canvas.line([(parent.x, parent.y), (parent.x, node.y), (node.x, node.y)], Ink.FAINT, 1.2)
        for node in self._nodes.values():
            canvas.shape("circle", (node.x, node.y), BADGE, Ink.VIOLET if node.skill.magic else Ink.BLUE)
            canvas.text((node.x, node.y), str(node.skill.level), 13, Ink.GROUND, bold=True, align="centre")

    def _draw_arrows(self, canvas: Canvas) -> None:
        """Draw an arrow to each skill from its further parents. Those to one child share a colour and a lane."""
        drawn = [(parent, child) for parent, child in self._shared if {parent, child} <= self._nodes.keys()]
        children = dict.fromkeys(child for _, child in drawn)
        lanes = dict(zip(children, cycle(range(len(ARROW_INKS))), strict=False))
        for parent, child in drawn:
            ink = ARROW_INKS[lanes[child]]
            x = RIGHT - ARROW_LANE * lanes[child]
            start = self._nodes[parent].name
            goal = self._nodes[child].name
            tip = goal.end + 5
            # An arrow leaves a little above the level at which another would arrive.
            leaves = start.y - 3 - lanes[child]
            arrives = goal.y + 2
            canvas.line([(start.end + 6, leaves), (x, leaves), (x, arrives), (tip + 6, arrives)], ink, 1.3)
            canvas.shape("circle", (start.end + 8, leaves), 2.3, ink)
            canvas.polygon([(tip, arrives), (tip + 8, arrives - 4), (tip + 8, arrives + 4)], ink)


def _alt(sheet: SheetView) -> str:
    sentences = [f"The sheet of {sheet.name}: {_standing(sheet)}."]
    if skills := ", ".join(f"{skill.name} {skill.level}" for skill in sheet.skills):
        sentences.append(f"A tree of skills: {skills}.")
    if gear := ", ".join(item.label for item in sheet.items):
        sentences.append(f"Gear: {gear}.")
    return " ".join(sentences)


def picture(sheet: SheetView) -> File:
    return File("sheet.png", _Page(sheet).draw(), alt=_alt(sheet))
