"""The moves that change a plan. One that is sealed stays sealed, so nobody can forget to seal it again."""

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import Words
from rules.delta import feats
from rules.delta.attention import attending, targets
from rules.delta.bids import screens
from rules.delta.fights.plans import actions, combat_skills, repeating, shifts, squads
from rules.delta.magic import casting
from rules.delta.model.board import MAX_AP, Target, Wants
from rules.delta.model.keys import LUCK, Kind, TargetKey, spell_key, thing_key
from rules.delta.model.terms import Effect, PlanAction
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, DeltaMove, Fighter, Plan
from rules.packs.playing import scenes


def drafts(
    move: DeltaMove, ref: Ref | None, card: int | None, new_action: bool = False
) -> list[tuple[Character, Fighter, Plan]]:
    """The plans of a squad, ready to be changed. Whoever has none is given the one that their panel shows."""
    round = squads.planning(move, card)
    found = []
    for who, fighter in squads.squad(move, ref):
        if move.is_gm and move.owns(who):
            screens.final_for_gm(move, round.id, round.gm_sealed if who.npc else fighter.sealed)
        if fighter.plan is None and new_action:
            fighter.plan = repeating.blank(move.state, fighter)
        fighter.plan = repeating.pending(move.state, who, fighter)
        found.append((who, fighter, fighter.plan))
    if not found:
        raise Refusal("There are no NPCs here to plan for. Seal the round as it is, or add some with /npc add.")
    return found


# The action


def _overruled(state: Delta, who: Character, plan: Plan, key: TargetKey, ap: int) -> bool:
    """Whether a new action drops a shift made by hand, which would starve it or feed a spell not being cast."""
    if key == plan.target:
        return ap < shifts.useful(state, who, plan)
    return key.kind is Kind.SPELL and ap > who.board.at(key)


def _set_action(
    state: Delta, who: Character, fighter: Fighter, plan: Plan, action: PlanAction, wants: Wants | None
) -> None:
    """Give a plan its action, and the shifts for it. Call it once the plan has its target."""
    if plan.action in actions.TRAVEL and action not in actions.TRAVEL:
        # A skill chosen for running must not become the combat skill by a change of mind.
        plan.skill = None
    plan.action = action
    plan.undecided = False
    plan.by_hand = {key: ap for key, ap in plan.by_hand.items() if not _overruled(state, who, plan, key, ap)}
    plan.finishing = targets.has_fallen(state, plan.target)
    if wants is None:
        shifts.propose(state, who, fighter, plan)
    else:
        shifts.arrange(state, who, fighter, plan, wants)


def _task_as_target(who: Character, task: Words) -> TargetKey:
    """Make an action in a player's own words a target, since the GM may call for a check, which needs AP on one."""
    key = thing_key(task.text)
    attending.make_room(who)
    who.board.targets.setdefault(key, Target(label=task))
    return key


@move_by(Who.PLAYER)
def choose(
    move: DeltaMove,
    action: PlanAction,
    target: str | TargetKey | None = None,
    text: str | None = None,
    character: Ref | None = None,
    card: int | None = None,
    wants: Wants | None = None,
) -> None:
    """Choose a plan's action. `wants` replace the proposed shifts, and like those give way to a change of mind."""
    if action == "cast":
        raise Refusal("Plan a spell with /cast, or with Cast on the plan panel.")
    if action == "flee" and not all(who.npc for who, _ in squads.squad(move, character)):
        scenes.check_can_flee(move)
    if action == "other" and not move.gm.gives_rulings:
        raise Refusal("With no GM, nobody could rule on that. Choose another action, and add your own words to it.")
    if action == "other" and not text:
        raise Refusal("Say what you are doing, so that the GM can rule on it.")
    if action == "move" and not text and not target:
        feats.uses_distance(move, "Every foe is within reach already. To move anyway, say where.")
    if text:
        move.ask_to_tell_the_scene()
    for turn, (who, fighter, plan) in enumerate(drafts(move, character, card, new_action=True)):
        plan.casting = None
        plan.target = actions.target_of(move, who, action, target, turn)
        plan.text = move.words(text, "The action") if text else None
        if action == "other" and plan.text and not plan.target:
            plan.target = _task_as_target(who, plan.text)
        _set_action(move.state, who, fighter, plan, action, wants)


