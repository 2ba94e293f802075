"""Help: where the caller sits, what the table is waiting for, what to press next, and the commands."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from bot.games.presenter import Advice
from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import NoGame, TableCall
from bot.interactions.places import (
    ADVENTURES_STEP,
    FOR_YOU,
    FOR_YOU_STEP,
    GM_STEP,
    HELP,
    HELP_STEP,
    HOST_STEP,
    JOIN_STEP,
)
from bot.interactions.slash import Cog, slash
from bot.table.cards import tracker
from bot.table.cards.next_steps import onward
from bot.table.cards.story import look_of
from bot.table.game.lifetime import RESUME
from bot.table.game.sessions import START_SESSION
from bot.table.history.log import LOG
from bot.table.history.recap import recap_step
from bot.table.learning.reference import RULES
from bot.table.learning.tutorial import TUTORIAL, tutorial
from bot.table.learning.welcome import RUN_A_TABLE
from bot.ui import Menu, Message, Row, Step
from rules.campaign.views import TableView, status_view, table_view

MAX_CARDS = 5


def _described(names: Iterable[str], commands: dict[str, str]) -> list[str]:
    """A line for each of these commands that works where the caller is."""
    return [f"/{name} · {commands[name]}" for name in names if name in commands]


def _gist(about: str) -> str:
    """A command's first sentence, less any lead such as "Delta, GM:", which a list made for one seat can spare."""
    sentence = re.sub(r"^\w+(?:, [\w ]+)?: ", "", about).partition(". ")[0]
    return sentence[0].upper() + sentence[1:]


@action("commands")
async def all_commands(call: TableCall, system: str | None = None, group: str | None = None) -> None:
    """List the commands of one group, or else those that are in none, over a menu of the groups."""
    commands = call.commands(system)
    groups: defaultdict[str | None, list[str]] = defaultdict(list)
    for name in sorted(commands):
        first, _, rest = name.partition(" ")
        groups[first if rest else None].append(name)
    others = []
    for other, names in groups.items():
        if other != group:
            about = ", ".join(name.removeprefix(f"{other} ") for name in names)
            others.append(Step(f"/{other} …" if other else "The rest", all_commands.route(system, other), about=about))
    rows: list[Row] = [Menu("More commands…", others), [Step("Back", HELP.route())]]
    lines = _described(groups[group], commands)
    await call.show(Message("Commands", lines, rows, again=all_commands.route(system, group)))


def _all_commands_step(system: str | None) -> Step:
    return Step("All commands", all_commands.route(system))


def _no_game(call: TableCall) -> Message:
    start = "To play, the GM goes to a channel and types `/game start`, and everyone else presses **Join**."
    steps = [Step("Tutorial", tutorial.route(), "primary"), ADVENTURES_STEP]
    if call.in_server:
        steps.append(RUN_A_TABLE)
        start = "There is no game here yet. The GM presses **Run a table**, and everyone else presses **Join**."
    lines = [
        "I run two role-playing games in which nothing is left to chance.",
        *(f"- **{each.title}:** {each.pitch}" for each in call.presenters.values()),
        "",
        start,
        "New to both? The tutorial takes five minutes, on your own.",
        "No GM? In an adventure I play that part, for one to four of you.",
        "",
        *_described(["tables"], call.commands(None)),
    ]
    return Message("Help", lines, [steps, [_all_commands_step(None), RULES]])


def _after_the_end(table: TableView) -> Advice:
    if table.keeper == "host":
        text = "This adventure has ended. Its host can resume it, and anyone can start another."
        return Advice(text, [RESUME, ADVENTURES_STEP] if table.hosting else [ADVENTURES_STEP])
    text = "This game has ended. The GM can resume it, and anyone can open another with `/game start`."
    return Advice(text, [RESUME, LOG] if table.gm else [LOG])


def _for_a_watcher(table: TableView) -> Advice:
    if table.has_left:
        return Advice("To play, press **Join** to take your seat.", [JOIN_STEP])
    return Advice("To play, press **Join** and pick a ready-made character, or make your own.", [JOIN_STEP])


def _between_sessions(views: TableViews, table: TableView) -> Advice:
    steps = []
    if table.gm:
        steps.append(START_SESSION)
    if table.own:
        steps += views.presenter.between_sessions()
    return Advice("The table is between sessions, until the GM starts the next.", [*steps, recap_step(table.session)])


def _for_the_gm(views: TableViews, table: TableView) -> Advice:
    if table.cards:
        return Advice("If someone does not answer, press **GM** and go on without them.", [GM_STEP])
    if all(who.npc for who in table.figures):
        text = "Ask your players to press **Join** on the pinned tracker. Meanwhile, **GM** adds NPCs."
        return Advice(text, [GM_STEP])
    return Advice(
        f"Describe what happens. **GM** has {views.presenter.vocabulary.gm_moves}, and undoes mistakes.", [GM_STEP]
    )


