"""A session's story: its outline on a card with a chart, and all of it as a Markdown file."""

from discord.app_commands import Range

from bot.games.presenter import AnyPresenter
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table.history.chart import chart, worth_drawing
from bot.table.history.manuscript import Manuscript, told
from bot.table.inputs.options import SESSION_GROUP
from bot.ui import Colour, Message, Step, count, escape, joined, named
from bot.ui.prose import gist
from bot.ui.text import QUOTE
from rules.campaign.recap.course import Course, Series
from rules.campaign.recap.outline import Chapter, Outline
from rules.campaign.recap.recapping import Recap, start_recap
from rules.campaign.views import status_view
from rules.core.saved.story_events import ClueFound, HandoutGiven
from rules.core.words.refusals import Refusal

GIST = 130
"""Characters: three or four lines on a phone."""

MOST_BARS = 10
_BARS = "▁▂▃▅▆█"


def _chapter(presenter: AnyPresenter, chapter: Chapter) -> list[str]:
    lines = []
    if chapter.name:
        lines.append(f"**{chapter.number}. {escape(chapter.name.text)}**")
    if chapter.opening:
        lines.append(QUOTE + gist(chapter.opening.text, GIST))
    return lines + [told(presenter, point) for point in chapter.turning_points]


def _find(find: ClueFound | HandoutGiven) -> str:
    if isinstance(find, HandoutGiven):
        return f"📜 {named(find.title)}"
    return f"{QUOTE}🔎 {gist(find.text.text, GIST)}"


def _finds(outline: Outline) -> list[str]:
    if not outline.finds:
        return []
    lines = ["**What came to light**", *map(_find, outline.finds)]
    if outline.earlier_finds:
        lines.append(f"*… and {outline.earlier_finds} more before these, in the file.*")
    return lines


def _sparkline(course: Course, line: Series) -> str:
    values = course.values(line)
    steps = min(MOST_BARS, len(values))
    most = max(1, line.last.most, line.peak)
    bars = ""
    for step in range(steps):
        value = values[round(step * (len(values) - 1) / max(1, steps - 1))]
        bars += _BARS[max(0, round(value * len(_BARS) / most) - 1)]
    return bars


def _figures(presenter: AnyPresenter, recap: Recap) -> list[str]:
    words = presenter.vocabulary
    made = [count(recap.tally.tests, words.test)]
    if recap.tally.attacks:
        made.append(count(recap.tally.attacks, "attack"))
    lines = [f"{joined(made)} this session."]
    if spent := [f"{escape(name)} ({amount})" for name, amount in recap.tally.spent]:
        lines.append(f"{words.spent}: {joined(spent)}.")
    if recap.course.eventful:
        for line in recap.course.lines:
            lines.append(
                f"{escape(line.last.label)} {_sparkline(recap.course, line)} {presenter.chart.summed_up(line)}"
            )
    return lines


def _card(presenter: AnyPresenter, recap: Recap, title: str) -> Message:
    outline = recap.outline
    sections = [_chapter(presenter, chapter) for chapter in outline.chapters]
    if outline.ending:
        sections.append([presenter.line(outline.ending)])
    sections += [_finds(outline), _figures(presenter, recap)]
    lines = [line for section in sections if section for line in ["", *section]]
    return Message(f"📜 {title}", lines[1:], colour=Colour.PLAIN, rest="The file has them all.")


@action("recap")
async def show_recap(call: TableCall, session: int | None = None) -> None:
    views = await call.views()
    latest = views.get(status_view).session
    session = session or latest
    if session > latest:
        raise Refusal(f"This game has reached only session {latest}.")
    presenter = views.presenter
    recapping = views.get(start_recap, session)
    manuscript = Manuscript(presenter)
    async for entry in call.history.session(session):
        manuscript.add(recapping.add(entry))
    recap = recapping.finish()
    manuscript.add(recap.last_passages)
    title = f"{escape(recap.title)}: session {session}"
    file = manuscript.file(f"session-{session}.md", title, _figures(presenter, recap))
    await call.share(_card(presenter, recap, title), file)
    if worth_drawing(recap.course):
        await call.attach(await call.draw(chart, presenter.chart, recap.course))


def recap_step(session: int) -> Step:
    """The Recap button. It names its session, which the card that it is on outlives."""
    return Step("Recap", show_recap.route(session))


class Recaps(Cog):
    group = SESSION_GROUP

    @slash(public=True, session="Which one, if not the latest")
    async def recap(self, call: TableCall, session: Range[int, 1] | None = None) -> None:
        """The story so far, as a card and a Markdown file"""
        await show_recap(call, session)
