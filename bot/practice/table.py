"""Three seats, a game set up with ordinary commands, and a first step."""

import threading
import webbrowser
from tempfile import TemporaryDirectory

import simcord

from bot import create_bot
from bot.practice.live import keep_time, simulate

SEATS = ("GM", "Player 1", "Player 2")
CHARACTERS = {"escalation": ("Brannoch", "Sable"), "delta": ("Inspector Vane", "Wren")}
FIRST_STEP = {
    "escalation": "as **Player 1**, type `/roll` to see what each choice would do.",
    "delta": "as **GM**, type `/contest` and set Wren against the Guard. Then bid from both seats.",
}
EMPTY = "Type `/tutorial` to learn a game, or `/game start` to open one. Switch seats with **Viewing as** at the top."


async def open_table(system: str, *, empty: bool, browser: bool) -> None:
    with TemporaryDirectory(prefix="diceless-") as folder:
        async with simulate(create_bot(f"sqlite:///{folder}/practice.db", shard_count=1, tracker_interval=0)) as env:
            people = [env.create_user(name) for name in SEATS]
            guild = env.create_guild("Practice table", owner=people[0])
            channel = guild.create_text_channel("practice")
            seats = [guild.add_member(person) for person in people]
            if not empty:
                await _set_up(system, channel, *seats)
            await guild.create_webhook(channel, name="Practice table").send(EMPTY if empty else _welcome(system))
            async with env.preview(channel, viewers=seats, layout="channel") as preview:
                print(f"The practice table is at {preview.url}\nNothing is kept. Press Ctrl+C to close it.", flush=True)
                if browser:
                    # Opening some browsers blocks until they quit.
                    threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
                await keep_time(env, preview)


async def _set_up(
    system: str, channel: simcord.ChannelHandle, gm: simcord.MemberActor, *players: simcord.MemberActor
) -> None:
    await gm.slash(channel, "game start", system=system)
    for player, template in zip(players, CHARACTERS[system], strict=True):
        await player.slash(channel, "character create", template=template)
    if system == "delta":
        await gm.slash(channel, "npc add", name="Guard", template="Guard")


def _welcome(system: str) -> str:
    first, second = CHARACTERS[system]
    (other,) = CHARACTERS.keys() - {system}
    return (
        f"Every seat is yours: **GM**, **Player 1** ({first}) and **Player 2** ({second})."
        " Switch with **Viewing as** at the top of the page.\n"
        "- New to the game? Type `/tutorial`. It takes five minutes.\n"
        f"- Or {FIRST_STEP[system]}\n"
        f"- To try {other.title()}: as **GM**, `/game end`, then `/game start`."
    )
