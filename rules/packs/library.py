"""The packs that come with Diceless, and the names under which any pack is kept."""

from functools import cache
from hashlib import sha256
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


def stored_form(pack: Pack) -> str:
    """A pack as the host keeps it, with only what its writer gave."""
    return pack.model_dump_json(exclude_unset=True)


def name_of(pack: Pack) -> str:
    """The name under which the host keeps a pack, as it does any blob: a hash of its bytes."""
    return sha256(stored_form(pack).encode()).hexdigest()[:32]
