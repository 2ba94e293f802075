"""One character as a file: a versioned JSON export, or a plain outline."""

from typing import Literal

from rules.campaign import soundness
from rules.campaign.exports import is_export, read_export
from rules.campaign.game import FORMAT, System
from rules.core.move import AnyMove, AnyViewer
from rules.core.refusals import Refusal, refuse_all
from rules.core.seats import Person
from rules.core.text import Model, Name, clean
from rules.core.viewer import Ref
from rules.delta import characters, outline, skills
from rules.delta.sheet import Sheet
from rules.delta.shop import SHOP
from rules.delta.state import Character, Delta
from rules.escalation import heroes
from rules.escalation.state import Escalation
from rules.escalation.stats import read_stats, write_stats

MAX_CHARACTER_BYTES = 256 * 1024


class NeedsGM(Refusal):
    """An imported PC breaks the game's creation rules, which only the GM can waive."""


class CharacterFile(Model):
    diceless: Literal["character"] = "character"
    format: int = FORMAT
    system: System
    name: Name
    stats: dict[Name, int] | None = None
    sheet: Sheet | None = None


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
    if not is_export(text):
        if isinstance(state, Escalation):
            return heroes.create(move, name, text)
        hp = state.settings.hp
        file = CharacterFile(system="delta", name=clean(name or "", "A name"))
        file.sheet = Sheet(skills=outline.read_skills(text), hp=hp, max_hp=hp)
        if not file.sheet.skills:
            raise Refusal("That file holds no skills. Write one a line, as in: Sailor 2")
    else:
        file, _ = read_export(text, CharacterFile, "character", MAX_CHARACTER_BYTES)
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
