"""Fields that the GM's forms share."""

from bot.interactions.call import TableCall
from bot.ui import Field
from rules.campaign.views import gm_view

WHOLE_TABLE = "Everyone"
GM_ALONE = "Only the GM"
IS_SECRET = {WHOLE_TABLE: False, GM_ALONE: True}
"""By the answer to who may read something."""


async def who_field(call: TableCall, value: str = "everyone") -> Field:
    """A form's field that picks one character or everyone. Anyone but a GM is refused."""
    table = await call.view(gm_view)
    return Field("who", "Who", value=value, choices=["everyone", *(who.name for who in table.figures)])
