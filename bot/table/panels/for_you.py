"""For you: the table, a person's own part in it, and everything that they can do from there."""

from collections.abc import Sequence

from bot.games.presenter import PlayerControls
from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import FOR_YOU, GM_STEP, HELP_STEP, HOST_STEP, JOIN_STEP
from bot.interactions.slash import Cog, slash
from bot.table.cards import tracker
from bot.table.cards.next_steps import onward
from bot.table.cards.story import look_of
from bot.table.characters.joining import ANOTHER
from bot.table.characters.sheet import sheet
from bot.table.game.absence import I_AM_BACK, go_away
from bot.table.game.lifetime import RESUME
from bot.table.game.seats import leave
from bot.table.game.sessions import START_SESSION
from bot.table.history.log import LOG
from bot.table.inputs.options import GAME_GROUP
from bot.table.panels.catch_up import catch_up
from bot.table.story.handouts import JOURNAL_STEP
from bot.table.story.telling import SAY_STEP
from bot.table.story.whispers import WHISPER_STEP
from bot.ui import Menu, Message, Step, escape
from rules.campaign.seats import seating
from rules.campaign.views import TableView, table_view


@action("switch")
async def switch(call: TableCall, character: int) -> None:
    await call.play(seating.switch, character)
    await FOR_YOU(call)


def _without(steps: Sequence[Step], others: list[Step]) -> list[Step]:
    routes = [other.route for other in others]
    return [step for step in steps if step.route not in routes]


def _next_steps(views: TableViews, table: TableView, controls: PlayerControls) -> list[Step]:
    """The table's next steps, less those that this person cannot take."""
    watching = not (table.gm or table.hosting or table.own)
    if watching and table.in_session and not (table.ended or table.story_over):
        return []
    unusable = list(controls.unusable)
    if not table.gm:
        unusable += [START_SESSION] if table.hosting else [START_SESSION, RESUME]
        for card in table.cards:
            if card.stage != "open":
                unusable += look_of(views, card).answers
    return _without(onward(views, table.yours[:1] or table.cards), unusable)


def _seat(table: TableView) -> list[Step]:
    if table.gm:
        return [GM_STEP]
    if table.on_a_break and table.seated:
        return [I_AM_BACK]
    hosting = [HOST_STEP] if table.hosting else []
    if table.own or table.ended:
        return hosting
    return [JOIN_STEP, *hosting]


def _character(table: TableView, controls: PlayerControls, next_steps: list[Step]) -> list[Step]:
    if not table.own:
        return []
    before = _without(controls.before_sheet, next_steps)
    return [*before, Step("Sheet", sheet.route()), *controls.after_sheet]


def _more(table: TableView, controls: PlayerControls) -> list[Step]:
    if table.ended or not table.own:
        return []
    return [
        *controls.more,
        SAY_STEP,
        *([WHISPER_STEP] if table.gm_leads and not table.gm else []),
        JOURNAL_STEP,
        *(Step(f"Switch to {who.name}", switch.route(who.id)) for who in table.own[1:]),
        Step("Catch up", catch_up.route()),
        ANOTHER,
        Step("Go away for a while", go_away.route(), about="Nobody waits for you until your next move"),
        Step("Leave the table", leave.route()),
    ]


@FOR_YOU.handles
async def for_you(call: TableCall) -> None:
    await call.repeat_notices()
    views = await call.views()
    table = views.get(table_view)
    controls = views.presenter.player_controls(views, table)
    next_steps = _next_steps(views, table, controls)
    wanted = [f"❗ {look_of(views, card).subject} is waiting for **you**." for card in table.yours]
    for there in views.in_own_scenes()[1:]:
        for card in there.get(table_view).yours:
            wanted.append(f"❗ {look_of(there, card).subject} is waiting for **you** in another scene.")
    message = Message(
        title=escape(table.title),
        lines=[tracker.role(table), "", *tracker.lines(views, table), "", *wanted],
        rows=[
            [*next_steps, *_seat(table)],
            [*_character(table, controls, next_steps), LOG, HELP_STEP],
            Menu("More…", [*tracker.other_scenes(views, FOR_YOU.route()), *_more(table, controls)]),
        ],
        footer=tracker.footer(views, table),
        again=FOR_YOU.route(),
    )
    await call.show(message)


class Status(Cog):
    group = GAME_GROUP

    @slash()
    async def status(self, call: TableCall) -> None:
        """See the table and your own part in it, privately"""
        await for_you(call)
