"""A pack with one form's changes made to it. Whatever the form did not show, or did not change, stays as it was."""

import re
from collections.abc import Mapping

from pydantic import JsonValue

from rules.core.play.access import Who, view_for
from rules.core.play.system import system_of
from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import LABEL_LIMIT, PROSE_LIMIT, Beat, Outcome, Presence, Scene
from rules.core.saved.parts import Part, Place, parts_of, value_at
from rules.core.words.matching import certain, existing, pick
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT, NOBODY, clean, composed, number, paragraphs, parts, tidied
from rules.packs.preparing import blanks
from rules.packs.preparing.blanks import Blank, Spot
from rules.packs.preparing.proofing import PartChange, Proof
from rules.packs.reading.checking import REFERENCES

Typed = Mapping[Blank, str | None]
"""What a form was sent with. An empty blank is None."""

_PROSE: dict[Blank, str] = {
    "text": "What is read out",
    "notes": "The notes",
    "description": "A description",
    "outcome": "What is read out",
    "success": "The words for a success",
    "failure": "The words for a failure",
}
_NEEDED: dict[Blank, str] = {"title": "A title", "name": "A name", "to": "Where it leads", "foes": "The list of foes"}


def _keys_naming(what: str) -> dict[type[Part], list[str]]:
    return {part: [key for key in keys if keys[key] == what] for part, keys in REFERENCES.items()}


_NAMING_A_SCENE = _keys_naming("scene")
_NAMING_A_BEAT = _keys_naming("deed, test or fight") | {Outcome: ["then"]}

_HIDDEN = re.compile(r" ?\(hidden\)$", re.IGNORECASE)
_COUNTED = [
    re.compile(r"(?P<npc>.+?) ?(?:\b[xX]|×) ?(?P<count>\d{1,3})"),
    re.compile(r"(?P<count>\d{1,3}) ?[xX×]? (?P<npc>.+)"),
]


def _names(text: str, before: str) -> list[str]:
    """The names in a typed list. Where the form gave each a line, one that is still there keeps its commas."""
    whole = before.splitlines() if "\n" in before else []
    found = []
    for line in map(tidied, text.splitlines()):
        found += [line] if line in whole else parts(line)
    return list(dict.fromkeys(found))


