"""Late commands, old buttons and second presses do what was meant."""

from tests.bot.play.screens import line, offers, says, taps


async def test_resolve_typed_as_the_last_plan_comes_in_asks_before_playing_another_round(table):
    gm = table.gm
    await table.start("delta", "Sergeant Ito")
    await gm.do("npc add", name="Ogre", hp=50)
    await gm.do("combat start")
    await gm.do("plan", target="Sergeant")
    await table.ann.do("plan", target="Ogre")
    says(await gm.do("gm resolve"), "a moment ago", "Round 2")
    says(table.tracker, "Round 2")
    await gm.press("Go on")
    says(table.tracker, "Round 3")


async def test_a_sessions_recap_button_keeps_to_its_session(table):
    gm = table.gm
    await table.start("escalation", "Brannoch")
    await gm.do("session end")
    await table.ann.do("game status")
    await gm.do("session start")
    says(await table.ann.press("Recap"), "session 1")


async def test_with_two_knives_put_away_puts_away(table):
    ann = table.ann
    await table.start("delta")
    await ann.do("character create", name="Ada", skills="Knives 2")
    for _ in range(2):
        await ann.do("gear buy", item="Knife")
    await ann.do("character show")
    await ann.press("Gear")
    await ann.press("Put away Knife")
    assert not offers(ann, "Put away")
    await ann.press("Use Knife")
    assert offers(ann, "Put away")
    await ann.do("gear equip", item="Knife")
    await ann.do("character show")
    await ann.press("Gear")
    assert not offers(ann, "Put away")


async def test_the_gm_reads_every_note_and_clears_one_of_them(table):
    gm = table.gm
    await table.start("escalation", "Brannoch")
    await gm.do("gm note", character="Brannoch", text="Wet")
    await gm.do("gm note", character="Brannoch", text="Cursed", secret=True)
    says(line(await gm.do("gm panel"), "Brannoch"), "Wet", "Cursed")
    await table.ann.do("character show")
    assert "Cursed" not in table.ann.screen()
    says(await gm.do("gm note", character="Brannoch"), "Which note")
    await gm.press("Wet")
    assert "Wet" not in table.tracker
    await gm.do("gm note", character="Brannoch")
    assert "Cursed" not in await gm.do("character show", character="Brannoch")


async def test_a_notice_from_an_earlier_scene_is_dropped_and_a_private_word_is_kept(table):
    gm = table.gm
    await table.start("delta", "Sergeant Ito")
    await table.ann.do("attend", target="the door", ap=15)  # A startle that takes only free AP brings no notice.
    await gm.do("gm tell", character="Sergeant", text="He is lying")
    await gm.do("gm startle", event="Gong", ap=3)
    says(await table.ann.do("game status"), "lying", "Gong")
    await gm.do("scene end")
    status = await table.ann.do("game status")
    assert "lying" in status and "Gong" not in status


async def test_a_table_left_with_no_gm_is_told_how_to_get_one(table):
    await table.start("escalation", "Brannoch")
    await table.gm.do("privacy erase")
    await table.gm.press("Erase")
    for text in (table.newest, table.tracker, await table.ann.do("session end")):
        says(text, "no GM", "Manage Server", "game gm transfer")


async def test_join_asks_someone_who_already_has_a_character(table):
    ann = table.ann
    await table.start("escalation", "Brannoch")
    says(await ann.press("Join"), "already play Brannoch")
    assert not offers(ann, "Sable")
    await taps(ann, "Add another", "Sable")
    says(table.tracker, "Brannoch", "Sable")


async def test_an_erasure_posts_one_notice_however_many_games_the_channel_has_had(table):
    for _ in range(2):
        await table.start("escalation", "Brannoch")
        await table.gm.do("game end")
    await table.start("escalation", "Brannoch")
    before = len(table.public())
    await table.ann.do("privacy erase")
    says(await table.ann.press("Erase"), "3 games")
    assert len(table.public()) == before + 1
    says(table.newest, "data erased")


async def test_none_clears_a_note_even_with_the_capital_that_a_phone_gives_it(table):
    await table.start("escalation", "Brannoch")
    await table.gm.do("gm note", character="Brannoch", text="limping")
    await table.gm.do("gm note", character="Brannoch", text="None")
    says(table.newest, "cleared", "limping")
