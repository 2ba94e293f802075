"""Whatever is done to a game's file, it is refused, or it comes in and can be shown."""

import gzip
import json
import random
from copy import deepcopy

import pytest

from bot.app.games import PRESENTERS
from bot.games.catalogue import Catalogue
from bot.moves.importing import Import
from bot.moves.unpacking import Upload
from bot.runtime.workers import Workers
from bot.table.cards.tracker import tracker
from rules.campaign.files import archive
from rules.campaign.files.archive import Reader
from rules.core.saved.events import KINDS
from rules.core.words.refusals import Refusal
from tests.release.saved import frozen
from tests.rules.campaign.files import signed
from tests.rules.table import GM
from tests.storage.writes import opened

CATALOGUE = Catalogue(PRESENTERS)
ODD = [None, True, 0, -1, 2, 99, 2**63, 1.5, float("nan"), "", "x", "\ud800", "\0", [], {}, [[]], [0], {"x": 1}]
TRIES = 80


def places(data):
    """Each value's container, and its key there."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def edited(original, chance):
    """One value removed, added, replaced or moved, under a checksum that matches."""
    data = deepcopy(original)
    everywhere = list(places(chance.choice([data, data["state"], data["table"]])))
    container, key = chance.choice(everywhere)
    other, other_key = chance.choice(everywhere)
    edit = chance.choice(["remove", "add", "replace", "replace", "copy"])
    if edit == "remove":
        del container[key]
    elif edit == "add" and isinstance(container, dict):
        container["extra"] = 1
    elif edit == "copy":
        container[key] = deepcopy(other[other_key])
    else:
        container[key] = chance.choice(list(KINDS) if key == "kind" else ODD)
    return signed(data).encode(), False


def damaged(original, chance):
    packed = chance.random() < 0.3
    content = json.dumps(original).encode()
    if packed:
        content = gzip.compress(content)
    at = chance.choice([chance.randrange(40), chance.randrange(len(content)), len(content) - chance.randrange(90)])
    noise = chance.choice([b"", b'"', b"{", b"]", b",", b"\xff", b"[" * 5000, b"9" * 5000, chance.randbytes(3)])
    return content[:at] + noise + content[at + chance.choice([0, 1, len(content)]) :], packed


async def bring_in(store, content, packed=False, id=1):
    reader = Reader(CATALOGUE.systems, Upload(content, packed).read)
    return await Import(store, CATALOGUE, Workers(), id, guild=1, channel=id, person=GM).read(reader)


@pytest.mark.parametrize("spoil", [edited, damaged])
@pytest.mark.parametrize("system", ["escalation", "delta"])
async def test_a_spoilt_file_raises_only_a_refusal_and_leaves_nothing_behind(system, spoil):
    original = frozen(f"{system}-game.json")
    chance = random.Random(1)
    admitted = 0
    async with opened("sqlite:///:memory:") as store:
        for id in range(1, TRIES + 1):
            try:
                progress = await bring_in(store, *spoil(original, chance), id)
            except Refusal:
                continue
            admitted += 1
            tracker(CATALOGUE.views(progress.game, None)).render(id)
        assert await store.database.fetch("SELECT count(*) FROM games") == [(admitted,)]
    assert admitted < TRIES / 2


async def test_an_event_of_the_other_game_is_refused():
    game, other = (frozen(f"{system}-game.json") for system in ("escalation", "delta"))
    async with opened("sqlite:///:memory:") as store:
        with pytest.raises(Refusal, match="do not agree"):
            await bring_in(store, signed(game | {"log": other["log"]}).encode())


@pytest.mark.parametrize("layout", [{"separators": (",", ":")}, {}, {"indent": 2}])
def test_too_many_moves_are_found_without_reading_them_and_none_in_what_people_typed(layout, monkeypatch):
    move = {"at": 1, "session": 1, "events": [{"text": '{"at": 1, "session": 1}'}]}
    monkeypatch.setattr(archive, "MAX_PIECES", 3)
    Upload(json.dumps([move] * 3, **layout).encode(), packed=False).check_limits()
    with pytest.raises(Refusal, match="3 moves"):
        Upload(gzip.compress(json.dumps([move] * 4, **layout).encode()), packed=True).check_limits()


async def test_a_file_that_says_it_is_too_large_is_refused_unread(table):
    packed = gzip.compress(b"{}")[:-4] + (archive.MAX_FILE_BYTES + 1).to_bytes(4, "little")
    assert "512 MB" in await table.gm.do("game import", file=("game.json.gz", packed))
