"""The types that Escalation's handlers are written with."""

from typing import Annotated

from bot.games.rule_views import RuleViews
from bot.interactions.call import Call
from bot.interactions.suggestions import Typing, suggesting
from rules.escalation.events import EscalationEvent
from rules.escalation.state import Escalation, Hero
from rules.escalation.system import ESCALATION
from rules.escalation.views import stats_view

EscalationCall = Call[Escalation, Hero, EscalationEvent]
EscalationViews = RuleViews[Escalation, Hero]


def _stats(views: EscalationViews, typing: Typing) -> list[str]:
    return views.get(stats_view)


Stat = Annotated[str, suggesting("The stat to add", _stats, ESCALATION)]
"""The type of an option that names one of the table's stats."""
