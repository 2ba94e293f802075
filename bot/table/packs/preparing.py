"""/scene prepare: the private panels on which a GM writes scenes into the game's own pack."""

from typing import Literal

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import BACK_TO_GM, PREPARE
from bot.table.packs import prep_forms as forms
from bot.table.packs.commands import save_pack
from bot.table.packs.prep_forms import SCENE_PANEL, keep
from bot.table.packs.scenes import go
from bot.ui import Menu, Message, Row, Step, bold, count, escape, joined
from bot.ui.text import clip
from rules.core.saved.pack import Beat, Scene, Way
from rules.core.words.refusals import first_few
from rules.core.words.text import tag
from rules.packs.preparing import revising
from rules.packs.preparing.blanks import Section, Spot, is_unwritten
from rules.packs.preparing.views import ScenePrep, prep_view, scene_meant_view, scene_prep_view

SceneEnding = Literal["good", "mixed", "bad"]

SHOWN_OF_A_TEXT = 160
MOST_LACKS = 5
ENDINGS: dict[SceneEnding, str] = {"good": "🌕 A good ending", "mixed": "🌗 A mixed ending", "bad": "🌑 A bad ending"}
UNWRITTEN = "Not written yet"


def _summary(scene: Scene) -> str:
    if is_unwritten(scene):
        return UNWRITTEN
    numbers = {"deed": len(scene.deed), "test": len(scene.test), "fight": len(scene.fight), "way": len(scene.way)}
    said = [count(number, noun) for noun, number in numbers.items() if number]
    if scene.ending:
        said.append(ENDINGS[scene.ending])
    return ", ".join(said)


@PREPARE.handles
async def overview(call: TableCall) -> None:
    prep = await call.view(prep_view)
    lines = [" · ".join(filter(None, [bold(scene.name), _summary(scene)])) for scene in prep.scenes]
    if not prep.scenes:
        lines = ["Write a scene now, and start it with one tap when it is wanted. Only a GM sees any of it."]
    elif prep.lacks:
        lacks = first_few(prep.lacks, MOST_LACKS)
        lines += ["", "You can run it as it is. To be played with no GM:", *(f"• {escape(each)}" for each in lacks)]
    else:
        lines += ["", "Saved as a file, it can also be played with no GM."]
    scenes = [Step(scene.name, SCENE_PANEL.route(tag(scene.name)), about=_summary(scene)) for scene in prep.scenes]
    npcs = [Step(f"NPC: {name}", forms.npc_form.route(tag(name))) for name in prep.npcs]
    npcs += [Step(f"Remove NPC: {name}", remove.route("npc", tag(name))) for name in prep.npcs]
    buttons = [Step("New scene…", forms.scene_form.route(), "primary"), Step("Title…", forms.title_form.route())]
    if prep.scenes:
        buttons.append(Step("Save as a file", save_pack.route()))
    rows: list[Row] = [Menu("Open a scene…", scenes), Menu("NPCs…", npcs), [*buttons, BACK_TO_GM]]
    await call.show(Message(f"✏️ {escape(prep.title)}", lines, rows, again=PREPARE.route()))


def _beat_line(mark: str, beat: Beat) -> str:
    return " · ".join([f"{mark} {bold(beat.name)}", *map(escape, beat.terms())])


def _way_line(way: Way) -> str:
    line = f"➡️ {bold(way.name)} · to {escape(way.to)}"
    if way.when.passed:
        return f"{line} · after {joined([escape(name) for name in way.when.passed])}"
    return line


def _lines(prep: ScenePrep) -> list[str]:
    scene = prep.scene
    if is_unwritten(scene):
        return [f"{UNWRITTEN}."]
    lines = [escape(clip(scene.text, SHOWN_OF_A_TEXT))] if scene.text else []
    listed = {"Notes": scene.notes, "Cast": prep.filled["cast"], "To watch": prep.filled.get("watch")}
    lines += [f"**{label}:** {escape(clip(text, SHOWN_OF_A_TEXT))}" for label, text in listed.items() if text]
    lines += [_beat_line("▫️", deed) for deed in scene.deed]
    lines += [_beat_line("🎯", test) for test in scene.test]
    lines += [_beat_line("⚔️", fight) for fight in scene.fight]
    lines += map(_way_line, scene.way)
    if scene.ending:
        lines.append(ENDINGS[scene.ending])
    if bare := [escape(name) for name, sheet in prep.npcs.items() if not sheet]:
        lines.append(f"No sheet yet: {joined(bare)}. Write one under **Change…**")
    if prep.follows_a_draw:
        lines.append("Some of it follows a draw. What a draw changes stays as the pack's file has it.")
    return lines


