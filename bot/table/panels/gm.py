"""The GM's panel: the table with its hidden NPCs, and first the moves that suit what it is doing."""

from dataclasses import replace

from bot.games.presenter import GMControls
from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import BACK_TO_GM, CATCH_UP, GM_PANEL, PREPARE_STEP
from bot.interactions.slash import Cog, slash
from bot.table.cards import tracker
from bot.table.cards.going_on import going_on_steps
from bot.table.characters.npcs import npc_form, reveal_npc, send_offstage
from bot.table.characters.sheet import sheet
from bot.table.game.lifetime import RESUME
from bot.table.game.sessions import START_SESSION, end_session
from bot.table.history.log import LOG
from bot.table.history.undo import undo_move
from bot.table.inputs.options import GM_GROUP
from bot.table.packs.commands import PACK
from bot.table.packs.scenes import prep_menu
from bot.table.story import clocks
from bot.table.story.handouts import JOURNAL_STEP, handout_form
from bot.table.story.notes import note_form
from bot.table.story.telling import narrate_form, say_form
from bot.table.story.turns import TURN_STEP
from bot.table.story.whispers import tell_form
from bot.ui import Menu, Message, Row, Step, count, escape
from rules.campaign.undo import mark_view
from rules.campaign.views import TableView, gm_view, requests_view, templates_view
from rules.core.words.text import tag
from rules.story.views import offstage_view


@action("story")
async def story_panel(call: TableCall) -> None:
    views = await call.views()
    npcs = [who for who in views.get(gm_view).figures if who.npc]
    rows: list[Row] = [
        [Step("New handout", handout_form.route()), Step("Pass a private word…", tell_form.route()), JOURNAL_STEP],
        Menu("Speak as…", [Step(who.name, say_form.route(who.id)) for who in npcs]),
        Menu("Send offstage…", [Step(f"{who.name} leaves", send_offstage.route(who.id)) for who in npcs]),
        clocks.menu(views),
        [BACK_TO_GM],
    ]
    lines = ["Handouts wait in the **Journal** until you give them.", *tracker.clocks(views)]
    await call.show(Message("The story", lines, rows, again=story_panel.route()))


STORY_STEP = Step("The story…", story_panel.route())


def _game_controls(views: TableViews, table: TableView) -> GMControls:
    """The game's own controls for the GM. It is not shown the story's cards, of which it knows nothing."""
    cards = [card for card in table.cards if not card.of_the_story]
    yours = [card for card in table.yours if not card.of_the_story]
    return views.presenter.gm_controls(views, replace(table, cards=cards, yours=yours))


@action("npcs")
async def npcs_panel(call: TableCall) -> None:
    views = await call.views()
    table = views.get(gm_view)
    in_play = [
        *(_game_controls(views, table).for_npcs if table.in_session else []),
        *(Step(f"Reveal {who.name}", reveal_npc.route(who.id)) for who in table.figures if who.hidden),
        *(Step(f"Bring back {name}", reveal_npc.route(id)) for id, name in views.get(offstage_view).items()),
    ]
    ready = [each for each in views.get(templates_view) if each.npc]
    adding = [Step(f"Add: {each.name}", npc_form.route(tag(each.name)), about=each.about) for each in ready]
    rows: list[Row] = [
        Menu("Those in the game…", in_play),
        Menu("Add an NPC…", [*adding, Step("Add: my own…", npc_form.route())]),
        Menu("Sheets…", [Step(f"Sheet: {who.name}", sheet.route(who.id)) for who in table.figures]),
        [Step("Note a condition…", note_form.route()), BACK_TO_GM],
    ]
    await call.show(Message("NPCs and sheets", tracker.lines(views, table), rows, again=npcs_panel.route()))


NPCS_STEP = Step("NPCs…", npcs_panel.route())


def _menus(views: TableViews, controls: GMControls) -> list[Row]:
    more = [
        *tracker.other_scenes(views, GM_PANEL.route()),
        *controls.more,
        PREPARE_STEP,
        PACK,
        Step("End the session", end_session.route()),
    ]
    prepared = prep_menu(views)
    if not prepared:
        return [Menu("More…", more)]
    if len(controls.rows) > 1:
        # A message has no room for a sixth row.
        return [Menu(f"{prepared.placeholder} and more", [*prepared.steps, *more])]
    return [prepared, Menu("More…", more)]


def _rows(views: TableViews, table: TableView, drawn: int) -> list[Row]:
    """The panel's rows. The game's own moves lead while a card waits, and otherwise the story's do."""
    if table.ended:
        return [[RESUME, LOG]]
    telling = [Step("Narrate", narrate_form.route(), "primary"), STORY_STEP, NPCS_STEP]
    if table.by_post and table.in_session:
        telling.insert(1, TURN_STEP)
    keeping = [*going_on_steps(table), Step("Undo", undo_move.route(drawn, views.get(mark_view))), LOG]
    rows: list[Row] = [[START_SESSION, PACK], telling]
    if table.in_session:
        controls = _game_controls(views, table)
        playing = [*controls.rows, telling] if table.cards else [telling, *controls.rows]
        rows = [*playing, *_menus(views, controls)]
    if requests := views.get(requests_view):
        deciding = Step(f"Decide {count(len(requests), 'request')}", CATCH_UP.route(), "primary")
        return [[deciding, *keeping], *rows]
    return [*rows, keeping]


@GM_PANEL.handles
async def gm_panel(call: TableCall) -> None:
    views = await call.views()
    table = views.get(gm_view)
    message = Message(
        title=f"GM of {escape(table.title)}",
        lines=tracker.lines(views, table),
        rows=_rows(views, table, drawn=call.id),
        footer=tracker.footer(views, table),
        again=GM_PANEL.route(),
    )
    await call.show(message)


class Panel(Cog):
    group = GM_GROUP

    @slash()
    async def panel(self, call: TableCall) -> None:
        """Open the GM's panel, with the hidden NPCs and buttons for the usual moves"""
        await gm_panel(call)
