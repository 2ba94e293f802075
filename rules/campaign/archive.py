"""A whole game as a versioned JSON file."""

import json
from functools import cache
from hashlib import sha256
from typing import Annotated, Literal

from pydantic import Field, create_model

from rules.campaign import soundness
from rules.campaign.exports import read_json, read_model
from rules.campaign.game import Game, Systems
from rules.campaign.history import Entry
from rules.core.format import FORMAT
from rules.core.move import TableMove
from rules.core.refusals import Refusal
from rules.core.seats import Person, Table
from rules.core.state import Figure, State
from rules.core.table_events import Exported
from rules.core.text import Model

MAX_GAME_BYTES = 64 * 1024 * 1024
MAX_LOG = 200_000


class GameFile(Model):
    diceless: Literal["game"] = "game"
    format: int = FORMAT
    state: State[Figure]
    table: Table
    log: Annotated[list[Entry], Field(max_length=MAX_LOG)]
    checksum: str = ""
    """Nothing else can vouch for the facts of events, which every card and page of the log is drawn from."""


@cache
def _file_model(systems: Systems) -> type[GameFile]:
    """A `GameFile` whose state is that of any game on offer."""
    return create_model("GameFile", __base__=GameFile, state=(systems.state_annotation, ...))


def checksum(data: dict[str, object]) -> str:
    """Of the contents and not the layout, so a file may be indented or saved again."""
    return sha256(json.dumps({**data, "checksum": ""}).encode()).hexdigest()


def announce_export(move: TableMove) -> None:
    """A full export shows every screen, so it is the GM's alone and the table is told."""
    move.gm_only()
    move.housekeeping = True
    if move.table.ended:
        # Nobody can seal in an ended game, so the GM is not asked to. Resuming it reopens what they had not sealed.
        move.table.locked += [card.id for card in move.state.cards() if card.id not in move.table.locked]
    else:
        move.system.lock_screens(move)
    move.announce(Exported(seat=move.seated().words))


def export_game(game: Game, log: list[Entry]) -> str:
    seen = game.viewer(None)
    file = _file_model(game.systems)(state=seen.state, table=seen.table, log=log)
    file.checksum = checksum(json.loads(file.model_dump_json()))
    return file.model_dump_json()


def import_game(systems: Systems, text: str, importer: Person) -> tuple[Game, list[Entry]]:
    """Players keep their seats, and whoever imports the game is a GM of it."""
    data = read_json(text, "game", MAX_GAME_BYTES)
    file = read_model(text, _file_model(systems))
    if file.checksum != checksum(data):
        raise Refusal("That file has been changed or damaged since it was exported. Use the file as it came.")
    if not soundness.is_sound(systems.by_key[file.state.system], file.state, file.table):
        raise Refusal("That file has been changed or damaged: its parts do not agree with each other.")
    for seat in file.table.seats.values():
        seat.imported = seat.person is not None
    file.table.sit(importer).gm = True
    file.table.ended = False
    file.table.acting = None
    return systems.game_of(file.state, file.table), file.log
