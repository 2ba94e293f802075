from tests.bot.play.screens import line, says, taps
from tests.bot.table import labels_of


async def test_the_gms_seat_is_shared_and_handed_over(table):
    gm, ann, bob = table.people[:3]
    await table.start("escalation")
    says(await ann.do("game gm add", user=ann.member), "Only the GM")
    says(await gm.do("game leave"), "transfer")
    await gm.do("game gm add", user=ann.member)
    says(line(table.tracker, "GM:"), "Gwen", "Ann")
    await ann.do("npc add", name="Spy", hidden=True)
    says(await gm.do("game status"), "Spy")
    await gm.do("game gm remove", user=ann.member)
    await gm.do("game gm transfer", user=bob.member)
    assert line(table.tracker, "GM:").endswith("GM: Bob")
    assert "Spy" not in await gm.do("game status") + await ann.do("log")
    says(await taps(bob, "GM", "NPCs", "Reveal Spy") + table.tracker, "Spy")


async def test_a_server_manager_reassigns_the_seat_in_public(table):
    await table.start("delta")
    await table.manager().do("game gm transfer", user=table.ann.member)
    says(table.newest, "Ann", "manager")
    says(await table.gm.do("gm panel"), "Only the GM")


async def test_one_player_has_several_characters_leaves_and_comes_back(table):
    ann = table.ann
    await table.start("escalation", "Brannoch")
    await ann.do("roll", stat="STR", points=3)
    await taps(ann, "For you", "Add another", "Sable")
    await ann.do("roll", stat="DEX")
    says(table.newest, "Sable")
    says(line(table.tracker, "Sable"), 1)
    await ann.do("character switch", character="bran")
    says(await ann.do("character show"), "Brannoch")
    says(await taps(ann, "For you", "Switch to Sable"), "Sable")

    await ann.press("Leave")
    says(line(table.tracker, "Sable"), "away")
    await table.gm.do("roll", stat="DEX", character="Sable")
    says(table.newest, "Gwen", "Sable")
    says(await ann.do("roll"), "Join")
    await ann.do("game join")
    assert "away" not in table.tracker
    await ann.do("character delete", character="Brannoch")
    await ann.press("Confirm")
    assert "Brannoch" not in table.tracker


async def test_a_command_lists_the_candidates_for_a_name_that_could_be_several(table):
    await table.start("escalation")
    await table.ann.do("character create", name="Dana", stats="STR 1")
    await table.bob.do("character create", name="Daniel")
    await table.bob.fill()
    await table.cat.do("character show", character="dan")
    assert labels_of(table.cat.last.response) == ["Dana", "Daniel", "Cancel"]
    says(await table.cat.do("character show", character="DANI"), "Daniel", "Bob")


async def test_the_gm_can_use_any_player_command_for_an_absent_player(table):
    gm = table.gm
    await table.start("delta", "Maren", "Wren")
    await gm.do("gm set", character="Maren", what="advances", value="1")
    for command, options, fact in [
        ("attention", {}, "free"),
        ("attend", {"target": "the well", "ap": 2}, "the well"),
        ("remember", {"memory": "Left, then right"}, "Left, then right"),
        ("cast", {"spell": "Light"}, "casts"),
        ("feat", {"feat": "high-jump", "distance": 30}, "30 cm"),
        ("gear buy", {"item": "Knife"}, "Knife"),
        ("gear equip", {"item": "Knife"}, "Knife"),
        ("gear give", {"to": "Wren", "item": "Club"}, "Club"),
        ("gear drop", {"item": "Knife"}, "Knife"),
        ("gear pack", {"item": "Chalk"}, "Chalk"),
        ("gear show", {}, "Chalk"),
        ("character grow", {"skill": "Legends"}, "Legends 5"),
        ("character edit", {"name": "Maren the Grey"}, "Maren the Grey"),
    ]:
        says(await gm.do(command, character="Maren", **options) + "\n" + table.newest, fact)
    await gm.do("gm startle", event="Wren", character="Maren", ap=3)
    await gm.do("contest", character="Maren", opponent="Wren", pace="sudden")
    await gm.do("bid", ap=3, skill="Scholar", character="Maren")
    await gm.do("bid", ap=0, skill="Locks", character="Wren")
    says(await gm.do("luck", ap=1, character="Wren"), "no attention")
    await gm.do("check", character="Maren", task="Read the runes", difficulty="2")
    await gm.do("bid", ap=1, skill="none", character="Maren")
    await gm.do("luck", ap=2, character="Maren")
    says(await table.bob.do("log"), "Gwen acts for Maren", "luck", "Narrow success")
