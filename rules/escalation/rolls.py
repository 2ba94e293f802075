"""Choosing a die, adding a stat and reading the chart."""

from dataclasses import dataclass
from typing import Literal

from rules.core import naming
from rules.core.events import GM
from rules.core.refusals import Refusal, within
from rules.core.text import Words, tag
from rules.core.viewer import Ref
from rules.escalation.state import Call, Die, Escalation, EscalationMove, EscalationViewer, Hero, Position
from rules.escalation.stats import find_stat

Band = Literal["fail", "cost", "success", "style"]

# The lowest total of each band. The book's chart starts at 1; our ruling is that less fails too.
BANDS: list[tuple[int, Band]] = [(7, "style"), (6, "success"), (4, "cost")]

MAX_BONUS = 20

OPPOSITION = 0
"""In place of a character's id: the GM rolls for nobody in particular."""


class DiceMoved(Refusal):
    """The roll would no longer be the one that was previewed."""


class WhichDie(Refusal):
    """A Dominant roll came with no die."""


def band(total: int) -> Band:
    return next((name for lowest, name in BANDS if total >= lowest), "fail")


def ands(total: int) -> int:
    return max(0, total - 6)


@dataclass(frozen=True)
class Footing:
    """Everything that a roll depends on, before its stat and points are chosen."""

    hero: Hero | None
    owner: int
    position: Position
    dice: list[Die]
    call: Call | None
    stamp: str
    """Changes whenever the same choices would give another roll, or this one has been made."""


def allowed_dice(state: Escalation, position: Position, owner: int) -> list[Die]:
    """Dominant: either. Daring: your side's. Desperate: the lower, and by our ruling your side's on a tie."""
    dice: list[Die] = ["trouble", "escalation"] if owner == GM else ["escalation", "trouble"]
    if position == "dominant":
        return dice
    return [min(dice, key=lambda die: state.dice[die])] if position == "desperate" else dice[:1]


def footing(viewer: EscalationViewer, ref: Ref | None, position: Position | None) -> Footing:
    state = viewer.state
    if ref is None:
        called = [hero for hero in viewer.own() if any(hero.id in call.heroes for call in state.calls.values())]
        ref = called[0].id if called else OPPOSITION if viewer.is_gm and not viewer.own() else None
    if ref == OPPOSITION:
        viewer.gm_only()
    hero = None if ref == OPPOSITION else viewer.controlled(ref)
    owner = hero.owner if hero else GM
    call = next((call for call in state.calls.values() if hero and hero.id in call.heroes), None)
    position = position or (call and call.position) or (hero.position if hero else "daring")
    seen = (
        state.session,
        state.dice,
        position,
        state.points.get(owner),
        (hero.rolls, hero.stats) if hero else state.rolls,
    )
    return Footing(hero, owner, position, allowed_dice(state, position, owner), call, tag(repr(seen)))


def roll(
    move: EscalationMove,
    character: Ref | None = None,
    stat: str | None = None,
    position: Position | None = None,
    die: Die | None = None,
    points: int = 0,
    action: str | None = None,
    bonus: int = 0,
    stamp: str | None = None,
) -> None:
    """Total = die + stat + points spent, and then the die used goes up by 1."""
    move.in_session()
    state, stand = move.state, footing(move, character, position)
    given = footing(move, character, None).position
    if stamp not in (None, stand.stamp):
        raise DiceMoved("Things have changed since that preview, so nothing was rolled. Here is how they stand now.")
    hero, die = stand.hero, _chosen(stand, die)
    stat = find_stat(stat, state.settings.stats) if stat else stand.call.stat if stand.call else None
    if bonus:
        move.gm_only()
        within(bonus, -MAX_BONUS, MAX_BONUS, "A bonus")
    held = state.points.get(stand.owner, 0)
    if not 0 <= points <= held:
        kind = "Trouble" if stand.owner == GM else "Hero"
        raise Refusal(f"You can spend from 0 to {held} {kind} Points, not {points}.")
    if hero:
        move.acting(hero.id)
        hero.rolls += 1
        if hero.hidden:
            naming.unhide(move, hero)
    face = state.dice[die]
    added = bonus + (hero.stats.get(stat, 0) if hero and stat else 0)
    total = face + added + points
    state.dice[die] = face + 1 if face < 6 else 6 if state.settings.at_six == "stays" else 1
    if points:  # an absent player gets no entry, or they would come back to no points
        state.points[stand.owner] = held - points
    state.rolls += 1
    move.announce(
        "rolled",
        who=hero,
        opposition=stand.owner == GM,
        action=move.words(action, "The action") if action else None,
        stat=Words(text=stat, by=state.stats_by) if stat else None,
        position=stand.position,
        given=given,
        die=die,
        face=face,
        added=added,
        points=points,
        left=held - points,
        total=total,
        band=band(total),
        ands=ands(total),
        dice=state.dice,
    )
    if hero and stand.call:
        move.pin(stand.call, move.events)
        excuse(move, stand.call, [hero.id])


def _chosen(stand: Footing, die: Die | None) -> Die:
    if die is None and len(stand.dice) > 1:
        raise WhichDie("From a Dominant position you choose the die: Escalation or Trouble.")
    if die not in (None, *stand.dice):
        raise Refusal(f"From a {stand.position.title()} position the die is {stand.dice[0].title()}.")
    return die or stand.dice[0]


def ask(move: EscalationMove, character: Ref, stat: str | None = None, position: Position | None = None) -> None:
    """Call for one roll. A hero who was already called on answers the newer call."""
    move.gm_only()
    move.in_session()
    heroes = move.find_all(character)
    if any(hero.npc for hero in heroes):
        raise Refusal("Only heroes are called on. Roll for an NPC with /gm roll.")
    stat = find_stat(stat, move.state.settings.stats) if stat else None
    withdraw(move, [hero.id for hero in heroes])
    call = Call(id=move.table.next_id(), heroes=[hero.id for hero in heroes], stat=stat, position=position)
    move.state.calls[call.id] = call
    move.tell(call, "asked", names=heroes, stat=stat and Words(text=stat, by=move.state.stats_by), position=position)


def excuse(move: EscalationMove, call: Call, heroes: list[int]) -> None:
    call.heroes = [hero for hero in call.heroes if hero not in heroes]
    if not call.heroes:
        call.stage = "done"
        del move.state.calls[call.id]


def withdraw(move: EscalationMove, heroes: list[int]) -> None:
    """A call that is not answered lapses: nothing is ever rolled for a player."""
    for call in list(move.state.calls.values()):
        if lapsed := [hero for hero in call.heroes if hero in heroes]:
            move.tell(call, "lapsed", names=[move.characters[hero] for hero in lapsed])
            excuse(move, call, lapsed)


def cancel(move: EscalationMove, heroes: list[int], cause: str) -> None:
    if any(hero in heroes for call in move.state.calls.values() for hero in call.heroes):
        move.confirm(f"{cause} cancels a roll that the GM has called for.")
        withdraw(move, heroes)