def choose_spell(
    move: DeltaMove,
    spell: str,
    hp: int = 1,
    effect: Effect = "other",
    target: str | TargetKey | None = None,
    sustain: bool = False,
    name: str | None = None,
    character: Ref | None = None,
    card: int | None = None,
    ap: int | None = None,
    wants: Wants | None = None,
) -> None:
    """Plan to cast a spell. `ap` is what to put on it, if not all that count."""
    for who, fighter, plan in drafts(move, character, card, new_action=True):
        plan.casting, plan.target = casting.prepare(move, who, spell, effect, hp, target, sustain, name)
        plan.text = None
        victim = targets.character_at(move.state, plan.target)
        if victim and effect == "harm":
            actions.open_to_attack(who, victim)
        _set_action(move.state, who, fighter, plan, "cast", wants)
        if ap is not None and move.state.settings.attention:
            _by_hand(move.state, who, fighter, plan, spell_key(plan.casting.spell), within(ap, 1, MAX_AP, "AP"))


# The skill, and luck


@move_by(Who.PLAYER)
def choose_skill(move: DeltaMove, skill: str, character: Ref | None = None, card: int | None = None) -> None:
    """Choose a plan's skill: the one that runs in a move or flight, and otherwise the combat skill from the reveal."""
    for who, fighter, plan in drafts(move, character, card):
        plan.skill = trees.find(who.sheet, skill).name
        if plan.skill in fighter.refused_skills and plan.action not in actions.TRAVEL:
            raise Refusal(f"The GM has refused {plan.skill} as {who.name}'s combat skill in this fight.")
        shifts.propose(move.state, who, fighter, plan)
        if fighter.sealed:
            combat_skills.show_gm(move, who, plan)


@move_by(Who.PLAYER)
def allow_luck(move: DeltaMove, ap: int, character: Ref | None = None, card: int | None = None) -> None:
    attending.uses_attention(move)
    if ap and not move.state.settings.has_luck:
        raise Refusal("This table plays without luck, so a plan has no allowance.")
    for _, fighter, plan in drafts(move, character, card):
        plan.luck = within(ap, 0, MAX_AP, "A luck allowance")
        if move.state.settings.luck == "blind":
            fighter.allowance = ap


@move_by(Who.PLAYER)
def adjust(move: DeltaMove, skill: str | None, luck: int | None, character: Ref | None = None) -> None:
    """Change whichever is given, and leave the action as it is."""
    if skill:
        choose_skill(move, skill, character)
    if luck is not None:
        allow_luck(move, luck, character)


# The shifts


@move_by(Who.PLAYER)
def shift(
    move: DeltaMove, target: str | TargetKey, ap: int, character: Ref | None = None, card: int | None = None
) -> TargetKey:
    """Set by hand the AP wanted on one target. Gives its key."""
    attending.uses_attention(move)
    for who, fighter, plan in drafts(move, character, card):
        key = targets.resolve(move, who, target)
        leaves_luck = key == LUCK and ap <= who.board.at(LUCK)
        if not leaves_luck:
            attending.movable(key)
        _by_hand(move.state, who, fighter, plan, key, within(ap, 0, MAX_AP, "AP"))
    return key


def _by_hand(state: Delta, who: Character, fighter: Fighter, plan: Plan, key: TargetKey, ap: int) -> None:
    """Set one shift by hand. The plan's others stay if they can, and if not, those only proposed give way."""
    # A wound or a departure may have put earlier shifts out of reach, and they must not block this one.
    planned = shifts.after_shifts(state, who, fighter, plan.wants)
    plan.by_hand = {each: planned.at(each) for each in plan.by_hand} | {key: ap}
    wants = {each: planned.at(each) for each in plan.wants} | {key: ap}
    if _possible(state, who, fighter, wants):
        plan.wants = {each: wanted for each, wanted in wants.items() if wanted != who.board.at(each)}
        return
    if not _possible(state, who, fighter, plan.by_hand):
        raise _out_of_reach(state, who, plan.by_hand)
    shifts.propose(state, who, fighter, plan)


def _possible(state: Delta, who: Character, fighter: Fighter, wants: Wants) -> bool:
    return shifts.after_shifts(state, who, fighter, wants).meets(wants)


def _out_of_reach(state: Delta, who: Character, wants: Wants) -> Refusal:
    advice = "Lower another target, or take back another shift, first."
    needed = sum(wanted - who.board.at(key) for key, wanted in wants.items())
    if needed > who.board.pool:
        return Refusal(f"{who.name} has too few AP free. {advice}")
    return Refusal(f"{who.name} can shift only {state.settings.shifts} AP this round. {advice}")


@move_by(Who.PLAYER)
def cover(move: DeltaMove, character: Ref | None = None, card: int | None = None, watching: bool = True) -> None:
    """Choose whether a plan watches the rest of the foes, with whatever AP and shifts are spare."""
    attending.uses_attention(move)
    for who, fighter, plan in drafts(move, character, card):
        plan.watching = watching
        shifts.propose(move.state, who, fighter, plan)
