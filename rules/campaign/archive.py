"""A whole game as a versioned JSON file."""

import json
from hashlib import sha256
from typing import Annotated, Any, Literal

from pydantic import Field

from rules.campaign import soundness
from rules.campaign.exports import read_export
from rules.campaign.game import FORMAT, AnyState, Game
from rules.core.events import Event
from rules.core.move import AnyMove
from rules.core.refusals import Refusal
from rules.core.seats import Person, Table
from rules.core.text import Model
from rules.delta import waiting
from rules.delta.state import Delta

MAX_GAME_BYTES = 64 * 1024 * 1024
MAX_LOG = 200_000


class Entry(Model):
    """One move of the log."""

    at: Annotated[int, Field(ge=0, lt=2**36)]
    session: Annotated[int, Field(ge=1, lt=2**31)]
    undone: bool = False
    events: list[Event]


class GameFile(Model):
    diceless: Literal["game"] = "game"
    format: int = FORMAT
    state: AnyState
    table: Table
    log: Annotated[list[Entry], Field(max_length=MAX_LOG)]
    checksum: str = ""
    """Nothing else can vouch for the facts of events, which every card and page of the log is drawn from."""


def checksum(data: dict[str, Any]) -> str:
    """Of the contents and not the layout, so a file may be indented or saved again."""
    return sha256(json.dumps({**data, "checksum": ""}).encode()).hexdigest()


def announce_export(move: AnyMove) -> None:
    """A full export shows every screen, so it is the GM's alone and the table is told."""
    move.gm_only()
    move.housekeeping = True
    if isinstance(move.state, Delta) and not move.table.ended:
        waiting.lock_screens(move)
    elif isinstance(move.state, Delta):
        move.table.locked += [card.id for card in move.state.cards() if card.id not in move.table.locked]
    move.announce("exported", seat=move.seated().words)


def export_game(game: Game, log: list[Entry]) -> str:
    seen = game.viewer(None)
    file = GameFile(state=seen.state, table=seen.table, log=log)
    file.checksum = checksum(json.loads(file.model_dump_json()))
    return file.model_dump_json()


def import_game(text: str, importer: Person) -> tuple[Game, list[Entry]]:
    """Players keep their seats, and whoever imports the game is a GM of it."""
    file, data = read_export(text, GameFile, "game", MAX_GAME_BYTES)
    if file.checksum != checksum(data):
        raise Refusal("That file has been changed or damaged since it was exported. Use the file as it came.")
    if not soundness.sound(file.state, file.table):
        raise Refusal("That file has been changed or damaged: its parts do not agree with each other.")
    for seat in file.table.seats.values():
        seat.imported = seat.person is not None
    file.table.sit(importer).gm = True
    file.table.ended, file.table.acting = False, None
    return Game.of(file.state, file.table), file.log
