"""Numbered migrations, applied in order when a database is opened."""

import re
from importlib.resources import files

from storage.database import Unavailable

VERSION = "SELECT coalesce(max(value), '0') FROM meta WHERE name = 'schema'"
NOTES = "SELECT name, value FROM meta"


def migrations() -> list[str]:
    scripts = sorted(files("storage").joinpath("migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


def tables() -> set[str]:
    """The name of every table that a migration has made."""
    return set(re.findall(r"CREATE TABLE (\w+)", "\n".join(migrations())))


def upgrade(version: int, key: str, blob: str) -> str:
    """The script that brings a database up from `version`; empty if it is current."""
    scripts = migrations()
    if version > len(scripts):
        raise Unavailable(
            f"it belongs to a newer Diceless (schema {version}; this one knows {len(scripts)}), and was left untouched"
        )
    if version == len(scripts):
        return ""
    stamp = (
        f"INSERT INTO meta VALUES ('schema', '{len(scripts)}') ON CONFLICT (name) DO UPDATE SET value = excluded.value;"
    )
    script = "\n".join([*scripts[version:], stamp])
    return script.replace("{key}", key).replace("{blob}", blob)
