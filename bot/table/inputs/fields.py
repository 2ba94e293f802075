"""Fields that the GM's forms share."""

from typing import Literal

from bot.interactions.call import TableCall
from bot.ui.fields import text_field
from rules.campaign.views import gm_view

Readers = Literal["table", "gm"]
READERS: dict[Readers, str] = {"table": "Everyone", "gm": "Only the GM"}


async def who_field(call: TableCall, value: str = "everyone") -> str:
    """A form's field that picks one character or everyone. Anyone but a GM is refused."""
    table = await call.view(gm_view)
    return text_field("Who", value=value, names=["everyone", *(who.name for who in table.figures)])
