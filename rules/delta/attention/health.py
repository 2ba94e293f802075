"""Damage, Injury, unconsciousness and healing."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.words.refusals import Refusal, within
from rules.delta.attention import attending
from rules.delta.events.attention import Injured
from rules.delta.events.health import Fell, HPChanged, Looks, Woke
from rules.delta.events.scenes import Health, HealthTaken
from rules.delta.model.keys import INJURY, LUCK
from rules.delta.model.sheet import MAX_NUMBER
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, Round

MAX_INJURY = 10


def injury(move: DeltaMove, who: Character) -> int:
    """The AP that Injury holds. Our ruling: 1 for every 3 HP of wounds, rounded up, to the sheet's ten boxes."""
    settings = move.state.settings
    if not settings.attention or not settings.injury:
        return 0
    return min(MAX_INJURY, who.board.total, ceil(who.sheet.wounds / settings.injury))


def refit(move: DeltaMove, who: Character) -> None:
    """Make a character's wounds and board agree with their HP. Injury is raised as by a startle, and last from Luck."""
    who.sheet.wounds = min(who.sheet.wounds, who.sheet.missing_hp)
    board = who.board
    before = dict(board.on)
    held = board.at(INJURY)
    due = injury(move, who)
    if not who.sheet.awake or not move.state.settings.attention:
        board.on = {}
    board.put(INJURY, min(due, held))
    board.release(-board.pool)
    board.demand(INJURY, due)
    board.put(INJURY, due)
    if board.pool < 0:
        board.put(LUCK, board.at(LUCK) + board.pool)
    if due > held and not who.npc and who.sheet.awake:
        move.whisper([who.owner], Injured(who=who.words(), ap=due, slipped=attending.slipped(move, who, before)))
    attending.changed(move, who)


def _round_in_view(state: Delta, who: Character) -> Round | None:
    """The round that the table sees this character fight in."""
    if state.fight and who.fighter and not who.hidden:
        return state.fight.round
    return None


def lose(move: DeltaMove, who: Character, hp: int, wound: bool = True, lethal: bool = True) -> None:
    """Take HP from a character. At 0 or less they are unconscious, and damage taken then kills."""
    sheet = who.sheet
    if hp <= 0 or sheet.dead:
        return
    was_awake = sheet.awake
    sheet.dead = lethal and sheet.hp <= 0
    sheet.hp -= hp
    if wound:
        sheet.wounds += hp
    if round := _round_in_view(move.state, who):
        round.bloodied = True
    if sheet.dead or (was_awake and not sheet.awake):
        fall(move, who)
    refit(move, who)


def fall(move: DeltaMove, who: Character) -> None:
    move.mention(who, Fell(who=who.words(), condition=who.sheet.condition))
    if round := _round_in_view(move.state, who):
        round.felled = True


def stun(move: DeltaMove, who: Character, damage: int) -> None:
    """Land a stun hit, which sends AP to the pool in place of HP, and knocks out anyone left with none assigned."""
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
            move.mention(who, Woke(who=who.words()))


def mend(move: DeltaMove, who: Character, hp: int) -> None:
    """Restore HP up to the maximum, mending wounds first."""
    sheet = who.sheet
    if sheet.dead:
        return
    was_awake = sheet.awake
    restored = max(0, min(hp, sheet.missing_hp))
    sheet.hp += restored
    sheet.wounds = max(0, sheet.wounds - restored)
    if sheet.awake and not was_awake:
        move.mention(who, Woke(who=who.words()))
    refit(move, who)


@contextmanager
def _telling_hp(move: DeltaMove, who: Character) -> Iterator[None]:
    """Tell a change of HP before whatever followed from it. Of an NPC, the table learns only a new condition."""
    sheet = who.sheet
    hp = sheet.hp
    condition = sheet.condition
    first = len(move.records)
    yield
    followed = move.records[first:]
    del move.records[first:]
    changed = HPChanged(who=who.words(), change=sheet.hp - hp, hp=sheet.hp, max_hp=sheet.max_hp, character=who.id)
    move.report(who, changed)
    if who.npc and not who.hidden and sheet.awake and sheet.condition != condition:
        move.announce(Looks(who=who.words(), condition=sheet.condition))
    move.records += followed


def of_the_party(viewer: DeltaViewer, after_round: bool = False) -> HealthTaken:
    party = [
        Health(character=who.id, who=who.words(), hp=who.sheet.hp, max_hp=who.sheet.max_hp) for who in viewer.party()
    ]
    return HealthTaken(party=party, after_round=after_round)


@contextmanager
def charting(move: DeltaMove) -> Iterator[None]:
    """Keep for the recap's chart any change in the party's HP, where no round or scene is about to end."""
    before = {who.id: who.sheet.hp for who in move.party()}
    yield
    taken = of_the_party(move)
    for each in taken.party:
        each.was = before.get(each.character, each.hp)
    if any(each.was != each.hp for each in taken.party):
        move.announce(taken)


@move_by(Who.GM)
def adjust(move: DeltaMove, character: Ref, change: int, wound: bool = True) -> None:
    """Deal damage with a negative change, or heal with a positive one."""
    if within(change, -MAX_NUMBER, MAX_NUMBER, "The change") == 0:
        raise Refusal("Give a negative change for damage, or a positive one for healing.")
    for who in _living(move, character):
        with _telling_hp(move, who):
            if change < 0:
                lose(move, who, -change, wound)
            else:
                mend(move, who, change)


@move_by(Who.GM)
def rest(move: DeltaMove, character: Ref = "everyone", hp: int | None = None) -> None:
    """Rest characters, restoring some HP or all of them. The stunned come round."""
    for who in _living(move, character):
        with _telling_hp(move, who):
            come_round(move, who)
            mend(move, who, who.sheet.missing_hp if hp is None else within(hp, 1, MAX_NUMBER, "HP"))


def _living(move: DeltaMove, ref: Ref) -> list[Character]:
    found = move.find_all(ref)
    living = [each for each in found if not each.sheet.dead]
    if not living:
        raise Refusal(f"{found[0].name} is dead. To overrule that, set their HP with /gm set.")
    return living
