"""A pack's scenes on the GM's panel: starting one, and playing its deeds, tests and fights."""

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import BACK_TO_GM, GM_PANEL
from bot.ui import Menu, Message, Route, Row, Step, escape
from bot.ui.prose import prose, quoted
from rules.campaign import splitting
from rules.core.saved.pack import Deed, Grade, Outcome
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.packs.playing import prep
from rules.packs.playing.prep_views import PreparedBeat, PreparedWay, beat_view, prepared_scene_view, scene_choices_view

GRADES: dict[Grade, str] = {
    "success": "Success",
    "failure": "Failure",
    "cost": "At a cost",
    "style": "With style",
    "fled": "Fled",
}
NOT_YET = "its conditions are not met"


def _summary(seen: PreparedBeat) -> str:
    """A beat's state and terms in one line of plain text, for a menu."""
    said = []
    if seen.played:
        said.append("played")
    elif not seen.allowed:
        said.append(NOT_YET)
    if seen.taker:
        said.append(f"for {seen.taker}")
    return " · ".join(said + seen.beat.terms())


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {change:+}" for name, change in value.items())
    if isinstance(value, list):
        return ", ".join(value)
    return str(value)


def _outcome_lines(heading: str, outcome: Outcome) -> list[str]:
    """An outcome's text, and under it its effects, by the pack's own keys."""
    effects = outcome.model_dump(exclude_defaults=True, exclude={"text", "if_drawn"})
    lines = [f"**{heading}:**"]
    if outcome.text:
        lines.append(quoted(outcome.text))
    if effects:
        lines.append("-# " + escape(" · ".join(f"{key}: {_plain(value)}" for key, value in effects.items())))
    return lines


def scene_steps(views: TableViews) -> list[Step]:
    return [
        Step(f"Scene: {scene.name}", go.route(tag(scene.name)), about="played" if scene.visited else "")
        for scene in views.get(scene_choices_view)
    ]


def _beat_step(seen: PreparedBeat, route: Route) -> Step:
    return Step(f"{seen.beat.noun}: {seen.beat.name}", route, about=_summary(seen))


def _way_step(way: PreparedWay) -> Step:
    said = []
    if way.to != way.name:
        said.append(f"to {way.to}")
    if way.due:
        said.append("the pack goes on here")
    elif not way.allowed:
        said.append(NOT_YET)
    return Step(f"Go: {way.name}", go.route(tag(way.to)), about=" · ".join(said))


def prep_menu(views: TableViews) -> Menu:
    """The GM's menu of what the pack has prepared. It is empty, and so not drawn, if there are no prepared scenes."""
    scene = views.get(prepared_scene_view)
    if scene is None:
        return Menu("Start a prepared scene…", scene_steps(views))
    beats = sorted(scene.beats, key=lambda seen: (seen.played, not seen.allowed))
    steps = [
        *(_way_step(way) for way in scene.ways if way.due),
        Step("Notes and outcomes…", notes.route(), about="Read ahead, choose who is tested, or rule an outcome"),
        *(_beat_step(seen, play.route(tag(seen.beat.name))) for seen in beats),
        *(_way_step(way) for way in scene.ways if not way.due),
    ]
    if scene.ending:
        return Menu(f"{scene.name}, a {scene.ending} ending…", steps)
    return Menu(f"{scene.name}…", steps)


@action("prep-scene")
async def go(call: TableCall, scene: str) -> None:
    await call.play(splitting.start_prepared_scene, scene)
    await GM_PANEL(call)


@action("prep-play")
async def play(call: TableCall, beat: str, character: int | None = None) -> None:
    await call.play(prep.begin, beat, character)
    await GM_PANEL(call)


@action("prep-rule")
async def rule(call: TableCall, beat: str, grade: Grade) -> None:
    await call.play(prep.rule_on, beat, grade)
    await GM_PANEL(call)


@action("prep-notes")
async def notes(call: TableCall) -> None:
    views = await call.views()
    scene = views.get(prepared_scene_view)
    if scene is None:
        raise Refusal(prep.NO_SCENE)
    beats = [_beat_step(seen, details.route(tag(seen.beat.name))) for seen in scene.beats]
    rows: list[Row] = [
        Menu("Look at a deed, test or fight…", beats),
        Menu("Start another scene…", scene_steps(views)),
        [BACK_TO_GM],
    ]
    lines = [prose(scene.notes) if scene.notes else "This scene has no notes."]
    await call.show(Message(f"🎬 {escape(scene.name)}", lines, rows, again=notes.route()))


@action("prep-beat")
async def details(call: TableCall, name: str) -> None:
    seen = await call.view(beat_view, name)
    beat = seen.beat
    lines = [escape(" · ".join([beat.noun, *beat.terms()]))]
    if beat.text:
        lines.append(quoted(beat.text))
    for grade, outcome in seen.outcomes.items():
        lines += _outcome_lines(GRADES[grade], outcome)
    rulings = [Step(f"Rule: {GRADES[grade]}", rule.route(name, grade)) for grade in seen.outcomes]
    rows: list[Row] = [
        Menu("Play it for…", [Step(who, play.route(name, id)) for id, who in seen.takers.items()]),
        [] if isinstance(beat, Deed) else rulings,
        [Step("Play it", play.route(name), "primary"), BACK_TO_GM],
    ]
    await call.show(Message(escape(beat.name), lines, rows, again=details.route(name)))
