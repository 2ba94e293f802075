"""One's own plan for a round, and what it would leave unwatched."""

from collections import Counter
from dataclasses import dataclass

from rules.core.viewer import Ref
from rules.delta import magic, scoring, skills, targets
from rules.delta.board import ANY, Board
from rules.delta.combat import attacks, fights, plans
from rules.delta.events.fights import Obstacle
from rules.delta.keys import TargetKey, character_key
from rules.delta.state import Character, Delta, DeltaViewer, Fight, Fighter, Plan
from rules.delta.terms import Action, Condition
from rules.delta.views.boards import SkillLevel, Slot, levels, slots


@dataclass(frozen=True)
class PlannedAttack:
    skill: str | None
    total: int
    """Before dice and luck."""
    range_number: int | None
    """None in melee."""

    @property
    def falls_short(self) -> bool:
        return self.range_number is not None and self.total < self.range_number


@dataclass(frozen=True)
class PlannedSpell:
    hp: int
    power: int


@dataclass(frozen=True)
class Intent:
    """One character's plan."""

    character: int
    name: str
    action: Action | None
    """None until one is chosen."""
    target: str | None
    text: str | None
    """The player's own words, or a spell's name."""
    luck: int
    last: Action | None
    attack: PlannedAttack | None
    spell: PlannedSpell | None
    obstacle: Obstacle | None


@dataclass(frozen=True)
class SquadChoice:
    ref: str
    """What to send back, to plan for these characters."""
    name: str


@dataclass(frozen=True)
class Victim:
    """Someone who could be attacked."""

    key: TargetKey
    name: str
    condition: Condition
    ally: bool


@dataclass(frozen=True)
class PlannedBoard:
    """As it will be after the shifts."""

    slots: list[Slot]
    pool: int
    unwatched: list[str]
    """The names of the foes with no AP on them."""


@dataclass(frozen=True)
class PlanView:
    card: int
    round: int
    ref: str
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
    dice: bool
    victims: list[Victim]
    """Foes first."""
    gun: bool
    coverable: bool
    """Whether spare AP could still go on watching foes."""
    # The rest are given only for a character who is planned for alone.
    spells: bool
    skills: list[SkillLevel]
    board: PlannedBoard | None


def plan_view(viewer: DeltaViewer, character: Ref | None = None, card: int | None = None) -> PlanView:
    state = viewer.state
    round = plans.planning(viewer, card)
    fight = fights.current(viewer)
    ref, squad = _on_one_panel(viewer, character)
    npcs = plans.is_npcs(squad)
    choices = _squad_choices(viewer)
    moves = min((plans.reach(state, fighter).moves for _, fighter in squad), default=ANY)
    alone = squad[0][0] if len(squad) == 1 else None
    return PlanView(
        card=round.id,
        round=round.number,
        ref=ref,
        name=_name(ref, squad, choices),
        other_squads=[choice for choice in choices if choice.ref != ref],
        intents=[_intent(state, fight, who, fighter) for who, fighter in squad],
        npcs=npcs,
        sealed=round.gm_sealed if npcs else all(fighter.sealed for _, fighter in squad),
        shifts=None if moves == ANY else moves,
        attention=state.settings.attention,
        dice=state.settings.dice != "off",
        victims=_victims(state, squad),
        gun=bool(squad) and all(fights.gun_of(who) for who, _ in squad),
        coverable=any(_coverable(state, who, fighter) for who, fighter in squad),
        spells=alone is not None and bool(skills.spells(alone.sheet.skills)),
        skills=levels(alone.sheet, alone.sheet.skills) if alone else [],
        board=_board(state, alone) if alone else None,
    )


# Whom it is for


def _on_one_panel(viewer: DeltaViewer, character: Ref | None) -> tuple[str, plans.Squad]:
    """A squad, with the short ref that its buttons will carry."""
    squad = plans.squad(viewer, character)
    if plans.is_npcs(squad) and character in (None, plans.ALL_NPCS):
        return plans.ALL_NPCS, squad
    members = [who for who, _ in squad]
    if len(members) == 1:
        return str(members[0].id), squad
    if members:
        group = plans.group_ref(members[0])
        if plans.squad(viewer, group) == squad:
            return group, squad
    # No short ref stands for a mixed list, and a panel must show those whom its buttons will plan for.
    return plans.ALL_NPCS, plans.squad(viewer, plans.ALL_NPCS)


