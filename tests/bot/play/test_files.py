"""Characters and games, to and from files."""

import base64
import gzip
import json

import pytest

from tests.bot.play.screens import download, form, offers, says, second_table
from tests.bot.play.test_story import picture, shown
from tests.bot.table import text_of

OUTLINE = "Sailor 2\n  Knots 4\n  航海術 3\nCook 1\n"
AS_PEOPLE_SAVE_IT = {
    "Notepad": "\ufeff" + OUTLINE.replace("\n", "\r\n"),
    "Tabs": OUTLINE.replace("  ", "\t").rstrip(),
    "Bullets": "• Sailor: 2\n\n    ◦ Knots (4)\n    ◦ 航海術: 3  \n\n• Cook: 1\n\n",
    "Markdown": "- **Sailor** 2\n  - Knots 4\n  - 航海術 3\n- Cook 1",
    "船乗り": "Sailor　２\n　Knots　４\n　航海術（３）\nCook\xa01",
}


async def test_an_outline_is_imported_however_it_was_saved(table):
    await table.start("delta")
    for name, text in AS_PEOPLE_SAVE_IT.items():
        await table.ann.do("character import", file=(f"{name}.txt", text.encode()))
        await table.ann.do("character export", character=name)
        skills = json.loads(download(table.ann)[1])["sheet"]["skills"]
        assert [(each["name"], each["level"], each["parents"]) for each in skills] == [
            ("Sailor", 2, []),
            ("Knots", 4, ["Sailor"]),
            ("航海術", 3, ["Sailor"]),
            ("Cook", 1, []),
        ]


async def test_a_doubtful_file_from_notepad_is_shown_first_and_can_be_fixed_or_saved(table):
    ann = table.ann
    await table.start("delta")
    text = "Sailor 2\r\n  Knots 3/4"
    says(await ann.do("character import", file=("Ida.txt", text.encode("utf-16"))), "Sailor 2", "└ Knots 3", "3/4")
    asked = ann.last.response
    await ann.press("Fix")
    assert form(ann) == {"name": "Ida", "skills": text}
    assert "Ida" not in table.tracker
    await ann.press("Save as read", on=asked)
    says(await ann.do("character show"), "Ida", "Knots", 3)


async def test_a_file_that_cannot_be_read_is_refused_with_its_cause(table):
    await table.start("delta")
    for name, data, *cause in [
        ("a.txt", "Sailor 2\nCafé 1".encode("cp1252"), "Line 2", "UTF-8"),
        ("a.txt", "Sailor 2".encode("utf-16-le"), "UTF-8"),
        ("a.rtf", rb"{\rtf1\ansi Sailor 2}", "plain text"),
        ("a.txt", b"Sailor 2\n  Knots four", "Line 2", "Knots"),
        ("a.txt", b"", "no skills"),
        ("a.json", b'{\n"diceless": "character",,}', "Line 2"),
        ("a.json", b'```json\n{"diceless": "character"}\n```', "not valid JSON", "Line 1"),
        ("a.json", b'{"diceless": "game"}', "/game import"),
        ("a.txt", b"Cook 1\n" * 40_000, "256 KB"),
        ("a.txt.gz", gzip.compress(b" " * 300_000), "256 KB"),
        ("a.txt.gz", b"Cook 1", "damaged"),
    ]:
        says(await table.ann.do("character import", file=(name, data)), *cause)
    assert "Ann" not in table.tracker


async def test_a_character_round_trips_exactly_but_not_into_the_other_game(table):
    await table.start("escalation")
    await table.ann.do("character import", file=("stats.txt", "str ＋２\r\nCHA: −1".encode()), name="Ida")
    says(await table.ann.do("character show"), "Ida", "STR", "+2", "CHA", "-1")
    await table.ann.do("character export")
    file = download(table.ann)
    gm, ann, *_ = await second_table(table, "escalation", "Annex")
    await ann.do("character import", file=file)
    await ann.do("character export")
    assert download(ann) == file
    await gm.do("game end")
    await gm.do("game start", system="delta")
    says(await ann.do("character import", file=file), "Escalation", "Delta")


async def test_a_veteran_joins_another_game_only_once_its_gm_accepts(table):
    await table.start("delta", "Wren")
    await table.gm.do("gear give", to="Wren", cash="100")
    await table.ann.do("character export")
    file = download(table.ann)
    gm, ann, *_ = await second_table(table, "delta", "Annex")
    says(await ann.do("character import", file=file), 110, 10)
    assert offers(ann, "Ask the GM")
    await ann.press("Ask the GM")
    await table.restart()
    says(await ann.press("GM: accept"), "Only the GM")
    await gm.press("GM: accept")
    says(await ann.do("character show"), "Wren", "105", "Ann")
    await ann.do("character export")
    assert download(ann) == file


