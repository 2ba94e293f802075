"""What is made of the pictures that people send."""

import base64
import random
import struct
from dataclasses import replace
from functools import partial
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageOps, ImageStat

from benchmarks import hostile
from bot.moves import pictures
from bot.moves.pictures import ILLUSTRATION, PORTRAIT
from bot.runtime.workers import QUICK, SLOW, Workers
from bot.worker.pictures import BadPicture, Frame, alt_of, is_covered, shrunk
from rules.campaign.files.archive import MAX_BLOB_BYTES
from tests.bot.play.screens import download, says, taps

pytestmark = pytest.mark.real_workers

ORIENTATION = 0x0112


def saved(image, format, **options):
    data = BytesIO()
    image.save(data, format, **options)
    return data.getvalue()


def noise(seed, side):
    return Image.frombytes("RGB", (side, side), random.Random(seed).randbytes(3 * side * side))


def copy_of(data, frame=ILLUSTRATION):
    return Image.open(BytesIO(shrunk(data, frame)))


def test_a_photograph_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    exif[0x010F] = "Camera"
    small = shrunk(saved(Image.new("RGB", (1000, 500)), "JPEG", exif=exif), PORTRAIT)
    assert Image.open(BytesIO(small)).size == (128, 256)
    assert b"Camera" not in small


def test_a_picture_that_will_not_compress_is_made_smaller_until_it_fits():
    assert len(shrunk(saved(noise(1, 256), "PNG"), Frame(side=256, size=8000))) <= 8000


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_turned_as_pillow_turns_it(orientation):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    corner = Image.new("RGB", (64, 32))
    corner.paste("white", (0, 0, 16, 16))
    data = saved(corner, "JPEG", exif=exif)
    wanted = ImageOps.exif_transpose(Image.open(BytesIO(data)))
    copy = copy_of(data)
    assert copy.size == wanted.size
    assert max(ImageStat.Stat(ImageChops.difference(copy, wanted)).mean) < 5


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_mistyped_tag_does_not_stop_a_picture_being_turned(format):
    turned = struct.pack(">HHIHH", ORIENTATION, 3, 1, 6, 0)
    resolution_as_text = struct.pack(">HHI4s", 0x011A, 2, 3, b"72")
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 2) + turned + resolution_as_text + bytes(4)
    assert copy_of(saved(Image.new("RGB", (60, 30)), format, exif=exif)).size == (30, 60)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("exif", [b"nonsense", b"MM\0*", b"MM\0*\0\0\0\x08\0\x09\x01"])
def test_metadata_that_cannot_be_read_is_ignored(format, exif):
    assert copy_of(saved(Image.new("RGB", (60, 30)), format, exif=b"Exif\0\0" + exif)).size == (60, 30)


@pytest.mark.parametrize(
    ("mode", "colour", "format", "options", "wanted"),
    [
        ("I;16", 0x4000, "PNG", {}, (64, 64, 64, 255)),
        ("I;16", 0x4000, "PNG", {"transparency": 0xFFFF}, (64, 64, 64, 255)),
        ("L", 64, "JPEG", {}, (64, 64, 64, 255)),
        ("LA", (64, 128), "PNG", {}, (64, 64, 64, 128)),
        ("1", 1, "PNG", {}, (255, 255, 255, 255)),
        ("P", (200, 40, 40), "GIF", {}, (200, 40, 40, 255)),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, (255, 0, 0, 255)),
        ("RGBA", (200, 40, 40, 128), "WEBP", {}, (200, 40, 40, 128)),
        ("RGB", (200, 40, 40), "JPEG", {"icc_profile": b"broken"}, (200, 40, 40, 255)),
    ],
)
def test_a_picture_keeps_its_colour_however_it_is_stored(mode, colour, format, options, wanted):
    copy = copy_of(saved(Image.new(mode, (600, 600), colour), format, **options), PORTRAIT)
    assert copy.convert("RGBA").getpixel((9, 9)) == pytest.approx(wanted, abs=4)


def test_a_colour_profile_is_applied_before_it_is_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    copy = copy_of(saved(Image.new("RGB", (32, 32), (200, 40, 40)), "PNG", icc_profile=red_for_blue))
    assert copy.getpixel((9, 9)) == pytest.approx((40, 40, 200), abs=4)


def screenshot():
    page = Image.new("RGB", (1080, 14_000), "white")
    draw = ImageDraw.Draw(page)
    for top in range(0, page.height, 48):
        draw.text((20, top), f"{top}: the quick brown fox jumps over the lazy dog, and back", "black", font_size=32)
    return saved(page, "PNG")


@pytest.mark.parametrize(
    ("picture", "size"),
    [
        (lambda: saved(Image.new("RGB", (10_800, 2332)), "JPEG"), (4168, 900)),
        (lambda: saved(Image.new("RGBA", (10_800, 2332)), "PNG"), (4168, 900)),
        (screenshot, (900, 11_667)),
        (lambda: saved(Image.new("RGB", (100, 40_000)), "PNG"), (41, 16_383)),
        (lambda: saved(Image.new("RGB", (8000, 6000)), "JPEG", progressive=True), (1600, 1200)),
        (lambda: saved(Image.new("RGBA", (5090, 5090)), "PNG"), (1600, 1600)),
        (hostile.largest_webp, (1600, 1600)),
    ],
    ids=["panorama", "panorama as PNG", "screenshot", "ribbon", "progressive", "largest PNG", "largest WebP"],
)
async def test_a_long_or_large_picture_fits_a_worker_and_stays_legible(picture, size):
    workers = Workers(replace(SLOW, seconds=60, patience=600))
    copy = await workers.run(1, partial(shrunk, picture(), ILLUSTRATION), "Too much", BadPicture)
    assert Image.open(BytesIO(copy)).size == size
    assert len(base64.b64encode(copy)) <= MAX_BLOB_BYTES


