"""A roll's Ands are spent together, from its card, and the GM may name its Cost."""

from bot.escalation.presenter import PRESENTER
from bot.escalation.rolls.consequences import spend_ands
from bot.games.presenter import NewsLook
from bot.ui import Step
from tests.bot.play.screens import line, offered, says, taps
from tests.bot.table import labels_of


def on_the_card(table):
    return labels_of(table.public()[-1])


async def three_ands(table, *clocks):
    await table.start("escalation", "Brannoch", "Sable")
    for name, segments in clocks:
        await table.gm.do("clock add", name=name, segments=segments)
    await table.gm.do("gm die", die="escalation", face=6)
    await table.ann.do("roll", stat="STR")


async def test_ands_are_spent_together_in_one_form(table):
    await three_ands(table)
    says(await table.bob.press("Spend 3 Ands"), "its roller's")
    await table.ann.press("Spend 3 Ands")
    await table.ann.fill(text="Has the keys, unseen")
    says(table.newest, "3 Ands", "Brannoch", "Has the keys, unseen")
    says(table.tracker, "Brannoch", "Has the keys")
    assert not [label for label in on_the_card(table) if "And" in label]


async def test_ands_need_no_words(table):
    await three_ands(table)
    await table.ann.press("Spend 3 Ands")
    await table.ann.fill()
    says(table.newest, "3 Ands spent", "Brannoch")
    await table.gm.do("session end")
    says(await table.gm.do("session recap"), "Brannoch")


async def test_two_taps_put_every_and_on_a_clock_and_undo_gives_them_back(table):
    await three_ands(table, ("Escape", 6))
    await taps(table.ann, "Spend 3 Ands", "Escape +3")
    says(line(table.tracker, "Escape"), "3/6")
    await table.gm.do("undo")
    says(line(table.tracker, "Escape"), "0/6")
    await taps(table.ann, "For you", "Spend 3 Ands", "Escape +1")
    says(line(table.tracker, "Escape"), "1/6")


async def test_a_clock_takes_only_the_ands_that_move_it(table):
    await three_ands(table, ("Lock", 2), ("Escape", 6))
    await table.gm.do("clock add", name="Betrayal", segments=4, hidden=True)
    await table.ann.press("Spend 3 Ands")
    assert offered(table.ann) == ["Lock +2", "Escape +3", "Lock +1", "Escape +1", "On a detail…"]
    await taps(table.ann, "Lock +2", "Spend the other Ands")
    assert offered(table.ann) == ["Lock −1", "Escape +1", "On a detail…"]


async def test_an_open_panel_cannot_spend_more_ands_than_are_left(table):
    await three_ands(table, ("Escape", 8))
    card = table.public()[-1]
    await table.ann.press("Spend 3 Ands", on=card)
    first = table.ann.last.response
    await table.ann.press("Spend 3 Ands", on=card)
    await table.ann.press("Escape +1", on=table.ann.last.response)
    says(await table.ann.press("Escape +3", on=first), 1, 2)
    says(line(table.tracker, "Escape"), "1/8")


async def test_a_heros_card_offers_the_cost_only_once_the_gm_has_named_one(table):
    gm = table.gm
    await three_ands(table, ("Alarm", 4))
    await taps(table.ann, "Spend 3 Ands", "On a detail")
    await table.ann.fill(text="Unseen")
    await table.ann.do("roll", stat="STR")
    says(table.newest, "Cost")
    assert "Name the Cost" not in on_the_card(table)
    await taps(gm, "GM", "Name the Cost")
    await gm.fill(text="A dog barks", lasting="Alarm +1")
    says(table.newest, "Cost", "A dog barks", "1/4")
    await table.ann.do("roll", stat="STR")
    assert "Name the Cost" in on_the_card(table)


async def test_news_with_more_buttons_than_a_row_holds_loses_none(table, monkeypatch):
    steps = [Step(f"Spend {number}", spend_ands.route(number)) for number in range(7)]
    monkeypatch.setattr(PRESENTER, "news_look", lambda records: NewsLook(steps=steps))
    await table.start("escalation", "Brannoch", "Sable")
    await table.gm.do("gm ask", character="everyone")
    for player in (table.ann, table.bob):
        await player.do("roll", stat="STR")
        assert [label for label in on_the_card(table) if "Spend" in label] == [step.label for step in steps]
