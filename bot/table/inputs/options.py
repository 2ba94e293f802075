"""What commands and forms share: groups, the types of options that name things, and fields."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Literal

from discord.app_commands import Choice

from bot.games.views import TableViews
from bot.interactions.call import TableCall
from bot.interactions.slash import Group
from bot.interactions.suggestions import Suggested, Typing, choices, suggesting
from bot.ui.fields import text_field
from rules.campaign.views import (
    figures_view,
    gm_view,
    own_view,
    pcs_elsewhere_view,
    status_view,
    suggested_names_view,
    templates_view,
)
from rules.story.views import offstage_view

GAME_GROUP = Group("game", "Open, run and close the game in this channel", solo=True)
CHARACTER_GROUP = Group("character", "Make, see and change your character", solo=True)
GM_GROUP = Group("gm", "The GM's commands")
SESSION_GROUP = Group("session", "Start, end and recap a session", solo=True)
SCENE_GROUP = Group("scene", "Start, play and end a scene")


def characters(about: str, source: Callable[[TableViews, Typing], list[str]], listing: bool = False) -> Suggested:
    """Suggest characters as the rules find them: by plurals and mentions too, and with `listing` after a comma."""

    async def suggest(typing: Typing) -> list[Choice[str]]:
        views = await typing.views()
        if views is None:
            return []
        names = source(views, typing)
        return choices(views.get(suggested_names_view, typing.text, names, listing))

    return Suggested(about, suggest)


def anyone(views: TableViews, typing: Typing) -> list[str]:
    return [who.name for who in (*views.get(figures_view), *views.get(pcs_elsewhere_view))]


def playable(views: TableViews, typing: Typing) -> list[str]:
    if views.get(status_view).gm:
        return anyone(views, typing)
    return [who.name for who in views.get(own_view)]


def npcs(views: TableViews, typing: Typing) -> list[str]:
    """The names of the NPCs' groups, and then of each NPC."""
    found = [who for who in views.get(figures_view) if who.npc]
    sizes = Counter(who.group for who in found)
    groups = [group for group, size in sizes.items() if size > 1]
    return groups + [who.name for who in found]


def _all_npcs(views: TableViews, typing: Typing) -> list[str]:
    return [*npcs(views, typing), *views.get(offstage_view).values()]


def pcs(views: TableViews, typing: Typing) -> list[str]:
    people = [*views.get(figures_view), *views.get(pcs_elsewhere_view)]
    return ["everyone", *(who.name for who in people if not who.npc)]


def _several(views: TableViews, typing: Typing) -> list[str]:
    return [*pcs(views, typing), "NPCs", *npcs(views, typing)]


def _pc_templates(views: TableViews, typing: Typing) -> list[str]:
    return [each.name for each in views.get(templates_view) if not each.npc]


def _npc_templates(views: TableViews, typing: Typing) -> list[str]:
    """The names of the templates that a GM may copy as an NPC, a PC's included."""
    if not views.get(status_view).gm:
        return []
    return [each.name for each in views.get(templates_view) if each.npc] + _pc_templates(views, typing)


def _skills(views: TableViews, typing: Typing) -> list[str]:
    return views.presenter.suggestions(views, "skill", typing.option("to") or typing.option("character"))


def _weapons(views: TableViews, typing: Typing) -> list[str]:
    return views.presenter.suggestions(views, "weapon", None)


def _armour(views: TableViews, typing: Typing) -> list[str]:
    return views.presenter.suggestions(views, "armour", None)


Mine = Annotated[str, characters("If not your own active character. A GM may name anyone", playable)]
Anyone = Annotated[str, characters("Whose name", anyone)]
Several = Annotated[
    str, characters("A name, a group such as Guard, everyone, NPCs, or several with commas", _several, listing=True)
]
PCs = Annotated[str, characters("A player's character, or everyone", pcs, listing=True)]
NPCs = Annotated[str, characters("An NPC, or a group such as Guard", npcs, listing=True)]
AllNPCs = Annotated[str, characters("An NPC, or a group such as Guard", _all_npcs, listing=True)]
PCTemplate = Annotated[str, suggesting("A ready-made character", _pc_templates)]
NPCTemplate = Annotated[str, suggesting("A ready-made NPC to copy", _npc_templates)]
SkillName = Annotated[str, suggesting("The skill to use", _skills)]
Weapon = Annotated[str, suggesting("Delta: a weapon from the shop", _weapons)]
Armour = Annotated[str, suggesting("Delta: armour from the shop", _armour)]


Readers = Literal["table", "gm"]
READERS: dict[Readers, str] = {"table": "Everyone", "gm": "Only the GM"}


async def who_field(call: TableCall, value: str = "everyone") -> str:
    """A form's field that picks one character or everyone. Anyone but a GM is refused."""
    table = await call.view(gm_view)
    return text_field("Who", value=value, names=["everyone", *(who.name for who in table.figures)])
