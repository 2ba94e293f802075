"""A session's story: a short card, and all of it as a Markdown file."""

from discord.app_commands import Range

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table.groups import SESSION_GROUP
from bot.ui import Colour, File, Message, Step, count, escape, typed
from rules.campaign.history import Recap, Recapping, TurningPoint
from rules.campaign.views import status_view
from rules.core.refusals import Refusal

LONGEST_STORY = 6 * 2**20
"""Bytes. One more move still leaves the file under the 10 MiB that Discord lets anyone attach."""

_BARS = "▁▂▃▅▆█"


def _sparkline(faces: list[int], width: int = 20) -> str:
    steps = min(width, len(faces))
    sampled = [faces[round(at * (len(faces) - 1) / max(1, steps - 1))] for at in range(steps)]
    bars = "".join(_BARS[face - 1] for face in sampled)
    return f"{bars} peak {max(faces)}, last {faces[-1]}"


def _turning_point(views: TableViews, point: TurningPoint) -> str:
    headline = views.presenter.line(point.record.event).splitlines()[0]
    return f"{headline} · *{typed(point.attempt)}*" if point.attempt else headline


def _summary(views: TableViews, recap: Recap) -> list[str]:
    words = views.presenter.tally_words
    tally = recap.tally
    sections = {
        "Turning points": [_turning_point(views, point) for point in recap.turning_points],
        words.spent: [f"{escape(name)}: {spent}" for name, spent in tally.spent],
        "The dice over time": [f"{die.title()} {_sparkline(faces)}" for die, faces in tally.dice.items()],
    }
    lines = [f"{count(tally.tests, words.test)} this session."]
    for title, section in sections.items():
        if section:
            lines += ["", f"**{title}**", *section]
    return lines


async def _story(call: TableCall, views: TableViews, recapping: Recapping, session: int) -> bytearray:
    """As Markdown. Every entry goes through `recapping`, even once the file is full."""
    story = bytearray()
    async for entry in call.history.session(session):
        records = recapping.add(entry)
        if len(story) < LONGEST_STORY:
            for text in views.lines(records):
                indented = text.replace("\n", "  \n  ")
                story += f"- {indented}\n".encode()
    if len(story) >= LONGEST_STORY:
        story += b"\nThat is all that fits in a file. /log has the rest.\n"
    return story


@action("recap")
async def show_recap(call: TableCall, session: int | None = None) -> None:
    views = await call.views()
    latest = views.get(status_view).session
    session = session or latest
    if session > latest:
        raise Refusal(f"This game has reached only session {latest}.")
    recapping = views.get(Recapping, session)
    story = await _story(call, views, recapping, session)
    recap = recapping.recap()
    title = f"{escape(recap.title)}: session {session}"
    summary = _summary(views, recap)
    card = Message(f"📜 {title}", summary, colour=Colour.PLAIN, rest="The file has them all.")
    head = "\n".join([f"# {title}", "", "  \n".join(summary), "", "## The story", "", ""])
    await call.share(card, File(f"session-{session}.md", head.encode() + story))


def recap_step(session: int) -> Step:
    """It names its session, as the card that it is on outlives it."""
    return Step("Recap", show_recap.route(session))


class Recaps(Cog):
    group = SESSION_GROUP

    @slash(public=True, session="Which one, if not the latest")
    async def recap(self, call: TableCall, session: Range[int, 1] | None = None) -> None:
        """The story so far, as a card and a Markdown file"""
        await show_recap(call, session)
