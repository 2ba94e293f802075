"""One character as a file: a versioned JSON export, or a plain outline."""

from dataclasses import dataclass

from rules.campaign.files.exports import is_export, read_json, read_model
from rules.core.play.access import Who, move_by, view_for
from rules.core.play.move import TableMove
from rules.core.play.sheets import CharacterFile, FileNote, not_admitted, written_note
from rules.core.play.system import system_of
from rules.core.play.viewer import Ref, TableViewer
from rules.core.saved.pack import DESCRIPTION_LIMIT, Pack
from rules.core.saved.state import Figure
from rules.core.saved.story import Picture
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT, NOBODY

MAX_CHARACTER_BYTES = 256 * 1024


@dataclass(frozen=True)
class CharacterExport:
    name: str
    text: str
    left_out: list[str]
    """Whatever the file does not hold, each as a phrase."""


def _exported(viewer: TableViewer, character: Ref | None) -> Figure:
    who = viewer.controlled(None) if character is None else viewer.find(character)
    if who.npc:
        viewer.gm_only()
    return who


def _portrait(who: Figure) -> str | None:
    """The name of a character's portrait, unless it has been erased."""
    if who.portrait is None or who.portrait.by == NOBODY:
        return None
    return who.portrait.text


@view_for(Who.ANYONE)
def portrait_to_export(viewer: TableViewer, character: Ref | None = None) -> str | None:
    """The name under which the host keeps the portrait of a character who is to be exported."""
    return _portrait(_exported(viewer, character))


def _file_of(viewer: TableViewer, who: Figure) -> CharacterFile:
    """A character's file. A PC's may be passed to its player, so not even the GM's copy has secret notes."""
    cannot_keep_number = who.hidden or len(who.name) > NAME_LIMIT
    file = system_of(viewer).export_character(who, who.group if cannot_keep_number else who.name)
    file.npc = who.npc
    file.hidden = who.hidden
    file.description = who.about.text if who.about else None
    notes = [note for note in who.notes if who.npc or not note.secret]
    file.notes = [FileNote(text=note.words.text, secret=note.secret) for note in notes]
    if viewer.owns(who):
        return file
    return file.for_others()


def _within_the_limit(file: CharacterFile) -> CharacterFile:
    while len(file.model_dump_json(indent=2).encode()) > MAX_CHARACTER_BYTES:
        shorter = file.shortened()
        if shorter is None:
            raise Refusal(f"{file.name} is too large for a character file. /game export saves the whole game.")
        file = shorter
    return file


@view_for(Who.ANYONE)
def export_character(
    viewer: TableViewer, character: Ref | None = None, portrait: bytes | None = None
) -> CharacterExport:
    """Export a character's sheet, and never their board. `portrait` is the picture that `portrait_to_export` names."""
    who = _exported(viewer, character)
    file = _file_of(viewer, who)
    file.portrait = portrait
    file = _within_the_limit(file)
    left_out = file.lacks(viewer, who)
    if _portrait(who) and not portrait:
        left_out.append("their portrait, which this game no longer has")
    if viewer.is_gm and len(file.notes) < len(who.notes):
        left_out.append("the GM's secret notes")
    return CharacterExport(who.name, file.model_dump_json(indent=2), left_out)


def _read(viewer: TableViewer, text: str) -> CharacterFile:
    system = system_of(viewer)
    data = read_json(text, "character", MAX_CHARACTER_BYTES)
    theirs = data.get("system")
    if isinstance(theirs, str) and theirs != system.key:
        raise Refusal(f"That character is for {theirs[:40].title()}, and this table plays {system.name}.")
    file = read_model(text, system.character_file, data=data)
    if file.npc and not viewer.is_gm:
        raise Refusal(f"{file.name} is an NPC, which only the GM can bring in.")
    if not file.npc and any(note.secret for note in file.notes):
        raise Refusal("Only an NPC's file can have secret notes. The GM adds them to a PC with /gm note.")
    return file


@view_for(Who.ANYONE)
def portrait_to_import(viewer: TableViewer, text: str) -> bytes | None:
    """The portrait in a character's file, untrusted. The host checks and keeps it, and gives the next move its name."""
    if not is_export(text):
        return None
    return _read(viewer, text).portrait


@move_by(Who.ANYONE)
def import_character(move: TableMove, text: str, name: str | None = None, portrait: str | None = None) -> None:
    """Add a character from an export or a plain outline. A GM is not held to the creation rules."""
    admit(move, text, name, portrait, waived=move.is_gm)


def admit(move: TableMove, text: str, name: str | None, portrait: str | None, waived: bool) -> None:
    """Make a character from a file. If the creation rules are `waived`, it is not held to them."""
    if is_export(text):
        file = _read(move, text)
        if adventure := _adventure(move):
            if not file.is_alive:
                raise Refusal(f"{file.name} is dead, and cannot go on.")
            _check_own_are_admitted(move)
            file = file.setting_out(adventure)
            waived = adventure.admits == "anyone"
        _admit_export(move, file, name, portrait, waived)
    else:
        system_of(move).import_outline(move, text, name, waived)
    if not waived:
        check_newcomer(move)


def _adventure(viewer: TableViewer) -> Pack | None:
    """The pack that says who is admitted, where no GM does."""
    return None if viewer.gm.gives_rulings else viewer.pack


def _check_own_are_admitted(viewer: TableViewer) -> None:
    adventure = _adventure(viewer)
    if adventure and adventure.admits == "ready-made":
        raise Refusal("This adventure admits only its ready-made characters. Press Join, and pick one.")


def check_newcomer(move: TableMove) -> None:
    """Refuse the PC that the mover has just made, if only the GM may let them in."""
    _check_own_are_admitted(move)
    who = move.controlled(None)
    if excesses := system_of(move).excesses(move, who):
        raise not_admitted(move, "\n".join(excesses), file=_file_of(move, who).model_dump_json())


def _admit_export(move: TableMove, file: CharacterFile, name: str | None, portrait: str | None, waived: bool) -> None:
    before = set(move.characters)
    system_of(move).import_character(move, file, name or file.name, waived)
    [who] = (each for each in move.characters.values() if each.id not in before)
    if file.description:
        who.about = move.prose(file.description, "A description", DESCRIPTION_LIMIT)
    if portrait:
        who.portrait = Picture(text=portrait, by=move.seated().id)
    who.notes = [written_note(move, note.text, note.secret) for note in file.notes]
