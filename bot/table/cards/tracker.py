"""The table at a glance. Pinned for everyone, and shown privately with a viewer's own part."""

from dataclasses import replace
from itertools import groupby

from bot.games import wording
from bot.games.presenter import TrackerPart
from bot.games.story_wording import clock_face
from bot.games.views import TableViews
from bot.interactions.places import FOR_YOU_STEP, HELP_STEP, JOIN_STEP
from bot.table.cards.next_steps import NARRATE, keeper_step, onward
from bot.table.cards.story import look_of
from bot.ui import Colour, Message, Route, Row, Step, bold, escape, joined
from bot.ui.text import relative
from rules.campaign.scenes import SceneSummary, split_view
from rules.campaign.views import CardView, FigureView, TableView, table_view
from rules.core.saved.seats import NO_GM
from rules.story.views import clocks_view, offstage_view


def _notes(views: TableViews, who: FigureView) -> str:
    notes = list(views.presenter.tracker_notes(views, who))
    if who.away:
        notes.append("away")
    notes += map(wording.note, who.notes)
    return "".join(f" · {note}" for note in notes)


def _pc(views: TableViews, who: FigureView) -> str:
    return f"{bold(who.name)} ({escape(who.player or '')}){_notes(views, who)}"


def _party(views: TableViews, pcs: list[FigureView]) -> list[str]:
    if pcs:
        return ["", f"**{views.presenter.vocabulary.party}**", *(_pc(views, who) for who in pcs)]
    if views.scene is None:
        return ["", "Nobody has a character yet. Press **Join**."]
    return []


def _names(group: list[FigureView]) -> str:
    """A group's names in brief: Guard 1, Guard 2 and Guard 3 are "Guard 1, 2, 3"."""
    first, *others = group
    numbers = [who.name.removeprefix(who.group).strip() or who.name for who in others]
    return escape(", ".join([first.name, *numbers]))


def _npc_lines(views: TableViews, npcs: list[FigureView]) -> list[str]:
    """The tracker's lines for the NPCs. Neighbours of one group that stand alike share a line."""
    alike = groupby(npcs, key=lambda who: (who.group, who.hidden, _notes(views, who)))
    return [f"{_names(list(group))}{notes}" for (_, _, notes), group in alike]


def _npcs(views: TableViews, npcs: list[FigureView]) -> list[str]:
    return ["", "**NPCs**", *_npc_lines(views, npcs)] if npcs else []


def _offstage(views: TableViews) -> list[str]:
    names = [escape(name) for name in views.get(offstage_view).values()]
    return ["", f"**Offstage:** {joined(names, most=20)}"] if names else []


def clocks(views: TableViews) -> list[str]:
    lines = []
    for clock in views.get(clocks_view):
        mark = "🤫" if clock.hidden else "⏱️"
        lines.append(f"{mark} {escape(clock.name)} {clock_face(clock.filled, clock.segments)}")
    return lines


def _games_part(views: TableViews, table: TableView) -> TrackerPart:
    return views.presenter.tracker(views) if table.in_session else TrackerPart()


def _head(table: TableView, part: TrackerPart) -> list[str]:
    if table.ended:
        return ["📕 This game has ended."]
    if table.story_over:
        return ["📕 The story is over."]
    if not table.in_session:
        return ["⏹️ Between sessions."]
    return part.lines


def _wait(views: TableViews, card: CardView) -> str:
    look = look_of(views, card)
    waiting = f"{look.title}: waiting for {look.waiting_for(card)}"
    if due := views.deadline(card.id):
        return f"{waiting}, ends {relative(due)}"
    return waiting


def _link(views: TableViews, scene: SceneSummary) -> str:
    """Where a scene is played. An imported game's have no threads."""
    if scene.place:
        return f"<#{scene.place}>"
    return "private" if scene.private else f"<#{views.channel}>"


