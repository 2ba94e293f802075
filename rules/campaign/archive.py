"""Characters and whole games as versioned JSON files."""

import json
import re
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, ValidationError

from rules.campaign.game import FORMAT, AnyState, Game, System
from rules.core.events import GM, Event
from rules.core.move import AnyMove, AnyViewer
from rules.core.naming import MAX_NPCS, MAX_PCS
from rules.core.refusals import Refusal, refuse_all
from rules.core.seats import MAX_SEATS, Person, Table
from rules.core.text import Model, Name, fold
from rules.core.viewer import Ref
from rules.delta import characters, skills, waiting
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


def _read(text: str, model: type[M], kind: str) -> M:
    try:
        data = json.loads(text)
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
        return model.model_validate_json(text)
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
    for item in (item for item in sheet.items if item.kind != "thing"):
        ware, levels = prices.get(item.name.text), item.power if item.skill else 1
        varying = {"rounds", "equipped", "skill", "cost", *(["power"] if item.skill else [])}
        if not ware or ware.model_dump(exclude=varying) != item.model_dump(exclude=varying):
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
    state, waived = move.state, move.is_gm
    if player:
        move.gm_only()
        move.announce("accepted", seat=move.seated().words)
    if not text.lstrip().startswith("{"):
        make = characters.create if isinstance(state, Delta) else heroes.create
        return make(move, name, text)
    file = _read(text, CharacterFile, "character")
    if file.system != state.system:
        raise Refusal(f"That character is for {file.system.title()}, and this table plays {state.NAME}.")
    if isinstance(state, Escalation):
        return heroes.admit(move, name or file.name, read_stats(write_stats(file.stats or {}), state.settings.stats))
    if file.sheet is None or not file.sheet.hp <= file.sheet.max_hp:
        raise Refusal("That file needs a sheet, with no more HP than its maximum.")
    refuse_all(skills.faults(file.sheet.skills))
    if not waived and (breaches := _breaches(state, _credited(file.sheet, 1))):
        raise NeedsGM("\n".join(breaches[:8]))
    mover = move.person, move.seat
    move.person = player or move.person
    assert move.person
    characters.admit(move, name or file.name, _credited(file.sheet, move.table.sit(move.person).id))
    if player:
        move.person, move.seat = mover
    return None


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
    return GameFile(state=seen.state, table=seen.table, log=log).model_dump_json()


def import_game(text: str, importer: Person) -> tuple[Game, list[Entry]]:
    """Players keep their seats, and whoever imports the game is a GM of it."""
    file = _read(text, GameFile, "game")
    if not _sound(file.state, file.table):
        raise Refusal("That file has been changed or damaged: its parts do not agree with each other.")
    for seat in file.table.seats.values():
        seat.imported = seat.person is not None
    file.table.sit(importer).gm = True
    file.table.ended, file.table.acting = False, None
    return Game.of(file.state, file.table), file.log


def _sound(state: Escalation | Delta, table: Table) -> bool:
    """Whether every reference leads somewhere, so that no edited file can wedge a game."""
    people: dict[int, Any] = state.characters
    persons = [seat.person for seat in table.seats.values() if seat.person is not None]
    checks: list[object] = [
        list(table.seats) == [seat.id for seat in table.seats.values()] == list(range(1, len(table.seats) + 1)),
        len(table.seats) <= MAX_SEATS and len(people) <= MAX_PCS + MAX_NPCS,
        len(set(persons)) == len(persons) and all(0 < person < 2**63 for person in persons),
        all(id == who.id and 0 < id < 10**11 and (who.npc or who.owner in table.seats) for id, who in people.items()),
        len({fold(who.name) for who in people.values()}) == len(people),
        1 <= state.session < 2**30 and 0 <= table.last_id < 10**9,
        all(0 < card.id <= table.last_id and card.told for card in state.cards()),
        all(id <= table.last_id or id >= 10**9 for id in people),
    ]
    if isinstance(state, Escalation):
        called = [hero for call in state.calls.values() for hero in call.heroes]
        checks += [GM in state.points, len(state.dice) == 2, all(hero in people for hero in called)]
        checks += [all(id == call.id for id, call in state.calls.items())]
        checks += [all(hero.stats.keys() <= set(state.settings.stats) for hero in people.values())]
        return all(checks)
    for who in state.characters.values():
        checks += [who.board.pool >= 0, not skills.faults(who.sheet.skills), not who.fighter or bool(state.fight)]
        checks += [all(_key(key) for key in [*who.board.on, *who.board.targets])]
    for id, test in state.tests.items():
        checks += [id == test.id, len(test.sides) == 2 if test.kind == "contest" else bool(test.sides)]
        checks += [s.character in people and _key(s.key) and (test.stage == "open" or s.score) for s in test.sides]
    round = state.fight and state.fight.round
    return all(checks) and (not round or (round.stage != "done" and (round.stage != "paused" or bool(round.queue))))


def _key(key: str) -> bool:
    return re.fullmatch(r"injury|luck|c\d{1,11}|[tms][0-9a-f]{8}", key) is not None
