"""`diceless pack`: what a pack's author needs, with no Discord and no database."""

import json
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from bot.playtests import mermaid, report
from bot.playtests.running import Plays, playtest
from bot.table.inputs.attachments import decoded
from rules import SYSTEMS
from rules.core.saved.pack import Pack
from rules.core.words.refusals import Refusal
from rules.packs.reading.loading import MAX_PACK_BYTES, BadPack, json_schema, review
from rules.packs.reading.routes import needs_no_gm

PLAYS = 10
PARTIES = range(1, 6)


def schema() -> str:
    described = {"$schema": "https://json-schema.org/draft/2020-12/schema", **json_schema()}
    return json.dumps(described, indent=1)


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_PACK_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_PACK_BYTES:
        raise Refusal(f"A pack can be {MAX_PACK_BYTES // 1024} KB.")
    return decoded(data)


def playable(path: Path) -> tuple[str, Pack]:
    """A file's text and its pack; or, if a table would not take it, a refusal that has all of its mistakes."""
    text = _text_of(path)
    try:
        found = review(text, SYSTEMS.by_key)
    except BadPack as bad:
        raise Refusal("\n".join(bad.mistakes)) from None
    if found.circles:
        raise Refusal("\n".join(found.circles))
    return text, found.pack


def new(game: str, path: Path) -> None:
    """Write a game's small pack to start from. No file is overwritten."""
    starter = (files("rules") / game / "starter.toml").read_bytes()
    try:
        with path.open("xb") as file:
            file.write(starter)
    except FileExistsError:
        raise Refusal(f"{path} already exists. Name a new file.") from None
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None
    print(f"Wrote {path}. Its first lines say how to check it and play it.")


def _parties(players: int | None) -> Sequence[int]:
    return [players] if players else PARTIES


def draw_map(path: Path, plays: int, players: int | None) -> None:
    """Print a pack's flowchart. An adventure is played first, for the shares."""
    _, pack = playable(path)
    made: Plays = {}
    if plays and needs_no_gm(pack):
        made = playtest(pack, ["careful", "random"], _parties(players), plays, forks=False)
    print("\n".join(mermaid.flowchart(pack, made)))


def _faults(path: Path, plays: int, players: int | None, quick: bool) -> list[str]:
    found = review(_text_of(path), SYSTEMS.by_key)
    pack = found.pack
    for line in found.advice:
        print(f"Advice: {line}")
    if not needs_no_gm(pack):
        print(f"“{pack.title}” has no scene with an ending, so it needs a GM, and was not played.")
        return []
    if traps := found.circles + found.traps:
        return traps
    if not plays:
        return []
    lazy = [] if quick else SYSTEMS.by_key[pack.game].staging.lazy_habits(pack)
    made = playtest(pack, ["careful", "random", *lazy], _parties(players), plays, forks=not quick)
    print("\n".join(report.lines(pack, made)))
    return list(report.stuck(made))


def check(path: Path, plays: int, players: int | None, quick: bool) -> bool:
    """Check a pack's file, print a report, and give whether the pack is sound."""
    try:
        faults = _faults(path, plays, players, quick)
    except BadPack as bad:
        faults = bad.mistakes
    except Refusal as refusal:
        faults = [str(refusal)]
    print("\n".join(faults or ["No faults found."]))
    return not faults
