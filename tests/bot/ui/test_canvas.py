"""Text and trees in pictures."""

from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.delta.sheets import drawing
from bot.ui.canvas import Ink, legible, width, wrapped
from rules.delta.sheets import characters
from rules.delta.views.sheets import sheet_view
from tests.rules.campaign.tables import delta
from tests.rules.table import GM


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("Zoë Иванова", "Zoë Иванова"), ("Wren 🐦 Grey", "Wren Grey"), ("剣術 2", "?"), ("🐉", "?")],
)
def test_a_name_is_drawn_without_its_emoji_and_not_at_all_without_its_letters(name, drawn):
    assert legible(name, "?") == drawn


@pytest.mark.parametrize("text", ["Navigation by the stars of the far south", "W" * 40])
def test_long_text_is_wrapped_whole(text):
    lines = wrapped(text, 100, 14)
    assert len(lines) > 1 and all(width(line, 14) <= 100 for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def picture_of(skills):
    table = delta()
    table.play(GM, characters.add_npc, "Sage", skills)
    return Image.open(BytesIO(drawing.picture(table.look(GM, sheet_view, "Sage")).data))


def has_ink(image, ink):
    return ImageColor.getrgb(ink) in {colour for _, colour in image.getcolors(2**16)}


def test_a_shared_child_is_reached_by_an_arrow():
    assert has_ink(picture_of("Sailor 2 > Climbing 3\nAcrobat 2 > Climbing 3"), Ink.GOLD)
    assert not has_ink(picture_of("Sailor 2 > Climbing 3\nAcrobat 2 > Juggling 3"), Ink.GOLD)


def test_a_picture_stops_growing_with_its_sheet():
    heights = [picture_of("\n".join(f"Lore {n}x 1" for n in range(count))).height for count in (51, 70)]
    assert heights[0] == heights[1]
