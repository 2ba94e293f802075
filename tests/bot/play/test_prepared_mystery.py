"""A mystery, prepared in one channel and run in another."""

from tests.bot.play.screens import download, says, taps, thread_under

SEARCH = """
[[scene.test]]
name = "Search the casks"
skills = "Observation"
difficulty = 6
success = { text = "{who} finds the missing key.", handouts = "The letter" }
"""


async def prepare(gm):
    await gm.do("game start", system="delta", title="The Stopped Clock")
    await gm.do("handout add", title="The will", text="Everything goes to the butler.")
    await gm.do("handout add", title="The letter", text="Come at nine, and tell nobody.")
    await gm.do("scene start", name="The study", targets="the clock, the desk")
    await gm.do("narrate", text="The clock has stopped, and so has Sir Giles.")
    await gm.do("npc add", name="Constable", skills="Police 2 > Observation 4")
    await gm.do("scene start", name="The cellar", targets="the casks")
    await gm.do("npc add", name="Butler", skills="Servant 2 > Lying 3", hidden=True)
    await gm.do("pack save")
    return download(gm)


async def test_a_saved_mystery_is_run_with_a_handout_a_split_party_and_a_latecomer_and_the_recap_tells_it(table):
    name, saved = await prepare(table.gm.at(table.guild.create_text_channel("prep")))
    gm, ann, bob, cat = table.people[:4]
    await table.start("delta", "Inspector Vane", "Doctor Okafor")
    await gm.do("pack load", file=(name, saved + SEARCH.encode()))

    await taps(gm, "GM", "Scene: The study")
    says(bob.screen(), "so has Sir Giles", "Constable")
    says(table.tracker, "The study", "the clock", "the desk")

    await gm.do("handout give", title="The will", character="Doctor Okafor")
    says(await bob.do("journal"), "The will")
    assert "The will" not in await ann.do("journal")

    await gm.do("character give", character="Constable", user=cat.member)
    says(await cat.press("Accept"), "Constable", "Played by Cat")
    await cat.do("say", text="Nobody leaves this room.")

    cellar = await thread_under(table)
    await gm.do("scene start", name="The cellar")
    below = gm.at(cellar)
    await below.do("gm panel")
    await below.press("Test: Search the casks")
    await ann.at(cellar).do("bid", ap=4, skill="Observation")
    says(ann.at(cellar).screen(), "Inspector Vane finds the missing key.", "Come at nine")
    assert "missing key" not in bob.screen()

    await gm.do("session end")
    await gm.do("session recap")
    _, recap = download(gm)
    says(recap.decode(), "The study", "Sir Giles", "Nobody leaves this room.", "The cellar", "missing key")
    assert b"Butler" not in recap and b"Everything goes" not in recap
