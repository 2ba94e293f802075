"""What was waiting when 1.1 stopped goes on, on SQLite and on PostgreSQL. The files were made as format 1's were.

In a Delta game, Wren (Ann) and the bot's Guard have sealed round 1, and Maren (Bob) has not. Ann has asked to change
her skills, Cat has asked to bring in Ahab, Bob has offered Maren to Dev, and the GM must settle a clock's name.
"""

from tests.bot.play.screens import offers, says
from tests.release.saved import frozen, post, reopen

RELEASE = "v1.1"
BUTTONS = frozen("waiting-buttons.json", RELEASE)


async def press(player, question, label):
    return await player.press(label, on=await post(player, BUTTONS[question]))


async def test_a_round_is_finished_and_every_request_is_answered(table, database_url):
    gm, ann, bob, cat, dev = table.people
    table.database_url = database_url
    await reopen(table, "waiting", release=RELEASE)

    await gm.do("gm panel")
    says(await gm.press("Decide"), "Ann asks")
    await bob.do("plan", action="hold")
    says(ann.screen(), "Wren", "Guard", "Round 2")
    await gm.do("combat end")

    await press(gm, "change", "GM: allow")
    says(await ann.do("character show"), "Cook")
    await press(gm, "character", "GM: accept")
    says(await cat.do("character show"), "Ahab", "Whaler", 9)
    await press(dev, "gift", "Accept")
    says(await dev.do("character show"), "Maren", "Played by Dev")
    says(await press(gm, "question", "New clock"), "Did you mean Dawn?")  # 1.1 knew an answer by its words.
    await gm.press("New clock")
    says(await gm.do("game status"), "Dawn!", "0/6")
    await gm.do("gm panel")
    assert not offers(gm, "Decide")
