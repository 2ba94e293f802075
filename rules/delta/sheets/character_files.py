"""A Delta character as a file, and the creation rules that an imported one is held to."""

from collections import Counter
from decimal import Decimal
from math import ceil
from typing import Annotated, Literal, Self

from pydantic import Field

from rules.core.play.sheets import CharacterFile, not_admitted
from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import Pack
from rules.core.saved.state import Figure
from rules.core.words.refusals import Refusal, refuse_all
from rules.core.words.text import NAME_LIMIT, NOBODY, Name, clean, listed
from rules.delta.gear import carrying, shop
from rules.delta.model.keys import INJURY
from rules.delta.model.pack_keys import memories_in
from rules.delta.model.settings import DeltaSettings
from rules.delta.model.sheet import STARTING_CASH, Item, Sheet
from rules.delta.sheets import characters
from rules.delta.skills import outline, trees
from rules.delta.skills.branches import draw_skills
from rules.delta.state import Character, DeltaMove

MOST_BREACHES = 8
MOST_MEMORIES = 2000

_IN_THE_BOOK = {ware.name.text for ware in shop.SHOP}

LOWEST_HP = -(10**6)


class DeltaFile(CharacterFile):
    system: Literal["delta"]
    stats: dict[Name, int] | None = None
    """Never used in Delta, but every file of format 1 has it."""
    sheet: Sheet | None = None
    memories: Annotated[list[str], Field(max_length=MOST_MEMORIES)] = []
    """The permanent ones."""

    @property
    def is_alive(self) -> bool:
        return not (self.sheet and self.sheet.dead)

    def setting_out(self, pack: Pack) -> Self:
        if self.sheet is None:
            return self
        sheet = self.sheet.model_copy(update={"hp": self.sheet.max_hp, "wounds": 0, "stunned": False})
        sheet.items = [item for item in sheet.items if not item.taken]
        sheet.tested = False  # So that they can choose which of their skills serve for this adventure's.
        to_be_found = memories_in(pack)
        memories = [memory for memory in self.memories if memory not in to_be_found]
        return self.model_copy(update={"sheet": sheet, "memories": memories})

    def for_others(self) -> Self:
        return self.model_copy(update={"memories": []})

    def in_brief(self) -> list[str]:
        sheet = self.sheet
        assert sheet
        lines = [f"{sheet.hp}/{sheet.max_hp} HP · {carrying.write_cash(sheet.cash)} · {sheet.spent} skill points"]
        if sheet.items:
            lines.append(f"Gear: {listed(item.label for item in sheet.items)}")
        return lines + draw_skills(sheet.skills)

    def shortened(self) -> Self | None:
        """This file less the oldest tenth of its memories, or None if it has none."""
        if not self.memories:
            return None
        return self.model_copy(update={"memories": self.memories[ceil(len(self.memories) / 10) :]})

    def lacks(self, viewer: TableViewer, who: Figure) -> list[str]:
        settings = viewer.state.settings
        assert isinstance(who, Character) and isinstance(settings, DeltaSettings)
        lacking = ["their direction in this scene"] if who.direction else []
        if not viewer.owns(who):
            return [*lacking, "any attention and memories, which only their player knows"]
        board = who.board
        if len(board.known) > len(self.memories):
            lacking.append(f"the oldest {len(board.known) - len(self.memories):,} of their memories")
        if any(target.kind == "memory" for target in board.targets.values()):
            lacking.append("memories that are not yet permanent")
        if board.assigned > board.at(INJURY):
            lacking.append("where their attention is")
        if board.total != settings.starting_ap(who.npc):
            lacking.append(f"their total of {board.total} AP")
        return lacking

    def unlike(self, remade: Self) -> list[str]:
        assert self.sheet and remade.sheet
        parts = []
        if _tree(self.sheet) != _tree(remade.sheet):
            parts.append("skills")
        if self.sheet.max_hp != remade.sheet.max_hp:
            parts.append("maximum HP")
        if self.sheet.combat_skill != remade.sheet.combat_skill:
            parts.append("combat skill")
        carried = _kit(self.sheet)
        given = _kit(remade.sheet)
        return parts + [f"“{label}”" for label, _ in (carried - given) + (given - carried)]


def _tree(sheet: Sheet) -> set[tuple[str, int, bool, frozenset[str]]]:
    """A sheet's skills in no order, for comparing."""
    return {(skill.name, skill.level, skill.magic, frozenset(skill.parents)) for skill in sheet.skills}


