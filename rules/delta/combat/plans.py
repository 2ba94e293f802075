"""Drafting and sealing a round's plan: shifts, one action and a luck allowance."""

from collections.abc import Iterator

from rules.core.events import GM
from rules.core.refusals import Refusal, within
from rules.core.text import tag
from rules.core.viewer import Ref
from rules.delta import attention, bids, magic, scoring, skills, targets
from rules.delta.board import ANY, INJURY, LUCK, MAX_AP, Reach, Target, Wants, character_key, spell_key, thing_key
from rules.delta.combat import fights
from rules.delta.state import Action, Character, Delta, DeltaMove, DeltaViewer, Effect, Fighter, Plan, Round

ALL_NPCS = "NPCs"
SPREAD = "spread"
"""In place of a target: share the foes out among the attackers."""

TRAVEL = ("move", "flee")

Squad = list[tuple[Character, Fighter]]


def group_ref(npc: Character) -> str:
    return f"#{tag(npc.group)}{'h' * npc.hidden}"


def planning(viewer: DeltaViewer, card: int | None) -> Round:
    round = fights.current(viewer).round
    if card not in (None, round.id):
        raise Refusal("That round is over. Plan the next from the newest card, or with /plan.")
    if round.stage != "open":
        raise Refusal("This round has been played, and is waiting for the GM.")
    return round


def squad(viewer: DeltaViewer, ref: Ref | None) -> Squad:
    """Whom a plan is for: one character, or for a GM a group or all the NPCs in view."""
    able = [(who, fighter) for who, fighter in viewer.state.fighters() if who.sheet.awake]
    if ref is None:
        mine = [who for who in viewer.own() if who.fighter and who.sheet.awake]
        unsealed = [who for who in mine if who.fighter and not who.fighter.sealed]
        ref = unsealed[0].id if unsealed else ALL_NPCS if viewer.is_gm else mine[0].id if mine else None
    # A panel sends a character's id back as text.
    ref = next((who.id for who in viewer.visible() if str(who.id) == ref), ref)
    if viewer.is_gm and ref == ALL_NPCS:
        return [(who, fighter) for who, fighter in able if who.npc and not who.hidden]
    if viewer.is_gm and isinstance(ref, str):
        found = [who for who, _ in able if who.npc and group_ref(who) == ref] or viewer.find_all(ref)
        if len(found) > 1 and all(who.npc for who in found):
            return [(who, fighter) for who, fighter in able if any(who is each for each in found)]
        ref = found[0].id if len(found) == 1 else ref
    one = viewer.behind_screen(ref)
    attention.able(one)
    if not one.fighter:
        raise Refusal(f"{one.name} is not in this fight. The GM can bring them in with /combat add.")
    return [(one, one.fighter)]


def reach(state: Delta, fighter: Fighter) -> Reach:
    """Our ruling: in round 1, all but the surprised shift without limit, except out of Luck."""
    opening = state.fight is not None and state.fight.round.number == 1 and not fighter.surprised
    return Reach(ANY if opening else state.settings.shifts, state.settings.shifts)


def _drafts(move: DeltaMove, ref: Ref | None, card: int | None) -> list[tuple[Character, Fighter, Plan]]:
    """Changing a sealed plan leaves it sealed, so nobody can forget to seal it again."""
    round, drafts = planning(move, card), []
    for who, fighter in squad(move, ref):
        bids.final_for_gm(
            move, round.id, move.is_gm and move.owns(who) and (round.gm_sealed if who.npc else fighter.sealed)
        )
        fighter.plan = fighter.plan or Plan(luck=fighter.last.luck if fighter.last else 0)
        drafts.append((who, fighter, fighter.plan))
    if not drafts:
        raise Refusal("There are no NPCs here to plan for. Seal the round as it is, or add some with /npc add.")
    return drafts


def propose(state: Delta, who: Character, fighter: Fighter, plan: Plan) -> None:
    """The sensible shift: as much on the target as counts, taken first from the fallen and from Luck."""
    board, goals = who.board, {}
    if plan.casting:
        goals = {plan.target: max(1, board.at(plan.target))} if plan.target else {}
        goals[spell_key(plan.casting.spell)] = scoring.cap(state.settings, who, plan.casting.spell)
    elif plan.target:
        useful = scoring.cap(state.settings, who, plan.skill or skills.combat_skill(who.sheet))
        goals = {plan.target: max(1, useful, board.at(plan.target))}
    goals = {key: min(ap, board.total) for key, ap in goals.items()}
    fallen = [key for key in board.on if (other := targets.character_at(state, key)) and not other.sheet.awake]
    idle = {key: 0 for key in [*fallen, LUCK] if board.at(key) and key not in goals}
    after = targets.shifted(state, who, board.funding(goals | idle), reach(state, fighter))
    # Where the round's limit cuts the shift short, free AP may be enough for what is left of it.
    reached = {key: after.at(key) for key in goals}
    thrifty = targets.shifted(state, who, board.funding(reached | idle), reach(state, fighter))
    after = thrifty if all(thrifty.at(key) == ap for key, ap in reached.items()) else after
    plan.wants = {key: after.at(key) for key in [*goals, *board.on] if after.at(key) != board.at(key)}


