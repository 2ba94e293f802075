"""Damage, Injury, unconsciousness and healing."""

from math import ceil

from rules.core.refusals import Refusal, within
from rules.core.viewer import Ref
from rules.delta import attention
from rules.delta.board import INJURY, LUCK
from rules.delta.sheet import MAX_NUMBER
from rules.delta.state import Character, DeltaMove

MAX_INJURY = 10


def injury(move: DeltaMove, who: Character) -> int:
    """Our ruling: 1 AP for every 3 HP of wounds, rounded up, and no more than the sheet's ten boxes."""
    settings = move.state.settings
    if not settings.attention or not settings.injury:
        return 0
    return min(MAX_INJURY, who.board.total, ceil(who.sheet.wounds / settings.injury))


def refit(move: DeltaMove, who: Character) -> None:
    """Make a board agree with its sheet. Injury is raised as by a startle, and last from Luck."""
    board, due = who.board, injury(move, who)
    before, had = board.at(INJURY), dict(board.on)
    if not who.sheet.awake or not move.state.settings.attention:
        board.on = {}
    board.put(INJURY, min(due, before))
    board.release(-board.pool)
    board.demand(INJURY, due)
    board.put(INJURY, due)
    board.put(LUCK, board.at(LUCK) + min(0, board.pool))
    if due > before and not who.npc and who.sheet.awake:
        move.whisper("injured", [who.owner], who=who, ap=due, slipped=attention.slipped(move, who, had))
    attention.changed(move, who)


def lose(move: DeltaMove, who: Character, hp: int, wound: bool = True, lethal: bool = True) -> None:
    """At 0 HP or less a character is unconscious, and damage taken then kills."""
    sheet = who.sheet
    if hp <= 0 or sheet.dead:
        return
    was_awake, sheet.dead = sheet.awake, lethal and sheet.hp <= 0
    sheet.hp -= hp
    sheet.wounds += hp if wound else 0
    if move.state.fight and who.fighter and not who.hidden:
        move.state.fight.round.bloodied = True
    if sheet.dead or (was_awake and not sheet.awake):
        fall(move, who)
    refit(move, who)


def fall(move: DeltaMove, who: Character) -> None:
    move.mention("fell", who, condition=who.sheet.condition)
    if move.state.fight and who.fighter and not who.hidden:
        move.state.fight.round.felled = True


def stun(move: DeltaMove, who: Character, damage: int) -> None:
    """A stun hit returns AP to the pool in place of HP, and knocks out someone left with none assigned."""
    if not move.state.settings.attention:
        lose(move, who, damage, lethal=False)
    elif damage > 0 and who.sheet.awake:
        who.board.release(damage)
        if not who.board.loose():
            who.sheet.stunned = True
            fall(move, who)
        refit(move, who)


def come_round(move: DeltaMove, who: Character) -> None:
    if who.sheet.stunned:
        who.sheet.stunned = False
        if who.sheet.awake:
            move.mention("woke", who)


def mend(move: DeltaMove, who: Character, hp: int) -> int:
    """Healing mends wounds first, up to the maximum. Gives the HP restored."""
    sheet = who.sheet
    if sheet.dead:
        return 0
    was_awake, hp = sheet.awake, max(0, min(hp, sheet.max_hp - sheet.hp))
    sheet.hp += hp
    sheet.wounds = max(0, min(sheet.wounds - hp, sheet.max_hp - sheet.hp))
    if sheet.awake and not was_awake:
        move.mention("woke", who)
    refit(move, who)
    return hp


def _tell_hp(move: DeltaMove, who: Character, change: int, condition: str, at: int) -> None:
    """The numbers come before what followed from them. Of an NPC, the table learns only a new condition."""
    followed = move.events[at:]
    del move.events[at:]
    move.report("hp", who, change=change, hp=who.sheet.hp, max_hp=who.sheet.max_hp)
    if who.npc and not who.hidden and who.sheet.awake and who.sheet.condition != condition:
        move.announce("looks", who=who, condition=who.sheet.condition)
    move.events += followed


def adjust(move: DeltaMove, character: Ref, change: int, wound: bool = True) -> None:
    """The GM's damage and healing."""
    move.gm_only()
    if not within(change, -MAX_NUMBER, MAX_NUMBER, "The change"):
        raise Refusal("Give a negative change for damage, or a positive one for healing.")
    for who in _living(move, character):
        before, condition, at = who.sheet.hp, who.sheet.condition, len(move.events)
        if change < 0:
            lose(move, who, -change, wound)
        else:
            mend(move, who, change)
        _tell_hp(move, who, who.sheet.hp - before, condition, at)


def rest(move: DeltaMove, character: Ref = "everyone", hp: int | None = None) -> None:
    """Rest is the GM's to give: some HP, or all of them. The stunned come round."""
    move.gm_only()
    for who in _living(move, character):
        condition, at = who.sheet.condition, len(move.events)
        come_round(move, who)
        due = who.sheet.max_hp - who.sheet.hp if hp is None else within(hp, 1, MAX_NUMBER, "HP")
        _tell_hp(move, who, mend(move, who, due), condition, at)


def _living(move: DeltaMove, ref: Ref) -> list[Character]:
    found = move.find_all(ref)
    if all(each.sheet.dead for each in found):
        raise Refusal(f"{found[0].name} is dead. To overrule that, set their HP with /gm set.")
    return [each for each in found if not each.sheet.dead]
