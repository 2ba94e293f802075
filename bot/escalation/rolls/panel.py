"""The roll panel. Nothing is random, so it shows the exact outcome of every choice.

Its controls carry the choices made so far: the character, the stat, the position and a draft that holds the rest.
"""

from dataclasses import dataclass, replace

from bot.escalation.rolls import outcomes
from bot.escalation.rolls.turns import open_turn
from bot.escalation.signatures import EscalationCall, EscalationViews
from bot.escalation.wording import departures, point_name
from bot.interactions.actions import action
from bot.ui import Menu, Message, Route, Row, Step, bold, chits, count, die, escape, joined, signed
from bot.ui.controls import ROW_WIDTH, in_rows
from bot.ui.fields import text_field
from rules.campaign.views import FigureView, figures_view, status_view
from rules.core.play.viewer import Ref
from rules.core.words.questions import Question
from rules.core.words.text import TEXT_LIMIT, clean, tag
from rules.escalation import rolls
from rules.escalation.chart import RollBand
from rules.escalation.dice import Die, Position
from rules.escalation.events import Rolled
from rules.escalation.fights.turns import Swing
from rules.escalation.fights.views import fighter_view
from rules.escalation.footing import OPPOSITION
from rules.escalation.system import ESCALATION
from rules.escalation.views import RollPreview, roll_preview

MOST_BUTTONS = 2 * ROW_WIDTH
"""More outcomes than this go in a menu."""
MOST_CALLED = 4
"""Named in the warning that a call is for others. The rest are counted."""

_POSITIONS: dict[Position, str] = {
    "dominant": "You have the upper hand: either die",
    "daring": "The usual footing: your own side's die",
    "desperate": "Your back is to the wall: the lower die",
}
_IDLE_BANDS: dict[RollBand, str] = {
    "cost": "Here a Cost takes nothing from the party, so there is no need to buy it off.",
    "style": "Here Ands add nothing to a success.",
}
_DICE_BY_INITIAL: dict[str, Die] = {"e": "escalation", "t": "trouble"}


@dataclass(frozen=True)
class Wishes:
    """What was typed before the roll panel opened. It waits in a draft and not in an identifier."""

    action: str | None = None
    points: int = 0
    bonus: int = 0


@dataclass(frozen=True)
class _Panel:
    preview: RollPreview
    position: Position | None
    """Only one that the roller picked, so that otherwise the panel follows the GM's."""
    draft: int | None
    wishes: Wishes

    def message(self, other_rollers: dict[int, str], warning: str | None) -> Message:
        """Draw the panel. What must be read before pressing comes last, next to the buttons."""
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
            lines=[*self._heading(), "", *lines, "", *self._cautions(warning)],
            rows=[*rows, Menu("Position, description…", self._adjustments()), self._others(other_rollers)],
            again=self._route(self.position),
            lapses_with=preview.call,
        )

    # A choice is a stat, or for the nameless opposition a bonus.

    def _label(self, choice: str) -> str:
        added = signed(self.preview.added[choice])
        return f"{choice} {added}" if self.preview.name else added

    def _key(self, choice: str) -> str:
        """The name of a choice in a control's identifier."""
        return tag(choice) if self.preview.name else choice

    @property
    def _chosen_key(self) -> str | None:
        return self._key(self.preview.chosen) if self.preview.chosen else None

    # Text

    def _heading(self) -> list[str]:
        preview = self.preview
        faces = " or ".join(f"{name.title()} {die(face)}" for name, face in preview.dice.items())
        lines = [f"{preview.position.title()}: {faces}", f"{point_name(preview.opposition)}s {chits(preview.points)}"]
        if self.wishes.action:
            lines.insert(0, f"*{escape(self.wishes.action)}*")
        if self.wishes.bonus and preview.name:
            lines.append(f"Each stat includes the bonus of {signed(self.wishes.bonus)}.")
        return lines

    def _cautions(self, warning: str | None) -> list[str]:
        lines = []
        if not 0 <= self.wishes.points <= self.preview.points:
            lines.append(f"⚠️ You can spend from 0 to {self.preview.points} points, not {self.wishes.points}.")
        elif self.wishes.points:
            lines.append(f"You asked to spend **{count(self.wishes.points, 'point')}**.")
        if self.preview.chosen:
            roll = self.preview.outcomes[self.preview.chosen][0]
            lines += [f"The card will say: {each}." for each in departures(roll)]
        shown = {each.band for each in self.preview.outcomes.get(self.preview.chosen or "", [])}
        lines += [_IDLE_BANDS[band] for band in self.preview.idle_bands if band in shown]
        if price := self._price():
            lines.append(f"Our ruling: alone, a stat that the test does not name counts {price} less.")
        elif self.preview.chosen in self.preview.unfitting:
            lines.append("This stat needs a reason, which any other player can accept.")
        if self.preview.called_instead:
            names = joined([bold(name) for name in self.preview.called_instead], MOST_CALLED)
            lines.append(f"⚠️ The GM's call is for {names}. This roll would not answer it.")
        if warning:
            lines.append(f"⚠️ {warning}")
        return lines

    def _price(self) -> int:
        """What is taken off the chosen stat, or before one is chosen, off any."""
        shown = [self.preview.chosen] if self.preview.chosen else self.preview.outcomes
        return max(self.preview.outcomes[choice][0].price for choice in shown)

    def _offered(self, tried: list[Rolled]) -> list[Rolled]:
        return outcomes.worth_offering(tried, self.wishes.points)

    def _on_die(self, choice: str, which: Die) -> list[Rolled]:
        return [each for each in self.preview.outcomes[choice] if each.die == which]

    def _outcome_lines(self, choice: str) -> list[str]:
        """A line for each outcome worth offering, or just one for each of two dice, so as to fit a phone."""
        if len(self.preview.dice) > 1:
            return [outcomes.glance(which.title(), self._on_die(choice, which)) for which in self.preview.dice]
        return [outcomes.line(each) for each in self._offered(self.preview.outcomes[choice])]

    # Controls

    def _route(self, position: Position | None) -> Route:
        return roll_panel.route(self.preview.character, self._chosen_key, position, self.draft)

    def _picks(self) -> list[Step]:
        character = self.preview.character
        return [
            Step(self._label(choice), roll_panel.route(character, self._key(choice), self.position, self.draft))
            for choice in self.preview.added
        ]

    def _throw(self, label: str, choice: str, outcome: Rolled) -> Step:
        route = throw.route(
            character=self.preview.character,
            stat=self._key(choice),
            position=self.position,
            which=outcome.die[0],
            points=outcome.points,
            stamp=self.preview.stamp,
            draft=self.draft,
            total=outcome.total,
        )
        if self.wishes.points and outcome.points == self.wishes.points:
            return Step(label, route, "success")
        return Step(label, route, "primary")

    def _die_menu(self, choice: str, which: Die) -> Menu:
        offered = self._offered(self._on_die(choice, which))
        steps = [self._throw(f"{which.title()} · {outcomes.label(each)}", choice, each) for each in offered]
        return Menu(f"Roll on {which.title()}…", steps)

    def _throws(self, choice: str) -> list[Row]:
        if len(self.preview.dice) > 1:
            return [self._die_menu(choice, which) for which in self.preview.dice]
        offered = self._offered(self.preview.outcomes[choice])
        steps = [self._throw(outcomes.label(each), choice, each) for each in offered]
        if len(steps) > MOST_BUTTONS:
            return [Menu("Roll…", steps)]
        return in_rows(steps)

    def _adjustments(self) -> list[Step]:
        steps = [
            Step(f"Position: {position.title()}", self._route(position), about=about)
            for position, about in _POSITIONS.items()
            if position != self.preview.position and not self.preview.position_fixed
        ]
        describing = describe_form.route(self.preview.character, self._chosen_key, self.position, self.draft)
        steps.append(Step("Describe the action…", describing))
        return steps

    def _others(self, rollers: dict[int, str]) -> Menu:
        steps = [Step(f"Roll for {name}", roll_panel.route(id, draft=self.draft)) for id, name in rollers.items()]
        return Menu("Roll for someone else…", steps)


