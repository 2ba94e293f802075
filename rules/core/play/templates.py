"""Ready-made characters, kept as the same text that a player would type."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Self

import tomli

from rules.core.saved.pack import Pack, ReadyMade, pack_from
from rules.core.words.matching import pick


@dataclass(frozen=True)
class Template:
    name: str
    about: str
    sheet: str
    description: str | None
    npc: bool
    prepared: ReadyMade
    """As its pack has it, with the game's own keys."""

    @classmethod
    def of(cls, ready: ReadyMade, npc: bool = False) -> Self:
        return cls(ready.name, ready.about, ready.sheet, ready.description, npc, ready)


def templates_of(pack: Pack) -> list[Template]:
    pcs = [Template.of(each) for each in pack.pc]
    return pcs + [Template.of(each, npc=True) for each in pack.npc]


def shipped(file: Traversable) -> Pack:
    """A pack that comes with Diceless. The tests check each, so that opening one need not."""
    return pack_from(tomli.loads(file.read_text(encoding="utf-8")))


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
