"""The welcome of someone who joins, which in an adventure that is under way offers what they have missed."""

from bot.interactions.call import TableCall
from bot.interactions.places import FOR_YOU_STEP
from bot.table.characters.roles import roles_or_sheet
from bot.table.characters.sheet import ROLES, sheet
from bot.table.history.recap import show_recap
from bot.ui import Message, Step, bold
from rules.packs.playing.prompt_views import cover_view
from rules.packs.playing.roles import roles_view


async def offer_catching_up(call: TableCall) -> bool:
    """Offer a new player what they have missed, and say whether they have missed anything."""
    views = await call.views()
    scene = views.get(cover_view).reached
    if scene is None:
        return False
    lines = [
        f"The party has reached {bold(scene)}.",
        "**The story so far** tells how, and /journal has the clues and items.",
    ]
    steps = [
        Step("The story so far", show_recap.route(), "primary"),
        Step("Sheet", sheet.route()),
    ]
    if views.get(roles_view, None):
        lines.append("**Roles** shows which of your skills serve for this adventure's.")
        steps.append(Step("Roles", ROLES.route(None)))
    await call.show(Message("Catching up", lines, [[*steps, FOR_YOU_STEP]]))
    return True


async def welcome(call: TableCall) -> None:
    """Show a new player what they have missed, or else their character's roles or sheet."""
    if not await offer_catching_up(call):
        await roles_or_sheet(call, None)
