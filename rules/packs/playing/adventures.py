"""An adventure's beginning and end: the bot takes the GM's seat, always has a host, and can give the seat up."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.saved.pack import Pack
from rules.core.saved.seats import Adventure, Seat
from rules.core.saved.story_events import HostChanged, Prompted, SeatTaken
from rules.core.saved.table_events import Ended
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words
from rules.packs.playing import prep, prompts
from rules.packs.reading.routes import needs_no_gm

BOT_NAME = "Diceless"


def check_playable(pack: Pack) -> None:
    if not needs_no_gm(pack):
        raise Refusal("That pack has no scenes with an ending, so it needs a GM. Use /game start, then /pack load.")


@move_by(Who.GM)
def open_adventure(move: TableMove, name: str, pack: Pack) -> None:
    """Open a new game as an adventure. Whoever started it gives the GM's seat to the bot, and stays as the host."""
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
    ask_to_begin(move)


def ask_to_begin(move: TableMove) -> None:
    assert move.table.adventure
    prompts.ask(move, Prompted(purpose="begin"), [move.table.adventure.host])


def keep_a_host(move: TableMove) -> None:
    """After any move, replace a host who has gone with whoever has been at the table longest."""
    adventure = move.table.adventure
    if adventure is None:
        return
    if move.table.pack is None:
        move.table.ended = True  # It was erased with whoever supplied it.
    people = {seat.id: seat for seat in move.table.seats.values() if seat.present and seat.person}
    if people and adventure.host not in people:
        adventure.host = min(people)
        move.announce(HostChanged(seat=people[adventure.host].words))
    prompt = move.state.story.prompt
    if prompt and prompt.purpose == "begin":
        prompt.seats = [adventure.host]


@move_by(Who.ANYONE)
def make_way(move: TableMove) -> None:
    """End this adventure, so that its channel can have another. Once its story is over, anyone may."""
    if move.table.adventure is None:
        raise Refusal("This channel already has a game. Start the adventure in a thread, or use /game end first.")
    if move.state.story.ending is None:
        if not move.is_host:
            raise Refusal("An adventure is being played here. Press Join, or start yours in a thread.")
        move.confirm(f"This ends “{move.state.title.text}”, which is not finished. It is kept, and can be resumed.")
    move.housekeeping = True
    move.table.ended = True
    move.announce(Ended(title=move.state.title))


@move_by(Who.HOST)
def take_seat(move: TableMove) -> None:
    """Take the GM's seat from the bot. From then on the pack is the GM's prep, as in any game."""
    adventure = move.table.adventure
    if adventure is None or not move.is_host:
        raise Refusal("Only an adventure's host can take the GM's seat from me.")
    move.confirm("This makes you the GM for good, and shows you the adventure's secrets. The table is told.")
    move.housekeeping = True
    _give_seat_to_host(move, adventure)


def unseat_if_spoiled(move: TableMove) -> None:
    """Make whoever imports an unfinished adventure its GM, since they have its secrets."""
    adventure = move.table.adventure
    if adventure and adventure.exported and move.state.story.ending is None:
        _give_seat_to_host(move, adventure)


def _give_seat_to_host(move: TableMove, adventure: Adventure) -> None:
    bot = move.table.seats[adventure.bot]
    bot.gm = False
    bot.present = False
    move.seated().appoint()
    move.table.adventure = None
    move.state.story.cues = []
    prompts.close(move)
    move.announce(SeatTaken(seat=move.seated().words))