async def test_a_whole_game_moves_to_another_channel_in_the_middle_of_a_contest(table):
    await table.start("delta", "Wren", "Fen")
    await table.ann.do("remember", memory="The code is 7731")
    await table.gm.do("contest", character="Wren", opponent="Fen")
    await table.ann.do("bid", ap=2, skill="Locks")
    says(await table.ann.do("game export"), "Only the GM")
    await table.gm.do("game export")
    name, data = download(table.gm)
    says(table.newest, "Gwen", "exports")
    says(await table.gm.do("game import", file=(name, data)), "already")

    annex = table.guild.create_text_channel("annex")
    gm, ann, bob = (each.at(annex) for each in table.people[:3])
    says(await gm.do("game import", file=(name, data.replace(b"7731", b"1377"))), "changed")
    says(await gm.do("game import", file=(name, data[:500])), "JSON")
    resaved = "\ufeff" + json.dumps(json.loads(data), indent=2).replace("\n", "\r\n")
    await gm.do("game import", file=(name, resaved.encode()))
    await gm.do("game export")
    assert json.loads(download(gm)[1])["state"] == json.loads(data)["state"]
    await bob.do("bid", ap=1, skill="Boats")
    says(gm.screen(), "Locks", 8, "Boats", 4)
    says(await ann.do("attention"), "7731")
    says(await ann.do("log"), "Wren", "joins")
    says(text_of(table.find("Sealed")), "Waiting", "Fen")


async def test_an_outline_over_the_limits_joins_only_once_the_gm_accepts(table):
    await table.start("delta")
    says(await table.ann.do("character import", file=("Ahab.txt", b"Whaler 9")), "Whaler 9", "too high")
    await table.ann.press("Ask the GM")
    assert "Ahab" not in table.tracker
    await table.gm.press("GM: accept")
    says(await table.ann.do("character show"), "Ahab", "Whaler", 9)


async def test_a_character_and_a_game_are_brought_in_from_buttons(table):
    await table.start("delta")
    await table.ann.press("Join")
    await table.ann.press("From a file")
    await table.ann.fill(file=[("Ida.txt", b"Sailor 2 > Knots 3")])
    await table.gm.do("game export")
    file = download(table.gm)
    gm = table.gm.at(table.guild.create_text_channel("annex"))
    await gm.do("game status")
    await gm.press("Import a game")
    await gm.fill(file=[file])
    says(await gm.do("character show", character="Ida"), "Knots 3")


def colour_of(table, message):
    """The strongest of red, green and blue in its picture."""
    pixel = shown(table, message).getpixel((5, 5))
    return ("red", "green", "blue")[pixel.index(max(pixel))]


@pytest.mark.parametrize(("system", "name"), [("delta", "Wren"), ("escalation", "Sable")])
async def test_a_character_travels_with_its_description_its_portrait_and_its_public_notes(table, system, name):
    await table.start(system, name)
    await table.ann.do("character edit", about="Tall, and tired.", portrait=picture("red"))
    await table.gm.do("gm note", character=name, text="Limps")
    await table.gm.do("gm note", character=name, text="Cursed", secret=True)
    says(await table.gm.do("character export", character=name), "leaves out", "secret notes")
    assert "leaves out" not in await table.ann.do("character export")
    file = download(table.ann)
    assert b"Cursed" not in file[1]
    _, ann, *_ = await second_table(table, system, "Annex")
    forged = json.loads(file[1]) | {"portrait": base64.b64encode(b"<svg/>").decode()}
    says(await ann.do("character import", file=("a.json", json.dumps(forged).encode())), "portrait", "PNG")
    await ann.do("character import", file=file)
    says(await ann.do("character show"), name, "Tall, and tired", "Limps")
    assert colour_of(table, ann.last.response) == "red"


async def test_a_portrait_that_the_gm_accepts_is_its_players(table):
    await table.start("delta", "Wren")
    await table.ann.do("character edit", about="Rich.", portrait=picture("blue"))
    await table.gm.do("gear give", to="Wren", cash="100")
    await table.ann.do("character export")
    file = download(table.ann)
    gm, ann, *_ = await second_table(table, "delta", "Annex")
    await ann.do("character import", file=file)
    await ann.press("Ask the GM")
    await table.restart()
    await gm.press("GM: accept")
    says(await ann.do("character show"), "Wren", "Rich")
    assert colour_of(table, ann.last.response) == "blue"
    await gm.do("game export")
    game = json.loads(download(gm)[1])
    [wren] = game["state"]["characters"].values()
    assert [blob["seat"] for blob in game["blobs"]] == [wren["owner"]] == [wren["portrait"]["by"]]


async def test_a_saved_pack_names_what_it_leaves_out_and_loads(table):
    gm = table.gm
    await table.start("escalation")
    await gm.do("handout add", title="Signal", text="... --- ... " * 50)
    await gm.do("npc add", name="Guard", count=20)
    await gm.do("gm note", character="Guard 3", text="Asleep")
    says(await gm.do("pack save"), "leaves them out", "Guard 3", "notes")
    says(await gm.do("pack load", file=download(gm)), "Guard", "Signal")
    await gm.do("gm note", character="Guard", text="Bored")
    await gm.do("pack save")
    answers = [gm.last.response, *gm.last.followups]
    report, pack = (table.contents(answer.attachments[0]).decode() for answer in answers)
    assert report.splitlines() == [f"The NPC “Guard {number}”: notes" for number in range(1, 21)]
    assert 'title = "Signal"' in pack
