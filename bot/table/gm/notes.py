"""The GM's notes on characters, and private words to them."""

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table.gm.fields import who_field
from bot.table.groups import GM_GROUP
from bot.table.options import PCs, Several
from bot.ui import Field, Form
from rules.campaign import cast


@action("note")
async def note_form(call: TableCall) -> None:
    hint = "Shown on the tracker. Leave it empty to clear it."
    text = Field("text", "The condition", hint, required=False, limit=cast.NOTE_LIMIT)
    await call.ask(Form("Note a condition", put_note.route(), [await who_field(call, ""), text]))


@action("note!")
async def put_note(call: TableCall, *, who: str = "", text: str | None = None) -> None:
    await call.play(cast.note, who, text)


@action("tell")
async def tell_form(call: TableCall) -> None:
    text = Field("text", "What only they learn", "The table sees that a note was passed", limit=cast.PRIVATE_WORD_LIMIT)
    await call.ask(Form("A private word", pass_word.route(), [await who_field(call, ""), text]))


@action("tell!")
async def pass_word(call: TableCall, *, who: str = "", text: str = "") -> None:
    await call.play(cast.tell, who, text)


class Notes(Cog):
    group = GM_GROUP

    @slash(text="The condition; leave it out to clear the note")
    async def note(self, call: TableCall, character: Several, text: str | None = None) -> None:
        """Put a lasting condition on the tracker"""
        await call.play(cast.note, character, text)

    @slash(text="What only they learn")
    async def tell(self, call: TableCall, character: PCs, text: str) -> None:
        """Pass a player a private word. The table sees only that there was one"""
        await call.play(cast.tell, character, text)
