"""What is made of the pictures that people send."""

import random
from io import BytesIO

import pytest
from PIL import Image

from bot.moves import pictures
from bot.moves.pictures import PORTRAIT, Frame, shrunk
from rules.core.refusals import Refusal
from tests.bot.play.screens import says


def saved(image, format, **options):
    data = BytesIO()
    image.save(data, format, **options)
    return data.getvalue()


def noise(seed, side):
    return Image.frombytes("RGB", (side, side), random.Random(seed).randbytes(3 * side * side))


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112] = 6
    exif[0x010F] = "Camera"
    small = shrunk(saved(Image.new("RGB", (1000, 500)), "JPEG", exif=exif), PORTRAIT)
    assert Image.open(BytesIO(small)).size == (128, 256)
    assert b"Camera" not in small


def test_a_picture_that_will_not_compress_is_made_smaller_until_it_fits():
    assert len(shrunk(saved(noise(1, 256), "PNG"), Frame(side=256, size=8000))) <= 8000


def test_a_vast_picture_is_refused_from_its_header():
    with pytest.raises(Refusal, match="megapixels"):
        shrunk(saved(Image.new("1", (5000, 5000)), "PNG")[:100], PORTRAIT)


@pytest.mark.parametrize("data", [b"", saved(noise(1, 8), "BMP"), saved(noise(1, 64), "PNG")[:500]], ids=len)
def test_what_is_not_a_whole_picture_of_a_usual_type_is_refused(data):
    with pytest.raises(Refusal, match="PNG"):
        shrunk(data, PORTRAIT)


async def test_a_full_game_drops_only_the_pictures_that_it_no_longer_holds(table, monkeypatch):
    files = [("map.png", saved(noise(seed, 64), "PNG")) for seed in range(4)]
    monkeypatch.setattr(pictures, "GAME_LIMIT", 2.5 * len(shrunk(files[0][1], PORTRAIT)))
    await table.start("escalation")
    await table.gm.do("handout add", title="North", picture=files[0])
    await table.gm.do("narrate", picture=files[1])
    await table.gm.do("handout add", title="South", picture=files[2])
    says(await table.gm.do("handout add", title="East", picture=files[3]), "Make room")
    await table.gm.do("handout give", title="North", character="everyone")
    assert table.public()[-1].attachments
