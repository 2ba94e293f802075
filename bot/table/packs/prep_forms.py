"""The forms in which a scene and its parts are written. Each opens with what the pack has, and changes only that."""

from bot.interactions.actions import Action, action
from bot.interactions.call import TableCall
from bot.interactions.places import PREPARE
from bot.ui import Form
from bot.ui.fields import ONE_LINE, choice_field, optional, text_field
from rules.core.saved.pack import DESCRIPTION_LIMIT, LABEL_LIMIT, PROSE_LIMIT
from rules.core.words.text import NAME_LIMIT, tag
from rules.packs.preparing import keeping, revising
from rules.packs.preparing.blanks import Blank, Filled, Spot
from rules.packs.preparing.proofing import Proof
from rules.packs.preparing.revising import Typed
from rules.packs.preparing.views import filled_view, scene_prep_view
from rules.packs.reading.loading import TOO_MUCH

SCENE_PANEL: Action[TableCall, [str]] = Action("prep-open")
"""Every form leads back to it."""

LIST_LIMIT = 1000
ABOUT_LIMIT = 300
CAST = "Such as: Butler, Guard x2, Thief (hidden)"
READ_OUT = "Read out. {who} stands for whoever took part"
KINDS = {
    "check": "A check",
    "contest": "A contest with an NPC",
    "research": "Research",
    "notice": "A secret check to notice",
    "threat": "A threat: an NPC rolls",
}
TAKERS = {"one": "One character", "everyone": "Everyone"}
POSITIONS = {"dominant": "Dominant", "daring": "Daring", "desperate": "Desperate"}


async def keep(call: TableCall, proof: Proof) -> None:
    """Check a changed pack, and make it the game's. A large one is checked as a file is, in a worker."""
    if proof.is_quick:
        revised = proof.checked()
    else:
        revised = await call.in_worker(proof.checked, TOO_MUCH)
    await call.play(keeping.keep, revised)


async def go_back(call: TableCall, scene: str | None) -> None:
    if scene:
        await SCENE_PANEL(call, scene)
    else:
        await PREPARE(call)


async def _save(call: TableCall, form: Form, spot: Spot, typed: Typed) -> None:
    """Save a form, given as it would open now, and show the scene that it is about."""
    if await call.reopened(form):
        return
    proof = await call.view(revising.written, spot, typed)
    await keep(call, proof)
    await go_back(call, tag(proof.change.scene) if proof.change.scene else spot.scene)


def _name(filled: Filled, hint: str = "") -> str:
    return text_field("Name", hint, filled["name"], limit=LABEL_LIMIT)


def _text(filled: Filled, blank: Blank, label: str, hint: str = "", limit: int = PROSE_LIMIT) -> str | None:
    """A field that may be left empty, if this game has such a blank."""
    if blank not in filled:
        return None
    return optional(text_field(label, hint, filled[blank], limit))


def _list_limit(filled: Filled, blank: Blank) -> int:
    """A list is typed on one line, unless it opens with a line for each name."""
    return LIST_LIMIT if "\n" in filled.get(blank, "") else ONE_LINE


def _names(filled: Filled, blank: Blank, label: str, hint: str) -> str | None:
    return _text(filled, blank, label, hint, _list_limit(filled, blank))


# The pack, its NPCs and its scenes


async def _title_form(call: TableCall) -> Form:
    filled = await call.view(filled_view, Spot("pack"))
    return save_title.form(
        "The pack",
        title=text_field("Title", value=filled["title"], limit=LABEL_LIMIT),
        about=_text(filled, "about", "What it is about", "Players read this on an adventure's cover", ABOUT_LIMIT),
    )


@action("prep-title")
async def title_form(call: TableCall) -> None:
    await call.ask(await _title_form(call))


@action("prep-title!")
async def save_title(call: TableCall, *, title: str, about: str | None) -> None:
    await _save(call, await _title_form(call), Spot("pack"), {"title": title, "about": about})


