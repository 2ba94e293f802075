"""A fight as one side may know it. The bot's tactics are given this, and never the game.

Of its own fighters it holds everything. Of their foes it holds the sheets, and the attention that blows have shown.
Nobody who is hidden is in it, so no choice can give one away.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from rules.core.play.move import Chance
from rules.core.words.text import fold
from rules.delta import scoring
from rules.delta.attention import health
from rules.delta.fights import attacks, distances, fighting, plans
from rules.delta.gear.shop import BURST_DAMAGE
from rules.delta.model.board import Wants
from rules.delta.model.keys import LUCK, character_key, spell_key
from rules.delta.model.settings import Luck
from rules.delta.model.terms import PlanAction, Team
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, DeltaMove, Fight, Fighter

_HARMFUL = re.compile("curse|hex|fire|flame|burn|bolt|blast|dart|lightning|frost|drain|wither|smite|harm|pain")
"""A sheet does not say what a spell does, so its name must."""


@dataclass(frozen=True)
class KnownSpell:
    name: str
    level: int
    cap: int
    ap: int


@dataclass(frozen=True)
class Combatant:
    id: int
    npc: bool
    hp: int
    max_hp: int
    skill: int
    cap: int
    """The most AP that count on one foe."""
    weapon: int
    hits: int
    """What damage is multiplied by."""
    armour: int
    shield: int
    gun: bool
    empty: bool
    spell: KnownSpell | None
    metres: dict[int, int]
    """To each foe."""
    reaches: dict[int, int]
    """The foes who could be struck this round, each with the range number."""
    ap: int
    """All but those on Injury."""
    shifts: int
    on: dict[int, int]
    """By foe. Another side's has only those that a blow has shown."""
    luck: int
    """The AP in Luck."""
    most_luck: int
    """The most that they have been seen to use on one blow."""
    struck: int | None
    """Whom they last attacked."""
    aim: int | None
    fled: bool = False


@dataclass(frozen=True)
class Field:
    round: int
    quiet_rounds: int
    attention: bool
    luck: Luck
    luck_shifts: int
    """How many AP may leave Luck in a round."""
    wounds_an_injury: int
    ours: list[Combatant]
    theirs: list[Combatant]
    our_health: float
    their_health: float
    """The share of its HP that a side has left, counting its fallen."""
    steadfast: bool
    """Whether we fight on, however it goes. Nobody deserts a PC."""


@dataclass(frozen=True)
class Order:
    who: int
    action: PlanAction
    target: int | None = None
    luck: int = 0
    wants: Wants | None = None
    """None for the shifts that the plan panel proposes."""
    spell: str | None = None
    hp: int = 0


Tactics = Callable[[Field, Chance], list[Order]]


def survey(move: DeltaMove, team: Team, npcs: bool = True) -> Field:
    """The fight as a side's NPCs may know it, or without `npcs`, as its PCs may."""
    state = move.state
    fight = fighting.current(move)
    in_view = [(who, fighter) for who, fighter in state.fighters() if not who.hidden]
    friends = [who for who, fighter in in_view if fighter.team == team]
    enemies = [who for who, fighter in in_view if fighter.team != team]
    ours = [who for who in friends if who.sheet.awake and who.npc == npcs]
    theirs = [who for who in enemies if who.sheet.awake]
    return Field(
        round=fight.round.number,
        quiet_rounds=fight.quiet_rounds,
        attention=state.settings.attention,
        luck=state.settings.luck_in_play,
        luck_shifts=state.settings.shifts,
        wounds_an_injury=state.settings.injury,
        ours=[_from_within(_as_seen(move, fight, who, theirs), who, theirs) for who in ours],
        theirs=[_as_seen(move, fight, who, ours) for who in theirs],
        our_health=_health(friends),
        their_health=_health(enemies),
        steadfast=npcs and any(not who.npc for who in friends),
    )


def _health(side: list[Character]) -> float:
    left = sum(who.sheet.hp for who in side if who.sheet.awake)
    return left / max(1, sum(who.sheet.max_hp for who in side))


def _as_seen(move: DeltaMove, fight: Fight, who: Character, foes: list[Character]) -> Combatant:
    state = move.state
    sheet = who.sheet
    fighter = who.fighter
    assert fighter
    shown = fighter.shown
    skill = trees.combat_skill(sheet)
    cap = scoring.cap(state.settings, who, skill)
    weapon = sheet.using("hand")
    metres = {foe.id: distances.between(fight, who, foe) for foe in foes}
    aim = fighter.aim.character if fighter.aim else None
    reaches = _reaches(state, who, metres, cap)
    if aim is not None and aim in reaches:
        reaches[aim] -= sheet.level(skill) + cap
    return Combatant(
        id=who.id,
        npc=who.npc,
        hp=sheet.hp,
        max_hp=sheet.max_hp,
        skill=sheet.level(skill),
        cap=cap,
        weapon=attacks.power(weapon),
        hits=BURST_DAMAGE if weapon and weapon.burst else 1,
        armour=attacks.power(sheet.using("armour")),
        shield=attacks.power(sheet.using("shield")),
        gun=sheet.gun is not None,
        empty=attacks.is_empty(state, who),
        spell=_harmful_spell(state, who),
        metres=metres,
        reaches=reaches,
        ap=who.board.total - health.injury(move, who),
        shifts=plans.reach(state, fighter).moves,
        on={foe.id: shown.on[foe.id] for foe in foes if foe.id in shown.on},
        luck=shown.luck,
        most_luck=shown.most_luck,
        struck=shown.struck,
        aim=aim,
    )


def _from_within(seen: Combatant, who: Character, foes: list[Character]) -> Combatant:
    board = who.board
    spell = seen.spell
    if spell:
        spell = replace(spell, ap=board.at(spell_key(spell.name)))
    on = {foe.id: board.at(character_key(foe.id)) for foe in foes}
    return replace(seen, on=on, luck=board.at(LUCK), spell=spell, fled=_fled(who.fighter))


def _fled(fighter: Fighter | None) -> bool:
    return fighter is not None and fighter.last is not None and fighter.last.action == "flee"


def _reaches(state: Delta, who: Character, metres: dict[int, int], ap: int) -> dict[int, int]:
    if attacks.is_empty(state, who):
        return {}
    if gun := who.sheet.gun:
        return {foe: gap + state.settings.harder for foe, gap in metres.items() if gap <= attacks.furthest(gun)}
    furthest = attacks.reach(who) + distances.USUAL_DISTANCE
    if any(gap > furthest for gap in metres.values()):
        furthest = attacks.reach(who) + distances.free_run(state, who, ap, level=0)
    return {foe: 0 for foe, gap in metres.items() if gap <= furthest}


def _harmful_spell(state: Delta, who: Character) -> KnownSpell | None:
    names = [skill.name for skill in trees.spells(who.sheet.skills) if _HARMFUL.search(fold(skill.name))]
    if not names:
        return None
    best = max(names, key=who.sheet.level)
    return KnownSpell(best, who.sheet.level(best), scoring.cap(state.settings, who, best), ap=0)
