"""The GM sets any number outright, in the open."""

from typing import assert_never

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.words.questions import set_or_add
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import number
from rules.delta.attention import health
from rules.delta.events.sheets import Corrected
from rules.delta.gear import carrying
from rules.delta.model.board import MAX_AP
from rules.delta.model.keys import LUCK
from rules.delta.model.sheet import MAX_NUMBER
from rules.delta.model.terms import SheetNumber
from rules.delta.state import Character, DeltaMove


@move_by(Who.GM)
def correct(move: DeltaMove, character: Ref, what: SheetNumber, value: str) -> None:
    """Set one of a character's numbers outright, or add to it."""
    who = move.find(character)
    with health.charting(move):
        now = _set(who, what, value)
        move.report(who, Corrected(who=who.words(), what=what, value=now))
    health.refit(move, who)


def _present(who: Character, what: SheetNumber) -> int:
    sheet = who.sheet
    numbers: dict[SheetNumber, int] = {
        "hp": sheet.hp,
        "max-hp": sheet.max_hp,
        "wounds": sheet.wounds,
        "ap": who.board.total,
        "luck": who.board.at(LUCK),
        "advances": sheet.advances,
        "skill-points": sheet.grown,
        "ammunition": sheet.gun.rounds if sheet.gun else 0,
    }
    return numbers[what]


def _set(who: Character, what: SheetNumber, value: str) -> int | str:
    """Set one of a character's numbers from typed text, and give its new value."""
    sheet = who.sheet
    if what == "cash":
        cash = set_or_add(value, sheet.cash, carrying.read_cash)
        if cash < 0:
            raise Refusal(f"Cash cannot go below 0, and {who.name} has {carrying.write_cash(sheet.cash)}.")
        sheet.cash = carrying.read_cash(str(cash))
        return str(sheet.cash)
    lowest = -MAX_NUMBER if what == "hp" else 0
    wanted = set_or_add(value, _present(who, what), lambda text: number(text, "The value"))
    amount = within(wanted, lowest, MAX_NUMBER, "It")
    match what:
        case "hp":
            sheet.hp = within(amount, lowest, sheet.max_hp, "HP")
            if amount > 0:
                sheet.dead = False
        case "max-hp":
            sheet.max_hp = within(amount, 1, MAX_NUMBER, "Maximum HP")
            sheet.hp = min(sheet.hp, amount)
        case "wounds":
            sheet.wounds = within(amount, 0, sheet.missing_hp, "Wounds")
        case "ap":
            who.board.total = within(amount, 1, MAX_AP, "AP")
        case "luck":
            who.board.put(LUCK, within(amount, 0, who.board.total, "Luck"))
        case "advances":
            sheet.advances = amount
        case "skill-points":
            sheet.grown = amount
        case "ammunition":
            if sheet.gun is None:
                raise Refusal(f"{who.name} has no gun in hand.")
            sheet.gun.rounds = within(amount, 0, sheet.gun.magazine, "Rounds")
        case _:
            assert_never(what)
    return amount