def _aimed(move: DeltaMove, who: Character, action: Action, target: str | None, turn: int) -> str | None:
    gun = who.sheet.using("hand")
    if action in ("aim", "reload") and not (gun and gun.kind == "gun"):
        raise Refusal(f"{who.name} has no gun in hand to {action}.")
    if action not in ("attack", "aim"):
        key = targets.resolve(move, who, target) if target and action in (*TRAVEL, "other") else None
        if key and (key in (LUCK, INJURY) or key[0] in "ms"):
            raise Refusal("Head for a character, a thing or a direction.")
        return key
    if target in (None, SPREAD):
        foes = fights.foes(move.state, who)
        if not foes:
            raise Refusal("No foe is standing in view. Name a target, or choose another action.")
        return character_key(foes[turn % len(foes)].id)
    assert target
    victim = next((each for each in move.visible() if character_key(each.id) == target), None) or move.find(target)
    _open_to_attack(who, victim)
    return character_key(victim.id)


def _open_to_attack(who: Character, victim: Character) -> None:
    if victim is who or victim.hidden or not victim.fighter or victim.sheet.dead:
        raise Refusal(f"{who.name} can attack only someone else who is alive, in view and in the fight.")


def _set_action(plan: Plan, action: Action) -> None:
    """A skill chosen for running must not become the combat skill by a change of mind."""
    if plan.action in TRAVEL and action not in TRAVEL:
        plan.skill = None
    plan.action = action


def choose(
    move: DeltaMove,
    action: Action,
    target: str | None = None,
    text: str | None = None,
    character: Ref | None = None,
    card: int | None = None,
) -> None:
    if action == "cast":
        raise Refusal("Plan a spell with /cast, or with Cast on the plan panel.")
    if action == "other" and not text:
        raise Refusal("Say what you are doing, so that the GM can rule on it.")
    for turn, (who, fighter, plan) in enumerate(_drafts(move, character, card)):
        _set_action(plan, action)
        plan.casting, plan.target = None, _aimed(move, who, action, target, turn)
        plan.text = move.words(text, "The action") if text else None
        if plan.text and action == "other" and not plan.target:
            # The GM may call for a check, which needs AP on something.
            plan.target = thing_key(plan.text.text)
            attention.make_room(who)
            who.board.targets.setdefault(plan.target, Target(label=plan.text))
        victim = targets.character_at(move.state, plan.target)
        plan.finishing = bool(victim and not victim.sheet.awake)
        propose(move.state, who, fighter, plan)


def choose_spell(
    move: DeltaMove,
    spell: str,
    hp: int = 1,
    effect: Effect = "other",
    target: str | None = None,
    sustain: bool = False,
    name: str | None = None,
    character: Ref | None = None,
    card: int | None = None,
) -> None:
    for who, fighter, plan in _drafts(move, character, card):
        plan.casting, plan.target = magic.prepare(move, who, spell, effect, hp, target, sustain, name)
        _set_action(plan, "cast")
        plan.text, victim = None, targets.character_at(move.state, plan.target)
        if victim and effect == "harm":
            _open_to_attack(who, victim)
        plan.finishing = bool(victim and not victim.sheet.awake)
        propose(move.state, who, fighter, plan)


def choose_skill(move: DeltaMove, skill: str, character: Ref | None = None, card: int | None = None) -> None:
    """For a move or a flight it is the skill that runs; otherwise it becomes the combat skill at the reveal."""
    for who, fighter, plan in _drafts(move, character, card):
        plan.skill = skills.find(who.sheet, skill).name
        propose(move.state, who, fighter, plan)


def allow_luck(move: DeltaMove, ap: int, character: Ref | None = None, card: int | None = None) -> None:
    attention.uses_attention(move)
    for _, _, plan in _drafts(move, character, card):
        plan.luck = within(ap, 0, MAX_AP, "A luck allowance")


def shift(move: DeltaMove, target: str, ap: int, character: Ref | None = None, card: int | None = None) -> str:
    """Set by hand the AP wanted on one target. Gives its key."""
    attention.uses_attention(move)
    key = target
    for who, fighter, plan in _drafts(move, character, card):
        key, limit = targets.resolve(move, who, target), reach(move.state, fighter)
        if key != LUCK or ap > who.board.at(LUCK):
            attention.movable(key)
        # A wound or a departure may have put earlier shifts out of reach, and they must not block this one.
        planned = targets.shifted(move.state, who, plan.wants, limit)
        wants = {each: planned.at(each) for each in plan.wants} | {key: within(ap, 0, MAX_AP, "AP")}
        after = targets.shifted(move.state, who, wants, limit)
        if any(after.at(each) != wanted for each, wanted in wants.items()):
            short = sum(wanted - who.board.at(each) for each, wanted in wants.items()) > who.board.pool
            why = "has too few AP free" if short else f"can shift only {limit.from_luck} AP this round"
            raise Refusal(f"{who.name} {why}. Lower another target, or take back another shift, first.")
        plan.wants = {each: wanted for each, wanted in wants.items() if wanted != who.board.at(each)}
    return key


