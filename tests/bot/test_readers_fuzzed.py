"""Whatever is typed or uploaded, a reader gives a result or a refusal."""

import json
import tomllib
from contextlib import suppress
from random import Random

import pytest
import tomli_w

from bot.delta.bids import parsing
from rules import SYSTEMS
from rules.campaign.characters import cast
from rules.campaign.files import character_files
from rules.core.saved.settings import read_duration
from rules.core.words import matching, text
from rules.core.words.refusals import Refusal
from rules.delta.checks import numbers
from rules.delta.gear import carrying
from rules.delta.skills import outline
from rules.escalation.stats import STANDARD_STATS, read_stat_names, read_stats
from rules.playtest.playing import play
from tests.rules.packs import samples
from tests.rules.properties.running import SCALE
from tests.rules.table import ANN, BOB, GM, Table

PIECES = [
    *"0123 \n\t,;:|>-+*_`#[]()\"'\\/.=&·✨↳├└│─",
    *["\r\n", "  ", "Sailor", "Knots 2", "STR", "DEX +1", "Skill,Level\n", "Parent", "|-|-|\n", " -+- ", "+- ", "```"],
    *["Skills:", "HP 6", "9/9 HP · 1 C\n", "Gear", "Position: Daring", " and ", "lvl", "[magic]", "1.1 ", "days", " m"],
    *[
        "\0",
        "\ufdfa",
        "\u0f73",
        "\ud800",
        "\u200b",
        "\u2028",
        "\x1c",
        "\x85",
        "²",
        "٣",
        "፩",
        "ß",
        "İ",
        "9" * 30,
        "&#0;",
    ],
]
READERS = {
    "skills": outline.read,
    "new skill": outline.read_new_skill,
    "stats": lambda typed: read_stats(typed, STANDARD_STATS),
    "stat names": read_stat_names,
    "bid": parsing.parse,
    "difficulty": numbers.read,
    "rung": numbers.read_rung,
    "pack": samples.read,
    "cash": carrying.read_cash,
    "duration": read_duration,
    "number": lambda typed: text.number(typed, "It"),
    "words": lambda typed: text.Words(text=text.clean(typed, "It", text.TEXT_LIMIT), by=1),
    "name": lambda typed: matching.pick(typed, [("Sailor", 1), ("Guard 2", 2)], "name"),
}
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    11,
    10**19,
    1.5,
    "",
    " ",
    "NaN",
    "1e999",
    "a\nb",
    "x" * 70,
    "\ud800",
    [],
    {},
    [[]],
    [""],
]


def any_text(random):
    return "".join(random.choices(PIECES, k=random.choice([1, 2, 3, 5, 8, 13, 40])))


@pytest.mark.parametrize("reader", READERS)
def test_a_text_reader_only_refuses(reader):
    random = Random(reader)
    typed = [any_text(random) for _ in range(600 * SCALE)]
    for each in typed + [piece * 6000 for piece in ("9", "\ufdfa", "\u0f73", "- ", "[", "a,")]:
        with suppress(Refusal):
            READERS[reader](each)


@pytest.mark.parametrize("reader", ["skills", "stats", "stat names"])
def test_a_sheet_is_too_long_if_normalising_makes_it_so(reader):
    with pytest.raises(Refusal, match="characters long"):
        READERS[reader]("\ufdfa" * (3000 if reader == "skills" else 1000))


def test_any_text_is_bounded_before_and_after_it_is_normalised():
    assert len(text.fold("\ufdfa" * 100_000)) <= text.LONGEST_TYPED
    with pytest.raises(Refusal, match="has 100000"):
        text.clean("\u0f73" * 100_000, "A name")
    with pytest.raises(Refusal, match="has 60"):
        text.clean("\u0f73" * 30, "A name")


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def edited(file, random):
    data = json.loads(file)
    holder, key = random.choice(list(places(data)))
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = random.choice([*ODD_VALUES, any_text(random)])
    return json.dumps(data)


@pytest.mark.parametrize(("system", "template"), [("delta", "Wren"), ("escalation", "Brannoch")])
def test_an_edited_character_file_is_refused_or_leaves_a_sound_game(system, template):
    random = Random(system)
    table = Table(system)
    table.play(ANN, cast.create, template=template)
    file = table.look(ANN, character_files.export_character).text
    admitted = 0
    for _ in range(400 * SCALE):
        table = Table(system)
        upload = edited(file, random) if random.random() < 0.8 else any_text(random)
        try:
            table.play(random.choice([GM, BOB]), character_files.import_character, upload, random.choice([None, "Cy"]))
        except Refusal:
            continue
        admitted += 1
        assert table.game.viewer(GM).system.is_sound(table.state), upload
    assert admitted > 10


def edited_pack(pack, random):
    """One value removed, replaced, or copied from elsewhere in it."""
    data = tomllib.loads(pack)
    holder, key = random.choice(list(places(data)))
    other, other_key = random.choice(list(places(tomllib.loads(pack))))
    odd = [value for value in ODD_VALUES if value is not None]
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = random.choice([random.choice(odd), any_text(random), other[other_key]])
    return tomli_w.dumps(data)


@pytest.mark.parametrize("pack", [samples.BELFRY, samples.VAULT, samples.MANOR], ids=["delta", "escalation", "draws"])
def test_an_edited_pack_is_refused_or_can_be_played(pack):
    random = Random(pack)
    endings = []
    for _ in range(100 * SCALE):
        try:
            admitted = samples.read(edited_pack(pack, random))
        except Refusal:
            continue
        endings.append(play(SYSTEMS, admitted, 2, "random", random.randint).ending)
    assert len(list(filter(None, endings))) > 5
