"""The three ways in, for a channel that has no game: learn one, play an adventure, or run a table."""

from bot.interactions.actions import Outdated, action
from bot.interactions.call import TableCall
from bot.interactions.places import ADVENTURES
from bot.table.learning.tutorial import tutorial
from bot.ui import Colour, Message, Step


@action("run-a-table")
async def run_a_table(call: TableCall, system: str | None = None) -> None:
    if system is None:
        await call.show(_which_game(call))
    elif system in call.presenters:
        await call.channel.start_game(system, None)
    else:
        raise Outdated


def _which_game(call: TableCall) -> Message:
    lines = ["You will be the GM, in this channel. Which game?"]
    buttons = []
    for key, presenter in call.presenters.items():
        lines.append(f"- **{presenter.title}:** {presenter.pitch}")
        buttons.append(Step(presenter.title, run_a_table.route(key), "primary"))
    return Message("Run a table", lines, [buttons])


RUN_A_TABLE = Step("Run a table", run_a_table.route(), "primary")

WELCOME = Message(
    title="Diceless",
    lines=[
        "I run two role-playing games in which nothing is left to chance: Escalation and the Delta-System.",
        "- **Learn a game** in five minutes, in private.",
        "- **Play an adventure alone**, with me as the GM. Friends can join.",
        "- **Run a table** as its GM, live or by post.",
        "",
        "These buttons play in this channel. In any other, /help has them too.",
    ],
    rows=[
        [
            Step("Learn a game", tutorial.route(), "primary"),
            Step("Play an adventure alone", ADVENTURES.route(), "primary"),
            RUN_A_TABLE,
        ]
    ],
    colour=Colour.PLAIN,
)