class _Reviser:
    """The pack's keys as its file would give them, which are changed in place."""

    def __init__(self, viewer: TableViewer, spot: Spot) -> None:
        _check_author(viewer)
        self._viewer = viewer
        self._spot = spot
        self.pack = blanks.own_pack(viewer)
        self.place = blanks.place_of(self.pack, spot)
        self.data: dict[str, JsonValue] = self.pack.model_dump(exclude_unset=True)
        self._npcs = [each.name for each in viewer.templates() if each.npc]
        self._renamed: str | None = None

    def put(self, place: Place, value: JsonValue) -> None:
        """Set a key. An empty value takes it out, and with it any table that held nothing else."""
        holder = value_at(self.data, place[:-1])
        key = str(place[-1])
        is_given = value not in (None, "", [])
        if not isinstance(holder, dict):
            if is_given:
                self.put(place[:-1], {key: value})
        elif is_given:
            holder[key] = value
        else:
            holder.pop(key, None)
            if not holder and isinstance(place[-2], str):
                self.put(place[:-1], None)

    def list_at(self, place: Place) -> list[JsonValue]:
        """The list of parts under a key, which is begun if need be."""
        holder = value_at(self.data, place[:-1])
        assert isinstance(holder, dict)
        found: list[JsonValue] = holder.setdefault(place[-1], [])
        return found

    def fill_in(self, typed: Typed) -> None:
        before = blanks.filled(self.pack, self._spot)
        is_new = self._spot.name is None and self._spot.section != "pack"
        if is_new:
            self.list_at(self.place[:-1]).append({})
        for blank, text in typed.items():
            if blank in _NEEDED and not parts(text or ""):
                raise Refusal(f"{_NEEDED[blank]} cannot be empty.")
            if blank in before and (text or "").splitlines() != before[blank].splitlines():
                value = self._read(blank, text, before[blank]) if text else None
                self.put((*self.place, *blanks.keys_of(blank)), value)
        name = value_at(self.data, (*self.place, "name"))
        if not is_new and isinstance(name, str) and name != before["name"]:
            self._follow_rename(before["name"], name)

    # Reading what was typed

    def _read(self, blank: Blank, text: str, before: str) -> JsonValue:
        if blank in _PROSE:
            return paragraphs(text, _PROSE[blank], PROSE_LIMIT)
        match blank:
            case "name" | "title":
                return clean(text, _NEEDED[blank], LABEL_LIMIT)
            case "sheet":
                return composed(text)
            case "hp":
                return number(text, "HP")
            case "to":
                return self._scene(text)
            case "opponent":
                return self._npc(text)
            case "cast" | "foes":
                return [self._presence(blank, entry) for entry in _names(text, before)]
            case "watch":
                return [clean(name, "A thing to watch", NAME_LIMIT) for name in _names(text, before)]
            case "skills":
                return [self._skill(name) for name in _names(text, before)]
            case "needs":
                return [self._beat(name) for name in _names(text, before)]
            case _:
                return tidied(text)

    def _skill(self, typed: str) -> str:
        return system_of(self._viewer).staging.skill_meant(self._viewer, self.pack, typed)

    def _beat(self, typed: str) -> str:
        names = [beat.name for scene in self.pack.scene for beat in scene.beats]
        return pick(typed, zip(names, names, strict=True), "deed, test or fight")

    def _scene(self, typed: str) -> str:
        """The scene that was meant. One that is not written yet is added, with only its name."""
        name = clean(typed, "A scene's name", LABEL_LIMIT)
        if known := existing(name, ((each, each) for each in self.pack.scenes), "scene"):
            return known
        self.list_at(("scene",)).append({"name": name})
        return name

    def _npc(self, typed: str) -> str:
        """The NPC that was meant. A new one is added, with the sheet of any at the table who has that name."""
        name = clean(typed, "An NPC's name", NAME_LIMIT)
        figures = [*self._viewer.state.everyone(), *self._viewer.state.offstage.values()]
        at_the_table = {who.group: who for who in figures if who.npc}
        name = existing(name, ((each, each) for each in [*self._npcs, *at_the_table]), "NPC") or name
        if name in self._npcs:
            return name
        ready: dict[str, JsonValue] = {"name": name}
        if who := at_the_table.get(name):
            made = system_of(self._viewer).staging.ready_made(who, name)
            ready |= made.model_dump(include={"sheet", "hp"}, exclude_defaults=True)
        self.list_at(("npc",)).append(ready)
        self._npcs.append(name)
        return name

    def _presence(self, blank: Blank, entry: str) -> JsonValue:
        """Read "Guard x2 (hidden)" or "2 Guard". One who was there already keeps their other keys."""
        name, hidden = _HIDDEN.subn("", entry)
        count = 1
        counted = next(filter(None, (form.fullmatch(name) for form in _COUNTED)), None)
        if counted and name not in self._npcs:
            name = counted["npc"]
            count = int(counted["count"])
        npc = self._npc(name)
        earlier: list[Presence] = []
        if self._spot.name is not None:
            earlier = getattr(blanks.part_at(self.pack, self.place), blank)
        same = [each for each in earlier if each.npc == npc]
        same.sort(key=lambda each: each.hidden != bool(hidden))
        kept = same[0].model_dump(exclude_unset=True) if same else {}
        return kept | {"npc": npc, "count": count, "hidden": bool(hidden)}

    # Renaming and removing

    def _follow_rename(self, old: str, new: str) -> None:
        self.check_not_in_play("renamed")
        self._renamed = old
        if self._spot.section == "scene":
            self._rename(self.pack, (), _NAMING_A_SCENE, old, new)
        elif self._spot.section in ("deed", "test", "fight"):
            self._rename_beat(old, new)

    def _rename_beat(self, old: str, new: str) -> None:
        """Rename a beat in its own scene; and everywhere, unless another scene has one that could be meant."""
        if sum(scene.beat(old) is not None for scene in self.pack.scene) == 1:
            self._rename(self.pack, (), _NAMING_A_BEAT, old, new)
        else:
            scene = self.place[:2]
            self._rename(blanks.part_at(self.pack, scene), scene, _NAMING_A_BEAT, old, new)

    def _rename(self, within: Part, at: Place, naming: dict[type[Part], list[str]], old: str, new: str) -> None:
        for place, part in parts_of(within, at):
            for key in (key for kind, keys in naming.items() if isinstance(part, kind) for key in keys):
                value = value_at(self.data, (*place, key))
                if value == old:
                    self.put((*place, key), new)
                elif isinstance(value, list):
                    value[:] = [new if each == old else each for each in value]

    def check_not_in_play(self, done: str) -> None:
        """Refuse to rename or remove what is being played, which the table knows by its name."""
        state = self._viewer.state
        part = blanks.part_at(self.pack, self.place)
        for story in [state.turned_to(room).story for room in state.scenes]:
            if isinstance(part, Scene) and part.name == story.at:
                raise Refusal(f"“{part.name}” is being played. It can be {done} once the scene is over.")
            is_running = isinstance(part, Beat) and story.running is not None and story.running.beat == part.name
            if is_running and self._name_at(self.place[:2]) == story.at:
                raise Refusal(f"That {self._spot.section} is being played. It can be {done} once it is over.")

    def _name_at(self, place: Place) -> str:
        return str(value_at(self.data, (*place, "name")))

    def remove_ways_to(self, name: str) -> None:
        for at, scene in enumerate(self.pack.scene):
            ways = zip(scene.way, self.list_at(("scene", at, "way")), strict=True)
            self.put(("scene", at, "way"), [written for way, written in ways if way.to != name])

    def proof(self, is_removal: bool = False) -> Proof:
        """The changed pack, to be checked. Ask for it while the part is still at its place."""
        scene = None
        if self.place[:1] == ("scene",):
            scene = self._name_at(self.place[:2])
        name = self._name_at(self.place) if self.place else str(self.data["title"])
        change = PartChange(self._spot.section, name, scene, self._renamed, is_removal)
        return Proof(system_of(self._viewer), self._viewer.table.pack, self.pack, self.data, change)


