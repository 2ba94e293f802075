"""One's own plan for a round, and what it would leave unwatched."""

from collections import Counter
from dataclasses import dataclass, replace

from rules.core.play.access import Who, view_for
from rules.core.play.viewer import Ref
from rules.delta.attention import costs, targets
from rules.delta.events.fights import Obstacle
from rules.delta.fights import distances, fighting, plans, rehearsal
from rules.delta.fights.distances import Run
from rules.delta.fights.rehearsal import Ammunition, Blow, Gamble, Rehearsed
from rules.delta.magic import casting
from rules.delta.model.board import ANY
from rules.delta.model.keys import TargetKey, character_key
from rules.delta.model.settings import Luck
from rules.delta.model.terms import Condition, PlanAction
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, DeltaViewer, Fight, Plan
from rules.delta.views.boards import SkillLevel, Slot, levels, slots
from rules.packs.playing import scenes


@dataclass(frozen=True)
class PlannedSpell:
    hp: int
    power: int
    warnings: list[str]


@dataclass(frozen=True)
class Intent:
    """One character's plan, and what it would come to if nobody else stirred."""

    character: int
    name: str
    action: PlanAction | None
    """None until one is chosen."""
    drafted: bool
    """An NPC with no draft does as last round."""
    can_repeat: bool
    target: str | None
    text: str | None
    """The player's own words, or a spell's name."""
    luck: int
    gamble: Gamble | None
    aimed: bool
    """Whether an earlier round's aim is on the target."""
    attack: Blow | None
    spell: PlannedSpell | None
    run: Run | None
    ammunition: Ammunition | None
    obstacle: Obstacle | None


@dataclass(frozen=True)
class SquadChoice:
    ref: Ref
    """What to send back, to plan for these characters."""
    name: str


@dataclass(frozen=True)
class Victim:
    key: TargetKey
    name: str
    condition: Condition
    ally: bool
    metres: int
    """From the nearest of those who are planning."""


@dataclass(frozen=True)
class PlannedBoard:
    """A board as it will be after a plan's shifts."""

    slots: list[Slot]
    pool: int
    unwatched: list[str]
    """The names of the foes with no AP on them."""
    cost: costs.Cost
    """The memories and spells that the shifts would end."""
    fatigue: int | None
    """If the scene ended after this round. NPCs pay none."""


@dataclass(frozen=True)
class PlanView:
    card: int
    round: int
    ref: Ref
    """What to send back to plan for the same characters."""
    name: str
    other_squads: list[SquadChoice]
    """Everyone else that the viewer could plan for."""
    intents: list[Intent]
    npcs: bool
    sealed: bool
    shifts: int | None
    """None where there is no limit."""
    attention: bool
    luck: Luck
    luck_shifts: int
    """How many AP may leave Luck in a round."""
    dice: bool
    physical: bool
    cornered: bool
    """Whether the fight cannot be fled."""
    rulings: bool
    """Whether there is a GM to rule on an action in the player's own words."""
    victims: list[Victim]
    """Foes first."""
    gun: bool
    watching: bool
    """Whether spare AP go to the other foes."""
    # The rest are given only for a character who is planned for alone.
    spells: bool
    skills: list[SkillLevel]
    """The likeliest first."""
    board: PlannedBoard | None


@view_for(Who.PLAYER)
def plan_view(viewer: DeltaViewer, character: Ref | None = None, card: int | None = None) -> PlanView:
    state = viewer.state
    round = plans.planning(viewer, card)
    fight = fighting.current(viewer)
    ref, squad = plans.on_one_panel(viewer, character)
    npcs = plans.is_npcs(squad)
    choices = _squad_choices(viewer)
    moves = min((plans.reach(state, fighter).moves for _, fighter in squad), default=ANY)
    alone = squad[0][0] if len(squad) == 1 else None
    tried = rehearsal.rehearse(viewer, [who for who, _ in squad])
    return PlanView(
        card=round.id,
        round=round.number,
        ref=ref,
        name=_name(ref, squad, choices),
        other_squads=[choice for choice in choices if choice.ref != ref],
        intents=[_intent(viewer, who, each) for (who, _), each in zip(squad, tried, strict=True)],
        npcs=npcs,
        sealed=round.gm_sealed if npcs else all(fighter.sealed for _, fighter in squad),
        shifts=None if moves == ANY else moves,
        attention=state.settings.attention,
        luck=state.settings.luck_in_play,
        luck_shifts=state.settings.shifts,
        dice=state.settings.dice != "off",
        physical=state.settings.physical,
        cornered=scenes.is_cornered(viewer),
        rulings=viewer.gm.gives_rulings,
        victims=_victims(state, fight, squad),
        gun=bool(squad) and all(who.sheet.gun for who, _ in squad),
        watching=all(each.plan.watching for each in tried),
        spells=alone is not None and bool(trees.spells(alone.sheet.skills)),
        skills=_skills(state, alone, tried[0].plan) if alone else [],
        board=_board(state, alone, tried[0]) if alone else None,
    )


