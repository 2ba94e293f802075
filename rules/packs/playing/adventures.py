"""A pack played with no GM: the bot takes the GM's seat, and can give it up."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.saved.pack import Pack
from rules.core.saved.seats import Adventure, Seat
from rules.core.saved.story_events import Prompted, SeatTaken
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words
from rules.packs.playing import prep, prompts

BOT_NAME = "Diceless"


def needs_no_gm(pack: Pack) -> bool:
    return any(scene.ending for scene in pack.scene)


def check_playable(pack: Pack) -> None:
    if not needs_no_gm(pack):
        raise Refusal("That pack has no scenes with an ending, so it needs a GM. Use /game start, then /pack load.")


@move_by(Who.GM)
def open_adventure(move: TableMove, name: str, pack: Pack) -> None:
    """The first move of a new game. Whoever started it gives the GM's seat to the bot, and stays as the host."""
    check_playable(pack)
    host = move.seated()
    prep.load(move, name, pack)
    move.state.settings.foes = "cunning"
    prep.adopt_house_rules(move)
    move.state.title = Words(text=pack.title, by=move.table.pack_by)
    move.records = []
    bot = Seat(id=max(move.table.seats) + 1, person=None, name=BOT_NAME, gm=True)
    move.table.seats[bot.id] = bot
    move.table.adventure = Adventure(host=host.id, bot=bot.id)
    host.gm = False
    prompts.ask(move, Prompted(purpose="begin"), [host.id])


@move_by(Who.HOST)
def take_seat(move: TableMove) -> None:
    """From then on it is a game like any other, with the pack as its GM's prep."""
    adventure = move.table.adventure
    if adventure is None or not move.is_host:
        raise Refusal("Only an adventure's host can take the GM's seat from me.")
    move.confirm("This makes you the GM for good, and shows you the adventure's secrets. The table is told.")
    move.housekeeping = True
    give_seat_to_host(move, adventure)


def give_seat_to_host(move: TableMove, adventure: Adventure) -> None:
    bot = move.table.seats[adventure.bot]
    bot.gm = False
    bot.present = False
    move.seated().appoint()
    move.table.adventure = None
    move.state.story.cues = []
    prompts.close(move)
    move.announce(SeatTaken(seat=move.seated().words))
