"""The host's panel, which holds no secret."""

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import ADVENTURES, HOST_PANEL
from bot.table.cards.going_on import going_on_steps
from bot.table.cards.next_steps import PLAY_ANOTHER
from bot.table.game.lifetime import RESUME, delete_game, end_game
from bot.table.history.log import LOG
from bot.table.history.undo import undo_as_host
from bot.ui import Menu, Message, Row, Step, escape
from rules.campaign import sessions
from rules.campaign.undo import mark_view
from rules.campaign.views import TableView, host_view
from rules.packs.playing import adventures

_DEADLINES = {"none": "No deadline", "5m": "5 minutes", "1h": "1 hour", "1d": "1 day", "3d": "3 days"}


@action("host-deadline")
async def set_deadline(call: TableCall, length: str) -> None:
    await call.play(sessions.change_setting, "deadline", length)


@action("host-gm")
async def take_seat(call: TableCall) -> None:
    await call.play(adventures.take_seat)


def _rows(views: TableViews, table: TableView) -> list[Row]:
    delete = Step("Delete the game", delete_game.route(), about="For good, with its log")
    seat = Step("Take the GM's seat", take_seat.route(), about="You see the secrets, and run it by hand")
    seats = [] if views.is_direct else [seat]
    if table.ended:
        return [[RESUME, PLAY_ANOTHER, LOG], Menu("More…", [*seats, delete])]
    going_on = going_on_steps(table)
    deadlines = [Step(label, set_deadline.route(length)) for length, label in _DEADLINES.items()]
    more = [
        Step("Start another adventure", ADVENTURES.route()),
        *seats,
        Step("End the game", end_game.route(), about="It is kept, and can be resumed"),
        delete,
    ]
    return [
        [*going_on, Step("Undo", undo_as_host.route(views.get(mark_view))), LOG],
        Menu("Set a deadline…", deadlines),
        Menu("More…", more),
    ]


@HOST_PANEL.handles
async def host_panel(call: TableCall) -> None:
    views = await call.views()
    table = views.get(host_view)
    lines = [
        "I am the GM, and you look after the table. It is told of whatever you do here.",
        "With a deadline, I remind whoever is silent, and then go on without them.",
    ]
    await call.show(Message(f"Host of {escape(table.title)}", lines, _rows(views, table)))
