"""A game's own beginning and end."""

from rules.campaign import undo
from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.saved.table_events import Began, Ended, Resumed
from rules.core.words.refusals import Refusal
from rules.packs.playing import adventures


@move_by(Who.SEATED)
def begin(move: TableMove, imported: bool = False) -> None:
    """Open a new or an imported game."""
    move.housekeeping = True
    for card in move.state.all_cards():
        if card.stage != "done":
            move.show(card)
    move.announce(Began(title=move.state.title, system=move.system.key, seat=move.seated().words, imported=imported))
    adventures.unseat_if_spoiled(move)


@move_by(Who.HOST)
def end(move: TableMove) -> None:
    """End the game. Everything is kept as it stands, open tests included, and deadlines stop."""
    if move.table.ended:
        raise Refusal("This game has already ended.")
    move.housekeeping = True
    move.table.ended = True
    move.announce(Ended(title=move.state.title))


@move_by(Who.CLOCK)
def abandon(move: TableMove) -> None:
    """End a game without a word, as the host does when its channel has gone."""
    move.housekeeping = True
    move.table.ended = True


@move_by(Who.HOST)
def resume(move: TableMove) -> None:
    if not move.table.ended:
        raise Refusal("This game is already running.")
    move.gm.may_play_on()
    move.housekeeping = True
    move.table.ended = False
    for _ in move.each_scene():
        undo.reopen_seen(move)
    move.announce(Resumed(title=move.state.title))


@move_by(Who.MANAGER, "delete the game")
def may_delete(move: TableMove) -> None:
    """Check and confirm that the mover may delete the game. The host does the erasing."""
    move.housekeeping = True
    title = move.state.title.text
    move.confirm(f"This erases “{title}” for good, with its characters and its log. /game export keeps a copy.")
