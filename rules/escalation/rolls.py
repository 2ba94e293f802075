"""Choosing a die, adding a stat and reading the chart."""

from typing import NamedTuple

from rules.core.play import naming
from rules.core.play.access import Who, move_by, view_for
from rules.core.play.viewer import Ref
from rules.core.words.questions import Meaning, Question, ask
from rules.core.words.refusals import Refusal, within
from rules.escalation import calls, chart, consequences, stakes
from rules.escalation.dice import HIGHEST_FACE, LOWEST_FACE, Die, Position
from rules.escalation.events import Rolled
from rules.escalation.footing import OPPOSITION, Footing, chosen_stat, footing
from rules.escalation.state import Escalation, EscalationMove, EscalationViewer, Hero
from rules.escalation.stats import find_stat
from rules.story import pleas

MAX_BONUS = 20
UNLISTED_PRICE = 2
"""Our ruling: what a stat that an adventure does not name takes off a roll, where nobody can judge its reason."""

DICE_MOVED = "dice-moved"
"""The key of the question whether to roll all the same, though it would come out worse than previewed."""
WHICH_ACTION = "which-action"
"""Of the question what a hero does with a stat that the pack does not name."""
WHOSE_STAT = "whose-stat"
"""Of the question which NPC rolls, where the GM has named only a stat."""
WHICH_DIE = "which-die"
"""Of the question which die a Dominant roll takes."""
WHICH_TARGET = "which-target"
"""Of the question whom a roll attacks, where it would be a turn in a fight."""


class Previewed(NamedTuple):
    """The roll that a preview showed."""

    stamp: str
    total: int


@move_by(Who.PLAYER)
def roll(
    move: EscalationMove,
    character: Ref | None = None,
    stat: str | None = None,
    position: Position | None = None,
    die: Die | None = None,
    points: int = 0,
    action: str | None = None,
    bonus: int = 0,
    previewed: Previewed | None = None,
) -> None:
    """Make a roll. One that was `previewed` is made only if it comes out no worse, and for no more points.

    In an adventure, the `action` is the reason for a stat that the pack does not name.
    """
    move.in_session()
    stand = footing(move, character, position)
    hero = stand.hero
    refuse_in_a_fight(move.state, hero)
    stat = chosen_stat(move.state, stand, stat)
    if previewed:
        added = _added(move, hero, stat, bonus) - _price(stand, stat)
        die, points = no_worse(move.state, stand, previewed, die, added, points)
    if hero and stat and needs_reason(move, hero, stat):
        if not action:
            text = f"Nothing is rolled yet. {stat} is not among the stats that fit, so describe the action."
            raise Question(WHICH_ACTION, text)
        if pleas.must_wait(move, hero, hero.words(stat), move.words(action, "The action")):
            return
        if _price(stand, stat) and not previewed:
            pleas.ask_about_price(stat, UNLISTED_PRICE)
    spared = 0
    if hero and stat and not hero.npc:
        spared = _points_for_idle_ands(move, stand, die, hero.stat(stat) - _price(stand, stat), points)
        if not action and (reason := pleas.accepted_reason(move, hero, stat)):
            action = reason.text
    throw(move, stand.character, stat, position, die, points - spared, action, bonus, spared=spared)


def _points_for_idle_ands(move: EscalationMove, stand: Footing, die: Die | None, added: int, points: int) -> int:
    """How many of the points that were typed would buy Ands to no effect. Those stay with the player."""
    if not 0 < points <= stand.points:
        return 0
    free = move.state.dice[_chosen_die(stand, die)] + added
    return min(stakes.wasted_points(move, free, points), chart.ands(free + points))


def refuse_in_a_fight(state: Escalation, hero: Hero | None) -> None:
    if hero and state.fight_of(hero):
        text = f"{hero.name} is in a fight, where a roll is a turn. Press Roll on the round's card."
        raise Question(WHICH_TARGET, text)


def no_worse(
    state: Escalation, stand: Footing, previewed: Previewed, die: Die | None, added: int, points: int
) -> tuple[Die, int]:
    """The die and points that give a previewed outcome, or a better. If the dice have moved, fewer points may do."""
    if previewed.stamp != stand.stamp:
        text = "Things have changed since that preview, so nothing was rolled. Here is how they stand now."
        raise Question(DICE_MOVED, text)
    die = _chosen_die(stand, die if die in stand.dice else None)  # A Desperate roll follows the lower die.
    free = state.dice[die] + added
    needed = points
    if free + points != previewed.total:
        lowest = chart.lowest_like(previewed.total)
        needed = 0 if lowest is None else max(0, lowest - free)
    if needed > min(points, stand.points):
        text = "That would now come out worse than it showed, so nothing was rolled. Here is how things stand."
        raise Question(DICE_MOVED, text)
    return die, needed


