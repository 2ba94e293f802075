"""Sheets and the shop. A PC's sheet is open to all, and an NPC's only to the GM."""

from dataclasses import dataclass
from decimal import Decimal

from rules.core.play.access import Who, view_for
from rules.core.play.viewer import Ref
from rules.delta.bids import bidding
from rules.delta.checks import fitting
from rules.delta.gear import carrying, shop
from rules.delta.model.sheet import MAX_LEVEL, Item, Sheet
from rules.delta.model.terms import Condition, ItemKind
from rules.delta.sheets import growth
from rules.delta.skills import branches, trees
from rules.delta.state import Character, DeltaViewer
from rules.delta.views.scenes import may_read


@dataclass(frozen=True)
class SkillView:
    name: str
    level: int
    boosted: int
    """Its level with cyber parts and drugs."""
    magic: bool
    """Whether it is marked as the start of a magic tree."""

    @property
    def can_rise(self) -> bool:
        return self.level < MAX_LEVEL


@dataclass(frozen=True)
class BranchView:
    """A line of the drawn tree: see `branches.Branch`."""

    skill: SkillView
    lasts: list[bool]
    repeat: bool


@dataclass(frozen=True)
class ItemView:
    label: str
    kind: ItemKind
    cost: Decimal
    power: int
    range: int | None
    """None where distance is not counted."""
    rounds: int
    magazine: int
    stun: bool
    equipped: bool
    usable: bool
    boosts: bool
    refund: Decimal
    """What the shop would take it back for."""


@dataclass(frozen=True)
class SheetView:
    character: int
    name: str
    hp: int
    max_hp: int
    wounds: int
    awake: bool
    condition: Condition
    cash: Decimal
    combat_skill: str | None
    advances: int
    spent: int
    points: int
    """The skill points that a PC may spend in all. For an NPC, 0."""
    skills: list[SkillView]
    tree: list[BranchView]
    outline: str
    """The skills, as they would be typed."""
    items: list[ItemView]
    tested: bool


@dataclass(frozen=True)
class AbilitiesView:
    """What one of the viewer's characters could start now."""

    grow: bool
    act: bool
    """A feat or a contest."""
    cast: bool


def _item(viewer: DeltaViewer, item: Item, refund: Decimal = Decimal(0)) -> ItemView:
    return ItemView(
        label=item.label,
        kind=item.kind,
        cost=item.cost,
        power=item.power,
        range=item.range if viewer.state.settings.physical else None,
        rounds=item.rounds,
        magazine=item.magazine,
        stun=item.stun,
        equipped=item.equipped,
        usable=item.usable,
        boosts=item.boosts,
        refund=refund,
    )


def _skills(sheet: Sheet) -> dict[str, SkillView]:
    return {each.name: SkillView(each.name, each.level, sheet.level(each.name), each.magic) for each in sheet.skills}


def _sheet(viewer: DeltaViewer, who: Character) -> SheetView:
    sheet = who.sheet
    named = _skills(sheet)
    return SheetView(
        character=who.id,
        name=who.name,
        hp=sheet.hp,
        max_hp=sheet.max_hp,
        wounds=sheet.wounds,
        awake=sheet.awake,
        condition=sheet.condition,
        cash=sheet.cash,
        combat_skill=trees.combat_skill(sheet),
        advances=sheet.advances,
        spent=sheet.spent,
        points=0 if who.npc else viewer.state.settings.skill_points + sheet.grown,
        skills=list(named.values()),
        tree=[BranchView(named[each.skill.name], each.lasts, each.repeat) for each in branches.branches(sheet.skills)],
        outline=branches.write_skills(sheet.skills),
        items=[_item(viewer, item, carrying.refund(sheet, item)) for item in sheet.items],
        tested=sheet.tested,
    )


@view_for(Who.ANYONE)
def sheet_view(viewer: DeltaViewer, character: Ref | None = None) -> SheetView | None:
    """The sheet of anyone in sight, by default the viewer's active character. None if it is closed to them."""
    who = viewer.controlled(None) if character is None else viewer.find(character)
    if not may_read(viewer, who):
        return None
    return _sheet(viewer, who)


@view_for(Who.PLAYER)
def own_sheet_view(viewer: DeltaViewer, character: Ref | None = None) -> SheetView:
    return _sheet(viewer, viewer.controlled(character))


@view_for(Who.PLAYER)
def growth_view(viewer: DeltaViewer, character: Ref | None = None) -> SheetView:
    """The sheet of a PC with an advance to claim, by default the viewer's first. Someone with none is refused."""
    if character is None:
        character = next((who.id for who in viewer.own() if who.sheet.advances), None)
    who = viewer.controlled(character)
    growth.may_grow(who)
    return _sheet(viewer, who)


@view_for(Who.PLAYER)
def abilities_view(viewer: DeltaViewer, character: int) -> AbilitiesView:
    who = viewer.controlled(character)
    free = viewer.state.in_session and who.sheet.awake and not (who.fighter and viewer.state.fight)
    return AbilitiesView(grow=who.sheet.advances > 0, act=free, cast=free and bool(trees.spells(who.sheet.skills)))


@view_for(Who.ANYONE)
def skill_points_view(viewer: DeltaViewer) -> int:
    return viewer.state.settings.skill_points


def _likeliest_first(viewer: DeltaViewer, who: Character) -> list[str]:
    """A character's skills: in a test, first those that seem to fit it, and otherwise the highest."""
    part = viewer.state.test_of(who)
    if part and viewer.is_among([part.test.room]):
        return fitting.likeliest_first(who, part.test)
    return [skill.name for skill in sorted(who.sheet.skills, key=lambda skill: -skill.level)]


@view_for(Who.ANYONE)
def likely_skills_view(viewer: DeltaViewer, named: Ref | None) -> list[str]:
    """The skills to suggest: of those named, else of the viewer's bidders or own character, else of the party."""
    people = viewer.find_all(named) if named else bidding.bidders(viewer) or viewer.own()[:1] or viewer.party()
    return [name for who in people if may_read(viewer, who) for name in _likeliest_first(viewer, who)]


@view_for(Who.ANYONE)
def shop_view(viewer: DeltaViewer, kinds: tuple[ItemKind, ...] | None = None) -> list[ItemView]:
    return [_item(viewer, ware) for ware in shop.wares(viewer, kinds)]


@view_for(Who.ANYONE)
def ware_view(viewer: DeltaViewer, name: str) -> ItemView:
    return _item(viewer, shop.from_shop(name, shop.wares(viewer)))
