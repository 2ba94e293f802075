"""Who would get what by rolling next, for a card on which several may go in any order."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.escalation import calls, chart
from rules.escalation.dice import Position
from rules.escalation.footing import chosen_stat, footing_of
from rules.escalation.state import Escalation, EscalationViewer, Hero


@dataclass(frozen=True)
class Prospect:
    name: str
    stat: str
    """The one that was called for, or else the hero's best."""
    position: Position
    total: int
    """On the higher die that the position allows, with no points spent."""

    @property
    def band(self) -> chart.RollBand:
        return chart.band(self.total)

    @property
    def ands(self) -> int:
        return chart.ands(self.total)


def _prospect(state: Escalation, hero: Hero) -> Prospect:
    stand = footing_of(state, hero)
    stat = chosen_stat(state, stand, None) or state.best_stat(hero)
    return Prospect(hero.name, stat, stand.position, state.dice[stand.higher_die] + hero.stat(stat))


def prospects(state: Escalation, rollers: Iterable[Hero]) -> list[Prospect]:
    """What each of these would get by rolling next. NPCs are left out, since their stats are secret."""
    return [_prospect(state, hero) for hero in rollers if not hero.npc]


@view_for(Who.ANYONE)
def call_prospects_view(viewer: EscalationViewer, card: int) -> list[Prospect]:
    """The prospects of those who have yet to answer a call, while they have an order to choose."""
    call = viewer.state.calls.get(card)
    if call is None or not call.is_for_several or not viewer.is_among([call.room]):
        return []
    return prospects(viewer.state, calls.called_on(viewer, call))
