"""A rule as a message: what the book says, what we ruled, and how to do it here."""

from bot.actions import action
from bot.call import Call
from bot.learning.tables import tables
from bot.learning.topics import CREDITS, SHELVES, Topic, search, topics
from bot.ui import Menu, Message, Step, escape, step
from bot.ui.text import clip
from rules import Refusal
from rules.campaign.views import settings_view
from rules.core.move import AnyViewer
from rules.core.text import fold, tag

INDEX = step("All topics", "rules")
RELATED = 3


def link(topic: Topic) -> Step:
    return step(topic.name, "rules", tag(topic.name))


def topic_message(topic: Topic, viewer: AnyViewer | None = None, related: list[Topic] | None = None) -> Message:
    applies = viewer and topic.shelf in ("table", viewer.state.system)
    here = (
        {name: f" (here: {escape(value)})" for name, value, *_ in settings_view(viewer)} if viewer and applies else {}
    )
    settings = ", ".join(f"`{name}`{here.get(name, '')}" for name in topic.settings)
    lines = [
        *(["📖 **The book**", topic.book.format_map(tables()), ""] if topic.book else []),
        "🛠️ **Our ruling**",
        topic.ours.format_map(tables()),
        "",
        f"**Commands:** {', '.join(f'`/{name}`' for name in topic.commands)}",
        *([f"**Settings:** {settings}"] if settings else []),
    ]
    return Message(
        f"{topic.name} · {SHELVES[topic.shelf]}",
        lines,
        [[*map(link, related or []), INDEX]],
        footer=CREDITS[topic.shelf],
    )


def _index(system: str | None, missed: str | None) -> Message:
    shelves = dict.fromkeys(topic.shelf for topic in search("", system))
    lines = [f"No rule matches “{escape(clip(missed, 60))}”.", ""] if missed else []
    lines += ["Pick a topic, or type one after `/rules`. Each gives the book's rule in our words, then our own ruling."]
    return Message(
        "The rules",
        lines,
        [Menu(SHELVES[shelf], [link(topic) for topic in topics() if topic.shelf == shelf]) for shelf in shelves],
        footer=f"{CREDITS['escalation']} {CREDITS['delta']}",
        again=INDEX,
    )


@action("rules")
async def look_up(call: Call, query: str | None = None) -> None:
    """The query is what someone typed, or a topic's tag."""
    try:
        viewer = await call.look()
    except Refusal:
        viewer = None
    system, query = viewer.state.system if viewer else None, query if query and fold(query) else None
    found = [topic for topic in topics() if tag(topic.name) == query] or (search(query, system) if query else [])
    await call.show(topic_message(found[0], viewer, found[1 : 1 + RELATED]) if found else _index(system, query))
