"""A rule as a message: what the book says, what we ruled, and how to do it here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from discord.app_commands import Choice

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.interactions.suggestions import Suggested, Typing, choices
from bot.table.learning.topics import Topic, all_topics, game_shelves, near, search
from bot.ui import Menu, Message, Row, Step, escape
from rules.campaign.views import settings_view
from rules.core.words.matching import is_tag, quoted
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold, tag

RELATED = 3


def _system(views: TableViews | None) -> str | None:
    return views.presenter.system.key if views else None


def _link(topic: Topic) -> Step:
    return Step(topic.name, look_up.route(tag(topic.label)))


def _related(topic: Topic, shown: Topic) -> Step:
    """A link from one topic to another, which says so if it leads to another game."""
    if topic.shelf.system in (None, shown.shelf.system):
        return _link(topic)
    return replace(_link(topic), label=topic.label)


def _settings(topic: Topic, views: TableViews | None) -> str:
    """A topic's settings as text, with their values here if the topic is this table's."""
    here = {}
    if views and topic.shelf.system in (None, _system(views)):
        here = {setting.name: setting.value for setting in views.get(settings_view)}
    return ", ".join(
        f"`{name}` (here: {escape(here[name])})" if name in here else f"`{name}`" for name in topic.settings
    )


def topic_message(topic: Topic, views: TableViews | None = None, related: Sequence[Topic] = ()) -> Message:
    tables = topic.shelf.tables()
    lines = []
    if topic.book:
        lines += ["📖 **The book**", topic.book.format_map(tables), ""]
    lines += ["🛠️ **Our ruling**", topic.ours.format_map(tables), ""]
    lines.append(f"**Commands:** {', '.join(f'`/{name}`' for name in topic.commands)}")
    if topic.settings:
        lines.append(f"**Settings:** {_settings(topic, views)}")
    buttons = [*(_related(each, topic) for each in related), Step("All topics", look_up.route())]
    return Message(topic.label, lines, [buttons], footer=topic.shelf.credit)


def _index(call: TableCall, topics: list[Topic], system: str | None, missed: str | None) -> Message:
    lines = ["Pick a topic, or type one after `/rules`. Each gives the book's rule in our words, then our own ruling."]
    if missed:
        lines = [f"No rule matches {escape(quoted(missed))}.", "", *lines]
    shelves = dict.fromkeys(topic.shelf for topic in search(topics, "", system))
    rows: list[Row] = [Menu(each.title, [_link(topic) for topic in topics if topic.shelf == each]) for each in shelves]
    credits = " ".join(shelf.credit for shelf in game_shelves(call.presenters.values()))
    return Message("The rules", lines, rows, footer=credits, again=look_up.route())


@action("rules")
async def look_up(call: TableCall, query: str | None = None) -> None:
    """Show the rule that best fits a query, which is typed text or a topic's tag, or else the index."""
    try:
        views = await call.views()
    except Refusal:
        views = None
    topics = all_topics(call.presenters.values())
    by_tag = [topic for topic in topics if tag(topic.label) == query]
    if not query or not fold(query) or (is_tag(query) and not by_tag):
        await call.show(_index(call, topics, _system(views), missed=None))
        return
    found = by_tag or search(topics, query, _system(views))
    if found:
        await call.show(topic_message(found[0], views, related=found[1 : 1 + RELATED]))
    elif slips := near(topics, query):
        lines = [f"No rule matches {escape(quoted(query))}. Did you mean one of these?"]
        await call.show(Message(lines=lines, rows=[[*map(_link, slips), Step("All topics", look_up.route())]]))
    else:
        await call.show(_index(call, topics, _system(views), missed=query))


async def _topics(typing: Typing) -> list[Choice[str]]:
    """Suggest topics for /rules. Unlike other suggestions, these need no game."""
    topics = all_topics(typing.presenters.values())
    found = search(topics, typing.text, _system(await typing.views())) or near(topics, typing.text)
    return choices(topic.label for topic in found)


TopicName = Annotated[str, Suggested("A rule, or a word for it, such as luck, position, SI or shop", _topics)]

RULES = Step("Rules", look_up.route())


class Rules(Cog):
    @slash(dm=True)
    async def rules(self, call: TableCall, topic: TopicName | None = None) -> None:
        """Look up a rule of either game"""
        await look_up(call, topic)
