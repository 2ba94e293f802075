"""One fighter's turn in a round: their planned action, as far as it can still be carried out."""

from dataclasses import dataclass

from rules.core.saved.events import events_of
from rules.delta import scoring
from rules.delta.attention import hiding, targets
from rules.delta.events.fights import (
    ActionWorded,
    Aimed,
    Escaped,
    Held,
    Moved,
    Obstacle,
    Reloaded,
    RulingNeeded,
    Yielded,
)
from rules.delta.fights import attacks, distances, fighting, plans
from rules.delta.fights.distances import Run
from rules.delta.gear import carrying
from rules.delta.magic import casting
from rules.delta.model.keys import TargetKey, character_key
from rules.delta.state import Character, Delta, DeltaMove, Fight, Fighter, Plan


@dataclass
class Turn:
    """The start of a turn: its target, any run, and what stops it. It reads no secrets, so a preview can show it."""

    key: TargetKey | None
    victim: Character | None = None
    obstacle: Obstacle | None = None
    run: Run | None = None


def begin(state: Delta, fight: Fight, who: Character, fighter: Fighter, plan: Plan) -> Turn:
    """Settle on a target, take or lose aim, and run."""
    turn = Turn(plan.target)
    if plans.hostile(plan):
        turn.victim = _victim(state, who, plan)
    if turn.victim:
        turn.key = character_key(turn.victim.id)
    if plan.action not in ("hold", "reload") and fighter.aim != turn.key:
        fighter.aim = None

    if plans.hostile(plan) and not turn.victim:
        turn.obstacle = "no_target"
    elif turn.victim and plan.action == "attack":
        _engage(state, fight, who, turn.victim, turn)
    elif plan.action == "aim":
        fighter.aim = turn.key
    elif plan.casting:
        gone = turn.key is not None and targets.label_of(state, who, turn.key) is None
        if gone or casting.obstacle(state, who, plan.casting, turn.key):
            turn.obstacle = "spell_failed"
    elif plan.action in plans.TRAVEL and state.settings.physical:
        turn.run = _travel(state, fight, who, plan)
    return turn


def take(move: DeltaMove, fight: Fight, who: Character, fighter: Fighter, plan: Plan) -> None:
    """Play a fighter's turn, holding if it cannot be done. Aiming, reloading and running reveal nobody hidden."""
    turn = begin(move.state, fight, who, fighter, plan)
    if turn.victim:
        fighter.shown.struck = turn.victim.id
    _tell_words(move, who, plan, turn)
    if plan.action in plans.TRAVEL or turn.obstacle == "out_of_reach":
        _tell_run(move, who, plan, turn.key, turn.run)
    elif turn.obstacle:
        move.mention(who, Held(who=who.words(), why=turn.obstacle))
    elif turn.victim and plan.action == "attack":
        attacks.attack(move, fight, who, turn.victim, ran=turn.run.metres if turn.run else 0)
    elif turn.victim and plan.action == "aim":
        move.mention(who, Aimed(who=who.words(), target=turn.victim.words()))
    elif plan.casting:
        casting.release(move, who, plan.casting, turn.key)
    elif plan.action == "reload":
        _reload(move, who)
    elif plan.action == "yield":
        _leave(move, fight, who, Yielded(who=who.words()))
    elif not who.hidden:
        move.announce(Held(who=who.words(), why=None))


def _tell_words(move: DeltaMove, who: Character, plan: Plan, turn: Turn) -> None:
    """Tell how a fighter goes about their action. A run's own line has its words, and a squad's are told once."""
    if plan.text is None or plan.action in plans.TRAVEL:
        return
    if plan.action == "attack" and not turn.obstacle:
        hiding.emerge(move, who)
    told = events_of((record for record in move.records if record.room == move.scene), ActionWorded)
    if not any(each.text == plan.text for each in told):
        move.mention(who, ActionWorded(who=who.words(), text=plan.text))


