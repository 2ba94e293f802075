"""Options that autocomplete. Suggestions come from the caller's views, and so betray nothing."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Annotated, Any

import discord
from discord import app_commands

from bot.call import person_of
from bot.road import game_of
from rules import Refusal
from rules.campaign.views import character_view, settings_view
from rules.core.move import AnyViewer
from rules.core.templates import templates
from rules.core.text import fold
from rules.core.viewer import Ref
from rules.delta import gear, numbers, targets
from rules.delta.sheet import Sheet
from rules.delta.shop import SHOP
from rules.delta.state import Delta
from rules.delta.views.boards import board_view
from rules.delta.views.sheets import SheetView
from rules.delta.views.tests import bidders_view
from storage import Unavailable

Source = Callable[[AnyViewer, Any], Iterable[str]]
"""Given the game as the caller sees it, and the options typed so far."""

PATIENCE = 2


def choices(names: Iterable[str], typed: str) -> list[app_commands.Choice[str]]:
    """The exact name, then those that start so, then those that hold its words."""
    wanted = fold(typed)
    unique = dict.fromkeys(name[:100] for name in names)
    found = [name for name in unique if all(word in fold(name) for word in wanted.split())]
    found.sort(key=lambda name: (fold(name) != wanted, not fold(name).startswith(wanted)))
    return [app_commands.Choice(name=name, value=name) for name in found[:25] if name]


@asynccontextmanager
async def in_time() -> AsyncIterator[None]:
    """A suggestion can be neither deferred nor refused, so whatever is slow or fails is left out."""
    with suppress(Refusal, Unavailable, TimeoutError):
        async with asyncio.timeout(PATIENCE):
            yield


async def viewer_at(interaction: discord.Interaction[Any]) -> AnyViewer | None:
    """The channel's game; in a direct message, the caller's only one, or the only one waiting for them."""
    journal, person = interaction.client.store.journal, person_of(interaction.user)
    if interaction.guild_id:
        games = await journal.in_channel(interaction.channel_id)
    else:
        ids = await journal.games_of(person.id, awaited=True) or await journal.games_of(person.id)
        games = [await journal.load(ids[0])] if len(ids) == 1 else []
    viewer = game_of(games[0]).viewer(person) if games and games[0] else None
    return viewer if viewer and (interaction.guild_id or viewer.present) else None


class Suggested(app_commands.Transformer[Any]):
    def __init__(self, about: str, source: Source, system: type[Any] | None = None) -> None:
        self.about, self._source, self._system = about, source, system

    async def transform(self, interaction: discord.Interaction[Any], value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction[Any], value: Any, /
    ) -> list[app_commands.Choice[Any]]:
        async with in_time():
            viewer = await viewer_at(interaction)
            if viewer and isinstance(viewer.state, self._system or object):
                return choices(self._source(viewer, interaction.namespace), value)
        return []


def _anyone(viewer: AnyViewer, _: Any) -> list[str]:
    return [who.name for who in viewer.visible()]


def _playable(viewer: AnyViewer, _: Any) -> list[str]:
    return [who.name for who in (viewer.visible() if viewer.is_gm else viewer.own())]


def _npcs(viewer: AnyViewer, _: Any) -> list[str]:
    npcs = [who for who in viewer.visible() if who.npc]
    return [who.group for who in npcs if sum(other.group == who.group for other in npcs) > 1] + [
        who.name for who in npcs
    ]


def _pcs(viewer: AnyViewer, _: Any) -> list[str]:
    return ["everyone", *(who.name for who in viewer.visible() if not who.npc)]


def _sheet(viewer: AnyViewer, name: Ref | None) -> Sheet:
    detail = character_view(viewer, name).detail
    return (isinstance(detail, SheetView) and detail.sheet) or Sheet(hp=1, max_hp=1)


def _skills(viewer: AnyViewer, typed: Any) -> list[str]:
    """Of those who are named; else of the caller's bidders or own character; else, for a GM, of the party."""
    if named := typed.to or typed.character:
        people = [who.id for who in viewer.find_all(named)]
    else:
        people = [id for id, _, _ in bidders_view(viewer)] or [who.id for who in viewer.own()[:1] or viewer.party()]
    found = [skill for id in people for skill in _sheet(viewer, id).skills]
    return [skill.name for skill in sorted(found, key=lambda skill: -skill.level)]