def _changes(prep: ScenePrep) -> list[Step]:
    scene = prep.scene
    at = tag(scene.name)
    steps = [Step(f"Deed: {deed.name}", forms.deed_form.route(at, tag(deed.name))) for deed in scene.deed]
    for test in scene.test:
        steps.append(Step(f"Test: {test.name}", forms.test_form.route(at, tag(test.name)), about="Skills and words"))
        about = "Its kind, who takes part, and an opponent"
        steps.append(Step(f"Terms: {test.name}", forms.terms_form.route(at, tag(test.name)), about=about))
    steps += [Step(f"Fight: {fight.name}", forms.fight_form.route(at, tag(fight.name))) for fight in scene.fight]
    steps += [Step(f"Way: {way.name}", forms.way_form.route(at, tag(way.name))) for way in scene.way]
    steps += [Step(f"NPC: {name}", forms.npc_form.route(tag(name), at)) for name in prep.npcs]
    steps += [Step(label, set_ending.route(at, ending)) for ending, label in ENDINGS.items() if ending != scene.ending]
    if scene.ending:
        steps.append(Step("Not an ending", set_ending.route(at)))
    if not prep.is_first:
        steps.append(Step("Make it the first scene", make_first.route(at), about="An adventure starts there"))
    return steps


def _removals(scene: Scene) -> list[Step]:
    at = tag(scene.name)
    names: dict[Section, list[str]] = {
        "deed": [each.name for each in scene.deed],
        "test": [each.name for each in scene.test],
        "fight": [each.name for each in scene.fight],
        "way": [each.name for each in scene.way],
    }
    steps = [
        Step(f"Remove {section}: {name}", remove.route(section, tag(name), at))
        for section in names
        for name in names[section]
    ]
    return [
        *steps,
        Step("Remove this scene", remove.route("scene", at), about="And the ways to it. /undo brings it back"),
    ]


@SCENE_PANEL.handles
async def scene_panel(call: TableCall, name: str) -> None:
    prep = await call.view(scene_prep_view, name)
    at = tag(prep.scene.name)
    adding = [
        Step("+ Test", forms.test_form.route(at)),
        Step("+ Fight", forms.fight_form.route(at)),
        Step("+ Deed", forms.deed_form.route(at)),
        Step("+ Way on", forms.way_form.route(at)),
    ]
    editing = Step("Write it…" if is_unwritten(prep.scene) else "Edit…", forms.scene_form.route(at), "primary")
    rows: list[Row] = [
        adding,
        Menu("Change…", _changes(prep)),
        Menu("Remove…", _removals(prep.scene)),
        [editing, Step("Start it", go.route(at), "success"), Step("All scenes", PREPARE.route())],
    ]
    await call.show(Message(f"✏️ {escape(prep.scene.name)}", _lines(prep), rows, again=SCENE_PANEL.route(at)))


@action("prep-ending")
async def set_ending(call: TableCall, scene: str, ending: SceneEnding | None = None) -> None:
    await keep(call, await call.view(revising.written, Spot("scene", scene), {"ending": ending}))
    await scene_panel(call, scene)


@action("prep-first")
async def make_first(call: TableCall, scene: str) -> None:
    await keep(call, await call.view(revising.put_first, scene))
    await overview(call)


@action("prep-remove")
async def remove(call: TableCall, section: Section, name: str, scene: str | None = None) -> None:
    await keep(call, await call.view(revising.removed, Spot(section, name, scene)))
    await forms.go_back(call, scene)


async def open_prep(call: TableCall, name: str | None) -> None:
    """Open all of the scenes, or the one of this name, or a form for a new one."""
    if name is None:
        await overview(call)
    elif known := await call.view(scene_meant_view, name):
        await scene_panel(call, known)
    else:
        call.prefill(name=name)
        await forms.scene_form(call)