async def test_a_phones_photograph_needs_no_slow_worker():
    photograph = saved(noise(1, 500).resize((4032, 3024)), "JPEG", quality=92)
    workers = Workers(replace(QUICK, seconds=60, patience=600))
    copy = await workers.run(1, partial(shrunk, photograph, ILLUSTRATION), "Too much", BadPicture)
    assert len(copy) <= 300 * 2**10


@pytest.mark.parametrize(
    "data",
    [saved(Image.new("1", (6000, 6000)), "PNG")[:100], hostile.vast_jpeg(13_000), hostile.vast_jpeg(60_000)],
    ids=["PNG", "progressive JPEG", "past Pillow's own limit"],
)
def test_a_vast_picture_is_refused_from_its_header(data):
    with pytest.raises(BadPicture, match="megapixels"):
        shrunk(data, PORTRAIT)


@pytest.mark.parametrize("data", [b"", saved(noise(1, 8), "BMP"), saved(noise(1, 64), "PNG")[:500]], ids=len)
async def test_what_is_not_a_whole_picture_of_a_usual_type_is_refused(table, data):
    await table.start("escalation")
    says(await table.gm.do("narrate", picture=("map.png", data)), "PNG")


async def test_a_photograph_may_be_as_large_as_discord_allows(table):
    photograph = saved(noise(1, 3000), "JPEG", quality=98)
    assert len(photograph) > 10 * 2**20
    await table.start("escalation")
    await table.gm.do("narrate", picture=("view.jpg", photograph.ljust(20 * 2**20)))
    assert table.public()[-1].attachments
    says(await table.gm.do("narrate", picture=("view.jpg", photograph.ljust(20 * 2**20 + 1))), "too large")


async def test_a_long_picture_has_more_bytes_and_still_travels_with_its_game(table):
    scroll = saved(noise(1, 1500).resize((900, 7000)), "JPEG", quality=90)
    await table.start("escalation")
    await table.gm.do("handout add", title="Scroll", picture=("scroll.jpg", scroll))
    await table.gm.do("game export")
    elsewhere = table.gm.at(table.guild.create_text_channel("annex"))
    await elsewhere.do("game import", file=download(table.gm))
    await elsewhere.do("journal")
    await elsewhere.press("Scroll")
    assert len(download(elsewhere)[1]) > 300 * 2**10


def covered(message):
    """Discord covers an attachment by its name, and never one that an embed shows."""
    (file,) = message.attachments
    in_embed = any(embed.image.url or embed.thumbnail.url for embed in message.embeds)
    assert in_embed != file.filename.startswith("SPOILER_")
    return not in_embed


@pytest.mark.parametrize("name", ["SPOILER_x.png", "x.png"])
async def test_a_spoiler_stays_covered_wherever_it_is_shown(table, name):
    gm, ann = table.gm, table.ann
    file = (name, saved(noise(1, 64), "PNG"))
    await table.start("delta", "Maren")
    shown = {}
    await gm.do("narrate", picture=file)
    shown["narration"] = table.public()[-1]
    await ann.do("character edit", portrait=file)
    shown["sheet"] = ann.last.response
    await ann.do("say", text="Who goes there?")
    shown["speech"] = table.public()[-1]
    shown["narration, once its buttons are gone"] = table.find("shows a picture")
    await gm.do("handout add", title="Map", picture=file)
    await gm.do("handout give", title="Map", character="everyone")
    shown["handout"] = table.public()[-1]
    await ann.do("journal")
    await taps(ann, "Map")
    shown["journal"] = ann.last.response
    direct = ann.dm
    await direct.do("journal")
    await taps(direct, "Map")
    shown["direct message"] = direct.last.response

    await gm.do("game export")
    elsewhere = gm.at(table.guild.create_text_channel("annex"))
    await elsewhere.do("game import", file=download(gm))
    await elsewhere.do("character show", character="Maren")
    shown["imported"] = elsewhere.last.response
    assert {where: covered(message) for where, message in shown.items()} == dict.fromkeys(shown, "SPOILER" in name)


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_covered_copy_is_marked_and_still_a_picture(mode):
    copy = shrunk(saved(Image.new(mode, (33, 33)), "PNG"), PORTRAIT, covered=True)
    assert is_covered(copy)
    assert copy_of(copy).size == (33, 33)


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


@pytest.mark.parametrize("alt", ["A map", "Ça --> 🐉", "🐉" * 1000])
@pytest.mark.parametrize("covered", [True, False])
def test_a_picture_holds_its_alt_text_beside_its_cover(alt, covered):
    copy = shrunk(saved(noise(1, 256), "PNG"), PORTRAIT, covered, alt)
    assert (alt_of(copy), is_covered(copy)) == (alt, covered)
    assert len(copy) <= PORTRAIT.size


async def test_alt_text_goes_wherever_its_picture_does(table):
    gm, ann = table.gm, table.ann
    file = ("picture.png", saved(noise(1, 64), "PNG"))
    await table.start("delta", "Maren")
    await gm.do("narrate", picture=file, alt="The harbour at dusk")
    assert table.public()[-1].attachments[0].description == "The harbour at dusk"
    await gm.do("handout add", title="Map", picture=file, alt="Three islands")
    await gm.do("handout give", title="Map", character="everyone")
    assert table.public()[-1].attachments[0].description == "Three islands"
    await ann.do("character show")
    await ann.press("Description and portrait")
    await ann.fill(portrait=[file], alt="A tall woman")
    await ann.do("character export")
    await table.bob.do("character import", file=download(ann), name="Twin")
    await table.bob.do("say", text="Hello")
    assert table.public()[-1].attachments[0].description == "A tall woman"