def _advice(views: TableViews, table: TableView) -> Advice:
    if table.ended:
        return _after_the_end(table)
    if table.story_over:
        return Advice("The story is over. The host can undo, to try another way.", onward(views, []))
    if table.yours:
        look = look_of(views, table.yours[0])
        return Advice(look.how_to_answer, look.answers)
    if not table.gm and not table.own:
        return _for_a_watcher(table)
    if not table.in_session:
        return _between_sessions(views, table)
    if table.gm:
        return _for_the_gm(views, table)
    if table.cards and table.hosting:
        return Advice("If someone does not answer, press **Host** and go on without them.", [HOST_STEP])
    if table.cards:
        return Advice("Nothing is needed from you just now.")
    return views.presenter.idle_advice(views)


def _waits(views: TableViews, table: TableView) -> list[str]:
    yours = [f"⏳ {look_of(views, card).subject} is waiting for **you**." for card in table.yours]
    others = [
        f"⏳ {look_of(views, card).subject} is waiting for {look_of(views, card).waiting_for(card)}."
        for card in table.cards
        if card not in table.yours
    ]
    waits = yours + others
    if len(waits) > MAX_CARDS:
        return [*waits[:MAX_CARDS], f"*… and {len(waits) - MAX_CARDS} more.*"]
    return waits


def _handy(views: TableViews, table: TableView) -> list[str]:
    """The names of the few commands that this seat is likeliest to want now."""
    if table.ended or table.story_over:
        return ["session recap", "log", "game start", "tables"]
    if not table.gm and not table.own:
        return ["game join", "log", "tables"]
    if not table.in_session and table.gm:
        return ["session start", "session recap", "pack load", "game settings"]
    if not table.in_session:
        return ["session recap", "character show", "journal"]
    of_the_game = views.presenter.handy_commands(views, table)
    if table.gm and table.cards:
        return ["gm resolve", *of_the_game, "gm extend" if table.by_post else "undo", "narrate"]
    if table.gm:
        return ["narrate", *of_the_game, "npc add", "gm turn" if table.by_post else "undo"]
    if table.by_post and table.gm_narrates:
        return [*of_the_game, "say", "whisper", "away", "notify"]
    return [*of_the_game, "say", "character show", "journal"]


def _at_table(call: TableCall, views: TableViews) -> Message:
    table = views.get(table_view)
    advice = _advice(views, table)
    gists = {name: _gist(about) for name, about in call.commands(table.system, solo=views.is_direct).items()}
    commands = _described(_handy(views, table), gists)
    learning = [_all_commands_step(table.system), RULES, Step("Tutorial", tutorial.route(table.system))]
    return Message(
        title=f"Help: {views.presenter.title}",
        lines=[views.presenter.pitch, "", tracker.role(table), *_waits(views, table), advice.text, "", *commands],
        rows=[[*advice.steps, FOR_YOU_STEP], learning],
    )


@HELP.handles
async def guide(call: TableCall) -> None:
    try:
        message = _at_table(call, await call.views())
    except NoGame:
        call.choose_game(None)
        message = _no_game(call)
    await call.show(message)


class Help(Cog):
    @slash(dm=True)
    async def help(self, call: TableCall) -> None:
        """See what the table is waiting for, and what you can do next"""
        await guide(call)


# A plain direct message that no game could take


def _awaited(views: TableViews) -> list[Step]:
    """The first answer to each card that is waiting for the caller."""
    table = views.get(table_view)
    answers = [answer for card in table.yours for answer in look_of(views, card).answers[:1]]
    return [replace(answer, label=f"{answer.label}: {table.title}", game=views.game) for answer in answers]


class OtherDirectMessages(Cog):
    async def read_direct(self, call: TableCall, text: str, edited: bool) -> bool:
        games = await call.games()
        awaited = [step for views in games for step in _awaited(views)]
        hints = [hint for presenter in call.presenters.values() if (hint := presenter.vocabulary.direct_hint)]
        lines = [
            "Nothing was sealed. The table is waiting for you." if awaited else "Nothing is waiting for you.",
            *hints,
        ]
        idle = [] if awaited else [ADVENTURES_STEP]
        opening = [Step(views.get(status_view).title, FOR_YOU.route(), game=views.game) for views in games]
        rows: list[Row] = [awaited, Menu("Open one of your games", opening), [*idle, TUTORIAL, HELP_STEP]]
        await call.show(Message(lines=lines, rows=rows))
        return True
