"""The GM's say in a fight: starting it, ending it, and refusing a change of combat skill."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from bot.delta.fights.intents import MOST_NAMES
from bot.delta.signatures import DeltaCall, DeltaViews
from bot.interactions.actions import action
from bot.ui import Menu, Message, Row, Step, escape, joined
from bot.ui.fields import choice_field, optional, text_field
from rules.campaign.views import gm_view
from rules.core.words.text import number
from rules.delta.fights import fighting, rounds
from rules.delta.fights.distances import USUAL_DISTANCE
from rules.delta.fights.plans import combat_skills
from rules.delta.system import DELTA
from rules.delta.views.fights import Candidate, candidates_view, skill_changes_view
from rules.delta.views.scenes import scene_view


@dataclass(frozen=True)
class _Roster:
    left_out: list[int]


@action("fight", DELTA)
async def start_fight(call: DeltaCall) -> None:
    """Start a fight. With NPCs of several kinds about, some may be bystanders, so first ask the GM who fights."""
    candidates = await call.view(candidates_view)
    if len({each.group for each in candidates if each.npc}) > 1:
        await _show_roster(call, _Roster([]))
    else:
        await call.play(fighting.start)


@action("fight-who", DELTA)
async def choose_fighters(
    call: DeltaCall, draft: int | None = None, who: int | None = None, group: bool = False
) -> None:
    """Move one character, or their whole group, into or out of the fight that is about to start."""
    left_out = set()
    if draft is not None:
        roster = await call.kept(draft, _Roster)
        left_out = set(roster.left_out)
    candidates = await call.view(candidates_view)
    moved = {each.id for each in candidates if each.id == who}
    if group:
        kinds = {each.group for each in candidates if each.id == who}
        moved = {each.id for each in candidates if each.npc and each.group in kinds}
    if who in left_out:
        left_out -= moved
    else:
        left_out |= moved
    await _show_roster(call, _Roster(sorted(left_out)))


async def _show_roster(call: DeltaCall, roster: _Roster) -> None:
    candidates = await call.view(candidates_view)
    draft = await call.keep(roster)
    fighting = [each for each in candidates if each.id not in roster.left_out]
    watching = [each for each in candidates if each.id in roster.left_out]
    lines = [f"⚔️ {_names(fighting)}"]
    if watching:
        lines.append(f"Not in it: {_names(watching)}")
    rows: list[Row] = [
        Menu("Leave out…", _choices(draft, fighting)),
        Menu("Bring back…", _choices(draft, watching)),
        [Step("Start", start_chosen.route(draft), "success")],
    ]
    await call.show(Message("Who fights?", lines, rows, again=choose_fighters.route(draft)))


def _names(people: list[Candidate]) -> str:
    return joined([escape(each.name) for each in people], most=MOST_NAMES) or "Nobody"


def _choices(draft: int, people: list[Candidate]) -> list[Step]:
    """A menu's options for moving these people into or out of the fight: whole groups first, and then each person."""
    sizes = Counter(each.group for each in people if each.npc)
    members = {each.group: each.id for each in people if each.npc and sizes[each.group] > 1}
    groups = [Step(f"Every {name}", choose_fighters.route(draft, id, group=True)) for name, id in members.items()]
    return groups + [Step(each.name, choose_fighters.route(draft, each.id)) for each in people]


@action("fight-go", DELTA)
async def start_chosen(call: DeltaCall, draft: int) -> None:
    roster = await call.kept(draft, _Roster)
    candidates = await call.view(candidates_view)
    await call.play(fighting.start, who=[each.id for each in candidates if each.id not in roster.left_out])


Surprised = Literal["PCs", "NPCs"]
"""As the rules name each side."""
_SIDES: dict[Surprised, str] = {"PCs": "PCs", "NPCs": "NPCs"}


@action("ambush", DELTA)
async def ambush_form(call: DeltaCall) -> None:
    await call.view(gm_view)
    scene = await call.view(scene_view)
    distance = text_field("Distance in metres", value=str(USUAL_DISTANCE), limit=4)
    form = ambush.form(
        "Start a fight",
        surprised=optional(choice_field("Surprised", _SIDES, "They shift only a few AP in round 1")),
        distance=distance if scene.physical else None,
        who=optional(text_field("Who fights, if not everyone", "Name only NPCs, and the party fights them")),
    )
    await call.ask(form)


@action("ambush!", DELTA)
async def ambush(call: DeltaCall, *, surprised: Surprised | None, distance: str | None, who: str | None) -> None:
    metres = number(distance, "The distance") if distance else USUAL_DISTANCE
    await call.play(fighting.start, surprised, metres, who)


@action("fight-end", DELTA)
async def end_fight(call: DeltaCall, card: int | None = None) -> None:
    await call.play(fighting.end, card)


@action("fight-on", DELTA)
async def fight_on(call: DeltaCall, card: int) -> None:
    await call.play(rounds.fight_on, card)


@action("refuse-skill", DELTA)
async def refuse(call: DeltaCall, character: int) -> None:
    await call.play(combat_skills.refuse, character)


def refusals(views: DeltaViews) -> list[Step]:
    return [
        Step(f"Refuse {each.new} for {each.name}", refuse.route(each.character), about=f"They fight with {each.old}")
        for each in views.get(skill_changes_view)
    ]
