"""A new character, typed or from a file, that only the GM can let in."""

from dataclasses import replace

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.moves.pictures import PORTRAIT
from bot.ui import Colour, Message, Step, escape
from rules.campaign import approvals
from rules.campaign.approvals import Newcomer
from rules.campaign.files import character_files
from rules.core.play.sheets import NeedsGM
from rules.core.words.refusals import Refusal


async def keep_portrait(call: TableCall, text: str) -> str | None:
    """Keep a file's portrait, if it has one, to be saved with the caller's next move, and give its name."""
    data = await call.view(character_files.portrait_to_import, text)
    if not data:
        return None
    try:
        return await call.keep_picture(data, PORTRAIT)
    except Refusal as refusal:
        raise Refusal(f"That file's portrait could not be taken in. {refusal}") from None


async def offer_to_ask(call: TableCall, breaches: NeedsGM, draft: int, *other_ways: Step) -> None:
    """Say why the `Newcomer` that is held as `draft` needs the GM, and offer to ask them."""
    ask = Step("Ask the GM to accept it", offer.route(draft), "primary")
    lines = ["That character breaks this game's creation rules:", *escape(str(breaches)).splitlines()]
    await call.show(Message(lines=lines, rows=[[ask, *other_ways]], colour=Colour.MIXED))


@action("offer")
async def offer(call: TableCall, draft: int) -> None:
    """Ask the GM to accept a file. Its portrait is kept with this move, so that its player's erasure removes it."""
    held = await call.kept(draft, Newcomer)
    call.act_once(f"offer:{draft}")
    portrait = await keep_portrait(call, held.text)
    await call.play(approvals.introduce, draft, replace(held, portrait=portrait))
