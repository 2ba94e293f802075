"""A game's one file, written and read all at once."""

import json
from hashlib import sha256
from io import BytesIO, StringIO

from rules import SYSTEMS
from rules.campaign.files import archive


def export_game(game, log):
    file = BytesIO()
    writer = archive.Writer(archive.opening_of(SYSTEMS, game.viewer(None)), file.write)
    for entry in log:
        writer.add(entry)
    writer.finish(more=False)
    return file.getvalue().decode()


def import_game(text, importer):
    reader = archive.Reader(SYSTEMS, StringIO(text).read)
    opening = reader.head()
    log = list(reader.pieces())
    return archive.arriving(SYSTEMS, opening, importer, chance=min), log


def signed(data):
    """The text of a file with this data, and a checksum worked out as format 1 did."""
    checksum = sha256(json.dumps({**data, "checksum": ""}).encode()).hexdigest()
    return json.dumps({**data, "checksum": checksum})
