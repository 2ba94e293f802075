from tests.bot.play.screens import line, offers, says, taps
from tests.bot.table import text_of


async def test_a_night_in_the_archive(table):
    gm, ann = table.gm, table.ann
    await table.start("delta", "Inspector Vane")
    await taps(gm, "GM", "Next scene")
    await gm.fill(name="The archive", targets="the door, the ledger")
    await gm.do("scene target", name="the window", direction="north")
    says(table.tracker, "The archive", "the door", "the ledger", "the window", "north")

    says(line(await taps(ann, "Attention", "the door +3"), "the door"), 3)
    says(line(await ann.do("attend", target="the door", ap=8), "the door"), 8, 3, "would not count")
    await ann.do("attend", target="the l", ap=6)
    await ann.press("Remember")
    says(await ann.fill(memory="The code is 7731"), 0, "free", "7731", "Fatigue", 2)

    await gm.do("gm startle", event="a scream")
    board = await ann.press("Attention")
    says(board, "a scream", "the door", "forgotten")
    says(line(board, "the door"), 7)
    assert "7731" not in board + await ann.do("log") + gm.screen()
    says(await gm.do("gm peek", character="Inspector"), "Forgotten", "7731")

    await gm.do("check", character="Inspector", task="Spot the forgery", difficulty="Difficult", focus="the ledger")
    assert "10" not in table.newest
    await taps(ann, "Bid", "Old records")
    says(text_of(table.find("forgery")), "Failed", "Old records", 3, 3, 6)
    says(await ann.press("Call on luck"), "secret")
    await ann.press("4 AP")
    says(text_of(table.find("forgery")), "luck", "Narrow success")
    says(line(await ann.do("attention"), "Luck"), 4)

    await gm.do("scene end")
    says(line(table.tracker, "Vane"), "17/20")
    says(line(await ann.do("attention"), " free"), 15, "free")
    await gm.do("session end")
    await taps(ann, "Grow", "Old records")
    says(line(await ann.do("character show"), "Old records"), 4)
    says(await ann.press("Grow"), "no advance")


async def test_a_memory_held_to_the_days_end_is_known_for_good(table):
    await table.start("delta", "Wren")
    await table.ann.dm.do("remember", memory="Third stair creaks", ap=2)
    await table.gm.do("scene start", name="The hall", targets="stairs")
    await table.gm.do("scene start", name="The attic")
    says(await table.ann.do("attention"), 13, "free", "Third stair creaks")
    await table.gm.do("scene end", day_ends=True)
    says(await table.ann.do("attention"), 15, "free", "Known", "Third stair creaks")


async def test_group_hurried_sudden_and_heard_checks(table):
    gm, ann, bob = table.people[:3]
    await table.start("delta", "Wren")
    assert await gm.suggestions("check", "skill", "lo", character="everyone") == ["Locks"]
    await bob.do("character create", template="Fen")
    await gm.do("check", character="everyone", task="Dodge the cart", difficulty="Usual", pace="hurried")
    says(await ann.do("bid", ap=3, skill="Acrobatics"), 2, "hurried")
    await taps(ann, "Bid", "Acrobatics")
    await bob.say("1 boats")
    says(text_of(table.find("Dodge")), "Wren", "Passed", "Fen", "Failed")

    await gm.do("check", character="Wren", task="The falling tile", difficulty="2", pace="sudden", skill="Acrobatics")
    says(await ann.say("1"), 0, "sudden")
    says(await ann.say("0"), "Failure", "no attention")

    assert "Small voice at 3 m (8)" in await gm.suggestions("check", "difficulty", "small voice 3")
    await gm.do("check", character="Fen", task="A whisper", difficulty="Voice at 3 m (3)", pace="sudden")
    says(await bob.say("0 listening"), "Success", "Listening", 5, 3)
    await gm.do("check", character="Fen", task="A draught", difficulty="6", pace="sudden", hearing=True)
    await bob.say("0 listening")
    await bob.do("luck", ap=1)
    says(text_of(table.public()[-2]), "draught", "Failed")
    says(table.newest, "draught", "luck", "Narrow success")


async def test_a_bid_can_take_its_ap_from_a_target_of_the_players_choice(table):
    ann = table.ann
    await table.start("delta", "Wren")
    await ann.do("attend", target="the door", ap=4)
    await table.gm.do("check", character="Wren", task="Open the safe", difficulty="8")
    says(await ann.do("attend", target="the door", ap=1), "Wren bids", 1, "the door", "was 4")
    await ann.press("Locks")
    says(line(await ann.do("attention"), "the door"), 1)


async def test_a_secret_check_tells_only_the_gm(table):
    await table.start("delta", "Wren")
    await table.ann.do("attend", target="the wire", ap=4)
    before = table.ann.screen()
    options = {"task": "Notice it", "difficulty": "6", "focus": "the wire", "skill": "Alarms"}
    says(await table.gm.do("check", character="Wren", secret=True, **options), "Wren", "Success")
    assert table.ann.screen() == before


async def test_research_climbs_the_ladder_and_a_new_source_reopens_it(table):
    gm = table.gm
    await table.start("delta", "Inspector Vane")
    await gm.do("game settings", name="luck", value="open")
    (rung,) = await gm.suggestions("research", "rung", "closed")
    await gm.do("research", character="Inspector", topic="The Harbour Company", rung=rung)
    says(await table.ann.say("3 old records"), "Utter failure", 6, 10)
    await gm.press("New source")
    says(await table.ann.say("5 crime scenes"), "Narrow success")


async def test_wounds_take_attention_and_rest_gives_it_back(table):
    gm, ann = table.gm, table.ann
    await table.start("delta", "Wren")
    await gm.do("gm hp", character="Wren", change=-7)
    await gm.do("gm hp", character="Wren", change=-3, wound=False)
    says(line(await ann.do("attention"), "Injury"), 3)
    await gm.do("gm hp", character="Wren", change=-10)
    says(line(table.tracker, "Wren"), "0/20", "unconscious")
    await ann.press("For you")
    assert not offers(ann, "Run")
    await gm.do("gm rest", character="Wren", hp=5)
    says(line(table.tracker, "Wren"), "5/20")
    await gm.do("gm rest")
    says(line(await ann.do("attention"), " free"), 15, "free")
    await gm.do("gm set", character="Wren", what="max-hp", value="25")
    says(await ann.do("log"), "Wren", 25)
    await gm.do("gm hp", character="Wren", change=-20)
    await gm.do("gm hp", character="Wren", change=-1)
    says(line(table.tracker, "Wren"), "dead")


async def test_a_private_word_waits_behind_for_you(table):
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("gm tell", character="Wren", text="The butler limps")
    says(await table.ann.press("For you"), "The butler limps")
    assert "butler" not in await table.bob.press("For you") + await table.bob.do("log")
