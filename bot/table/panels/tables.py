"""/tables: a person's games, with those that wait for them first, and the server's tables that they could join."""

from dataclasses import dataclass
from math import inf

from bot.games.views import TableViews, own_chances
from bot.interactions.actions import action
from bot.interactions.call import NoGame, TableCall
from bot.interactions.open_tables import OpenTable
from bot.interactions.places import CATCH_UP
from bot.interactions.slash import Cog, slash
from bot.table.cards.story import look_of
from bot.ui import Menu, Message, Step, bold, count, escape, joined
from bot.ui.text import relative
from rules.campaign.views import TableView, requests_view, table_view


@dataclass(frozen=True)
class _OwnGame:
    views: TableViews
    table: TableView
    wants: list[str]
    """A line for each thing that it waits for from this person."""
    awaited: bool
    """Whether a card is among those."""
    due: float
    """The nearest deadline among those."""


def _own_game(views: TableViews) -> _OwnGame:
    table = views.get(table_view)
    wants = []
    deadlines = []
    scenes = views.in_own_scenes()
    cards = [(scene, card) for scene in scenes for card in scene.get(table_view).yours]
    for scene, card in cards:
        want = f"{look_of(scene, card).subject} is waiting for **you**"
        if due := views.deadline(card.id):
            want = f"{want}, and ends {relative(due)}"
            deadlines.append(due)
        wants.append(f"{want}.")
    if table.gm and (requests := views.get(requests_view)):
        wants.append(f"You have {count(len(requests), 'request')} to decide.")
    wants += [chance.text for scene in scenes for chance in own_chances(scene)]
    return _OwnGame(views, table, wants, bool(cards), min(deadlines, default=inf))


def _urgency(game: _OwnGame) -> tuple[bool, bool, float]:
    return not game.awaited, not game.wants, game.due


def _standing(table: TableView) -> str:
    if table.on_a_break:
        return "You are away."
    if table.story_over:
        return "The story is over."
    if not table.in_session:
        return "Between sessions."
    return "Waiting for others." if table.cards else "Nothing is waiting for you."


def _own_lines(game: _OwnGame) -> list[str]:
    head = f"{bold(game.table.title)} in {game.views.place}"
    if game.wants:
        return [f"❗ {head}", *(f"↳ {want}" for want in game.wants)]
    return [head, f"↳ {_standing(game.table)}"]


def _catching_up(game: _OwnGame) -> Step:
    about = "Waiting for you" if game.wants else _standing(game.table)
    return Step(game.table.title, CATCH_UP.route(), about=about, game=game.views.game)


def _open_lines(call: TableCall, table: OpenTable) -> list[str]:
    status = table.vacancy.status
    facts = [call.presenters[status.system].title, count(table.vacancy.players, "player")]
    if status.keeper == "host":
        facts.append("an adventure with no GM")
    elif status.gms:
        facts.append(f"GM: {joined([escape(name) for name in status.gms], most=3)}")
    if status.by_post:
        facts.append("by post")
    if table.vacancy.seat_kept:
        facts.append("**a seat is kept for you**")
    return [f"{bold(status.title)} in <#{table.channel}>", f"↳ {' · '.join(facts)}"]


async def _seats_here(call: TableCall) -> list[str]:
    if not call.in_server:
        return ["In a server, /tables also lists the tables there that have a seat for you."]
    found = await call.account.open_tables()
    if not found:
        return ["No other table here has a seat for you. Start one with /game start, or /adventure start."]
    lines = [line for table in found for line in _open_lines(call, table)]
    return ["**Open seats here**", *lines, "Go to one, and press **Join** on its pinned tracker."]


@action("tables")
async def list_tables(call: TableCall) -> None:
    try:
        games = sorted(map(_own_game, await call.games()), key=_urgency)
    except NoGame:
        games = []
    own = [line for game in games for line in _own_lines(game)] or ["You are not in a game."]
    steps = [_catching_up(game) for game in games]
    lines = [*own, "", *await _seats_here(call)]
    await call.show(Message("Your tables", lines, [Menu("Catch up with…", steps)], again=list_tables.route()))


class Tables(Cog):
    @slash(dm=True)
    async def tables(self, call: TableCall) -> None:
        """See which of your games are waiting for you, and which tables here have a seat"""
        await list_tables(call)
