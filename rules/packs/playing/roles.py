"""A pack's skills are roles. In an adventure, a character who is not the pack's own fills them with their skills.

It is all our ruling. A skill serves one role, and one that has a role's name serves that.
"""

from collections import Counter
from dataclasses import dataclass

from rules.core.play.access import Who, move_by, view_for
from rules.core.play.move import TableMove
from rules.core.play.system import system_of
from rules.core.play.viewer import Ref, TableViewer
from rules.core.saved.events import events_of
from rules.core.saved.pack import PackTest
from rules.core.saved.parts import parts_of
from rules.core.saved.state import MOST_ROLES, Figure, Role
from rules.core.saved.table_events import Edited
from rules.core.words.matching import loose, pick
from rules.core.words.refusals import Refusal, refuse_all
from rules.core.words.text import Words
from rules.packs.playing.kinship import likeness

FIXED = "Roles are fixed by a character's first test."


@dataclass(frozen=True)
class RoleView:
    name: str
    skill: str | None
    by_name: bool
    """Whether the character has a skill of this very name, so that there is nothing to choose."""


@dataclass(frozen=True)
class RolesView:
    character: int
    name: str
    roles: list[RoleView]
    """The most used first."""
    levels: dict[str, int]
    """Of all the character's skills."""
    choices: list[str]
    """The skills that can be given a role."""
    may_change: bool


def _wanted(viewer: TableViewer) -> list[str]:
    """The pack's roles, the most used first. They are the same whatever was drawn."""
    pack = viewer.written_pack
    named: list[str] = []
    for _, part in parts_of(pack) if pack else ():
        if not (isinstance(part, PackTest) and part.kind == "threat"):
            named += getattr(part, "skills", [])
    named += system_of(viewer).staging.standing_roles(viewer)
    spellings = {loose(name): name for name in reversed(named)}
    return [spellings[name] for name, _ in Counter(map(loose, named)).most_common(MOST_ROLES)]


def _is_by_name(role: Role) -> bool:
    return role.skill is not None and loose(role.skill.text) == loose(role.name.text)


def fill(move: TableMove, who: Figure) -> None:
    """Fill a character's roles: by name, then as they were, then with whatever sounds most like each."""
    staging = system_of(move).staging
    levels = staging.own_skills(who)
    if not levels:
        return
    wanted = _wanted(move)
    pairs = [(role, skill) for role in wanted for skill in levels]
    pairs.sort(key=lambda pair: (likeness(*pair), levels[pair[1]]), reverse=True)
    by_name = [(role, skill) for role, skill in pairs if loose(role) == loose(skill)]
    as_they_were = [(role, skill) for role, skill in pairs if who.skill_for(role) == skill]
    guessed = [pair for pair in pairs if likeness(*pair) or staging.fills_every_role]
    serving: dict[str, Words] = {}
    free = set(levels)
    for role, skill in [*by_name, *as_they_were, *guessed]:
        if role not in serving and skill in free:
            serving[role] = who.words(skill)
            free.remove(skill)
    who.roles = [Role(name=Words(text=role, by=move.table.pack_by), skill=serving.get(role)) for role in wanted]
    staging.take_roles(who)


def settle(move: TableMove) -> None:
    """After any move in an adventure, fill the roles of a newcomer, or of one whose sheet has changed."""
    if move.gm.gives_rulings or move.pack is None:
        return
    pack = move.pack
    edited = {event.who.text for event in events_of(move.records, Edited)}
    for who in move.party():
        is_the_packs = who.ready_made is not None and pack.ready_made(who.role) is not None
        if not is_the_packs and (not who.roles or who.name in edited):
            fill(move, who)


def _choices(viewer: TableViewer, who: Figure) -> list[str]:
    taken = {role.skill.text for role in who.roles if role.skill and _is_by_name(role)}
    return [skill for skill in system_of(viewer).staging.own_skills(who) if skill not in taken]


@view_for(Who.ANYONE)
def roles_view(viewer: TableViewer, character: Ref | None = None) -> RolesView | None:
    """A character's roles, for whoever plays them. None if there is nothing to choose."""
    who = next(iter(viewer.own()), None) if character is None else viewer.find(character)
    if who is None or not viewer.owns(who) or all(map(_is_by_name, who.roles)):
        return None
    staging = system_of(viewer).staging
    levels = staging.own_skills(who)
    roles = []
    for role in who.roles:
        skill = role.skill.text if role.skill and role.skill.text in levels else None
        roles.append(RoleView(role.name.text, skill, _is_by_name(role)))
    may_change = not staging.has_been_tested(viewer, who)
    return RolesView(who.id, who.name, roles, levels, _choices(viewer, who), may_change)


@move_by(Who.PLAYER)
def give(move: TableMove, role: str, skill: str, character: Ref | None = None) -> None:
    """Have a skill serve a role. If it served another, the two roles change places."""
    system = system_of(move)
    who = move.acting(character)
    if system.staging.has_been_tested(move, who):
        raise Refusal(f"{FIXED} {who.name} can still use another skill or stat, with a reason.")
    chosen = pick(role, ((each.name.text, each) for each in who.roles if not _is_by_name(each)), "role")
    skill = pick(skill, ((each, each) for each in _choices(move, who)), "skill")
    allowed = not system.excesses(move, who)
    for other in who.roles:
        if other.skill and other.skill.text == skill:
            other.skill = chosen.skill
    chosen.skill = who.words(skill)
    system.staging.take_roles(who)
    if allowed:
        refuse_all(system.excesses(move, who))