def _check_author(viewer: TableViewer) -> None:
    """Refuse to mix one person's words into another's pack, from which no erasure could pick them out."""
    if viewer.table.pack_by not in (NOBODY, viewer.seated().id):
        raise Refusal(
            "This pack is another GM's, and is erased with their data. To prepare scenes in it, "
            "make a copy that is yours: use /pack save, and give the file to /pack load."
        )


def _unwritten_namesake(viewer: TableViewer, spot: Spot, typed: Typed) -> Spot:
    """A new scene's spot: that of one which a way has named, and nobody has written, if it has that name."""
    if spot.section != "scene" or spot.name is not None:
        return spot
    unwritten = [scene.name for scene in blanks.own_pack(viewer).scene if blanks.is_unwritten(scene)]
    return Spot("scene", certain(typed.get("name") or "", zip(unwritten, unwritten, strict=True)))


@view_for(Who.GM)
def written(viewer: TableViewer, spot: Spot, typed: Typed) -> Proof:
    """The pack with a part added or changed."""
    reviser = _Reviser(viewer, _unwritten_namesake(viewer, spot, typed))
    reviser.fill_in(typed)
    return reviser.proof()


@view_for(Who.GM)
def removed(viewer: TableViewer, spot: Spot) -> Proof:
    """The pack without a part. A scene takes with it the ways that lead there."""
    reviser = _Reviser(viewer, spot)
    reviser.check_not_in_play("removed")
    proof = reviser.proof(is_removal=True)
    if spot.section == "scene":
        reviser.remove_ways_to(proof.change.name)
    *section, position = reviser.place
    others = [part for at, part in enumerate(reviser.list_at(tuple(section))) if at != position]
    reviser.put(tuple(section), others)
    return proof


@view_for(Who.GM)
def put_first(viewer: TableViewer, scene: str) -> Proof:
    """The pack with this scene as its first, where an adventure starts."""
    reviser = _Reviser(viewer, Spot("scene", scene))
    proof = reviser.proof()
    scenes = reviser.list_at(("scene",))
    scenes.insert(0, scenes.pop(int(reviser.place[1])))
    return proof
