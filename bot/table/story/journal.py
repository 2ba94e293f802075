"""/journal: all that a person holds."""

from collections.abc import Iterable

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import BACK, BACK_TO_GM
from bot.interactions.slash import Cog, slash
from bot.table.story import handouts
from bot.table.story.handouts import JOURNAL
from bot.ui import Menu, Message, Step, escape
from bot.ui.fields import text_field
from bot.ui.prose import quoted
from rules.campaign.views import status_view
from rules.core.words.text import tag
from rules.story import holdings
from rules.story.views import journal_view

EMPTY = "Nothing yet. Handouts, clues and your own notes are kept here."


def _names(names: Iterable[str]) -> list[str]:
    return [f"• {escape(name)}" for name in names]


def _passages(texts: list[str]) -> list[str]:
    return [quoted(text, "•") for text in texts]


def _sections(sections: dict[str, list[str]]) -> list[str]:
    lines = []
    for heading, entries in sections.items():
        if entries:
            lines += [f"**{heading}**", *entries, ""]
    return lines


@JOURNAL.handles
async def show_journal(call: TableCall) -> None:
    views = await call.views()
    held = views.get(journal_view)
    status = views.get(status_view)
    entries = {
        "📜 Handouts": _names(each.title for each in held.handouts if each.given),
        "🤫 Not given yet": _names(each.title for each in held.handouts if not each.given),
        "🔎 Clues": _passages(held.clues),
        "🎒 The party has": _names(held.items),
        "🧠 Memories": _names(views.presenter.memories(views)),
        "✏️ Your notes": _passages(held.jottings),
    }
    reading = [Step(each.title, handouts.read.route(tag(each.title))) for each in held.handouts]
    striking = [Step(" ".join(text.split()), strike.route(tag(text))) for text in held.jottings]
    buttons = [BACK_TO_GM if status.gm else BACK]
    if status.seated:
        buttons.insert(0, Step("Add a note", jot_form.route()))
    rows = [Menu("Read a handout…", reading), Menu("Strike out a note…", striking)]
    await call.show(Message("Journal", _sections(entries) or [EMPTY], [*rows, buttons], again=JOURNAL.route()))


@action("jot")
async def jot_form(call: TableCall) -> None:
    text = text_field("Your note", "Nobody else is shown it, but a GM's export holds it", limit=holdings.JOTTING_LIMIT)
    await call.ask(jot.form("A note", text=text))


@action("jot!")
async def jot(call: TableCall, *, text: str) -> None:
    await call.play(holdings.jot, text)
    await show_journal(call)


@action("strike")
async def strike(call: TableCall, which: str) -> None:
    await call.play(holdings.strike, which)
    await show_journal(call)


class JournalCommands(Cog):
    @slash(dm=True)
    async def journal(self, call: TableCall) -> None:
        """See your handouts, clues, memories and notes"""
        await show_journal(call)
