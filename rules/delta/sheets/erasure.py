"""Erasing what a person typed that is kept as plain names and not `Words`: NPCs' skills, and a pack's clues."""

from rules.core.words.text import NOBODY
from rules.delta.model.keys import Kind
from rules.delta.model.sheet import Sheet
from rules.delta.skills import trees
from rules.delta.state import Character, Delta


def erase(state: Delta, seat: int) -> None:
    for npc in state.characters.values():
        if npc.sheet_author == seat:
            npc.sheet_author = NOBODY
            _number_skills(npc.sheet)
            _drop_what_names_them(state, npc)
    for test in state.tests.values():
        if test.meanwhile:
            test.meanwhile.clues = [clue for clue in test.meanwhile.clues if clue.text.by != seat]


def _number_skills(sheet: Sheet) -> None:
    names = {skill.name: f"Skill #{number}" for number, skill in enumerate(sheet.skills, 1)}
    # A tree may be magic by its root's name alone.
    for skill in trees.spells(sheet.skills):
        skill.magic = True
    for skill in sheet.skills:
        skill.name = names[skill.name]
        skill.parents = [names[parent] for parent in skill.parents]
    for item in sheet.items:
        item.skill = names.get(item.skill, "")
    sheet.combat_skill = names.get(sheet.combat_skill or "")


def _drop_what_names_them(state: Delta, npc: Character) -> None:
    board = npc.board
    board.last_skill = {}
    board.last_spread = {}
    board.on = {key: ap for key, ap in board.on.items() if key.kind is not Kind.SPELL}
    board.targets = {key: target for key, target in board.targets.items() if key.kind is not Kind.SPELL}
    if npc.fighter:
        npc.fighter.plan = None
        npc.fighter.last = None
    if part := state.test_of(npc):
        part.side.bid = None
        part.side.split = {}
