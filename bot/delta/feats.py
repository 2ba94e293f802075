"""Running, jumping and throwing."""

from bot.delta.signatures import DeltaCall, Focus
from bot.interactions.actions import action
from bot.interactions.slash import Cog, slash
from bot.table.characters.choosing import asked_whose
from bot.table.inputs.options import Mine, SkillName
from bot.ui import Message, Step, bold, named
from bot.ui.fields import choice_field, optional, text_field
from rules.core.play.viewer import Ref
from rules.core.words.text import number
from rules.delta import feats
from rules.delta.events.scenes import FeatMade
from rules.delta.feats import FeatAttempt, FeatLimit
from rules.delta.model.terms import Feat
from rules.delta.system import DELTA
from rules.delta.views.boards import board_view

TITLE = "Run, jump or throw"

_NAMES: dict[Feat, str] = {"run": "run", "high-jump": "high jump", "long-jump": "long jump", "throw": "throw"}
_LABELS = {feat: name.capitalize() for feat, name in _NAMES.items()}


def words(event: FeatMade) -> str:
    distance = f"{event.distance} {event.unit}"
    return f"🏃 {named(event.who)} makes a {_NAMES[event.feat]} of **{distance}**. It needs no test."


def _sum(limit: FeatLimit) -> str:
    """The working of a feat's limit, without the terms that change nothing."""
    text = f"{limit.hp} HP + {limit.ap} AP + skill {limit.level}"
    if limit.run_up:
        text += f" + {limit.run_up} m of run-up"
    if limit.burden:
        text += f" − {limit.burden} for the weight"
    if limit.coefficient != 1:
        text += f", × {float(limit.coefficient):g}"
    if limit.slowed != 1:
        text += f", ÷ {limit.slowed} for armour"
    return text


async def _attempt(call: DeltaCall, character: Ref | None, attempt: FeatAttempt, distance: int | None) -> None:
    if distance is None:
        await _show_limit(call, character, attempt)
    else:
        await call.play(feats.perform, attempt, distance, character)


async def _show_limit(call: DeltaCall, character: Ref | None, attempt: FeatAttempt) -> None:
    view = await call.view(feats.feat_view, attempt, character)
    lines = [
        f"{bold(view.name)} can make a {_NAMES[view.feat]} of **{view.free} {view.unit}** with no test.",
        f"From {_sum(view.limit)}. Anything further opens a check.",
    ]
    if view.accurate:
        lines.append(f"It hits a person within {view.accurate} m.")
    draft = await call.keep(attempt)
    go = Step("Do it…", distance_form.route(view.character, draft, view.free), "primary")
    await call.show(Message(lines=lines, rows=[[go]]))


@action("feat-go", DELTA)
async def distance_form(call: DeltaCall, character: int, draft: int, free: int) -> None:
    attempt = await call.kept(draft, FeatAttempt)
    label = f"How far, in {feats.UNITS[attempt.feat]}"
    distance = text_field(label, f"Beyond {free}, it opens a check", value=str(free), limit=4)
    await call.ask(go.form(TITLE, character, draft, free, distance=distance))


@action("feat-go!", DELTA)
async def go(call: DeltaCall, character: int, draft: int, free: int, *, distance: str) -> None:
    attempt = await call.kept(draft, FeatAttempt)
    await _attempt(call, character, attempt, number(distance, "The distance"))


async def _ask(call: DeltaCall, character: Ref | None) -> None:
    if await asked_whose(call, character, feat_form.route):
        return
    await call.view(feats.feat_view, FeatAttempt("run"), character)  # If no feat can be made, say so before the form.
    board = await call.view(board_view, character)
    how_far = "Metres, or centimetres for a jump. Leave it empty to see what is free."
    form = try_feat.form(
        TITLE,
        board.character,
        feat=choice_field("Feat", _LABELS),
        distance=optional(text_field("How far", how_far, limit=4)),
        skill=optional(text_field("Skill", names=[skill.name for skill in board.skills])),
        ap=optional(text_field("AP", "By default, the skill's level", limit=2)),
        extra=optional(text_field("Run-up in metres, or weight in grams", limit=6)),
    )
    await call.ask(form)


@action("feat", DELTA)
async def feat_form(call: DeltaCall, character: int | None = None) -> None:
    await _ask(call, character)


def _number_if_given(text: str | None, what: str) -> int | None:
    return number(text, what) if text else None


@action("feat!", DELTA)
async def try_feat(
    call: DeltaCall,
    character: int,
    *,
    feat: Feat,
    distance: str | None,
    skill: str | None,
    ap: str | None,
    extra: str | None,
) -> None:
    amount = number(extra or "0", "The run-up or weight")
    effort = _number_if_given(ap, "AP")
    if feat == "throw":
        attempt = FeatAttempt(feat, skill, effort, grams=amount)
    else:
        attempt = FeatAttempt(feat, skill, effort, run_up=amount)
    await _attempt(call, character, attempt, _number_if_given(distance, "The distance"))


class Feats(Cog):
    @slash(
        DELTA,
        dm=True,
        feat="Leave it out for a form",
        distance="Metres, or centimetres for a jump. Leave it out to see what is free",
        ap="AP to put into it, if not the skill's level",
        target="What you head or aim for, if your AP are on it already",
        run_up="For a jump, in metres",
        grams="For a throw: the weight, if over 500",
    )
    async def feat(
        self,
        call: DeltaCall,
        feat: Feat | None = None,
        distance: int | None = None,
        skill: SkillName | None = None,
        ap: int | None = None,
        target: Focus | None = None,
        run_up: int = 0,
        grams: int = feats.GRAMS_A_METRE,
        character: Mine | None = None,
    ) -> None:
        """Delta: run, jump or throw. It is free up to a limit, and a check beyond it"""
        if feat is None:
            await _ask(call, character)
        else:
            await _attempt(call, character, FeatAttempt(feat, skill, ap, target, run_up, grams), distance)
