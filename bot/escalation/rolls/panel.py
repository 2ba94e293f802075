"""The roll panel. Nothing is random, so it shows the exact outcome of every choice.

Its controls carry the choices made so far: the character, the stat, the position and a draft that holds the action.
"""

from dataclasses import dataclass

from bot.escalation.calls import EscalationCall, EscalationViews
from bot.escalation.rolls import outcomes
from bot.escalation.wording import point_name
from bot.interactions.actions import action
from bot.ui import Field, Form, Menu, Message, Route, Row, Step, chits, die, escape, signed
from bot.ui.controls import ROW_WIDTH, in_rows
from rules.campaign.views import figures_view, status_view
from rules.core.text import TEXT_LIMIT, clean, tag
from rules.core.viewer import Ref
from rules.escalation import rolls
from rules.escalation.dice import Die, Position
from rules.escalation.footing import OPPOSITION
from rules.escalation.system import ESCALATION
from rules.escalation.views import Outcome, RollPreview, roll_preview

MOST_BUTTONS = 2 * ROW_WIDTH
"""More outcomes than this go in a menu."""

_POSITIONS: dict[Position, str] = {
    "dominant": "You have the upper hand: either die",
    "daring": "The usual footing: your own side's die",
    "desperate": "Your back is to the wall: the lower die",
}
_DICE_BY_INITIAL: dict[str, Die] = {"e": "escalation", "t": "trouble"}


@dataclass(frozen=True)
class Description:
    """What is being attempted. It is typed text, so it waits in a draft and not in an identifier."""

    action: str


@dataclass(frozen=True)
class _Panel:
    preview: RollPreview
    position: Position | None
    """Only one that the roller picked, so that otherwise the panel follows the GM's."""
    draft: int | None

    def message(self, heading: list[str], other_rollers: dict[int, str]) -> Message:
        preview = self.preview
        title = f"{preview.name or 'The opposition'} rolls "
        if preview.chosen:
            title += self._label(preview.chosen)
            lines = self._outcome_lines(preview.chosen)
            change = Menu(f"{self._label(preview.chosen)}: change it", self._picks())
            rows = [*self._throws(preview.chosen), change]
        else:
            lines = [outcomes.glance(self._label(choice), each) for choice, each in preview.outcomes.items()]
            rows = in_rows(self._picks(), width=3 if len(preview.added) <= 6 else 4)
        return Message(
            title=escape(title),
            lines=[*heading, *self._footing(), "", *lines],
            rows=[*rows, Menu("Position, description…", self._adjustments(other_rollers))],
            again=self._route(self.position),
        )

    # A choice is a stat, or for the nameless opposition a bonus.

    def _label(self, choice: str) -> str:
        added = signed(self.preview.added[choice])
        return f"{choice} {added}" if self.preview.name else added

    def _key(self, choice: str) -> str:
        """How an identifier names it."""
        return tag(choice) if self.preview.name else choice

    @property
    def _chosen_key(self) -> str | None:
        return self._key(self.preview.chosen) if self.preview.chosen else None

    # Text

    def _footing(self) -> list[str]:
        preview = self.preview
        faces = " or ".join(f"{name.title()} {die(face)}" for name, face in preview.dice.items())
        return [f"{preview.position.title()}: {faces}", f"{point_name(preview.opposition)}s {chits(preview.points)}"]

    def _on_die(self, choice: str, which: Die) -> list[Outcome]:
        return [each for each in self.preview.outcomes[choice] if each.die == which]

    def _outcome_lines(self, choice: str) -> list[str]:
        """With two dice to choose from, the full list would be taller than a phone."""
        if len(self.preview.dice) > 1:
            return [outcomes.glance(which.title(), self._on_die(choice, which)) for which in self.preview.dice]
        return [outcomes.line(each) for each in outcomes.worth_offering(self.preview.outcomes[choice])]

    # Controls

    def _route(self, position: Position | None) -> Route:
        return roll_panel.route(self.preview.character, self._chosen_key, position, self.draft)

    def _picks(self) -> list[Step]:
        character = self.preview.character
        return [
            Step(self._label(choice), roll_panel.route(character, self._key(choice), self.position, self.draft))
            for choice in self.preview.added
        ]

    def _throw(self, label: str, choice: str, outcome: Outcome) -> Step:
        route = throw.route(
            character=self.preview.character,
            stat=self._key(choice),
            position=self.position,
            which=outcome.die[0],
            points=outcome.points,
            stamp=self.preview.stamp,
            draft=self.draft,
        )
        return Step(label, route, "primary")

    def _die_menu(self, choice: str, which: Die) -> Menu:
        offered = outcomes.worth_offering(self._on_die(choice, which))
        steps = [self._throw(f"{which.title()} · {outcomes.label(each)}", choice, each) for each in offered]
        return Menu(f"Roll on {which.title()}…", steps)

    def _throws(self, choice: str) -> list[Row]:
        if len(self.preview.dice) > 1:
            return [self._die_menu(choice, which) for which in self.preview.dice]
        offered = outcomes.worth_offering(self.preview.outcomes[choice])
        steps = [self._throw(outcomes.label(each), choice, each) for each in offered]
        if len(steps) > MOST_BUTTONS:
            return [Menu("Roll…", steps)]
        return in_rows(steps)

    def _adjustments(self, other_rollers: dict[int, str]) -> list[Step]:
        steps = [
            Step(f"Position: {position.title()}", self._route(position), about=about)
            for position, about in _POSITIONS.items()
            if position != self.preview.position
        ]
        describing = describe_form.route(self.preview.character, self._chosen_key, self.position, self.draft)
        steps.append(Step("Describe the action…", describing))
        for id, name in other_rollers.items():
            steps.append(Step(f"Roll for {name}", roll_panel.route(id, draft=self.draft)))
        return steps


