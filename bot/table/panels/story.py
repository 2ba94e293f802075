"""The story's part of the GM's panel, and of For you."""

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import BACK_TO_GM
from bot.table.cards import tracker
from bot.table.characters.npcs import send_offstage
from bot.table.story import clocks
from bot.table.story.handouts import JOURNAL, handout_form
from bot.table.story.telling import narrate_form, say_form
from bot.ui import Menu, Message, Row, Step
from rules.campaign.views import gm_view

JOURNAL_STEP = Step("Journal", JOURNAL.route(), about="Handouts, clues and your own notes")
SAY_STEP = Step("Speak in character…", say_form.route())


@action("story")
async def story_panel(call: TableCall) -> None:
    views = await call.views()
    npcs = [who for who in views.get(gm_view).figures if who.npc]
    rows: list[Row] = [
        [Step("Narrate", narrate_form.route(), "primary"), Step("New handout", handout_form.route()), JOURNAL_STEP],
        Menu("Speak as…", [Step(who.name, say_form.route(who.id)) for who in npcs]),
        Menu("Send offstage…", [Step(f"{who.name} leaves", send_offstage.route(who.id)) for who in npcs]),
        clocks.menu(views),
        [BACK_TO_GM],
    ]
    lines = ["Handouts wait in the **Journal** until you give them.", *tracker.clocks(views)]
    await call.show(Message("The story", lines, rows, again=story_panel.route()))


STORY_STEP = Step("The story…", story_panel.route(), about="Narrate, speak as an NPC, handouts and clocks")
