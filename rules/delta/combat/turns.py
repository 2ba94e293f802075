"""One fighter's turn in a round: their planned action, as far as it can still be carried out."""

from math import ceil

from rules.delta import feats, gear, hiding, magic, scoring, targets
from rules.delta.combat import attacks, fights, plans
from rules.delta.events.fights import Aimed, Held, Moved, Obstacle, Reloaded, RulingNeeded
from rules.delta.keys import TargetKey, character_key
from rules.delta.state import Casting, Character, Delta, DeltaMove, Fight, Fighter, Plan


def take(move: DeltaMove, fight: Fight, who: Character, fighter: Fighter, plan: Plan) -> None:
    """An impossible action holds. Aiming, reloading and moving do not give a hidden character away."""
    hostile = plans.hostile(plan)
    victim = _victim(move.state, who, plan) if hostile else None
    key = character_key(victim.id) if victim else plan.target
    if plan.action not in ("hold", "reload") and fighter.aim != key:
        fighter.aim = None

    if hostile and not victim:
        _cannot(move, who, "no_target")
    elif victim and plan.action == "attack":
        _attack(move, fight, who, victim)
    elif victim and plan.action == "aim":
        fighter.aim = key
        move.mention(who, Aimed(who=who.words(), target=victim.words()))
    elif plan.casting:
        _cast(move, who, plan.casting, key)
    elif plan.action == "reload":
        _reload(move, who)
    elif plan.action in plans.TRAVEL:
        _travel(move, who, plan)
    elif not who.hidden:
        move.announce(Held(who=who.words(), why=None))


def ask_for_ruling(move: DeltaMove, who: Character, fighter: Fighter, plan: Plan) -> None:
    """The turn of someone whose action is in their own words."""
    assert plan.text
    if fighter.aim != plan.target:
        fighter.aim = None
    hiding.emerge(move, who)
    move.announce(RulingNeeded(who=who.words(), text=plan.text))


def _victim(state: Delta, who: Character, plan: Plan) -> Character | None:
    """Only a fresh, deliberate plan strikes the fallen. Otherwise the blow goes to the most-attended standing foe."""
    chosen = targets.character_at(state, plan.target)
    if chosen and plans.can_be_attacked(chosen) and (chosen.sheet.awake or plan.finishing):
        return chosen
    attended = [foe for foe in fights.foes(state, who) if attacks.attends(state, who, foe)]
    if attended:
        return fights.most_attended(who, attended)
    return None


def _cannot(move: DeltaMove, who: Character, why: Obstacle) -> None:
    move.mention(who, Held(who=who.words(), why=why))


def _attack(move: DeltaMove, fight: Fight, who: Character, victim: Character) -> None:
    if obstacle := attacks.obstacle(move.state, fight, who, victim):
        _cannot(move, who, obstacle)
    else:
        attacks.attack(move, fight, who, victim)


def _cast(move: DeltaMove, who: Character, casting: Casting, key: TargetKey | None) -> None:
    gone = key is not None and key not in targets.offered(move.state, who)
    if gone or magic.obstacle(move.state, who, casting, key):
        _cannot(move, who, "spell_failed")
    else:
        magic.release(move, who, casting, key)


def _reload(move: DeltaMove, who: Character) -> None:
    gun = fights.gun_of(who)
    was_full = gun is not None and gun.rounds >= gun.magazine
    loaded = gear.reload(who.sheet)
    dry = attacks.tracks_ammunition(move.state, who) and not loaded and not was_full
    move.mention(who, Reloaded(who=who.words(), dry=dry))


def _travel(move: DeltaMove, who: Character, plan: Plan) -> None:
    """Shown with the free run, for the GM to judge. That number would give away an NPC's HP, so it is the GM's."""
    state = move.state
    goal = targets.named(state, who, plan.target) if plan.target else None
    outcome = Moved(who=who.words(), flee=plan.action == "flee", target=goal, text=plan.text)

    ap = scoring.attention(state.settings, who, plan.target, plan.skill)
    measured = outcome.model_copy()
    measured.metres = ceil(feats.limit(state, who, feats.Attempt("run"), ap, who.sheet.level(plan.skill)))

    if not who.npc:
        scoring.disclose(move, [who], outcome, measured)
        return
    if not who.hidden:
        move.announce(outcome)
    measured.detail = not who.hidden
    move.report(who, measured)