def _other_scene(views: TableViews, scene: SceneSummary) -> list[str]:
    table = views.get(table_view)
    if not table.figures:
        return []
    waits = [_wait(views, card) if views.deadline(card.id) else look_of(views, card).title for card in table.cards]
    return [
        "",
        f"🎬 {bold(scene.title)} · {_link(views, scene)}",
        *waits,
        *(_pc(views, who) for who in table.figures if not who.npc),
        *_npc_lines(views, [who for who in table.figures if who.npc]),
    ]


def _elsewhere(views: TableViews) -> list[str]:
    """The other scenes. Of the private ones that the viewer has no part in, it lists only the PCs, all together."""
    split = views.once(split_view)
    lines = [line for scene in split.others for line in _other_scene(views.at(scene.room), scene)]
    unseen: dict[int, str] = {}
    for there in map(views.at, split.unknown):
        unseen |= {who.id: _pc(there, who) for who in there.get(table_view).figures}
    if unseen:
        lines += ["", "**Out of sight**", *(unseen[id] for id in sorted(unseen))]
    return lines


def _whereabouts(views: TableViews) -> list[str]:
    """Where the scene at hand is played, if that is in a thread."""
    at_hand = (scene for scene in views.once(split_view).known if scene.at_hand and scene.place)
    return [f"📍 {_link(views, scene)}" for scene in at_hand]


def lines(views: TableViews, table: TableView) -> list[str]:
    """How the table stands, as the tracker tells it."""
    return _lines(views, table, _games_part(views, table))


def _lines(views: TableViews, table: TableView, part: TrackerPart) -> list[str]:
    vacancy = [] if table.gms else [f"❗ {NO_GM}"]
    return [
        *_head(table, part),
        *_whereabouts(views),
        *vacancy,
        *(_wait(views, card) for card in table.cards),
        *clocks(views),
        *_party(views, [who for who in table.figures if not who.npc]),
        *_npcs(views, [who for who in table.figures if who.npc]),
        *_elsewhere(views),
        *_offstage(views),
    ]


def role(table: TableView) -> str:
    if table.gm and table.own:
        return f"You are the GM and play {bold(table.own[0].name)}."
    if table.gm:
        return "You are the GM."
    if table.hosting and table.own:
        return f"You are the host and play {bold(table.own[0].name)}."
    if table.hosting:
        return "You are the host."
    if table.own:
        return f"You play {bold(table.own[0].name)}."
    return "You are watching."


def other_scenes(views: TableViews, panel: Route) -> list[Step]:
    """A step for each other scene in which the viewer plays, which opens this panel there."""
    scenes = [scene for scene in views.once(split_view).others if scene.own]
    return [Step(f"Scene: {scene.title}", panel.in_scene(scene.room)) for scene in scenes]


def footer(views: TableViews, table: TableView) -> str:
    if table.keeper == "host":
        return f"{views.presenter.title} · An adventure with no GM · Host: {table.host or 'nobody'}"
    return f"{views.presenter.title} · Session {table.session} · GM: {', '.join(table.gms) or 'nobody'}"


def _rows(views: TableViews, table: TableView, part: TrackerPart) -> list[Row]:
    next_steps = onward(views, table.cards)
    if table.ended:
        return [next_steps]
    rows: list[Row] = [[*next_steps, FOR_YOU_STEP], [JOIN_STEP, keeper_step(views), HELP_STEP]]
    if table.gm_leads:
        rows.append([*part.steps, NARRATE])
    return rows


def tracker(views: TableViews) -> Message:
    """Draw the pinned tracker. It leaves a wait with no deadline to its card below, and so is edited less."""
    table = views.get(table_view)
    timed = replace(table, cards=[card for card in table.cards if views.deadline(card.id)])
    part = _games_part(views, table)
    return Message(
        title=f"📌 {escape(table.title)}",
        lines=_lines(views, timed, part),
        rows=_rows(views, timed if table.gm_leads else table, part),
        colour=Colour.FADED if table.ended else Colour.PLAIN,
        footer=footer(views, table),
        rest="**For you** has them all.",
    )
