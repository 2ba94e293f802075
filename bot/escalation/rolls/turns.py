"""The panel of a turn in a fight. It opens on the likeliest roll, and each of its buttons makes that roll.

Its controls carry the choices made so far: the character, the target, the stat, the die, the points and a draft.
"""

from dataclasses import dataclass, replace
from itertools import product

from bot.escalation.rolls import outcomes
from bot.escalation.signatures import EscalationCall, EscalationViews
from bot.escalation.wording import point_name
from bot.interactions.actions import action
from bot.ui import Menu, Message, Route, Step, chits, count, die, escape, signed
from bot.ui.controls import in_rows
from bot.ui.fields import text_field
from rules.campaign.views import figures_view, status_view
from rules.core.play.viewer import Ref
from rules.core.words.questions import Question
from rules.core.words.refusals import Refusal
from rules.core.words.text import TEXT_LIMIT, clean, tag
from rules.escalation import rolls
from rules.escalation.dice import Die, Position
from rules.escalation.fight_events import Struck
from rules.escalation.fights import turns
from rules.escalation.fights.turns import Allotment, Swing
from rules.escalation.fights.views import NO_TARGET, SwingPreview, TriedSwing, skirmish_view, swing_preview
from rules.escalation.system import ESCALATION

BUTTONS_IN_A_ROW = 4


@dataclass(frozen=True)
class Asides:
    """What was typed for a turn, and waits in a draft."""

    action: str | None = None
    position: Position | None = None
    bonus: int = 0


def _effects(struck: Struck) -> str:
    """What a roll would do, short enough for a button."""
    parts = []
    if struck.dealt:
        parts.append(f"deal {-struck.dealt.change}" if struck.dealt.left else "take them out")
    if struck.taken:
        parts.append(f"take {-struck.taken.change}" if struck.taken.left else "fall")
    if struck.opening:
        parts.append("opening")
    if struck.thrown:
        parts.append("throw")
    if struck.kept:
        parts.append(f"keep {count(struck.kept, 'And')}")
    label = ", ".join(parts) or "roll"
    return label[0].upper() + label[1:]


@dataclass(frozen=True)
class _TurnPanel:
    preview: SwingPreview
    draft: int | None

    @property
    def _chosen(self) -> TriedSwing:
        return self.preview.allotments[0]

    def message(self, views: EscalationViews, warning: str | None) -> Message:
        preview = self.preview
        deed = f"attacks {preview.targets[preview.target]} with" if preview.target else "rolls"
        throws = [self._throw(each) for each in preview.allotments]
        return Message(
            title=escape(f"{preview.name} {deed} {self._stat(preview.stat)}"),
            lines=[*self._lines(), *([f"⚠️ {warning}"] if warning else [])],
            rows=[
                *in_rows(throws, BUTTONS_IN_A_ROW),
                Menu("Points or die…", self._prices()),
                Menu("Target or stat…", self._aims(views)),
                Menu("Do something else…", self._others(views)),
            ],
            again=self._route(self._chosen.swing),
            lapses_with=preview.card,
        )

    def _stat(self, name: str) -> str:
        return f"{name} {signed(self.preview.stats[name] + self._chosen.swing.bonus)}"

    def _lines(self) -> list[str]:
        preview = self.preview
        rolled = self._chosen.rolled
        lines = [
            f"{preview.position.title()}: {rolled.die.title()} {die(rolled.face)}",
            f"{point_name(preview.opposition)}s {chits(preview.points)}",
            "",
            outcomes.line(rolled),
        ]
        if self._chosen.swing.action:
            lines.insert(0, f"*{escape(self._chosen.swing.action)}*")
        offered = [each.struck for each in preview.allotments]
        if any(each.opening for each in offered):
            lines.append("An **opening** makes the next ally Dominant.")
        if any(each.thrown for each in offered):
            lines.append("A **throw** makes the target's next roll Desperate.")
        if any(each.kept for each in offered):
            lines.append("An And that you **keep** is for a detail or a clock.")
        return lines

    def _route(self, swing: Swing) -> Route:
        target = swing.target if isinstance(swing.target, int) else NO_TARGET
        stat = tag(swing.stat or self.preview.stat)
        return turn_panel.route(self.preview.character, target, stat, swing.die, swing.points, self.draft)

    def _throw(self, tried: TriedSwing) -> Step:
        allotment = tried.swing.allotment
        route = strike.route(
            character=self.preview.character,
            target=self.preview.target,
            stat=tag(self.preview.stat),
            which=tried.rolled.die,
            points=tried.rolled.points,
            opening=int(allotment.opening),
            throw=int(allotment.throw),
            kept=allotment.kept,
            stamp=self.preview.stamp,
            total=tried.rolled.total,
            draft=self.draft,
        )
        return Step(_effects(tried.struck), route, "primary")

    def _prices(self) -> list[Step]:
        """The other dice and points that give a different outcome."""
        tried = self.preview.outcomes
        offered = outcomes.worth_offering([each.rolled for each in tried], asked=0)
        has_two_dice = len({each.die for each in offered}) > 1
        steps = []
        for each in tried:
            if each.rolled not in offered or each.swing == replace(self._chosen.swing, allotment=Allotment()):
                continue
            label = outcomes.label(each.rolled)
            if has_two_dice:
                label = f"{each.rolled.die.title()} {each.rolled.face} · {label}"
            steps.append(Step(label, self._route(each.swing), about=_effects(each.struck)))
        return steps

    def _aims(self, views: EscalationViews) -> list[Step]:
        """Every other pair of a target and a stat. Those that change only one of the two come first."""
        preview = self.preview
        targets = dict(preview.targets)
        if views.get(status_view).gm_improvises:
            targets[NO_TARGET] = "No target"
        pairs = [pair for pair in product(targets, preview.stats) if pair != (preview.target, preview.stat)]
        pairs.sort(key=lambda pair: (pair[1] != preview.stat, pair[0] != preview.target))
        swing = self._chosen.swing
        return [
            Step(f"{targets[target]} · {self._stat(stat)}", self._route(replace(swing, target=target, stat=stat)))
            for target, stat in pairs
        ]

    def _others(self, views: EscalationViews) -> list[Step]:
        preview = self.preview
        swing = self._chosen.swing
        describing = describe_form.route(
            preview.character, preview.target, tag(preview.stat), self.draft, swing.die, swing.points
        )
        steps = [Step("Hold back", hold_back.route(preview.character))]
        if not preview.cornered:
            steps.append(Step("Flee", flee.route(preview.character)))
        steps.append(Step("Describe the action…", describing))
        fight = views.get(skirmish_view)
        own = {who.id for who in views.get(figures_view) if who.mine and who.id != preview.character}
        for who in fight.fighters if fight else []:
            if who.id in own and who.turns:
                steps.append(Step(f"Roll for {who.name}", turn_panel.route(who.id)))
        return steps


