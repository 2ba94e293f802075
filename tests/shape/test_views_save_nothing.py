"""Whatever a view does to the game that it is given, or a handler to what a view gives, is never saved."""

from bot.app.games import PRESENTERS
from bot.escalation.presenter import PRESENTER
from bot.interactions.slash import Cog, slash
from rules import ESCALATION
from rules.core.play.access import Who, view_for
from rules.story import telling


@view_for(Who.ANYONE)
def careless_view(viewer):
    viewer.state.dice["trouble"] = 5
    return viewer.state


class Meddling(Cog):
    @slash(ESCALATION)
    async def meddle(self, call) -> None:
        """Change the game through a view, before a move and between two"""
        for line in ("One", "Two"):
            state = await call.view(careless_view)
            state.dice["escalation"] = 6
            await call.play(telling.narrate, line)


class WithMeddling(type(PRESENTER)):
    cogs = [*PRESENTER.cogs, Meddling]


async def test_a_change_made_through_a_view_is_not_saved_with_the_next_move(table):
    await table.restart(presenters=[WithMeddling(), *PRESENTERS[1:]])
    await table.start("escalation", "Sable")
    await table.gm.do("meddle")
    status = await table.ann.do("game status")
    assert "Two" in await table.ann.do("log")
    assert "Escalation **⚀ 1**" in status and "Trouble **⚀ 1**" in status
