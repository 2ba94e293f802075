"""The GM's notes on characters."""

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table.characters.sheet import clearing
from bot.table.inputs.options import GM_GROUP, READERS, Readers, Several, who_field
from bot.ui import Message
from bot.ui.fields import choice_field, optional, text_field
from rules.campaign.characters import cast, notes
from rules.campaign.views import figures_view, gm_view
from rules.core.play.sheets import SECRET_NOTE_LIMIT
from rules.core.saved.state import NOTE_LIMIT
from rules.core.words.text import fold


async def _add_or_clear(call: TableCall, who: str, text: str | None, secret: bool | None) -> None:
    if text and fold(text) not in cast.NOTHING:
        await call.play(notes.add, who, text, secret)
        return
    await call.view(gm_view)  # It refuses anyone else.
    people = await call.view(figures_view, who)
    if any(len(each.notes) > 1 for each in people):
        await call.show(Message(lines=["Which note do you want to clear?"], rows=[clearing(people)]))
    else:
        await call.play(notes.clear, who)


@action("note")
async def note_form(call: TableCall) -> None:
    by_default = "By default everyone, but for a hidden NPC only the GM"
    hint = f"Only a secret one can pass {NOTE_LIMIT} characters. Leave it empty to clear one"
    form = put_note.form(
        "Note a condition",
        who=await who_field(call, ""),
        text=optional(text_field("The note", hint, limit=SECRET_NOTE_LIMIT)),
        readers=optional(choice_field("Who reads it", READERS, by_default)),
    )
    await call.ask(form)


@action("note!")
async def put_note(call: TableCall, *, who: str, text: str | None, readers: Readers | None) -> None:
    secret = None if readers is None else readers == "gm"
    await _add_or_clear(call, who, text, secret)


class Notes(Cog):
    group = GM_GROUP

    @slash(
        text="The note; leave it out to clear one", secret="Only the GM reads it. A hidden NPC's is secret by default"
    )
    async def note(
        self, call: TableCall, character: Several, text: str | None = None, secret: bool | None = None
    ) -> None:
        """Add a lasting note to a character, on the tracker or in secret"""
        await _add_or_clear(call, character, text, secret)
