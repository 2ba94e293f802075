"""A pack as a file that someone has sent: its mistakes, which keep it out, and advice on one that is let in."""

from functools import partial

import discord

from bot.interactions.call import TableCall
from bot.table.inputs import attachments
from bot.ui import File, Message, escape
from rules.packs.reading.loading import MAX_PACK_BYTES, TOO_MUCH, BadPack, Review, review

MOST_ADVICE = 5
"""In the answer itself. A longer list comes as a file."""
ADVISED = "The pack is loaded, but some of it may not play as you meant."


def _findings(found: Review) -> list[str]:
    return found.circles + found.traps + found.advice


async def uploaded(call: TableCall, file: discord.Attachment, *, with_a_gm: bool) -> Review | None:
    """Read an uploaded pack. If it has more mistakes than a message holds, send them as a file and give None.

    A circle keeps only an adventure out, since a GM need not follow `then`.
    """
    text = await attachments.text_of(file, MAX_PACK_BYTES)
    systems = {key: presenter.system for key, presenter in call.presenters.items()}
    try:
        found = await call.in_worker(partial(review, text, systems), TOO_MUCH)
        if found.circles and not with_a_gm:
            raise BadPack(_findings(found))
    except BadPack as bad:
        if bad.all_shown:
            raise
        report = File("mistakes.txt", "\n".join(bad.mistakes).encode())
        await call.show(Message(lines=["That pack has mistakes, so nothing was loaded. This file lists them."]), report)
        return None
    return found


async def advise(call: TableCall, found: Review, *, with_a_gm: bool) -> None:
    """Tell whoever has loaded a pack what was found in it. An adventure's host plays, so theirs is a spoiler."""
    findings = _findings(found)
    if len(findings) > MOST_ADVICE:
        report = File("advice.txt" if with_a_gm else "SPOILER_advice.txt", "\n".join(findings).encode())
        await call.show(Message(lines=[f"{ADVISED} This file says what."]), report)
    elif findings:
        cover = "" if with_a_gm else "||"
        await call.show(Message(lines=[ADVISED, *(f"• {cover}{escape(line)}{cover}" for line in findings)]))
