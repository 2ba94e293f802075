"""Forms, and the Fix, Confirm and Cancel buttons that lead on from a refusal."""

from tests.bot.play.screens import form, offers, says, taps
from tests.bot.table import text_of


async def refused_and_kept(player, **fields):
    before = len(player.table.public())
    await player.fill(**fields)
    assert len(player.table.public()) == before
    await player.press("Fix", on=player.last.response)
    assert form(player).items() >= fields.items()


async def test_all_mistakes_in_a_sheet_are_reported_together_and_the_text_is_kept(table):
    ann, text = table.ann, "Sailor 9 > Knots 11\nCook"
    await table.start("delta")
    says(await ann.do("character create", name="Ishmael", skills=text), "Cook", "Sailor")
    await table.restart()
    await ann.press("Fix")
    assert form(ann) == {"name": "Ishmael", "skills": text}
    await refused_and_kept(ann, skills="Sailor 9")
    await ann.fill(skills="Sailor 2\n  - Knots(4)\n  - Rigging: 3")
    says(await ann.do("character show"), "Ishmael", 9, 50, "Sailor", 2, "Knots", 4, "Rigging", 3)

    await ann.press("Edit")
    skills = form(ann)["skills"]
    await refused_and_kept(ann, name="everyone")
    says(await ann.fill(name="Ahab", skills=f"{skills}\nCook 1"), "Ahab", "Knots", "Cook")
    says(await ann.do("character edit", combat_skill="Knots"), "Fights with", "Knots")


async def test_an_npc_with_a_mistake_is_fixed_and_stays_hidden(table):
    gm = table.gm
    await table.start("delta", "Wren")
    await gm.do("npc add", name="Rat", skills="Biting", count=2, hidden=True)
    await gm.press("Fix")
    assert form(gm) == {"name": "Rat", "count": "2", "seen": "Hidden", "skills": "Biting"}
    await gm.fill(skills="Biting 2")
    await gm.do("npc edit", character="Rat (hidden 1)")
    says(await gm.fill(skills="Biting 1"), "Rat", "Biting", 1)
    assert "Rat" not in table.ann.screen()
    await gm.do("npc reveal", character="Rat")
    says(await gm.do("npc edit", character="Rat 2", name="King Rat"), "King Rat", "Biting", 2)
    assert "Biting" not in await table.ann.do("npc show", character="King")
    await gm.do("npc remove", character="NPCs")
    assert "Rat" not in table.tracker

    await gm.do("npc add", name="Boss", template="Thug", hp=14, weapon="Sword", armour="Shield", direction="north")
    says(await gm.do("npc show", character="Boss"), "14/14", "Brawling", "Sword", "Shield")


async def test_a_players_forms_keep_what_was_typed(table):
    ann = table.ann
    await table.start("delta", "Maren", "Wren")
    await table.gm.do("gm set", character="Maren", what="advances", value="1")
    for path, fields in [
        (["Attention", "New target"], {"name": "the well", "ap": "20"}),
        (["Attention", "Remember"], {"memory": "Left, left, right", "ap": "20"}),
        (["Attention", "Cast"], {"spell": "Fire", "effect": "Harm", "target": "Wren", "hp": "50", "name": "Spark"}),
        (["Run"], {"feat": "Throw", "distance": "0", "skill": "Legends", "extra": "900"}),
        (["Gear", "Cyber part"], {"skill": "Fire", "levels": "0"}),
        (["Gear", "Give"], {"to": "Wren", "item": "Club", "amount": "1,5"}),
        (["Grow", "Learn"], {"skill": "Fire", "parent": "Scholar"}),
    ]:
        await taps(ann, "For you", *path)
        await refused_and_kept(ann, **fields)


async def test_a_form_keeps_its_text_when_a_number_is_mistyped(table):
    await table.start("delta", "Wren")
    await taps(table.ann, "Attention", "Remember")
    await refused_and_kept(table.ann, memory="Left, left, right", ap="x")


