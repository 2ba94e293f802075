"""The buttons under the offer of a character."""

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.table.characters.sheet import show_sheet
from bot.ui import Step
from rules.story import giving


@action("take-on")
async def accept(call: TableCall, character: int) -> None:
    await call.play(giving.accept, character)
    await show_sheet(call, character)


@action("decline")
async def decline(call: TableCall, character: int) -> None:
    await call.play(giving.decline, character)


def answers(character: int) -> list[Step]:
    return [Step("Accept", accept.route(character), "success"), Step("Decline", decline.route(character))]
