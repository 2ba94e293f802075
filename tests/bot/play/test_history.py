"""Undo, the log and the recap."""

from tests.bot.play.screens import download, line, offers, says, taps
from tests.bot.table import labels_of, text_of


async def test_a_player_takes_back_their_own_roll_only_while_it_is_the_last_move(table):
    ann, bob = table.ann, table.bob
    await table.start("escalation", "Brannoch", "Sable")
    before = table.tracker
    await ann.do("roll", stat="STR", points=2, action="Ram the gate")
    rolled = table.public()[-1].id
    says(await bob.do("undo"), "your own roll")
    await taps(ann, "For you", "Take back")
    assert table.tracker == before
    says(table.newest, "Ann", "Brannoch")
    (stale,) = [each for each in table.public() if each.id == rolled]
    says(text_of(stale), "Undone")
    assert labels_of(stale) == []

    await ann.do("roll", stat="STR")
    await bob.do("roll", stat="DEX")
    says(await ann.do("undo"), "GM")
    await table.gm.do("undo")
    await taps(table.gm, "GM", "Undo")
    assert table.tracker == before
    says(await bob.do("log"), "undone", "Ram the gate")


async def test_undoing_a_hit_gives_back_hp_injury_and_ammunition_together(table):
    gm, ann = table.gm, table.ann
    await table.start("delta", "Sergeant Ito")
    await gm.do("npc add", name="Ogre", count=2)
    await gm.do("combat start")
    before = [await ann.do("character show"), await ann.do("attention"), await gm.do("npc show", character="Ogre 1")]
    await ann.do("plan", target="Ogre 1")
    await ann.press("Ignore the rest")
    await gm.do("plan", target="Sergeant")
    says(await ann.do("attention"), "Injury")
    says(await ann.do("character show"), "9/10")
    second = table.find("Round 2\n")
    says(await ann.do("undo"), "only the GM")
    await gm.do("undo")
    await ann.do("game status")
    after = [await ann.do("character show"), await ann.do("attention"), await gm.do("npc show", character="Ogre 1")]
    assert all(now.endswith(then) for now, then in zip(after, before, strict=True))
    says(table.tracker + table.awaited, "Round 1", "Waiting", "Sergeant Ito", "GM")
    assert [labels_of(each) for each in table.public() if each.id == second.id] == [[]]


async def test_undoing_a_reveal_reopens_the_test_with_a_new_deadline(table):
    gm, ann, bob = table.people[:3]
    await table.start("delta", "Wren", "Fen")
    await gm.do("game settings", name="deadline", value="1h")
    await gm.do("contest", character="Wren", opponent="Fen", task="Arm wrestling")
    await table.wait(3000)
    await ann.say("1 climbing")
    await bob.say("3 boats")
    await gm.do("undo")
    await table.wait(3000)
    says(line(table.tracker, "Contest"), "Wren", "Fen")
    await ann.say("5 climbing")
    says(await bob.say("3 boats"), "Climbing", 10, "Boats", 6)


async def test_a_player_whose_private_moves_went_with_an_undo_is_told_privately(table):
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("scene start", name="The hall")
    await table.ann.do("attend", target="the door", ap=3)
    await table.gm.do("undo")
    told = await table.ann.do("attention")
    says(told, "undo", 15, "free")
    assert "undo" not in await table.bob.do("attention")


async def test_the_log_pages_back_to_the_beginning_and_can_show_one_session(table):
    ann = table.ann
    await table.start("escalation", "Brannoch")
    for number in range(14):
        await ann.do("roll", stat="STR", action=f"Deed {number}")
    await table.gm.do("session end")
    await table.gm.do("session start")
    pages = [await ann.do("log")]
    while offers(ann, "Earlier"):
        pages.insert(0, await ann.press("Earlier"))
    assert len(pages) > 1
    says("\n".join(pages), "Brannoch", *(f"Deed {number}" for number in range(14)), "Session 2")
    assert await ann.press("Later") == pages[1]
    assert "Deed" not in await ann.dm.do("log", session=2)


async def test_a_recap_is_a_card_and_a_markdown_file(table):
    gm, ann = table.gm, table.ann
    await table.start("escalation", "Brannoch")
    await ann.do("roll", stat="STR", points=3, action="Hold the bridge")
    await gm.do("gm roll", bonus=0, points=1)
    await ann.do("roll", stat="INT", action="A slip of the finger")
    await ann.do("undo")
    await gm.do("gm tell", character="Brannoch", text="The rope is frayed")
    await gm.do("session end")
    assert await gm.do("session recap") == table.newest
    says(table.newest, "Style", "2 rolls", "Brannoch", 3, "GM", 1, "Escalation", "Trouble")
    name, data = download(gm)
    assert name == "session-1.md"
    says(data.decode(), "#", "Hold the bridge")
    assert b"slip" not in data and b"frayed" not in data
    await ann.press("Recap")
    assert download(ann) == (name, data)
    says(await gm.do("session recap", session=2), "session 1")