async def test_the_gms_forms_keep_what_was_typed_and_then_work(table):
    gm = table.gm
    await table.start("delta", "Wren")
    await taps(gm, "GM", "NPCs", "Add: my own")
    await refused_and_kept(gm, name="Rat", count="0", skills="Biting 2")
    await gm.fill(count=1)
    await taps(gm, "GM", "Startle")
    await refused_and_kept(gm, event="a bang", who="Wren", ap="1")
    await gm.fill(ap=3)
    await taps(gm, "GM", "Check")
    await refused_and_kept(gm, who="Wren", task="Place it", difficulty="tricky", focus="a bang")
    await gm.fill(difficulty="easy", pace="Sudden: no AP move")
    says(await table.ann.say("3 alarms"), "Success", 7, 4)
    await taps(gm, "GM", "Contest", "Rat", "Wren")
    says(table.newest, "Rat", "Wren", "Waiting")


async def test_whatever_cancels_a_test_asks_first_and_never_shows_its_bids(table):
    gm, ann, bob = table.people[:3]
    await table.start("delta", "Wren", "Fen")
    for player, command, options in [
        (gm, "scene end", {}),
        (gm, "game settings", {"name": "ap-cap", "value": "2"}),
        (gm, "combat start", {}),
        (bob, "character delete", {}),
    ]:
        await gm.do("contest", character="Wren", opponent="Fen")
        await ann.do("bid", ap=2, skill="Climbing")
        await player.do(command, **options)
        await player.press("Cancel")
        says(table.awaited, "Fen")
        await player.do(command, **options)
        await player.press("Confirm")
        assert "Contest" not in await ann.do("game status")
        says(text_of(table.find("Contest")), "cancelled")
        if command == "combat start":
            await gm.do("combat end")
    assert "Fen" not in table.tracker
    assert "Climbing" not in gm.screen()


async def test_a_form_can_be_confirmed_but_not_once_play_has_moved_on(table):
    gm = table.gm
    await table.start("delta", "Wren")
    await gm.do("scene start", name="The hall")
    await gm.do("check", character="Wren", task="Listen", difficulty="6")
    await gm.do("session end")
    asked = gm.last.response
    await gm.do("gm panel")
    await gm.press("Next scene")
    await gm.fill(name="The attic")
    assert offers(gm, "Confirm")
    await table.restart()
    await gm.press("Confirm")
    await gm.do("check", character="Wren", task="Climb", difficulty="6")
    says(await gm.press("Confirm", on=asked), "nothing was changed")
    says(table.tracker, "The attic")
    says(table.awaited, "Wren")


async def test_sheets_are_edited_by_command_too(table):
    await table.start("escalation", "Brannoch")
    says(await table.ann.do("character edit", stats="DEX +2, CON 0"), "STR", "+3", "DEX", "+2")
    await table.gm.do("game end")
    await table.start("delta")
    await table.gm.do("npc add", name="Guard")
    sheet = await table.gm.do("npc edit", character="Guard", skills="Cook 2 > Ladle 1, Pan 3", combat_skill="Ladle")
    says(sheet, "Fights with Ladle", "Cook", 2, "Pan", 3)


async def test_a_doubtful_sheet_is_shown_as_read_and_saved_even_after_others_have_joined(table):
    ann, text = table.ann, "Sailor 2 > Knots 3/4"
    await table.start("delta")
    says(await ann.do("character create", name="Ishmael", skills=text), "Not saved", "└ Knots 3", "3/4")
    asked = ann.last.response
    await ann.press("Fix")
    assert form(ann) == {"name": "Ishmael", "skills": text}
    await table.bob.do("character create", template="Wren")
    assert "Ishmael" not in table.tracker
    says(await ann.press("Save as read", on=asked), "Ishmael", "Knots", 3)


async def test_fix_keeps_the_template(table):
    await table.start("escalation")
    await table.ann.do("character create", template="Brannoch", stats="DEX 9")
    await table.ann.press("Fix")
    says(await table.ann.fill(stats="DEX 2, CON 0"), "Brannoch", "STR", "+3", "DEX", "+2")
