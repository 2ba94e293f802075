"""The packs that come with Diceless."""

from functools import cache
from importlib.resources import files

from rules.core.play.templates import shipped
from rules.core.saved.pack import Pack


@cache
def built_in(game: str) -> list[Pack]:
    """A game's adventures, by the key of its system."""
    folder = files("rules") / game / "adventures"
    if not folder.is_dir():
        return []
    sources = sorted((file for file in folder.iterdir() if file.name.endswith(".toml")), key=lambda file: file.name)
    return [shipped(file) for file in sources]
