"""Fields that the GM's forms share."""

from bot.interactions.call import TableCall
from bot.ui import Field
from rules.campaign.views import gm_view


async def who_field(call: TableCall, value: str = "everyone") -> Field:
    """Anyone but a GM is refused."""
    table = await call.view(gm_view)
    return Field("who", "Who", value=value, choices=["everyone", *(who.name for who in table.figures)])
