"""`diceless pack`: what a pack's author needs, with no Discord and no database."""

import json
import random
from pathlib import Path

from bot.table.inputs.attachments import decoded
from rules import SYSTEMS
from rules.core.saved.pack import Pack
from rules.core.words.refusals import Refusal
from rules.packs.reading.loading import MAX_PACK_BYTES, BadPack, json_schema, review
from rules.playtest import Report, play_once

PLAYS = 10
PARTIES = range(1, 6)
ENDINGS = ("good", "mixed", "bad")
COLUMN = 6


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


def _played(pack: Pack, players: int, careful: bool, plays: int) -> Report:
    report = Report()
    for seed in range(plays):
        play_once(SYSTEMS, pack, players, careful, random.Random(seed).randint, report)
    return report


def _print_shares(pack: Pack, style: str, reports: dict[int, Report]) -> None:
    rows = {f"{style} players": [str(players) for players in reports]}
    for scene in pack.scene:
        rows[f"  {scene.name}"] = [f"{each.scenes[scene.name] / each.plays:.0%}" for each in reports.values()]
    for ending in ENDINGS:
        rows[f"Ending: {ending}"] = [f"{each.endings[ending] / each.plays:.0%}" for each in reports.values()]
    rows["Moves in a play"] = [str(each.moves // each.plays) for each in reports.values()]
    width = max(map(len, rows))
    print()
    for label, cells in rows.items():
        print(label.ljust(width) + "".join(cell.rjust(COLUMN) for cell in cells))


def _playtest(pack: Pack, plays: int, players: int | None) -> list[str]:
    """Play an adventure many times, print how far the plays got, and give a line for each place where any stuck."""
    parties = [players] if players else list(PARTIES)
    print(f"The share of {plays} seeded plays that reached each scene and ending, by the size of the party:")
    stuck = []
    for style, careful in (("Careful", True), ("Random", False)):
        reports = {size: _played(pack, size, careful, plays) for size in parties}
        _print_shares(pack, style, reports)
        for size, report in reports.items():
            for where, times in report.stuck.items():
                stuck.append(f"Stuck in {times} of {plays} {style.lower()} plays by a party of {size}. {where}")
    return stuck


def _faults(path: Path, plays: int, players: int | None) -> list[str]:
    found = review(_text_of(path), SYSTEMS.by_key)
    pack = found.pack
    for line in found.advice:
        print(f"Advice: {line}")
    if not any(scene.ending for scene in pack.scene):
        print(f"“{pack.title}” has no scene with an ending, so it needs a GM, and was not played.")
        return []
    if traps := found.circles + found.traps:
        return traps
    if not plays:
        return []
    return _playtest(pack, plays, players)


def check(path: Path, plays: int, players: int | None) -> bool:
    """Check a pack's file, print a report, and give whether the pack is sound."""
    try:
        faults = _faults(path, plays, players)
    except BadPack as bad:
        faults = bad.mistakes
    except Refusal as refusal:
        faults = [str(refusal)]
    print("\n".join(faults or ["No faults found."]))
    return not faults
