"""Running a round: all shifts together, then actions from the highest initiative down."""

from math import ceil

from rules.core.events import GM
from rules.core.refusals import Refusal
from rules.core.state import Awaited
from rules.delta import attention, bids, feats, gear, hiding, magic, scoring, skills, targets
from rules.delta.board import character_key
from rules.delta.combat import attacks, fights, plans
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, Fight, Fighter, Plan, Test


def awaited(viewer: DeltaViewer) -> list[Awaited]:
    """The GM is awaited every round, as one seat, so that the list betrays no hidden NPC."""
    round = fights.current(viewer).round
    if round.stage != "open":
        return [Awaited("GM", GM, False)]
    players = [(who, fighter) for who, fighter in viewer.state.fighters() if not who.npc and who.sheet.awake]
    here = [Awaited(who.name, who.owner, fighter.sealed) for who, fighter in players if viewer.table.here(who.owner)]
    return [*here, Awaited("GM", GM, round.gm_sealed)]


def initiative(state: Delta, who: Character, plan: Plan) -> tuple[int, int, bool]:
    """AP on the action's target + the combat skill, uncapped. Ties go to skill, then PCs, then who joined first."""
    skill = skills.combat_skill(who.sheet)
    level = who.sheet.level(skill)
    return scoring.attention(state.settings, who, plan.target, skill) + level, level, not who.npc


def resolve(move: DeltaMove) -> None:
    state, fight, first = move.state, fights.current(move), len(move.events)
    round, fighters = fight.round, state.fighters()
    bids.lift(move, round.id)
    for who, fighter in fighters:
        sealed = round.gm_sealed if who.npc else fighter.sealed
        if not sealed and who.sheet.awake and not who.npc:
            move.announce("defaulted", who=who)
        plan = fighter.plan = fighter.plan if sealed and fighter.plan else plans.repeated(fighter.last)
        fighter.last, fighter.sealed = plan.model_copy(), False
        if plan.action not in plans.TRAVEL and who.sheet.level(plan.skill):
            who.sheet.combat_skill = plan.skill
        who.sheet.tested = True
        who.board.on = targets.shifted(state, who, plan.wants, plans.reach(state, fighter)).on
        attention.changed(move, who)
    # Whoever is down now has made no plan, so being healed in this round does not make them act in it.
    able = [(who, fighter) for who, fighter in fighters if who.sheet.awake]
    order = sorted(able, key=lambda pair: initiative(state, pair[0], pair[1].plan or Plan()), reverse=True)
    round.queue, round.gm_sealed, round.idle = [who.id for who, _ in order], False, False
    _run(move, fight, first)


def _run(move: DeltaMove, fight: Fight, first: int) -> None:
    round = fight.round
    while round.queue:
        who = move.characters.get(round.queue[0])
        if who and who.fighter and who.fighter.plan and who.sheet.awake:
            plan = who.fighter.plan
            if plan.action == "other":
                who.fighter.aim = who.fighter.aim if who.fighter.aim == plan.target else None
                hiding.emerge(move, who)
                move.announce("ruling", who=who, text=plan.text)
                round.stage = "paused"
                move.pin(round, move.events[first:])
                return
            _act(move, fight, who, who.fighter, plan)
        round.queue.pop(0)
    _finish(move, fight, first)


def _victim(state: Delta, who: Character, plan: Plan) -> Character | None:
    """Only a fresh, deliberate plan strikes the fallen. Otherwise the blow goes to the most-attended standing foe."""
    chosen = targets.character_at(state, plan.target)
    if (
        chosen
        and chosen.fighter
        and not chosen.hidden
        and not chosen.sheet.dead
        and (chosen.sheet.awake or plan.finishing)
    ):
        return chosen
    attended = {foe.id: who.board.at(character_key(foe.id)) for foe in fights.foes(state, who)}
    best = max(attended, key=lambda id: attended[id], default=None)
    return state.characters[best] if best is not None and (attended[best] or not state.settings.attention) else None


def _act(move: DeltaMove, fight: Fight, who: Character, fighter: Fighter, plan: Plan) -> None:
    """An impossible action holds. Aiming, reloading and moving do not give a hidden character away."""
    state, why = move.state, None
    hostile = plans.hostile(plan)
    victim = _victim(state, who, plan) if hostile else None
    key = character_key(victim.id) if victim else plan.target
    if plan.action != "hold" and plan.action != "reload" and fighter.aim != key:
        fighter.aim = None
    if hostile and not victim:
        why = "no_target"
    elif victim and plan.action == "attack":
        if not (why := attacks.obstacle(state, fight, who, victim)):
            attacks.attack(move, fight, who, victim)
    elif victim and plan.action == "aim":
        fighter.aim = key
        move.mention("aimed", who, target=victim)
    elif plan.casting:
        gone = key is not None and key not in targets.offered(state, who)
        if not (why := "spell_failed" if gone or magic.obstacle(state, who, plan.casting, key) else None):
            magic.release(move, who, plan.casting, key)
    elif plan.action == "reload":
        _reload(move, who)
    elif plan.action in plans.TRAVEL:
        _travel(move, who, plan)
    elif not who.hidden:
        move.announce("held", who=who, why=None)
    if why:
        move.mention("held", who, why=why)


