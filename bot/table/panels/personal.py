"""A person's own choices and data, across all of their games."""

from dataclasses import replace
from datetime import datetime

from bot.interactions.account import DRAFT_DAYS, ORPHAN_DAYS, Hours, Notify
from bot.interactions.actions import action
from bot.interactions.asking import cancel
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, Group, slash
from bot.runtime.clock import now
from bot.runtime.zones import zone_called
from bot.table.inputs.times import OFF, Zone, clock_time, read_quiet, read_zone
from bot.table.packs.adventures import endings_found
from bot.ui import Colour, Message, Step, bold, count
from bot.ui.controls import MAX_ROWS
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold

WHY = "-# You have a seat in this game, and it has a deadline, so I write when it needs you. /notify changes that."
STOPPED = "You get no more direct messages. You are still pinged in the channel, and /notify brings them back."
_MEANINGS: dict[Notify, str] = {
    "always": "You get prompts and private notices by direct message in every game.",
    "never": "You get no direct messages. You are still pinged in the channel, and notices wait behind **For you**.",
    "by-post": "You get prompts and private notices by direct message only in games that have a deadline set.",
}
_STORED = [
    "• Your Discord id and display name, for each game in which you have a seat",
    "• Your characters, your moves, and the text that you typed and the pictures that you sent",
    f"• Text waiting behind a Fix or Confirm button, for up to {DRAFT_DAYS} days",
    "• Your /notify choices, with any time zone and quiet hours. No game's file has them",
    "• Which endings of adventures you have found, and when, even once their games are deleted",
    "",
    "I cannot read the messages in a channel.",
    "A direct message is kept only if it is your bid, post or private word, or while I ask which.",
    "Whoever hosts me can read my database, and a GM can export a whole game.",
    f"A game is kept until its GM deletes it, or for {ORPHAN_DAYS} days after its server removes me.",
]
_ERASING = [
    "In every game, on every server, this deletes your characters, gives up your seats, the GM's included, and "
    "blanks your name and all that you typed, in the log too. Your time zone, your quiet hours, the endings that you "
    "found and the adventures that you played in our direct messages go too. It cannot be undone.",
    "Messages already posted in Discord stay, as do files that were exported.",
]


@action("erase")
async def erase_data(call: TableCall) -> None:
    games = count(await call.account.erase(), "game")
    await call.show(Message(lines=[f"Your data has been erased from {games}."], colour=Colour.FADED))


def _hours_in_words(hours: Hours) -> list[str]:
    if hours.zone is None:
        return ["You have given no time zone, so I read the times that you type in UTC."]
    there = datetime.fromtimestamp(now(), zone_called(hours.zone))
    lines = [f"Your time zone is {bold(hours.zone)}, where it is now {there:%H:%M}."]
    if hours.quiet:
        start, end = map(clock_time, hours.quiet)
        lines.append(f"Your quiet hours are **{start}** to **{end}**.")
    return lines


def _quiet_in_words(hours: Hours) -> str:
    if hours.quiet is None:
        return "With quiet hours, such as `quiet:22-8`, direct messages wait until morning."
    there = datetime.fromtimestamp(now(), zone_called(hours.zone))
    start, end = (int(there.replace(hour=each // 60, minute=each % 60).timestamp()) for each in hours.quiet)
    return (
        f"By this device's clock, that is <t:{start}:t> to <t:{end}:t>. Direct messages wait until they end, and are "
        "dropped if they are stale by then. Deadlines and pings in the channel do not wait."
    )


async def _changed_hours(call: TableCall, zone: str | None, quiet: str | None) -> Hours:
    hours = await call.account.hours()
    if zone:
        hours = Hours() if fold(zone) in OFF else replace(hours, zone=read_zone(zone))
    if quiet and fold(quiet) in OFF:
        return replace(hours, quiet=None)
    if quiet and hours.zone is None:
        raise Refusal("Quiet hours need your time zone. Give the zone option too, such as Berlin or UTC+2.")
    if quiet:
        return replace(hours, quiet=await read_quiet(call, quiet))
    return hours


class Notifications(Cog):
    @slash(
        dm=True,
        when="by-post, the default, means only in games with a deadline",
        quiet="The hours in which direct messages wait, such as 22-8 or 11pm to 7am; or none",
    )
    async def notify(
        self, call: TableCall, when: Notify | None = None, zone: Zone | None = None, quiet: str | None = None
    ) -> None:
        """Choose when you get prompts by direct message, your quiet hours and your time zone"""
        hours = await _changed_hours(call, zone, quiet)
        if when:
            await call.account.set_notify(when)
        if zone or quiet:
            await call.account.set_hours(hours)
        lines = [_MEANINGS[await call.account.notify()], "", *_hours_in_words(hours), _quiet_in_words(hours)]
        await call.show(Message("Direct messages", lines))


class Privacy(Cog):
    group = Group("privacy", "What is stored about you, and erasing it", dm=True)

    @slash()
    async def show(self, call: TableCall) -> None:
        """See what is stored about you"""
        games = count(await call.account.seats(), "game")
        hours = _hours_in_words(await call.account.hours())
        endings = count(await call.account.career.count_endings(), "ending")
        totals = f"You have a seat in {games}, and have found {endings}. /privacy erase removes it all."
        lines = [*_STORED, "", *hours, totals, *await endings_found(call)]
        await call.show(Message("What I store", lines))

    @slash()
    async def erase(self, call: TableCall) -> None:
        """Erase your data from every game, history included, after confirmation"""
        buttons = [Step("Erase my data", erase_data.route(), "danger"), Step("Cancel", cancel.route())]
        await call.show(Message("Erase your data?", _ERASING, [buttons], Colour.BAD))


@action("nodms")
async def stop_direct_messages(call: TableCall) -> None:
    await call.account.set_notify("never")
    await call.show(Message(lines=[STOPPED], colour=Colour.FADED))


def introduced(message: Message) -> Message:
    """Add to a person's first unasked direct message why it came, and a button that stops them."""
    stop = Step("Stop these messages", stop_direct_messages.route(), game=0)
    rows = [row for row in message.rows if row]
    return replace(message, content=f"{message.content}\n{WHY}", rows=[*rows[: MAX_ROWS - 1], [stop]])
