"""Asking a GM which character is meant, where a player would mean their own."""

from bot.call import Call
from bot.ui import Menu, Message, step
from rules.campaign.views import view


async def asked_whose(call: Call, character: object, action: str) -> bool:
    """Whether the caller had to be asked, and has been."""
    viewer = await call.look()
    if character is not None or not viewer.is_gm or viewer.own():
        return False
    choices = [step(who.name, action, who.id) for who in sorted(view(viewer).figures, key=lambda who: not who.npc)]
    line = "Whose? If you act for a player, the table is told." if choices else "There are no characters yet."
    await call.show(
        Message(lines=[line], rows=[Menu("Choose a character", choices), [step("Back", "gm")]], again=step("", action))
    )
    return True
