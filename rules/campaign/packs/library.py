"""The packs that come with Diceless."""

import tomllib
from functools import cache
from importlib.resources import files

from rules.core.pack import Pack


@cache
def built_in(game: str) -> list[Pack]:
    """A game's adventures, by the key of its system. The tests check them, so that starting one need not."""
    folder = files("rules") / game / "adventures"
    if not folder.is_dir():
        return []
    sources = sorted((file for file in folder.iterdir() if file.name.endswith(".toml")), key=lambda file: file.name)
    return [Pack.model_validate(tomllib.loads(file.read_text(encoding="utf-8"))) for file in sources]