def _reload(move: DeltaMove, who: Character) -> None:
    gun, tracked = who.sheet.using("hand"), move.state.settings.ammunition and not who.npc
    full = gun is not None and gun.kind == "gun" and gun.rounds >= gun.magazine
    move.mention("reloaded", who, dry=not gear.reload(who.sheet) and tracked and not full)


def _travel(move: DeltaMove, who: Character, plan: Plan) -> None:
    """Shown with the free run, for the GM to judge. That number would give away an NPC's HP, so it is the GM's."""
    state = move.state
    ap = scoring.attention(state.settings, who, plan.target, plan.skill)
    metres = ceil(feats.limit(state, who, feats.Attempt("run"), ap, who.sheet.level(plan.skill)))
    goal = targets.named(state, who, plan.target) if plan.target else None
    facts = {"flee": plan.action == "flee", "target": goal, "text": plan.text}
    if not who.npc:
        scoring.disclose(move, "moved", [who], {"metres": metres}, who=who, **facts)
        return
    if not who.hidden:
        move.announce("moved", who=who, **facts)
    move.report("moved", who, metres=metres, detail=not who.hidden, **facts)


def _finish(move: DeltaMove, fight: Fight, first: int) -> None:
    round, fighters = fight.round, move.state.fighters()
    for who, fighter in fighters:
        who.board.read()
        fighter.plan, fighter.sealed, fighter.surprised = None, False, False
        fights.throw_faces(move, fighter)
    fight.quiet_rounds = 0 if round.bloodied or round.felled else fight.quiet_rounds + 1
    # Hidden NPCs are not counted, or the fight going on would give them away.
    standing = {fighter.team for who, fighter in fighters if who.sheet.awake and not who.hidden}
    round.stage = "won" if len(standing) < 2 and (round.felled or not standing) else "done"
    if round.stage == "won":
        move.announce("won", team=next(iter(standing), None))
    move.pin(round, move.events[first:])
    if round.stage == "done":
        fights.open_round(move, fight, round.number + 1)


def interruptions(state: Delta) -> list[Test]:
    """The checks that a paused round is waiting for."""
    return [test for test in state.open_tests() if any(state.characters[side.character].fighter for side in test.sides)]


def timed(state: Delta, fight: Fight) -> bool:
    """No deadline plays a silent table or a standoff out, or cuts short a check that has a deadline of its own."""
    if fight.round.stage == "open":
        return not fight.round.idle and not fight.standoff
    return not interruptions(state)


def go_on(move: DeltaMove) -> None:
    """The default of each stage. A deadline that nobody has met pauses the fight instead of playing it."""
    fight = fights.current(move)
    round = fight.round
    if round.stage == "won":
        fights.close(move)
    elif round.stage == "paused":
        for test in interruptions(move.state):
            bids.reveal(move, test)
        round.queue.pop(0)
        _run(move, fight, len(move.events))
    elif move.person is None and not any(each.answered for each in awaited(move)):
        round.idle = True
        move.tell(round, "idle")
    else:
        resolve(move)


def fight_on(move: DeltaMove, card: int) -> None:
    """Another round, though only one side is standing in view."""
    move.gm_only()
    fight = fights.current(move)
    if fight.round.id != card or fight.round.stage != "won":
        raise Refusal("That round is over. The newest card shows what is next.")
    fight.round.stage = "done"
    move.show(fight.round)
    fights.open_round(move, fight, fight.round.number + 1)


def unseal(move: DeltaMove, cause: str) -> None:
    """Cancel this round's plans, unrevealed, because its rules are changing."""
    fight = move.state.fight
    if not fight:
        return
    if fight.round.stage == "paused":
        raise Refusal("This rule cannot change in the middle of a round. Let the round go on first.")
    if fight.round.gm_sealed or any(fighter.sealed for _, fighter in move.state.fighters()):
        move.confirm(f"{cause} cancels the plans sealed for this round.")
        move.tell(fight.round, "unsealed")
    fight.round.gm_sealed = False
    for _, fighter in move.state.fighters():
        fighter.plan, fighter.sealed = None, False
        fights.throw_faces(move, fighter)