@view_for(Who.PLAYER)
def planner_view(viewer: DeltaViewer, character: Ref | None = None, card: int | None = None) -> Ref:
    """The `ref` that `plan_view` would give, without the rest of the panel."""
    plans.planning(viewer, card)
    ref, _ = plans.on_one_panel(viewer, character)
    return ref


@view_for(Who.PLAYER)
def unplanned_view(viewer: DeltaViewer, character: Ref | None = None, card: int | None = None) -> list[SquadChoice]:
    """The NPCs whom sealing this panel would leave holding, for want of a plan."""
    plans.planning(viewer, card)
    if not plans.is_npcs(plans.squad(viewer, character)):
        return []
    return [SquadChoice(who.id, who.name) for who in plans.unplanned(viewer.state)]


# Whom it is for


def _squad_choices(viewer: DeltaViewer) -> list[SquadChoice]:
    mine = [who for who, _ in fighting.standing(viewer.state) if viewer.owns(who)]
    choices = []
    if viewer.is_gm:
        choices.append(SquadChoice(plans.ALL_NPCS, "All NPCs in view"))
    choices += _groups([who for who in mine if who.npc])
    choices += [SquadChoice(who.id, who.name) for who in mine]
    return choices


def _groups(npcs: list[Character]) -> list[SquadChoice]:
    """A choice for each group of NPCs that has more than one member standing."""
    sizes = Counter(plans.group_ref(npc) for npc in npcs)
    members = {plans.group_ref(npc): npc for npc in npcs}
    return [SquadChoice(ref, _group_name(npc)) for ref, npc in members.items() if sizes[ref] > 1]


def _group_name(npc: Character) -> str:
    if npc.hidden:
        return f"Every hidden {npc.group}"
    return f"Every {npc.group}"


def _name(ref: Ref, squad: plans.Squad, choices: list[SquadChoice]) -> str:
    names = {choice.ref: choice.name for choice in choices}
    # A GM who acts for a player is not offered that PC as a choice.
    names |= {who.id: who.name for who, _ in squad}
    return names.get(ref, "NPCs")


def _victims(state: Delta, fight: Fight, squad: plans.Squad) -> list[Victim]:
    places = {distances.place(fight, who) for who, _ in squad}
    planners = {who.id for who, _ in squad}
    team = next((fighter.team for _, fighter in squad), "foes")
    others = [(who, fighter) for who, fighter in state.fighters() if who.id not in planners]
    standing_first = sorted(others, key=lambda pair: not pair[0].sheet.awake)
    victims = [
        Victim(
            character_key(who.id),
            who.name,
            who.sheet.condition,
            ally=fighter.team == team,
            metres=min((abs(distances.place(fight, who) - at) for at in places), default=0),
        )
        for who, fighter in standing_first
        if plans.can_be_attacked(who)
    ]
    return sorted(victims, key=lambda victim: victim.ally)


def _skills(state: Delta, who: Character, plan: Plan) -> list[SkillLevel]:
    assert who.fighter
    if plan.action in plans.TRAVEL and not state.settings.physical:
        return []
    if plan.action in plans.TRAVEL:
        return levels(who.sheet, trees.for_running(who.sheet))
    allowed = [skill for skill in trees.for_fighting(who.sheet) if skill.name not in who.fighter.refused_skills]
    return levels(who.sheet, allowed)


# What it would do


def _board(state: Delta, who: Character, tried: Rehearsed) -> PlannedBoard | None:
    """The board after a plan's shifts; None where there are no AP, or nothing to put them on."""
    if not state.settings.attention:
        return None
    after = tried.board
    on_offer = slots(state, who, after)
    if not on_offer:
        return None
    return PlannedBoard(
        slots=on_offer,
        pool=after.pool,
        unwatched=[foe.name for foe in fighting.foes(state, who) if not after.at(character_key(foe.id))],
        cost=replace(costs.of(state, who, after), drawn=()),
        fatigue=None if who.npc else after.fatigue(),
    )


def _intent(viewer: DeltaViewer, who: Character, tried: Rehearsed) -> Intent:
    fighter = who.fighter
    assert fighter
    plan = tried.plan
    spell = None
    if plan.casting and tried.power is not None:
        spell = PlannedSpell(plan.casting.hp, tried.power, casting.warnings(viewer, who, plan.casting, plan.target))
    return Intent(
        character=who.id,
        name=who.name,
        action=None if plan.undecided else plan.action,
        drafted=fighter.plan is not None,
        can_repeat=fighter.last is not None,
        target=tried.victim or _target_name(viewer.state, who, plan),
        text=_text(plan),
        luck=plan.luck,
        gamble=tried.gamble,
        aimed=fighter.aim is not None and fighter.aim == plan.target,
        attack=tried.blow,
        spell=spell,
        run=tried.run,
        ammunition=tried.ammunition,
        obstacle=tried.obstacle,
    )


def _target_name(state: Delta, who: Character, plan: Plan) -> str | None:
    """The name of a plan's target; None where that is only the action's own words."""
    if plan.target is None:
        return None
    label = targets.label_of(state, who, plan.target)
    if label is None or label == plan.text:
        return None
    return label.text


def _text(plan: Plan) -> str | None:
    if plan.casting:
        return plan.casting.spell
    if plan.text:
        return plan.text.text
    return None
