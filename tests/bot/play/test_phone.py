"""What is on a phone's screen: the newest message fits it, says a thing once, and has no stale panel above it."""

import pytest

from bot.ui import Message, Step
from bot.ui.controls import Route
from bot.ui.phone import fits_a_phone
from tests.bot.play.reader import newest
from tests.bot.play.screens import offered
from tests.bot.play.test_adventure_choices import GATE
from tests.bot.play.test_adventures import BUILT_IN, begin
from tests.bot.table import labels_of, text_of
from tests.rules.packs.samples import BELFRY


def fits(posted):
    *above, last = [Message(embed.title or "", [embed.description or ""]) for embed in posted.embeds]
    last.above = above
    last.rows = [[Step(button["label"], Route("")) for button in row["components"]] for row in posted.components]
    return fits_a_phone(last)


@pytest.mark.parametrize("pack", BUILT_IN, ids=lambda pack: pack.title)
async def test_an_adventures_cover_and_first_scene_fit_a_phone(table, pack):
    ann = table.ann
    await ann.do("adventure start", name=pack.title)
    assert fits(newest(ann))
    await ann.press("Play ")
    assert fits(newest(ann))
    await ann.press("Begin")
    assert fits(newest(ann))


@pytest.mark.parametrize(
    ("pack", "test", "advice", "command", "options"),
    [
        (GATE, "Plain", "Stats that fit", "roll", {"stat": "DEX"}),
        (BELFRY, "Search the pews", "Skills that fit", "bid", {"skill": "Searching", "ap": 4}),
    ],
    ids=["escalation", "delta"],
)
async def test_a_result_names_its_test_and_leaves_out_how_to_answer_it(table, pack, test, advice, command, options):
    gwen = table.gm
    await begin(table, pack)
    await gwen.press(test)
    assert advice in text_of(newest(gwen))
    await gwen.do(command, **options)
    assert f"*{test}*" in text_of(newest(gwen))
    assert advice not in text_of(newest(gwen))


async def test_a_turns_panel_closes_when_its_round_is_finished_from_elsewhere(table):
    gwen = table.gm
    await table.start("escalation", "Brannoch")
    await gwen.do("npc add", name="Monster")
    await gwen.do("combat start")
    await table.ann.press("Hold back")
    assert "Monster attacks" in await gwen.press("Roll")
    await gwen.press("GM")
    await gwen.press("Let the bot roll")
    assert "Monster attacks" not in gwen.screen()
    assert "That wait is over" in gwen.screen()


async def test_a_rolls_panel_closes_when_its_call_is_answered_by_a_command(table):
    gwen = table.gm
    await begin(table, GATE)
    await gwen.press("Rich")
    await gwen.press("Roll")
    assert "Free: At a Cost" in offered(gwen)
    await gwen.do("roll", stat="DEX")
    assert not [each for each in gwen.messages() if "Free: At a Cost" in labels_of(each)]


async def test_a_blow_that_has_ands_to_spare_offers_to_keep_them_all_and_not_fewer(table):
    await table.start("escalation", "Brannoch")
    await table.gm.do("npc add", name="Minion")
    await table.gm.do("combat start")
    await table.ann.do("roll", points=4)
    assert [label for label in offered(table.ann) if "keep" in label] == ["Take them out, keep 2 Ands"]
