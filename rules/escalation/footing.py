"""Where a roller stands before choosing a stat and points. A roll and its preview both start from here."""

from dataclasses import dataclass

from rules.core.play.viewer import Ref
from rules.core.saved.events import GM
from rules.core.words.refusals import Refusal
from rules.core.words.text import listed, tag
from rules.escalation import calls
from rules.escalation.dice import USUAL_POSITION, Die, Position, allowed_dice
from rules.escalation.state import Escalation, EscalationViewer, Hero, RollCall
from rules.escalation.stats import find_stat

OPPOSITION = 0
"""In place of a character's id: the GM rolls for nobody in particular."""


@dataclass(frozen=True)
class Footing:
    hero: Hero | None
    """None for the nameless opposition."""
    owner: int
    is_a_foe: bool
    call: RollCall | None
    given: Position
    """The position that the GM has set, by a call or for the session."""
    position: Position
    dice: list[Die]
    """Those that the position allows."""
    higher_die: Die
    """Of those. On a tie it is the roller's own side's."""
    points: int
    """Held, and so free to spend."""
    stamp: str
    """Changes once this roll has been made, or its call or position is another. The dice may move under it."""

    @property
    def character(self) -> int:
        return self.hero.id if self.hero else OPPOSITION

    @property
    def opposition(self) -> bool:
        return self.owner == GM


def footing(viewer: EscalationViewer, character: Ref | None, position: Position | None) -> Footing:
    """The footing of someone whom the viewer may roll for."""
    stand = footing_of(viewer.state, _roller(viewer, character), position)
    if not viewer.gm.improvises and not viewer.is_gm and not viewer.state.fight_of(stand.hero):
        _keep_to_the_story(viewer, stand)
    return stand


def footing_of(state: Escalation, hero: Hero | None, position: Position | None = None) -> Footing:
    owner = hero.owner if hero else GM
    call = state.call_on(hero) if hero else None
    given = _given_position(hero, call)
    is_a_foe = owner == GM
    if hero and (fight := state.fight_of(hero)):
        given = fight.position_of(hero)
        is_a_foe = fight.team_of(hero) == "foes"
    position = position or given
    dice = allowed_dice(state.dice, position, opposition=is_a_foe)
    return Footing(
        hero=hero,
        owner=owner,
        is_a_foe=is_a_foe,
        call=call,
        given=given,
        position=position,
        dice=dice,
        higher_die=max(dice, key=lambda die: state.dice[die]),
        points=state.points_of(owner),
        stamp=_stamp(state, hero, call, position),
    )


def chosen_stat(state: Escalation, stand: Footing, named: str | None) -> str | None:
    """The stat that was named, or else the one that the GM called for."""
    if named:
        return find_stat(named, state.settings.stats)
    if stand.call and stand.hero:
        return stand.call.stat_for(stand.hero)
    return None


def _roller(viewer: EscalationViewer, character: Ref | None) -> Hero | None:
    """Who is rolling; None for the nameless opposition. By default, a hero called on comes before the active one."""
    if character == OPPOSITION:
        viewer.gm_only()
        return None
    if character is not None:
        return viewer.controlled(character)
    own = viewer.own()
    if viewer.is_gm and not own:
        return None
    called = next((hero.id for hero in own if viewer.state.call_on(hero)), None)
    return viewer.controlled(called)


def _keep_to_the_story(viewer: EscalationViewer, stand: Footing) -> None:
    """Refuse a roll that an adventure has not called for: with no GM to set stakes, it would only pump the dice."""
    if stand.call is None:
        if awaited := calls.awaited_names(viewer):
            raise Refusal(f"That roll is for {listed(awaited)}. In an adventure you roll when the story calls on you.")
        raise Refusal("In an adventure you roll when the story calls on you. Choose a test on the newest card.")
    if stand.position != stand.given:
        raise Refusal(f"In an adventure the story sets your position, and here it is {stand.given.title()}.")


def _given_position(hero: Hero | None, call: RollCall | None) -> Position:
    if call and call.position:
        return call.position
    return hero.position if hero else USUAL_POSITION


def _stamp(state: Escalation, hero: Hero | None, call: RollCall | None, position: Position) -> str:
    """A tag of which roll this is. Posted buttons carry it, so changing its parts makes open previews stale."""
    made = hero.rolls if hero else state.nameless_rolls
    return tag(repr((state.session, made, call.id if call else None, position)))
