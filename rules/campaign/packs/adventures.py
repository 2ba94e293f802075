"""A pack played with no GM: the bot takes the GM's seat, and can give it up."""

from rules.campaign.packs import prep, prompts
from rules.core.move import TableMove
from rules.core.pack import Pack
from rules.core.refusals import Refusal
from rules.core.seats import Adventure, Seat
from rules.core.story_events import Prompted, SeatTaken

BOT_NAME = "Diceless"


def open_adventure(move: TableMove, name: str, pack: Pack) -> None:
    """The first move of a new game. Whoever started it gives the GM's seat to the bot, and stays as the host."""
    if not pack.scene or not any(scene.ending for scene in pack.scene):
        raise Refusal("That pack has no scenes with an ending, so it needs a GM. Use /game start, then /pack load.")
    host = move.seated()
    prep.load(move, name, pack)
    move.state.settings.foes = "cunning"
    prep.adopt_house_rules(move)
    move.state.title = move.words(pack.title, "A title")
    move.records = []
    bot = Seat(id=max(move.table.seats) + 1, person=None, name=BOT_NAME, gm=True)
    move.table.seats[bot.id] = bot
    move.table.adventure = Adventure(host=host.id, bot=bot.id)
    host.gm = False
    prompts.ask(move, Prompted(purpose="begin"), [host.id])


def take_seat(move: TableMove) -> None:
    """From then on it is a game like any other, with the pack as its GM's prep."""
    adventure = move.table.adventure
    if adventure is None or not move.is_host:
        raise Refusal("Only whoever started an adventure can take the GM's seat from me.")
    move.confirm("This makes you the GM for good, and shows you the adventure's secrets. The table is told.")
    move.housekeeping = True
    bot = move.table.seats[adventure.bot]
    bot.gm = False
    bot.present = False
    move.seated().gm = True
    move.table.adventure = None
    move.state.story.cues = []
    prompts.close(move)
    move.announce(SeatTaken(seat=move.seated().words))