def _own_targets(viewer: AnyViewer, typed: Any) -> list[str]:
    return [slot.label for slot in board_view(viewer, typed.character).slots if slot.key != "injury"]


def _values(viewer: AnyViewer, typed: Any) -> list[str]:
    return [
        value for name, _, _, examples in settings_view(viewer) if name == fold(typed.name or "") for value in examples
    ]


def _templates(viewer: AnyViewer, npc: bool) -> list[str]:
    return [
        each.name
        for each in sorted(templates(viewer.state.system), key=lambda each: not each.npc)
        if npc or not each.npc
    ]


def _wares(*kinds: str) -> Source:
    return lambda *_: [item.name.text for item in SHOP if not kinds or item.kind in kinds]


def _carried(viewer: AnyViewer, typed: Any) -> list[str]:
    return [gear.label(item) for item in _sheet(viewer, typed.character).items]


def _gifts(viewer: AnyViewer, typed: Any) -> Iterable[str]:
    return _wares()(viewer, typed) if viewer.is_gm and not typed.character else _carried(viewer, typed)


_SEVERAL = "A name, a group such as Guard, everyone, NPCs, or several with commas"

Mine = Annotated[str, Suggested("If not your own active character. A GM may name anyone", _playable)]
Anyone = Annotated[str, Suggested("Whose name", _anyone)]
Several = Annotated[str, Suggested(_SEVERAL, lambda v, t: [*_pcs(v, t), "NPCs", *_npcs(v, t)])]
PCs = Annotated[str, Suggested("A player's character, or everyone", _pcs)]
NPCs = Annotated[str, Suggested("An NPC, or a group such as Guard", _npcs)]
Planner = Annotated[
    str, Suggested("Whose plan. A GM may name a group", lambda v, t: [*_playable(v, t), *_npcs(v, t) * v.is_gm])
]
Template = Annotated[str, Suggested("A ready-made character", lambda v, _: _templates(v, npc=False))]
NPCTemplate = Annotated[str, Suggested("A ready-made NPC to copy", lambda v, _: _templates(v, npc=True))]
Setting = Annotated[str, Suggested("Which house rule", lambda v, _: [name for name, *_ in settings_view(v)])]
Value = Annotated[str, Suggested("Its new value", _values)]
Stat = Annotated[str, Suggested("The stat to add", lambda v, _: getattr(v.state.settings, "stats", []))]
Skill = Annotated[str, Suggested("The skill to use", _skills, Delta)]
Spell = Annotated[
    str, Suggested("A skill in a magic tree", lambda v, t: dict(board_view(v, t.character).spells), Delta)
]
Target = Annotated[str, Suggested("A character, thing, direction or task", _own_targets, Delta)]
Focus = Annotated[
    str,
    Suggested(
        "A character, thing or direction", lambda v, _: [t.text for t in targets.shared(v.state).values()], Delta
    ),
]
Difficulty = Annotated[
    str,
    Suggested(
        "A name or a number; secret until the reveal", lambda _, t: numbers.suggestions(t.difficulty or ""), Delta
    ),
]
Rung = Annotated[
    str, Suggested("How well hidden the fact is", lambda *_: [f"{k} ({n})" for k, n in numbers.INFORMATION.items()])
]
Ware = Annotated[str, Suggested("Something from the shop", _wares(), Delta)]
Weapon = Annotated[str, Suggested("Delta: a weapon from the shop", _wares("weapon", "gun"), Delta)]
Armour = Annotated[str, Suggested("Delta: armour from the shop", _wares("armour", "shield"), Delta)]
Carried = Annotated[str, Suggested("Something carried", _carried, Delta)]
Gift = Annotated[str, Suggested("Something carried; from a GM, anything at all", _gifts, Delta)]
