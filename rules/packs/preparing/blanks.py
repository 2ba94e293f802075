"""The parts of a pack that a form can show, and what its blanks are filled with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import Deed, Pack, PackFight, PackTest, Presence, ReadyMade, Scene, Way, pack_from
from rules.core.saved.parts import OWN_PARTS, Part, Place
from rules.core.words.matching import pick
from rules.core.words.text import NOBODY, parts

Section = Literal["pack", "npc", "scene", "deed", "test", "fight", "way"]
"""The pack itself, or the key under which it or a scene lists parts of one kind."""

IN_A_SCENE: list[Section] = ["deed", "test", "fight", "way"]
NOUNS: dict[str, str] = {"npc": "NPC", "way": "way on"}
"""What a part is called, if not by its section."""

Blank = Literal[
    "title",
    "about",
    "name",
    "text",
    "notes",
    "cast",
    "watch",
    "ending",
    "sheet",
    "hp",
    "description",
    "outcome",
    "skills",
    "difficulty",
    "position",
    "kind",
    "who",
    "opponent",
    "focus",
    "foes",
    "success",
    "failure",
    "to",
    "needs",
]
"""One field of a form. It is a key of the part, unless `_DEEPER` says otherwise."""

Filled = dict[Blank, str]

_DEEPER: dict[Blank, tuple[str, str]] = {
    "outcome": ("outcome", "text"),
    "success": ("success", "text"),
    "failure": ("failure", "text"),
    "needs": ("when", "passed"),
}
_CLASSES: dict[Section, type[Part]] = {
    "pack": Pack,
    "npc": ReadyMade,
    "scene": Scene,
    "deed": Deed,
    "test": PackTest,
    "fight": PackFight,
    "way": Way,
}


@dataclass(frozen=True)
class Spot:
    """A part of the pack, by names as they were typed or by their tags."""

    section: Section
    name: str | None = None
    """None for one that is to be added."""
    scene: str | None = None
    """For a deed, a test, a fight or a way on."""


def keys_of(blank: Blank) -> tuple[str, ...]:
    """The keys that lead from a part to what a blank holds."""
    return _DEEPER.get(blank, (blank,))


def own_pack(viewer: TableViewer) -> Pack:
    """The game's pack; or if it has none, an empty one with the table's stats."""
    if viewer.written_pack:
        return viewer.written_pack
    title = viewer.state.title
    is_theirs = title.by in (NOBODY, viewer.seated().id)
    data: dict[str, object] = {"title": title.text if is_theirs else viewer.system.name, "game": viewer.system.key}
    settings = viewer.state.settings
    if "stats" in settings.options():
        data["settings"] = {"stats": settings.shown("stats")}
    return pack_from(data)


def is_unwritten(scene: Scene) -> bool:
    """Whether a scene has only a name, as when a way has led to it."""
    return scene.model_fields_set == {"name"}


def _position(among: Sequence[Scene | ReadyMade], name: str, section: Section) -> int:
    return pick(name, ((part.name, at) for at, part in enumerate(among)), NOUNS.get(section, section))


def place_of(pack: Pack, spot: Spot) -> Place:
    """Where a part is. For one that is to be added, that is after the last of its kind."""
    if spot.section == "pack":
        return ()
    place: Place = ()
    if spot.section in IN_A_SCENE:
        place = ("scene", _position(pack.scene, spot.scene or "", "scene"))
    among = getattr(part_at(pack, place), spot.section)
    if spot.name is None:
        return (*place, spot.section, len(among))
    return (*place, spot.section, _position(among, spot.name, spot.section))


def part_at(pack: Pack, place: Place) -> Part:
    part: Part = pack
    for section, position in zip(place[::2], place[1::2], strict=True):
        part = getattr(part, str(section))[position]
    return part


def _presence(presence: Presence) -> str:
    text = presence.npc
    if presence.count != 1:
        text += f" x{presence.count}"
    if presence.hidden:
        text += " (hidden)"
    return text


def _as_typed(value: object) -> str:
    """A value as a form shows it. If a name in a list holds a comma, each has a line to itself."""
    if value is None:
        return ""
    if not isinstance(value, list):
        return str(value)
    names = [_presence(each) if isinstance(each, Presence) else each for each in value]
    if any(parts(name) != [name] for name in names):
        return "".join(f"{name}\n" for name in names)
    return ", ".join(names)


def filled(pack: Pack, spot: Spot) -> Filled:
    """The blanks that such a part has in this pack's game, each with what it holds."""
    if spot.name is None and spot.section != "pack":
        shared = _CLASSES[spot.section]
        part = OWN_PARTS.get(shared, {}).get(pack.game, shared).model_construct()
    else:
        part = part_at(pack, place_of(pack, spot))
    found = {}
    for blank in get_args(Blank):
        if keys_of(blank)[0] in type(part).model_fields:
            value: object = part
            for key in keys_of(blank):
                value = getattr(value, key, None)
            found[blank] = _as_typed(value)
    return found
