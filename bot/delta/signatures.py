"""What Delta's handlers are declared with: its call and views, its options' types, and actions that features share."""

from typing import Annotated, Literal

from pydantic import Field

from bot.games.rule_views import RuleViews
from bot.games.views import TableViews, Views
from bot.interactions.actions import Action
from bot.interactions.call import Call
from bot.interactions.suggestions import Typing, suggesting
from bot.table.inputs.options import npcs, playable
from rules.campaign.views import status_view
from rules.delta.checks import numbers
from rules.delta.events import DeltaEvent
from rules.delta.gear.carrying import write_cash
from rules.delta.model.keys import TargetKey
from rules.delta.state import Character, Delta
from rules.delta.system import DELTA
from rules.delta.views.boards import board_view
from rules.delta.views.scenes import shared_targets_view
from rules.delta.views.sheets import sheet_view, shop_view

DeltaCall = Call[Delta, Character, DeltaEvent]
DeltaViews = RuleViews[Delta, Character]

SquadRef = Annotated[int | str, Field(union_mode="left_to_right")]
"""Whom a panel plans for: one character's id, or a text that stands for several."""
PlanMode = Literal["aim", "skill"]
"""What the plan panel's first menu chooses, if not whom to attack."""

BOARD: Action[DeltaCall, [int | None, TargetKey | None]] = Action("board", DELTA)
"""Takes the character, and the target to show as chosen."""
BID_BOARD: Action[DeltaCall, [int | None, int, TargetKey | None]] = Action("bid-board", DELTA)
"""The bid's panel. Takes the test's card, the bidder, and the target to show as chosen."""
PLAN: Action[DeltaCall, [int | None, SquadRef | None, PlanMode | None]] = Action("plan", DELTA)
"""Takes the round's card, whose plan it is, and the mode."""
CAST: Action[DeltaCall, [int | None]] = Action("cast", DELTA)
"""Takes the caster."""
CHECK: Action[DeltaCall, []] = Action("check", DELTA)


def delta_scenes(games: list[TableViews]) -> list[Views[Delta, Character]]:
    """The views of each scene in which a person plays, in those of their games that are Delta's."""
    scenes = (scene.of(DELTA) for game in games for scene in game.in_own_scenes())
    return [views for views in scenes if views]


def _planners(views: TableViews, typing: Typing) -> list[str]:
    names = playable(views, typing)
    if views.get(status_view).gm:
        names += npcs(views, typing)
    return names


def _spells(views: DeltaViews, typing: Typing) -> list[str]:
    return [spell.name for spell in views.get(board_view, typing.option("character")).spells]


def _own_targets(views: DeltaViews, typing: Typing) -> list[str]:
    board = views.get(board_view, typing.option("character"))
    return [slot.label for slot in board.slots if slot.kind != "injury"]


def _shared_targets(views: DeltaViews, typing: Typing) -> list[str]:
    return views.get(shared_targets_view)


def _difficulties(views: DeltaViews, typing: Typing) -> list[str]:
    return numbers.suggestions(typing.text)


def _rungs(views: TableViews, typing: Typing) -> list[str]:
    return [f"{name} ({number})" for name, number in numbers.INFORMATION.items()]


def _wares(views: DeltaViews, typing: Typing) -> list[str]:
    return [f"{ware.label} ({write_cash(ware.cost)})" for ware in views.get(shop_view)]


def _carried(views: DeltaViews, typing: Typing) -> list[str]:
    sheet = views.get(sheet_view, typing.option("character"))
    if sheet is None:
        return []
    return [item.label for item in sheet.items]


def _gifts(views: DeltaViews, typing: Typing) -> list[str]:
    if views.get(status_view).gm and not typing.option("character"):
        return [ware.label for ware in views.get(shop_view)]
    return _carried(views, typing)


Planner = Annotated[str, suggesting("Whose plan. A GM may name a group", _planners)]
SpellName = Annotated[str, suggesting("A skill in a magic tree", _spells, DELTA)]
TargetName = Annotated[str, suggesting("A character, thing, direction or task", _own_targets, DELTA)]
Focus = Annotated[str, suggesting("A character, thing or direction", _shared_targets, DELTA)]
DifficultyName = Annotated[str, suggesting("A name or a number; secret until the reveal", _difficulties, DELTA)]
Rung = Annotated[str, suggesting("How well hidden the fact is", _rungs)]
WareName = Annotated[str, suggesting("Something from the shop", _wares, DELTA)]
Carried = Annotated[str, suggesting("Something carried", _carried, DELTA)]
Gift = Annotated[str, suggesting("Something carried; from a GM, anything at all", _gifts, DELTA)]
