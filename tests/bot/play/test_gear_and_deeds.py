from tests.bot.play.screens import line, offered, offers, says, taps
from tests.bot.table import text_of


async def test_the_shop_suggests_its_wares_with_prices_and_a_gift_has_none(table):
    await table.start("delta", "Wren")
    assert await table.ann.suggestions("gear buy", "item", "club") == ["Club (1 C)"]
    says(await table.ann.do("gear buy", item="Club (1 C)"), "buys Club", "1 C")
    assert await table.gm.suggestions("gear give", "item", "club") == ["Club"]


async def test_gear_by_command(table):
    gm, ann, bob = table.people[:3]
    await table.start("delta", "Wren", "Fen")
    says(await ann.do("gear buy", item="Plate mail"), 7, 5)
    await ann.do("gear buy", item="club")
    await ann.do("gear equip", item="Club")
    await ann.do("gear buy", item="Drug", skill="Locks", levels=2)
    (drug,) = await ann.suggestions("gear equip", "item", "drug")
    await ann.do("gear equip", item=drug)
    says(line(await ann.do("character show"), "Locks **"), 6, 8)
    await ann.do("gear give", to="Fen", item="Knife", cash="0.25")
    await ann.do("gear pack", item="Lockpicks")
    await ann.do("gear drop", item="Leather jacket")
    await gm.do("gear give", to="Wren", item="Dart gun", kind="gun", power=2, range=30)
    await gm.do("gear give", to="Wren", item="Cyber part", power=1, skill="Alarms")
    await gm.do("scene end")
    gear = await ann.do("gear show")
    says(gear, "3.75", "Club", "in use", "Lockpicks", "Dart gun", 2, 30, "Alarms")
    assert not any(gone in gear for gone in ("Knife", "jacket", "Drug"))
    says(await bob.do("gear show"), "2.25", "Knife")


async def test_gear_by_button(table):
    ann = table.ann
    await table.start("delta", "Wren", "Fen")
    says(await taps(ann, "For you", "Gear", "Tonfa"), 3, "Tonfa")
    assert not offers(ann, "Sword")
    says(line(await ann.press("Use Tonfa"), "Tonfa"), "in use")
    assert "Knife" not in await ann.press("Return Knife")
    await ann.press("Drug")
    says(await ann.fill(skill="Locks", levels=2), 4, "Drug", "+2", "Locks")
    await ann.press("Add a free item")
    says(await ann.fill(item="Rope"), "Rope")
    await ann.press("Give")
    await ann.fill(to="Fen", item="Rope", amount="0.5")
    says(await table.bob.do("gear show"), "2.5", "Rope")


async def test_spells_harm_heal_and_are_sustained(table):
    gm, ann, bob = table.people[:3]
    await table.start("delta", "Maren", "Brother Aldous", "Wren")
    await gm.do("npc add", name="Ogre")
    await ann.do("cast", spell="Flame dart", effect="harm", target="Ogre", hp=2)
    says(table.newest, "Maren", "Flame dart", "Ogre", "8 damage")
    says(line(table.tracker, "Maren"), "18/20")

    await taps(bob, "For you", "Cast")
    await bob.fill(spell="Mending", effect="Heal", target="Maren", hp=2)
    says(table.tracker, "Maren", "20/20", "Aldous", "18/20")

    await ann.do("cast", spell="Light", ap=3, sustain=True, name="Witchlight")
    says(line(await ann.do("attention"), "Witchlight"), 3, "power", 4)
    await ann.do("attend", target="Witchlight", ap=1)
    says(table.newest, "Witchlight", 2)
    await ann.press("End the spell")
    says(table.newest, "Witchlight", "ends")

    await table.cat.press("For you")
    assert not {"Cast a spell", "Call on luck"} & set(offered(table.cat))
    says(await table.cat.do("cast"), "no magic")


async def test_a_feat_says_what_is_free_and_opens_a_check_beyond_it(table):
    ann = table.ann
    await table.start("delta", "Wren")
    says(await ann.do("feat", feat="long-jump", skill="acro", ap=1, run_up=10), "140 cm", "10 m of run-up", "× 4")
    await ann.press("Do it")
    await ann.fill()
    says(table.newest, "Wren", "140 cm", "no test")
    says(await ann.do("feat", feat="throw", ap=0, grams=1500), "18 m", "- 2 for the weight", "9 m")

    await taps(ann, "For you", "Run")
    await ann.fill(feat="Run", distance=33, skill="Acrobatics")
    await ann.say("4")
    says(text_of(table.find("33 m")), "Success", 8, 5)


async def test_a_feat_counts_the_ap_on_its_target_through_the_form_too(table):
    ann = table.ann
    await table.start("delta", "Wren")
    await table.gm.do("scene target", name="the gate")
    await ann.do("attend", target="the gate", ap=15)
    says(await ann.do("feat", feat="run", target="the gate"), "35 m")
    await ann.press("Do it")
    await ann.fill()
    says(table.newest, "35 m", "no test")


async def test_an_advance_can_be_a_new_skill(table):
    ann = table.ann
    await table.start("delta", "Wren")
    await table.gm.do("gm set", character="Wren", what="advances", value="3")
    await ann.do("character grow", skill="Safes", under="Locks")
    await ann.do("character grow", skill="safes")
    await ann.do("character grow")
    await ann.press("Learn")
    await ann.fill(skill="Juggling", parent="Circus child")
    says(await ann.do("character show"), "Locks", "Safes", 2, "Circus child", "Juggling", 1)
