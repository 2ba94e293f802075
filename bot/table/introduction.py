"""A person's first unasked direct message says why it came, and how to stop them."""

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.ui import Colour, Message, Step
from bot.ui.controls import MAX_ROWS, components
from bot.ui.payloads import Payload

WHY = "-# You have a seat in this game, and it has a deadline, so I write when it needs you. /notify changes that."
STOPPED = "You get no more direct messages. You are still pinged in the channel, and /notify brings them back."


@action("nodms")
async def stop_direct_messages(call: TableCall) -> None:
    await call.account.set_notify("never")
    await call.show(Message(lines=[STOPPED], colour=Colour.FADED))


def introduced(payload: Payload) -> Payload:
    stop = components(0, [[Step("Stop these messages", stop_direct_messages.route())]], again=None, pages={})
    return Payload(
        content=f"{payload['content']}\n{WHY}",
        embeds=payload["embeds"],
        components=payload["components"][: MAX_ROWS - 1] + stop,
        pings=payload["pings"],
    )
