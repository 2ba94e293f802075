"""Characters and whole games as versioned JSON files."""

import json
from hashlib import sha256
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, ValidationError

from rules.campaign import soundness
from rules.campaign.game import FORMAT, AnyState, Game, System
from rules.core.events import Event
from rules.core.move import AnyMove, AnyViewer
from rules.core.refusals import Refusal, refuse_all
from rules.core.seats import Person, Table
from rules.core.text import Model, Name, clean
from rules.core.viewer import Ref
from rules.delta import characters, outline, skills, waiting
from rules.delta.sheet import Sheet
from rules.delta.shop import SHOP
from rules.delta.state import Character, Delta
from rules.escalation import heroes
from rules.escalation.state import Escalation
from rules.escalation.stats import read_stats, write_stats

M = TypeVar("M", bound=Model)

MAX_CHARACTER_BYTES = 256 * 1024
MAX_GAME_BYTES = 64 * 1024 * 1024
MAX_LOG = 200_000
BOM = "\ufeff"


class NeedsGM(Refusal):
    """An imported PC breaks the game's creation rules, which only the GM can waive."""


class CharacterFile(Model):
    diceless: Literal["character"] = "character"
    format: int = FORMAT
    system: System
    name: Name
    stats: dict[Name, int] | None = None
    sheet: Sheet | None = None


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


def _whole_number(digits: str) -> int:
    if len(digits) > 20:
        raise ValueError(digits)
    return int(digits)


def _read(text: str, model: type[M], kind: str, limit: int) -> tuple[M, dict[str, Any]]:
    if len(text) > limit:
        raise Refusal(f"A {kind} file can be {limit // 1024:,} KB.")
    text = text.removeprefix(BOM)
    try:
        data = json.loads(text, parse_int=_whole_number)
    except json.JSONDecodeError as error:
        raise Refusal(f"That file is not valid JSON. Line {error.lineno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise Refusal("That file is nested too deeply, or holds too long a number, to be an export.") from None
    found = data.get("diceless") if isinstance(data, dict) else None
    if found != kind:
        other = (
            f"It holds a {found}: use /{found} import."
            if found in ("game", "character")
            else f"Make one with /{kind} export."
        )
        raise Refusal(f"That is not a Diceless {kind} file. {other}")
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise Refusal("That file comes from a newer Diceless. Ask whoever hosts the bot to upgrade it.")
    try:
        return model.model_validate_json(text), data
    except ValidationError as error:
        lines = [f"{'.'.join(map(str, each['loc']))[:80]}: {each['msg'][:120]}." for each in error.errors()[:8]]
        raise Refusal("\n".join(["That file has been changed or damaged:", *lines])) from None


def _credited(sheet: Sheet, seat: int) -> Sheet:
    """Seat numbers mean nothing outside their game."""
    sheet = sheet.model_copy(deep=True)
    for item in sheet.items:
        item.name.by = 0 if any(item.name.text == each.name.text for each in SHOP) else seat
    return sheet


def export_character(viewer: AnyViewer, character: Ref | None = None) -> tuple[str, str]:
    """A name and its file. A sheet is exported, and never a board."""
    who = viewer.controlled(character) if character is None else viewer.find(character)
    if who.npc:
        viewer.gm_only()
    file = CharacterFile(system=viewer.state.system, name=who.group if who.hidden else who.name)
    if isinstance(who, Character):
        file.sheet = _credited(who.sheet, 0)
    else:
        file.stats = who.stats
    return who.name, file.model_dump_json(indent=2)


def _breaches(state: Delta, sheet: Sheet) -> list[str]:
    found = skills.breaches(sheet.skills, state.settings.skill_points, state.settings)
    prices = {each.name.text: each for each in SHOP}
    worth = sheet.cash
    for item in (item for item in sheet.items if item.kind != "thing" or item.skill):
        ware, boost = prices.get(item.name.text), item.kind in ("cyber", "drug")
        levels = item.power if boost else 1
        varying = {"rounds", "equipped", "cost", *(["power", "skill"] if boost else [])}
        overloaded = item.kind == "gun" and item.rounds > item.magazine
        if not ware or overloaded or ware.model_dump(exclude=varying) != item.model_dump(exclude=varying):
            found.append(f"{item.name.text} is not as the shop sells it.")
        else:
            worth += ware.cost * max(levels, -(-item.rounds // ware.rounds) if item.kind == "ammunition" else 1)
    if worth > 10:
        found.append(f"Cash and gear come to {worth.normalize():f} C, and a new character has 10 C.")
    if sheet.max_hp > state.settings.hp:
        found.append(f"The character has {sheet.max_hp} HP, and a new one has {state.settings.hp}.")
    return found + ["The character has advances from earlier sessions."] * bool(sheet.advances or sheet.grown)


def import_character(move: AnyMove, text: str, name: str | None = None, player: Person | None = None) -> None:
    """From an export or a plain outline. With `player`, the GM is accepting that player's file."""
    if not player:
        return _admit(move, text, name, waived=move.is_gm)
    move.gm_only()
    move.announce("accepted", seat=move.seated().words)
    gm, move.person = (move.person, move.seat), player
    _admit(move, text, name, waived=True)
    move.person, move.seat = gm
    return None


def _admit(move: AnyMove, text: str, name: str | None, waived: bool) -> None:
    state = move.state
    if not text.removeprefix(BOM).lstrip().startswith("{"):
        if isinstance(state, Escalation):
            return heroes.create(move, name, text)
        hp = state.settings.hp
        file = CharacterFile(system="delta", name=clean(name or "", "A name"))
        file.sheet = Sheet(skills=outline.read_skills(text), hp=hp, max_hp=hp)
        if not file.sheet.skills:
            raise Refusal("That file holds no skills. Write one a line, as in: Sailor 2")
    else:
        file, _ = _read(text, CharacterFile, "character", MAX_CHARACTER_BYTES)
    if file.system != state.system:
        raise Refusal(f"That character is for {file.system.title()}, and this table plays {state.NAME}.")
    if isinstance(state, Escalation):
        return heroes.admit(move, name or file.name, read_stats(write_stats(file.stats or {}), state.settings.stats))
    if file.sheet is None:
        raise Refusal("That file has been changed or damaged: it has no sheet.")
    refuse_all(soundness.sheet_faults(file.sheet))
    if not waived and (breaches := _breaches(state, _credited(file.sheet, 1))):
        raise NeedsGM("\n".join(breaches[:8]))
    assert move.person
    return characters.admit(move, name or file.name, _credited(file.sheet, move.table.sit(move.person).id))


def offer_character(move: AnyMove, draft: int, reasons: str) -> None:
    """Ask the GM to accept a file that the host is holding under the number `draft`."""
    assert move.person
    seat = move.seat = move.table.sit(move.person)
    move.announce("offered", seat=seat.words, draft=draft, reasons=move.words(reasons[:900], "The reasons", 1000))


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
    file, data = _read(text, GameFile, "game", MAX_GAME_BYTES)
    if file.checksum != checksum(data):
        raise Refusal("That file has been changed or damaged since it was exported. Use the file as it came.")
    if not soundness.sound(file.state, file.table):
        raise Refusal("That file has been changed or damaged: its parts do not agree with each other.")
    for seat in file.table.seats.values():
        seat.imported = seat.person is not None
    file.table.sit(importer).gm = True
    file.table.ended, file.table.acting = False, None
    return Game.of(file.state, file.table), file.log