def covering(state: Delta, who: Character, fighter: Fighter, plan: Plan) -> Iterator[Wants]:
    """The plan's shifts as each spare AP goes to the least watched foe, as far as they count and may move."""
    limit, keys = reach(state, fighter), [character_key(foe.id) for foe in fights.foes(state, who)]
    useful = scoring.cap(state.settings, who, plan.skill or skills.combat_skill(who.sheet))
    wants, planned = plan.wants, targets.shifted(state, who, plan.wants, limit)
    while keys and planned.pool and planned.at(key := min(keys, key=planned.at)) < useful:
        wants = {each: planned.at(each) for each in wants} | {key: planned.at(key) + 1}
        planned = targets.shifted(state, who, wants, limit)
        if any(planned.at(each) != wanted for each, wanted in wants.items()):
            return
        yield wants


def cover(move: DeltaMove, character: Ref | None = None, card: int | None = None) -> None:
    attention.uses_attention(move)
    for who, fighter, plan in _drafts(move, character, card):
        plan.wants = [plan.wants, *covering(move.state, who, fighter, plan)][-1]


def repeated(last: Plan | None) -> Plan:
    """The same action, with no shifts and no luck, never against the fallen, and never one that needs a ruling.

    A sustained spell is not paid for again.
    """
    if last is None or last.action == "other" or (last.casting and last.casting.sustain):
        return Plan()
    skill = last.skill if last.action in TRAVEL else None
    return last.model_copy(update={"wants": {}, "luck": 0, "finishing": False, "skill": skill})


def hostile(plan: Plan) -> bool:
    return plan.action in ("attack", "aim") or (plan.casting is not None and plan.casting.effect == "harm")


def _again(state: Delta, who: Character, fighter: Fighter, turn: int) -> Plan:
    """Last round's action and allowance, with a fresh shift; if its target is down, against the next foe."""
    plan = repeated(fighter.last)
    plan.luck = fighter.last.luck if fighter.last else 0
    victim, foes = targets.character_at(state, plan.target), fights.foes(state, who)
    if hostile(plan) and foes and not (victim and victim.fighter and victim.sheet.awake):
        foes = foes[turn % len(foes) :] + foes[: turn % len(foes)]
        plan.target = character_key(max(foes, key=lambda foe: who.board.at(character_key(foe.id))).id)
    propose(state, who, fighter, plan)
    return plan


def seal(move: DeltaMove, character: Ref | None = None, card: int | None = None, again: bool = False) -> None:
    """A player seals one character. The GM seals as one seat: NPCs with no plan do as they did last round.

    `again` replaces the drafts of those it is for, and of no others.
    """
    round, chosen = planning(move, card), squad(move, character)
    if not chosen or chosen[0][0].npc:
        npcs = [(who, fighter) for who, fighter in move.state.fighters() if who.npc and who.sheet.awake]
        bids.final_for_gm(move, round.id, round.gm_sealed)
        # The hidden take their turns last, so that they do not change how the others share out their foes.
        for turn, (who, fighter) in enumerate(sorted(npcs, key=lambda pair: pair[0].hidden)):
            if not fighter.plan or (again and any(who is each for each, _ in chosen)):
                fighter.plan = _again(move.state, who, fighter, turn)
        news, round.gm_sealed, name, owner = not round.gm_sealed, True, None, GM
    else:
        name, fighter, plan = _drafts(move, character, card)[0]
        if again and not fighter.last:
            raise Refusal(f"{name.name} has no earlier round to repeat. Press Plan.")
        fighter.plan = _again(move.state, name, fighter, 0) if again else plan
        news, fighter.sealed, owner = not fighter.sealed, True, name.owner
    round.idle = False
    move.whisper("planned", [owner], who=name, round=round.number)
    if news:
        move.announce("sealed", who=name)
        move.show(round)


def adjust(move: DeltaMove, skill: str | None, luck: int | None, character: Ref | None = None) -> None:
    """Change whichever is given, and leave the action as it is."""
    if skill:
        choose_skill(move, skill, character)
    if luck is not None:
        allow_luck(move, luck, character)


def submit(
    move: DeltaMove,
    action: Action,
    target: str | None = None,
    skill: str | None = None,
    luck: int | None = None,
    text: str | None = None,
    character: Ref | None = None,
) -> None:
    """A whole plan in one go. A player's is sealed; the GM's waits, since other NPCs may need plans too."""
    chosen = squad(move, character)
    choose(move, action, target, text, character)
    adjust(move, skill, luck, character)
    if not chosen[0][0].npc or character in (None, ALL_NPCS):
        seal(move, character)
