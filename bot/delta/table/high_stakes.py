"""High stakes: the book's option of a raised AP cap, which a new game's first card offers to its GM."""

from bot.delta.signatures import DeltaCall
from bot.games.presenter import NewsLook
from bot.interactions.actions import action
from bot.ui import Step
from rules.campaign import sessions
from rules.core.saved.events import Record, events_of
from rules.core.saved.table_events import Began
from rules.delta.system import DELTA


@action("high-stakes", DELTA)
async def raise_the_stakes(call: DeltaCall) -> None:
    await call.play(sessions.change_setting, "ap-cap", "2")


OFFER = NewsLook(
    closing=["-# **High stakes**: twice as many AP count and numbers are 2 higher, so a full bid is tiring."],
    steps=[Step("GM: high stakes", raise_the_stakes.route())],
)


def is_offered(records: list[Record]) -> bool:
    """Whether this news is a new game's first. An imported one has its rules already."""
    return any(not began.imported for began in events_of(records, Began))
