"""The one list of games."""

from rules.campaign.game import Systems
from rules.delta.system import DELTA
from rules.escalation.system import ESCALATION

SYSTEMS = Systems([ESCALATION, DELTA])