def _squad_choices(viewer: DeltaViewer) -> list[SquadChoice]:
    mine = [who for who, _ in fights.standing(viewer.state) if viewer.owns(who)]
    choices = []
    if viewer.is_gm:
        choices.append(SquadChoice(plans.ALL_NPCS, "All NPCs in view"))
    choices += _groups([who for who in mine if who.npc])
    choices += [SquadChoice(str(who.id), who.name) for who in mine]
    return choices


def _groups(npcs: list[Character]) -> list[SquadChoice]:
    """Those with more than one member standing."""
    sizes = Counter(plans.group_ref(npc) for npc in npcs)
    members = {plans.group_ref(npc): npc for npc in npcs}
    return [SquadChoice(ref, _group_name(npc)) for ref, npc in members.items() if sizes[ref] > 1]


def _group_name(npc: Character) -> str:
    if npc.hidden:
        return f"Every hidden {npc.group}"
    return f"Every {npc.group}"


def _name(ref: str, squad: plans.Squad, choices: list[SquadChoice]) -> str:
    names = {choice.ref: choice.name for choice in choices}
    # A GM who acts for a player is not offered that PC as a choice.
    names |= {str(who.id): who.name for who, _ in squad}
    return names.get(ref, "NPCs")


def _victims(state: Delta, squad: plans.Squad) -> list[Victim]:
    planners = {who.id for who, _ in squad}
    team = next((fighter.team for _, fighter in squad), "foes")
    others = [(who, fighter) for who, fighter in state.fighters() if who.id not in planners]
    standing_first = sorted(others, key=lambda pair: not pair[0].sheet.awake)
    victims = [
        Victim(character_key(who.id), who.name, who.sheet.condition, ally=fighter.team == team)
        for who, fighter in standing_first
        if plans.can_be_attacked(who)
    ]
    return sorted(victims, key=lambda victim: victim.ally)


# What it would do


def _after_shifts(state: Delta, who: Character) -> Board:
    if who.fighter and who.fighter.plan:
        return plans.after_shifts(state, who, who.fighter, who.fighter.plan.wants)
    return who.board


def _board(state: Delta, who: Character) -> PlannedBoard | None:
    """None where there are no AP, or nothing to put them on."""
    if not state.settings.attention:
        return None
    after = _after_shifts(state, who)
    on_offer = slots(state, who, after)
    if not on_offer:
        return None
    unwatched = [foe.name for foe in fights.foes(state, who) if not after.at(character_key(foe.id))]
    return PlannedBoard(on_offer, after.pool, unwatched)


def _coverable(state: Delta, who: Character, fighter: Fighter) -> bool:
    return fighter.plan is not None and any(plans.covering(state, who, fighter, fighter.plan))


def _intent(state: Delta, fight: Fight, who: Character, fighter: Fighter) -> Intent:
    plan = fighter.plan or Plan(luck=plans.standing_allowance(fighter))
    shifted = who.model_copy(update={"board": _after_shifts(state, who)})
    victim = targets.character_at(state, plan.target)
    attack = None
    spell = None
    obstacle = None
    if plan.action == "attack" and victim:
        attack = _attack(state, fight, shifted, victim, plans.fighting_skill(who, plan))
        obstacle = attacks.obstacle(state, fight, shifted, victim)
    elif plan.casting:
        spell = PlannedSpell(plan.casting.hp, magic.power(state, shifted, plan.casting))
        if magic.obstacle(state, shifted, plan.casting, plan.target):
            obstacle = "spell_failed"
    return Intent(
        character=who.id,
        name=who.name,
        action=plan.action if fighter.plan else None,
        target=_target_name(state, who, plan),
        text=_text(plan),
        luck=plan.luck,
        last=fighter.last.action if fighter.last else None,
        attack=attack,
        spell=spell,
        obstacle=obstacle,
    )


def _attack(state: Delta, fight: Fight, who: Character, victim: Character, skill: str | None) -> PlannedAttack:
    score = scoring.score(state.settings, who, character_key(victim.id), skill, faces=[])
    return PlannedAttack(skill, score.total, attacks.range_number(state, fight, who, victim, skill))


def _target_name(state: Delta, who: Character, plan: Plan) -> str | None:
    """None where the target is only the action's own words."""
    if plan.target is None:
        return None
    label = targets.offered(state, who).get(plan.target)
    if label is None or label == plan.text:
        return None
    return label.text


def _text(plan: Plan) -> str | None:
    if plan.casting:
        return plan.casting.spell
    if plan.text:
        return plan.text.text
    return None
