"""Making a Delta character in the book's steps."""

from itertools import product

from rules.delta.sheets import guide
from tests.bot.play.screens import says, taps
from tests.rules.table import ANN, Table


async def test_a_character_is_made_from_a_profession_hobbies_and_a_history(table):
    ann = table.ann
    await table.start("delta")
    await taps(ann, "Join", "Step by step")
    says(await ann.press("Sailor"), "Profession", "Navigation 4", 28, "of 50 points left")
    await taps(ann, "Next: Hobbies", "Write my own")
    says(await ann.fill(skills="Chess 9"), "Chess 9", "too high")
    await ann.press("Fix")
    says(await ann.fill(skills="Chess 2 > Openings 3/4"), "Openings 3", 23, "3/4")
    await table.restart()
    await taps(ann, "Next: History", "Army service", "Name and join")
    says(await ann.fill(name="Ishmael"), "Ishmael", 39, "Sailor", "Chess", "Army service")


def test_any_suggestions_one_from_each_step_make_a_legal_character():
    viewer = Table("delta").game.viewer(ANN)
    for picks in product(*(step.suggestions for step in guide.steps())):
        assert guide.sketch_view(viewer, list(picks)).left >= 0