async def _npc_form(call: TableCall, npc: str, scene: str | None) -> Form:
    views = await call.views()
    filled = views.get(filled_view, Spot("npc", npc))
    form = save_npc.form(
        filled["name"],
        npc,
        scene,
        **views.presenter.sheet_fields(views, npc=True, value=filled["sheet"]),
        hp=_text(filled, "hp", "HP or harm boxes", "If not the usual number", limit=4),
        description=_text(filled, "description", "Description", "Anyone can read it", DESCRIPTION_LIMIT),
    )
    for field in form.fields.values():
        field.required = False
    return form


@action("prep-npc")
async def npc_form(call: TableCall, npc: str, scene: str | None = None) -> None:
    await call.ask(await _npc_form(call, npc, scene))


@action("prep-npc!")
async def save_npc(
    call: TableCall,
    npc: str,
    scene: str | None = None,
    *,
    stats: str | None,
    skills: str | None,
    hp: str | None,
    description: str | None,
) -> None:
    typed: Typed = {"sheet": stats or skills, "hp": hp, "description": description}
    await _save(call, await _npc_form(call, npc, scene), Spot("npc", npc, scene), typed)


async def _scene_form(call: TableCall, scene: str | None) -> Form:
    filled = await call.view(filled_view, Spot("scene", scene))
    return save_scene.form(
        "A scene",
        scene,
        name=_name(filled),
        text=_text(filled, "text", "Text", "Read out as it starts"),
        notes=_text(filled, "notes", "Notes", "For the GM alone"),
        cast=_names(filled, "cast", "Cast", CAST),
        watch=_names(filled, "watch", "Things to watch", "Such as: the door, the safe"),
    )


@action("prep-write")
async def scene_form(call: TableCall, scene: str | None = None) -> None:
    await call.ask(await _scene_form(call, scene))


@action("prep-write!")
async def save_scene(
    call: TableCall,
    scene: str | None = None,
    *,
    name: str,
    text: str | None,
    notes: str | None,
    cast: str | None,
    watch: str | None,
) -> None:
    typed: Typed = {"name": name, "text": text, "notes": notes, "cast": cast, "watch": watch}
    await _save(call, await _scene_form(call, scene), Spot("scene", scene), typed)


# A scene's parts


async def _test_form(call: TableCall, scene: str, test: str | None) -> Form:
    filled = await call.view(filled_view, Spot("test", test, scene))
    position = None
    if "position" in filled:
        position = optional(choice_field("Position", POSITIONS, "If not the roller's own", filled["position"]))
    return save_test.form(
        "A test",
        scene,
        test,
        name=_name(filled, "As its button says it, such as: Search the desk"),
        skills=_names(filled, "skills", "Skills or stats that fit", "With commas between"),
        difficulty=_text(filled, "difficulty", "Difficulty", "A number, or a name such as Easy", NAME_LIMIT),
        position=position,
        success=_text(filled, "success", "On a success", READ_OUT),
        failure=_text(filled, "failure", "On a failure"),
    )


@action("prep-test")
async def test_form(call: TableCall, scene: str, test: str | None = None) -> None:
    await call.ask(await _test_form(call, scene, test))


@action("prep-test!")
async def save_test(
    call: TableCall,
    scene: str,
    test: str | None = None,
    *,
    name: str,
    skills: str | None,
    difficulty: str | None,
    position: str | None,
    success: str | None,
    failure: str | None,
) -> None:
    typed: Typed = {
        "name": name,
        "skills": skills,
        "difficulty": difficulty,
        "position": position,
        "success": success,
        "failure": failure,
    }
    await _save(call, await _test_form(call, scene, test), Spot("test", test, scene), typed)