def _rollers(views: EscalationViews, but: int) -> dict[int, str]:
    """The names of those whom the viewer plays, by id."""
    rollers = {who.id: who.name for who in views.get(figures_view) if who.mine}
    if views.get(status_view).gm:
        rollers[OPPOSITION] = "the opposition"
    rollers.pop(but, None)
    return rollers


async def _described(call: EscalationCall, draft: int | None) -> str | None:
    if not draft:
        return None
    description = await call.kept(draft, Description)
    return description.action


async def _show(
    call: EscalationCall,
    character: Ref | None,
    stat: str | None,
    position: Position | None,
    draft: int | None,
    warning: str | None = None,
) -> None:
    views = await call.views()
    preview = views.get(roll_preview, character, stat, position)
    heading = []
    if warning:
        heading.append(f"⚠️ {warning}")
    if text := await _described(call, draft):
        heading.append(f"*{escape(text)}*")
    panel = _Panel(preview, position, draft)
    await call.show(panel.message(heading, _rollers(views, but=preview.character)))


async def open_panel(
    call: EscalationCall, character: Ref | None, stat: str | None, position: Position | None, text: str | None
) -> None:
    """With whatever has been typed so far. `text` describes the action."""
    await call.views()  # Having no game here, or the wrong one, is said before anything about the text.
    draft = None
    if text:
        draft = await call.keep(Description(clean(text, "The action", TEXT_LIMIT)))
    await _show(call, character, stat, position, draft)


@action("roll", ESCALATION)
async def roll_panel(
    call: EscalationCall,
    character: int | None = None,
    stat: str | None = None,
    position: Position | None = None,
    draft: int | None = None,
) -> None:
    await _show(call, character, stat, position, draft)


@action("throw", ESCALATION)
async def throw(
    call: EscalationCall,
    character: int,
    stat: str,
    position: Position | None,
    which: str,
    points: int,
    stamp: str,
    draft: int | None = None,
) -> None:
    """`which` is the die's initial. For the nameless opposition, `stat` is a bonus."""
    nameless = character == OPPOSITION
    try:
        await call.play(
            rolls.roll,
            character,
            stat=None if nameless else stat,
            bonus=int(stat) if nameless else 0,
            position=position,
            die=_DICE_BY_INITIAL[which],
            points=points,
            action=await _described(call, draft),
            stamp=stamp,
        )
    except rolls.DiceMoved as moved:
        await _show(call, character, stat, position, draft, warning=str(moved))


@action("describe", ESCALATION)
async def describe_form(
    call: EscalationCall,
    character: int,
    stat: str | None = None,
    position: Position | None = None,
    draft: int | None = None,
) -> None:
    so_far = await _described(call, draft)
    text = Field("text", "What do you do?", value=so_far or "", limit=TEXT_LIMIT)
    await call.ask(Form("Describe the action", describe.route(character, stat, position), [text]))


@action("describe!", ESCALATION)
async def describe(
    call: EscalationCall, character: int, stat: str | None = None, position: Position | None = None, *, text: str = ""
) -> None:
    await open_panel(call, character, stat, position, text)


ROLL = Step("Roll", roll_panel.route(), "primary")
