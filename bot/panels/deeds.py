"""What a player starts on their own in Delta: a spell, a feat or a contest."""

from dataclasses import asdict

from bot.actions import action
from bot.call import Call
from bot.panels.choosing import asked_whose
from bot.panels.plan import show_plan
from bot.ui import Field, Form, Menu, Message, bold, step
from rules import Refusal
from rules.campaign.views import editable_view, view
from rules.core.text import NAME_LIMIT, number
from rules.core.viewer import Ref
from rules.delta import checks, feats, magic
from rules.delta.combat import plans
from rules.delta.feats import Attempt, Feat
from rules.delta.state import Delta, DeltaMove, Effect
from rules.delta.views.boards import board_view

EFFECTS: dict[str, tuple[Effect, bool]] = {
    "Harm": ("harm", False),
    "Heal": ("heal", False),
    "Something else": ("other", False),
    "Something else, sustained": ("other", True),
}
FEATS: dict[str, Feat] = {"Run": "run", "High jump": "high-jump", "Long jump": "long-jump", "Throw": "throw"}


async def cast_spell(
    call: Call,
    character: Ref | None,
    spell: str,
    hp: int,
    effect: Effect,
    target: str | None,
    sustain: bool,
    name: str | None,
    ap: int | None = None,
) -> None:
    """In a round, the spell becomes the plan's action."""

    def rule(move: DeltaMove) -> int | None:
        board = board_view(move, character)
        if board.busy != "round":
            magic.cast(move, spell, hp, effect, target, ap, sustain, name, character)
            return None
        plans.choose_spell(move, spell, hp, effect, target, sustain, name, board.character)
        return board.character

    if planner := await call.play(rule):
        await show_plan(call, None, planner)


async def ask_spell(call: Call, character: Ref | None) -> None:
    if await asked_whose(call, character, "cast"):
        return
    board = board_view(await call.look(), character)
    if not board.spells:
        raise Refusal(f"{board.name} has no magic. A tree is magic if its root starts with Magic or is marked [magic].")
    targets = [slot.label for slot in board.slots if slot.kind in ("character", "thing", "direction")]
    fields = [
        Field(
            "spell", "Spell", "A general skill casts anything beneath it", choices=[name for name, _ in board.spells]
        ),
        Field("effect", "Effect", choices=list(EFFECTS)),
        Field("target", "Target", "None, for yourself", required=False, choices=targets),
        Field("hp", "HP to pay", "Power is the HP paid + the AP on the spell", "1", limit=2),
        Field("name", "What it is, in your words", required=False, limit=NAME_LIMIT),
    ]
    await call.ask(Form(f"{board.name} casts", step("", "cast", board.character), fields))


@action("cast", Delta)
async def cast_form(call: Call, character: int | None = None) -> None:
    await ask_spell(call, character)


@action("cast!", Delta)
async def cast(
    call: Call,
    character: int,
    *,
    spell: str = "",
    effect: str,
    target: str | None = None,
    hp: str = "",
    name: str | None = None,
) -> None:
    kind, sustain = EFFECTS[effect]
    await cast_spell(call, character, spell, number(hp, "HP"), kind, target, sustain, name)


async def attempt_feat(call: Call, character: Ref | None, attempt: Attempt, distance: int | None) -> None:
    """With no distance, it only says what is free."""
    if distance is not None:
        return await call.play(feats.perform, attempt, distance, character)
    viewer = await call.look()
    free = feats.feat_view(viewer, attempt, character)
    lines = [
        f"{bold(free.name)} can make a {free.feat.replace('-', ' ')} of **{free.free} {free.unit}** with no test.",
        f"From {free.hp} HP + {free.ap} AP + skill {free.level}. Anything further opens a check.",
        *([f"It hits a person within {free.accurate} m."] if free.accurate else []),
    ]
    args = (viewer.behind_screen(character).id, await call.keep(asdict(attempt)), free.free)
    return await call.show(Message(lines=lines, rows=[[step("Do it…", "feat-go", *args, style="primary")]]))


@action("feat-go", Delta)
async def distance_form(call: Call, character: int, draft: int, free: int) -> None:
    unit = feats.UNITS[(await call.kept(draft))["feat"]]
    distance = Field("distance", f"How far, in {unit}", f"Beyond {free}, it opens a check", str(free), limit=4)
    await call.ask(Form("Run, jump or throw", step("", "feat-go", character, draft, free), [distance]))


@action("feat-go!", Delta)
async def go(call: Call, character: int, draft: int, free: int, *, distance: str = "") -> None:
    await attempt_feat(call, character, Attempt(**await call.kept(draft)), number(distance, "The distance"))


async def ask_feat(call: Call, character: Ref | None) -> None:
    if await asked_whose(call, character, "feat"):
        return
    board = board_view(await call.look(), character)
    fields = [
        Field("feat", "Feat", choices=list(FEATS)),
        Field(
            "distance",
            "How far",
            "Metres, or centimetres for a jump. Leave it empty to see what is free.",
            required=False,
            limit=4,
        ),
        Field("skill", "Skill", required=False, choices=[name for name, _ in board.skills]),
        Field("ap", "AP", "By default, the skill's level", required=False, limit=2),
        Field("extra", "Run-up in metres, or weight in grams", required=False, limit=6),
    ]
    await call.ask(Form("Run, jump or throw", step("", "feat", board.character), fields))


@action("feat", Delta)
async def feat_form(call: Call, character: int | None = None) -> None:
    await ask_feat(call, character)


@action("feat!", Delta)
async def feat(
    call: Call,
    character: int,
    *,
    feat: str,
    distance: str = "",
    skill: str | None = None,
    ap: str = "",
    extra: str = "0",
) -> None:
    amount, kind = number(extra, "The run-up or weight"), FEATS[feat]
    run_up, grams = (0, amount) if kind == "throw" else (amount, 0)
    attempt = Attempt(kind, skill, number(ap, "AP") if ap else None, None, run_up, grams)
    await attempt_feat(call, character, attempt, number(distance, "The distance") if distance else None)


@action("contest", Delta)
async def contest(call: Call, character: int | None = None, opponent: int | None = None) -> None:
    if await asked_whose(call, character, "contest"):
        return
    viewer = await call.look()
    who = editable_view(viewer, character)
    if opponent:
        await call.play(checks.contest, who.id, opponent)
        return
    rivals = [step(each.name, "contest", who.id, each.id) for each in view(viewer).figures if each.id != who.id]
    line = f"{bold(who.name)} against whom?" if rivals else "There is nobody else in the game yet."
    await call.show(
        Message(
            lines=[line],
            rows=[Menu("Choose an opponent", rivals), [step("Back", "you")]],
            again=step("", "contest", who.id),
        )
    )