async def _terms_form(call: TableCall, scene: str, test: str) -> Form:
    filled = await call.view(filled_view, Spot("test", test, scene))
    prep = await call.view(scene_prep_view, scene)
    return save_terms.form(
        filled["name"],
        scene,
        test,
        kind=choice_field("Kind", {kind: KINDS[kind] for kind in prep.test_kinds}, value=filled["kind"]),
        who=choice_field("Who takes part", TAKERS, value=filled["who"]),
        opponent=_text(filled, "opponent", "Opponent", "The NPC, if it is against one", NAME_LIMIT),
        focus=_text(filled, "focus", "Whose AP count", "A thing to watch, or one of the cast", NAME_LIMIT),
        text=_text(filled, "text", "As it begins", READ_OUT),
    )


@action("prep-terms")
async def terms_form(call: TableCall, scene: str, test: str) -> None:
    await call.ask(await _terms_form(call, scene, test))


@action("prep-terms!")
async def save_terms(
    call: TableCall,
    scene: str,
    test: str,
    *,
    kind: str,
    who: str,
    opponent: str | None,
    focus: str | None,
    text: str | None,
) -> None:
    typed: Typed = {"kind": kind, "who": who, "opponent": opponent, "focus": focus, "text": text}
    await _save(call, await _terms_form(call, scene, test), Spot("test", test, scene), typed)


async def _fight_form(call: TableCall, scene: str, fight: str | None) -> Form:
    filled = await call.view(filled_view, Spot("fight", fight, scene))
    return save_fight.form(
        "A fight",
        scene,
        fight,
        name=_name(filled, "As its button says it, such as: Rush the gate"),
        foes=text_field("Foes", "Such as: Captain, Guard x2", filled["foes"], _list_limit(filled, "foes")),
        text=_text(filled, "text", "As it begins", READ_OUT),
        success=_text(filled, "success", "If the party wins"),
        failure=_text(filled, "failure", "If it loses"),
    )


@action("prep-fight")
async def fight_form(call: TableCall, scene: str, fight: str | None = None) -> None:
    await call.ask(await _fight_form(call, scene, fight))


@action("prep-fight!")
async def save_fight(
    call: TableCall,
    scene: str,
    fight: str | None = None,
    *,
    name: str,
    foes: str,
    text: str | None,
    success: str | None,
    failure: str | None,
) -> None:
    typed: Typed = {"name": name, "foes": foes, "text": text, "success": success, "failure": failure}
    await _save(call, await _fight_form(call, scene, fight), Spot("fight", fight, scene), typed)


async def _deed_form(call: TableCall, scene: str, deed: str | None) -> Form:
    filled = await call.view(filled_view, Spot("deed", deed, scene))
    return save_deed.form(
        "A deed, which needs no test",
        scene,
        deed,
        name=_name(filled, "As its button says it, such as: Read the letter"),
        outcome=_text(filled, "outcome", "What happens", READ_OUT),
    )


@action("prep-deed")
async def deed_form(call: TableCall, scene: str, deed: str | None = None) -> None:
    await call.ask(await _deed_form(call, scene, deed))


@action("prep-deed!")
async def save_deed(call: TableCall, scene: str, deed: str | None = None, *, name: str, outcome: str | None) -> None:
    typed: Typed = {"name": name, "outcome": outcome}
    await _save(call, await _deed_form(call, scene, deed), Spot("deed", deed, scene), typed)


async def _way_form(call: TableCall, scene: str, way: str | None) -> Form:
    filled = await call.view(filled_view, Spot("way", way, scene))
    return save_way.form(
        "A way on",
        scene,
        way,
        name=_name(filled, "As its button says it, such as: Take the stairs"),
        to=text_field("Leads to", "A scene, which need not be written yet", filled["to"], LABEL_LIMIT),
        needs=_names(filled, "needs", "Only after winning", "Tests or fights of any scene, with commas between"),
    )


@action("prep-way")
async def way_form(call: TableCall, scene: str, way: str | None = None) -> None:
    await call.ask(await _way_form(call, scene, way))


@action("prep-way!")
async def save_way(
    call: TableCall, scene: str, way: str | None = None, *, name: str, to: str, needs: str | None
) -> None:
    typed: Typed = {"name": name, "to": to, "needs": needs}
    await _save(call, await _way_form(call, scene, way), Spot("way", way, scene), typed)