def let_escape(move: DeltaMove, fight: Fight) -> None:
    """Let those who fled escape, at the round's end.

    Our ruling: an NPC that flees in the bot's round is gone, unless a foe has kept up with it, and so is a PC with no
    GM to rule on it. Where distance is not counted, so is anyone who fled and still stands.
    """
    gaps = distances.gaps(move.state, fight)
    for who, fighter in fighting.standing(move.state):
        if fighter.plan is None or fighter.plan.action != "flee":
            continue
        needs_no_ruling = who.npc or not move.gm.gives_rulings
        outran = needs_no_ruling and fight.round.with_bot and gaps.get(who.id, 0) > distances.USUAL_DISTANCE
        if outran or not move.state.settings.physical:
            _leave(move, fight, who, Escaped(who=who.words()))


def _leave(move: DeltaMove, fight: Fight, who: Character, how: Yielded | Escaped) -> None:
    """Take someone who yields or escapes out of the fight, which decides it as a fall does."""
    move.mention(who, how)
    fighting.discharge(move, who)
    if not who.hidden:
        fight.round.felled = True


def ask_for_ruling(move: DeltaMove, who: Character, fighter: Fighter, plan: Plan) -> None:
    """Ask the GM to rule on an action that is in the player's own words."""
    assert plan.text
    if fighter.aim != plan.target:
        fighter.aim = None
    hiding.emerge(move, who)
    move.announce(RulingNeeded(who=who.words(), text=plan.text))


def _victim(state: Delta, who: Character, plan: Plan) -> Character | None:
    """Whom a blow strikes: its target, or else the most attended standing foe. Only a fresh plan strikes the fallen."""
    chosen = targets.character_at(state, plan.target)
    if chosen and plans.can_be_attacked(chosen) and (chosen.sheet.awake or plan.finishing):
        return chosen
    attended = [foe for foe in fighting.foes(state, who) if attacks.attends(state, who, foe)]
    if attended:
        return fighting.most_attended(who, attended)
    return None


def _engage(state: Delta, fight: Fight, who: Character, victim: Character, turn: Turn) -> None:
    """Check that an attack can be made, with a free run into melee. If the run falls short, it is the whole turn."""
    turn.obstacle = attacks.obstacle(state, fight, who, victim)
    if turn.obstacle or who.sheet.gun:
        return
    reach = attacks.reach(who)
    if distances.between(fight, who, victim) <= reach:
        return
    ap = scoring.attention(state.settings, who, turn.key, None)
    turn.run = distances.close_in(fight, who, victim, distances.free_run(state, who, ap, level=0), reach)
    if distances.between(fight, who, victim) > reach:
        turn.obstacle = "out_of_reach"


def _travel(state: Delta, fight: Fight, who: Character, plan: Plan) -> Run:
    """Run: away from the foes in a flight, and in a move to the fighter named or, with nothing said, the nearest foe.

    Things and the player's own words have no place on the line, so what a move to those achieves is for the GM.
    """
    ap = scoring.attention(state.settings, who, plan.target, plan.skill)
    free = distances.free_run(state, who, ap, who.sheet.level(plan.skill))
    foes = fighting.foes(state, who)
    goal = targets.character_at(state, plan.target)
    if plan.action == "flee":
        return distances.back_off(fight, who, foes, free) if foes else Run(free)
    if goal and goal.fighter:
        return distances.close_in(fight, who, goal, free)
    if foes and not plan.target and not plan.text:
        return distances.close_in(fight, who, distances.nearest(fight, who, foes), free)
    return Run(free)


def _tell_run(move: DeltaMove, who: Character, plan: Plan, key: TargetKey | None, run: Run | None) -> None:
    goal = targets.named(move.state, who, key) if key else None
    text = plan.text if plan.action in plans.TRAVEL else None
    outcome = Moved(who=who.words(), flee=plan.action == "flee", target=goal, text=text)
    if run is None:
        move.mention(who, outcome)
        return
    if run.gap is not None:
        outcome.metres = run.metres
        outcome.gap = run.gap
        move.mention(who, outcome)
        return
    measured = outcome.model_copy(update={"metres": run.free})
    if who.hidden:
        move.mention(who, measured)
    else:
        scoring.disclose(move, [who], outcome, measured)


def _reload(move: DeltaMove, who: Character) -> None:
    gun = who.sheet.gun
    was_full = gun is not None and gun.rounds >= gun.magazine
    loaded = carrying.reload(who.sheet)
    dry = attacks.tracks_ammunition(move.state, who) and not loaded and not was_full
    move.mention(who, Reloaded(who=who.words(), dry=dry))