def _kit(sheet: Sheet) -> Counter[tuple[str, str]]:
    return Counter((item.label, item.traits) for item in sheet.items)


def _credited(sheet: Sheet, seat: int) -> Sheet:
    """A copy of a sheet with its own items' names credited to a seat. Seat numbers mean nothing outside their game."""
    sheet = sheet.model_copy(deep=True)
    for item in sheet.items:
        item.name.by = NOBODY if item.name.text in _IN_THE_BOOK else seat
    return sheet


def export(who: Character, name: str) -> DeltaFile:
    memories = [memory.text for memory in who.board.known][-MOST_MEMORIES:]
    return DeltaFile(system="delta", name=name, sheet=_credited(who.sheet, NOBODY), memories=memories)


def import_file(move: DeltaMove, file: DeltaFile, name: str, waived: bool) -> None:
    if file.sheet is None:
        raise Refusal("That file has been changed or damaged: it has no sheet.")
    refuse_all(sheet_faults(file.sheet))
    if file.npc:
        sheet = _credited(file.sheet, move.seated().id)
        [who] = characters.admit_npcs(move, name, sheet, count=1, hidden=file.hidden)
    else:
        who = _admit(move, name, file.sheet, waived)
    who.board.known = [move.words(memory, "A memory") for memory in file.memories]


def import_outline(move: DeltaMove, text: str, name: str | None, waived: bool) -> None:
    name = clean(name or "", "A name")
    hp = move.state.settings.hp
    sheet = Sheet(skills=outline.accepted(move, outline.read(text)), hp=hp, max_hp=hp)
    if not sheet.skills:
        raise Refusal("That file holds no skills. Write one a line, as in: Sailor 2")
    _admit(move, name, sheet, waived)


def _admit(move: DeltaMove, name: str, sheet: Sheet, waived: bool) -> Character:
    if not waived and (breaches := _breaches(move, sheet)):
        raise not_admitted(move, "\n".join(breaches[:MOST_BREACHES]))
    return characters.admit(move, name, _credited(sheet, move.sit_down().id))


def _breaches(move: DeltaMove, sheet: Sheet) -> list[str]:
    """How a sheet differs from what a new character could have."""
    settings = move.state.settings
    on_sale = {ware.name.text: ware for ware in shop.wares(move)}
    found = trees.breaches(sheet.skills, settings.skill_points, settings) + trees.excesses(sheet.skills, settings)
    worth = sheet.cash
    for item in sheet.items:
        price = _price(item, on_sale.get(item.name.text))
        if price is None:
            found.append(f"{item.name.text} is not as the shop sells it.")
        else:
            worth += price
    if worth > STARTING_CASH:
        found.append(f"Cash and gear come to {carrying.write_cash(worth)}, and a new character has {STARTING_CASH} C.")
    if sheet.max_hp > settings.hp:
        found.append(f"The character has {sheet.max_hp} HP, and a new one has {settings.hp}.")
    if sheet.advances or sheet.grown:
        found.append("The character has advances from earlier sessions.")
    return found


def _price(item: Item, ware: Item | None) -> Decimal | None:
    """What a new character would have paid for it; None if it cannot be had."""
    if item.kind == "thing" and not item.skill:
        return Decimal(0)
    if ware is None or not _is_as_sold(item, ware):
        return None
    bought = 1
    if item.boosts:
        bought = item.power
    elif item.kind == "ammunition":
        bought = ceil(item.rounds / ware.rounds)
    return ware.cost * max(1, bought)


def _is_as_sold(item: Item, ware: Item) -> bool:
    if item.kind == "gun" and item.rounds > item.magazine:
        return False
    if item.boosts:
        ware = ware.model_copy(update={"power": item.power, "skill": item.skill})
    return item.traits == ware.traits


def sheet_faults(sheet: Sheet) -> list[str]:
    """Why an imported sheet could not have come from play."""
    faults = trees.faults(sheet.skills)
    if sheet.wounds > sheet.missing_hp:
        faults.append("HP and wounds together cannot be more than the maximum HP.")
    if sheet.hp < LOWEST_HP:
        faults.append(f"HP cannot be below {LOWEST_HP:,}.")
    names = [skill.name for skill in sheet.skills]
    for item in sheet.items:
        names += [item.name.text, item.skill]
    if any(len(name) > NAME_LIMIT or name != " ".join(name.split()) for name in names):
        faults.append(f"A skill's or an item's name must be one line of up to {NAME_LIMIT} characters.")
    return faults
