"""A game that the shared code has never heard of gets all that the shared code offers."""

from typing import Literal

from bot.app.games import PRESENTERS
from bot.games.presenter import Presenter, TrackerPart
from bot.interactions.actions import action
from bot.interactions.slash import Cog, slash
from bot.ui import Step, named
from rules.core.play import naming
from rules.core.play.access import Who, move_by, view_for
from rules.core.play.system import System
from rules.core.saved.events import Event
from rules.core.saved.state import Figure, State
from rules.core.saved.table_events import Joined
from rules.core.words.text import Words


def cairn():
    """Players take turns to add stones to a pile."""

    class Pile(State[Figure]):
        system: Literal["cairn"] = "cairn"
        stones: int = 0

    class Stacked(Event, kind="stacked"):
        who: Words
        stones: int

    class Cairn(System):
        key = "cairn"
        name = "Cairn"
        instead = "Use /stack."
        state = Pile

        def create_pc(self, move, name, template, options):
            who = Figure(**naming.new_pc(move, name))
            move.characters[who.id] = who
            move.announce(Joined(who=who.words(), seat=move.seated().words))

    system = Cairn()

    @move_by(Who.SEATED)
    def stack(move, stones):
        move.state.stones += stones
        move.announce(Stacked(who=move.acting(None).words(), stones=stones))

    @view_for(Who.ANYONE)
    def height_view(viewer):
        return viewer.state.stones

    @action("stack-one", system)
    async def stack_one(call) -> None:
        await call.play(stack, 1)

    class Stacking(Cog):
        @slash(system, public=True, stones="How many")
        async def stack(self, call, stones: int) -> None:
            """Add stones to the pile"""
            await call.play(stack, stones)

    class CairnPresenter(Presenter):
        title = "Cairn"
        pitch = "Pile up stones."
        cogs = [Stacking]

        def words(self, event):
            return f"{named(event.who)} stacks {event.stones}."

        def tracker(self, views):
            return TrackerPart([f"The pile is {views.get(height_view)} high."])

        def onward(self, views, cards):
            return [Step("Stack one", stack_one.route())]

    CairnPresenter.system = system
    return CairnPresenter()


async def test_a_third_game_gets_seats_undo_the_log_export_and_a_tracker(table):
    await table.restart(presenters=[*PRESENTERS, cairn()])
    gm, ann, bob = table.gm, table.ann, table.bob
    await table.start("cairn")
    await ann.press("Join")
    await ann.press("Make my own")
    await ann.fill(name="Ada")
    assert "Join" in await bob.do("stack", stones=9)
    assert "Use </stack:" in await ann.do("roll")

    await ann.do("stack", stones=3)
    await ann.press("Stack one")
    assert "The pile is 4 high" in table.tracker and "**Ada** (Ann)" in table.tracker

    await gm.do("game gm transfer", user=bob.member)
    assert "takes the GM's" in await gm.do("undo")
    await bob.do("undo")
    await bob.press("Confirm")
    assert "**Ada** stacks 1." in table.newest
    assert "The pile is 3 high" in table.tracker and "GM: Bob" in table.tracker
    assert "**Ada** stacks 3." in await ann.do("log")

    await bob.do("game export")
    file = bob.last.response.attachments[0]
    elsewhere = table.guild.create_text_channel("elsewhere")
    await bob.at(elsewhere).do("game import", file=(file.filename, table.contents(file)))
    assert "The pile is 3 high" in await ann.at(elsewhere).do("game status")
    assert "**Ada** stacks 3." in await ann.at(elsewhere).do("log")

    await ann.do("privacy erase")
    await ann.press("Erase my data")
    assert "Ada" not in await bob.do("log")