def _rollers(views: EscalationViews, but: int) -> dict[int, str]:
    """The names of those whom the viewer plays, by id."""
    rollers = {who.id: who.name for who in views.get(figures_view) if who.mine}
    if views.get(status_view).gm:
        rollers[OPPOSITION] = "the opposition"
    rollers.pop(but, None)
    return rollers


async def _wishes(call: EscalationCall, draft: int | None) -> Wishes:
    if not draft:
        return Wishes()
    return await call.kept(draft, Wishes)


async def _show(
    call: EscalationCall,
    character: Ref | None,
    stat: str | None,
    position: Position | None,
    draft: int | None,
    warning: str | None = None,
) -> None:
    views = await call.views()
    wishes = await _wishes(call, draft)
    if fighter := views.get(fighter_view, character):
        swing = Swing(stat=stat, points=wishes.points, action=wishes.action, position=position, bonus=wishes.bonus)
        await open_turn(call, fighter, swing)
        return
    preview = views.get(roll_preview, character, stat, position, wishes.bonus)
    panel = _Panel(preview, position, draft, wishes)
    await call.show(panel.message(_rollers(views, but=preview.character), warning))


async def open_panel(
    call: EscalationCall, character: Ref | None, stat: str | None, position: Position | None, wishes: Wishes
) -> None:
    await call.views()  # Having no game here, or the wrong one, is said before anything about the text.
    if wishes.action:
        wishes = replace(wishes, action=clean(wishes.action, "The action", TEXT_LIMIT))
    draft = None
    if wishes != Wishes():
        draft = await call.keep(wishes)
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
    total: int = 0,
) -> None:
    """Make a roll chosen on the panel. `which` is the die's initial. The nameless opposition's `stat` is a bonus."""
    nameless = character == OPPOSITION
    wishes = await _wishes(call, draft)
    try:
        await call.play(
            rolls.roll,
            character,
            stat=None if nameless else stat,
            bonus=int(stat) if nameless else wishes.bonus,
            position=position,
            die=_DICE_BY_INITIAL[which],
            points=points,
            action=wishes.action,
            previewed=rolls.Previewed(stamp, total),
        )
    except Question as question:
        if question.key == rolls.DICE_MOVED:
            await _show(call, character, stat, position, draft, warning=question.text)
        elif question.key == rolls.WHICH_ACTION:
            await describe_form(call, character, stat, position, draft)
        else:
            raise


@action("describe", ESCALATION)
async def describe_form(
    call: EscalationCall,
    character: int,
    stat: str | None = None,
    position: Position | None = None,
    draft: int | None = None,
) -> None:
    so_far = await _wishes(call, draft)
    text = text_field("What do you do?", value=so_far.action or "", limit=TEXT_LIMIT)
    await call.ask(describe.form("Describe the action", character, stat, position, draft, text=text))


@action("describe!", ESCALATION)
async def describe(
    call: EscalationCall,
    character: int,
    stat: str | None = None,
    position: Position | None = None,
    draft: int | None = None,
    *,
    text: str,
) -> None:
    described = clean(text, "The action", TEXT_LIMIT) if text else ""
    await open_panel(call, character, stat, position, replace(await _wishes(call, draft), action=described))


def roll_for(who: FigureView, label: str) -> Step:
    return Step(label, roll_panel.route(who.id), "primary")


ROLL = Step("Roll", roll_panel.route(), "primary")