async def _kept(call: EscalationCall, draft: int | None) -> Swing:
    """The part of a swing that waits in a draft."""
    asides = await call.kept(draft, Asides) if draft else Asides()
    return Swing(action=asides.action, position=asides.position, bonus=asides.bonus)


async def _show(
    call: EscalationCall, character: Ref | None, swing: Swing, draft: int | None, warning: str | None = None
) -> None:
    views = await call.views()
    preview = views.get(swing_preview, character, swing)
    if swing.points > preview.points and not warning:
        warning = f"You can spend from 0 to {preview.points} points, not {swing.points}."
    await call.show(_TurnPanel(preview, draft).message(views, warning))


async def open_turn(call: EscalationCall, character: Ref | None, swing: Swing) -> None:
    """Open the panel on what has been typed."""
    described = clean(swing.action, "The action", TEXT_LIMIT) if swing.action else None
    asides = Asides(described, swing.position, swing.bonus)
    draft = await call.keep(asides) if asides != Asides() else None
    await _show(call, character, replace(swing, action=described), draft)


@action("turn", ESCALATION)
async def turn_panel(
    call: EscalationCall,
    character: int | None = None,
    target: int | None = None,
    stat: str | None = None,
    which: Die | None = None,
    points: int = 0,
    draft: int | None = None,
) -> None:
    swing = replace(await _kept(call, draft), target=target, stat=stat, die=which, points=points)
    await _show(call, character, swing, draft)


@action("swing", ESCALATION)
async def strike(
    call: EscalationCall,
    character: int,
    target: int,
    stat: str,
    which: Die,
    points: int,
    opening: int,
    throw: int,
    kept: int,
    stamp: str,
    total: int,
    draft: int | None = None,
) -> None:
    """Make a roll that was chosen on the panel. If the fight has moved on from it, show the panel as it now stands."""
    swing = replace(await _kept(call, draft), target=target, stat=stat, die=which, points=points)
    allotted = replace(swing, target=target or None, allotment=Allotment(bool(opening), bool(throw), kept))
    try:
        await call.play(turns.attack, character, allotted, rolls.Previewed(stamp, total))
    except Question as question:
        if question.key != rolls.DICE_MOVED:
            raise
        await _show(call, character, replace(swing, target=await _still_there(call, target)), draft, question.text)
    except Refusal as refusal:
        warning = f"Nothing was rolled. {escape(str(refusal))}"
        await _show(call, character, replace(swing, target=await _still_there(call, target)), draft, warning)


async def _still_there(call: EscalationCall, target: int) -> int | None:
    """A panel's target, unless they have since fallen or left."""
    fight = await call.view(skirmish_view)
    standing = [who.id for who in fight.fighters if who.track.left] if fight else []
    return target if target in (NO_TARGET, *standing) else None


@action("describe-turn", ESCALATION)
async def describe_form(
    call: EscalationCall,
    character: int,
    target: int,
    stat: str,
    draft: int | None = None,
    which: Die | None = None,
    points: int = 0,
) -> None:
    so_far = await _kept(call, draft)
    text = text_field("What do you do?", value=so_far.action or "", limit=TEXT_LIMIT)
    await call.ask(describe.form("Describe the action", character, target, stat, draft, which, points, text=text))


@action("describe-turn!", ESCALATION)
async def describe(
    call: EscalationCall,
    character: int,
    target: int,
    stat: str,
    draft: int | None = None,
    which: Die | None = None,
    points: int = 0,
    *,
    text: str,
) -> None:
    swing = replace(await _kept(call, draft), target=target, stat=stat, die=which, points=points, action=text)
    await open_turn(call, character, swing)


@action("hold-back", ESCALATION)
async def hold_back(call: EscalationCall, character: int | None = None) -> None:
    await call.play(turns.hold_back, character)


@action("flee", ESCALATION)
async def flee(call: EscalationCall, character: int | None = None) -> None:
    await call.play(turns.flee, character)


HOLD_BACK = Step("Hold back", hold_back.route())
TURN_STEPS = [Step("Roll", turn_panel.route(), "primary"), HOLD_BACK]
