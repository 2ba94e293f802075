"""/gm tell, /whisper, and the Reply to either."""

from typing import Annotated

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.notices import REPLY
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP, PCs, characters, playable, who_field
from bot.ui import Colour, Message, Step
from bot.ui.fields import text_field
from rules.campaign.views import character_view, status_view
from rules.core.play.viewer import Ref
from rules.story import whispers
from rules.story.whispers import PRIVATE_WORD_LIMIT, whisperer_view

Own = Annotated[str, characters("If not your own active character", playable)]

SENT = "Sent, and the table sees nothing. The GM gets it by direct message, or with the next thing that they press."


def _word_field() -> str:
    return text_field("What only they learn", "The table sees that a note was passed", limit=PRIVATE_WORD_LIMIT)


@action("tell")
async def tell_form(call: TableCall) -> None:
    await call.ask(pass_word.form("A private word", who=await who_field(call, ""), text=_word_field()))


@action("tell!")
async def pass_word(call: TableCall, *, who: str, text: str) -> None:
    await call.play(whispers.tell, who, text)


async def _ask_for_a_whisper(call: TableCall, character: Ref | None) -> None:
    who = await call.view(whisperer_view, character)
    text = text_field("What only the GM learns", limit=PRIVATE_WORD_LIMIT)
    await call.ask(send_reply.form("Whisper to the GM", who, text=text))


async def _whisper(call: TableCall, character: Ref | None, text: str) -> None:
    await call.play(whispers.whisper, text, character)
    await call.show(Message(lines=[SENT], colour=Colour.PRIVATE))


@action(REPLY)
async def reply_form(call: TableCall, character: int | None = None) -> None:
    """Open the form for a private word: a player's to the GM, or a GM's to this character."""
    status = await call.view(status_view)
    if not status.gm or character is None:
        await _ask_for_a_whisper(call, character)
        return
    who = await call.view(character_view, character)
    await call.ask(send_reply.form(f"To {who.name}", who.id, text=_word_field()))


WHISPER_STEP = Step("Whisper to the GM…", reply_form.route(), about="The table sees nothing")


@action(f"{REPLY}!")
async def send_reply(call: TableCall, character: int, *, text: str) -> None:
    status = await call.view(status_view)
    if status.gm:
        await call.play(whispers.tell, character, text)
    else:
        await _whisper(call, character, text)


class Whispering(Cog):
    @slash(dm=True, text="What only the GM learns. Leave it out for a form, which keeps line breaks")
    async def whisper(self, call: TableCall, text: str | None = None, character: Own | None = None) -> None:
        """Pass the GM a private word. The table sees nothing"""
        if text:
            call.offer_fix(reply_form.route(await call.view(whisperer_view, character)), text=text)
            await _whisper(call, character, text)
        else:
            await _ask_for_a_whisper(call, character)


class PrivateWords(Cog):
    group = GM_GROUP

    @slash(text="What only they learn")
    async def tell(self, call: TableCall, character: PCs, text: str) -> None:
        """Pass a player a private word. The table sees only that there was one"""
        await call.play(whispers.tell, character, text)
