"""Asking a GM which character is meant, where a player would mean their own."""

from collections.abc import Callable

from bot.interactions.call import TableCall
from bot.interactions.places import BACK_TO_GM
from bot.ui import Menu, Message, Route, Step
from rules.campaign.views import figures_view, own_view, status_view
from rules.core.play.viewer import Ref


async def asked_whose(call: TableCall, character: Ref | None, route: Callable[[int | None], Route]) -> bool:
    """Ask a GM with no character whose is meant, if none is named, and give whether it did. `route` gets the answer."""
    views = await call.views()
    if character is not None or not views.get(status_view).gm or views.get(own_view):
        return False
    npcs_first = sorted(views.get(figures_view), key=lambda who: not who.npc)
    choices = [Step(who.name, route(who.id)) for who in npcs_first]
    line = "Whose? If you act for a player, the table is told." if choices else "There are no characters yet."
    await call.show(Message(lines=[line], rows=[Menu("Choose a character", choices), [BACK_TO_GM]], again=route(None)))
    return True