def needs_reason(viewer: EscalationViewer, hero: Hero, stat: str) -> bool:
    named = [find_stat(name, viewer.state.settings.stats) for name in pleas.fitting(viewer)]
    if hero.npc or not named or stat in named:
        return False
    return pleas.accepted_reason(viewer, hero, stat) is None


def _price(stand: Footing, stat: str | None) -> int:
    call = stand.call
    if call and call.unjudged and call.fits and stat not in call.fits:
        return UNLISTED_PRICE
    return 0


def throw(
    move: EscalationMove,
    character: int,
    stat: str | None,
    position: Position | None,
    die: Die | None,
    points: int,
    action: str | None = None,
    bonus: int = 0,
    kept: int | None = None,
    spared: int = 0,
) -> Rolled:
    """Settle a roll and announce it: total = die + stat + points spent, and then the die used goes up by 1.

    A fight has its own use for Ands and Costs, and leaves only the Ands that are `kept` to be spent afterwards.
    """
    state = move.state
    stand = footing(move, character, position)
    die = _chosen_die(stand, die)
    stat = chosen_stat(state, stand, stat)
    called_stat = chosen_stat(state, stand, None)
    if stand.call and stat in stand.call.fits:
        called_stat = stat
    added = _added(move, stand.hero, stat, bonus)
    _spend(state, stand, points)
    hero = stand.hero
    if hero:
        _step_forward(move, hero)
    else:
        state.nameless_rolls += 1
    face = state.dice[die]
    price = _price(stand, stat)
    total = face + added - price + points
    _escalate(state, die)
    state.rolls += 1
    attempt = move.words(action, "The action") if action else None
    to_spend = total if kept is None else chart.SUCCESS + kept
    rolled = Rolled(
        who=hero.words() if hero else None,
        opposition=stand.opposition,
        ally=stand.opposition and not stand.is_a_foe,
        action=attempt,
        stat=state.stat_words(stat),
        position=stand.position,
        given=stand.given,
        die=die,
        face=face,
        added=added,
        bonus=bonus if hero else 0,
        price=price,
        called_stat=None if called_stat == stat else state.stat_words(called_stat),
        called_position=stand.call is not None and stand.call.position is not None,
        points=points,
        spared=spared,
        left=stand.points - points,
        total=total,
        band=chart.band(total),
        ands=chart.ands(total),
        dice=state.dice,
        kept=kept,
        naming=consequences.note_roll(move, hero, to_spend, attempt, stand.call.room if stand.call else move.room),
        key=consequences.roll_key(state, state.rolls),
    )
    move.announce(rolled)
    if hero and stand.call:
        move.pin(stand.call, move.records)
        calls.excuse(move, stand.call, [hero])
    return rolled


@view_for(Who.GM)
def choose_npc(viewer: EscalationViewer, stat: str) -> int:
    """Ask a GM who has named only a stat which NPC rolls it. The opposition, which has none, picks a bonus instead."""
    stat = find_stat(stat, viewer.state.settings.stats)
    npcs = [Meaning(npc.id, f"{npc.name} ({npc.stat(stat):+})", npc.id) for npc in viewer.visible() if npc.npc]
    nobody = Meaning(OPPOSITION, "Nobody's: pick a bonus", OPPOSITION)
    return ask(WHOSE_STAT, f"Whose {stat} is that?", [*npcs, nobody], about=stat)


def _chosen_die(stand: Footing, die: Die | None) -> Die:
    if die is None:
        if len(stand.dice) > 1:
            raise Question(WHICH_DIE, "From a Dominant position you choose the die: Escalation or Trouble.")
        return stand.dice[0]
    if die not in stand.dice:
        raise Refusal(f"From a {stand.position.title()} position the die is {stand.dice[0].title()}.")
    return die


def _added(move: EscalationMove, hero: Hero | None, stat: str | None, bonus: int) -> int:
    """What a roll adds to its die: the stat, and any bonus, which only the GM may give."""
    if bonus:
        move.gm_only()
        within(bonus, -MAX_BONUS, MAX_BONUS, "A bonus")
    if hero and stat:
        return hero.stat(stat) + bonus
    return bonus


def _spend(state: Escalation, stand: Footing, points: int) -> None:
    if not 0 <= points <= stand.points:
        kind = "Trouble" if stand.opposition else "Hero"
        raise Refusal(f"You can spend from 0 to {stand.points} {kind} Points, not {points}.")
    # An absent player gets no entry, or they would come back to no points.
    if points:
        state.points[stand.owner] -= points


def _step_forward(move: EscalationMove, hero: Hero) -> None:
    """Count a character's roll, and reveal a hidden NPC who makes one, since a roll is public."""
    move.acting(hero.id)
    hero.rolls += 1
    if hero.hidden:
        naming.unhide(move, hero)


def _escalate(state: Escalation, die: Die) -> None:
    if state.dice[die] < HIGHEST_FACE:
        state.dice[die] += 1
    elif state.settings.at_six == "wraps":
        state.dice[die] = LOWEST_FACE
