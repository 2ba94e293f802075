"""Ready-made characters, kept as the same text that a player would type."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from rules.core.saved.pack import Pack
from rules.core.words.matching import pick
from rules.core.words.text import Model


class Template(Model):
    name: str
    about: str
    sheet: str
    npc: bool = False
    gear: list[str] = []
    hp: int | None = None
    description: str | None = None
    direction: str | None = None


def templates_of(pack: Pack) -> list[Template]:
    pcs = [Template(**each.model_dump()) for each in pack.pc]
    return pcs + [Template(**each.model_dump(), npc=True) for each in pack.npc]


def shipped(file: Traversable) -> Pack:
    """A pack that comes with Diceless. The tests check each, so that opening one need not."""
    return Pack.model_validate(tomllib.loads(file.read_text(encoding="utf-8")))


@cache
def book(package: str) -> Pack:
    """A game's own ready-mades and shop."""
    return shipped(files(package) / "book.toml")


@cache
def read_templates(package: str) -> list[Template]:
    return templates_of(book(package))


def find_template(templates: Iterable[Template], name: str, npc: bool) -> Template:
    """The template of this name. A GM may make an NPC from any; a player picks among the PCs."""
    return pick(name, ((each.name, each) for each in templates if npc or not each.npc), "template")
