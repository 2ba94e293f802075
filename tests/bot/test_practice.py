"""What the practice table does without its page: reading typed commands, and seating the same people each time."""

import time

import pytest

from bot.delta.fights import foes
from bot.practice.table import laid_table
from bot.practice.typed import Command, read
from rules.core.words.refusals import Refusal
from rules.delta.forecast import forecast
from tests.bot.table import controls_of, labels_of, text_of
from tests.rules.packs.samples import BELFRY


def option(name, type="string", required=False, choices=(), least=None, most=None, longest=None):
    limits = {"minValue": least, "maxValue": most, "maxLength": longest}
    choices = [{"name": each.title(), "value": each} for each in choices]
    return {"name": name, "type": type, "required": required, "choices": choices, **limits}


COMMANDS = [
    Command(path=["undo"], options=[]),
    Command(path=["roll"], options=[option("stat"), option("points", "integer", least=-3, most=9)]),
    Command(path=["game", "start"], options=[option("system", required=True, choices=["delta", "escalation"])]),
    Command(path=["say"], options=[option("text", longest=30), option("secret", "boolean"), option("to", "user")]),
    Command(path=["narrate"], options=[option("picture", "attachment")]),
]
PEOPLE = {"Alex": 1, "Blair": 2}


@pytest.mark.parametrize(
    ("text", "name", "options"),
    [
        ("/undo", "/undo", {}),
        ("/roll stat:STR points:1", "/roll", {"stat": "STR", "points": "1"}),
        (" `/Roll  Points: +2\u00a0stat: STR`\n", "/roll", {"stat": "STR", "points": "2"}),
        ("/roll STR points:", "/roll", {"stat": "STR"}),
        ("/game  start system:Delta", "/game start", {"system": "delta"}),
        ("/game start esc", "/game start", {"system": "escalation"}),
        ("/say text:Listen: a bell,\ntwice secret:True", "/say", {"text": "Listen: a bell,\ntwice", "secret": True}),
        ("/say to:@blair secret:false", "/say", {"to": "2", "secret": False}),
    ],
)
def test_a_command_is_read_as_people_type_and_paste_it(text, name, options):
    command, values = read(text, COMMANDS, PEOPLE)
    assert (str(command), values) == (name, options)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/rollover", "no such command"),
        ("/undo that", "takes no options"),
        ("/game start", "needs system"),
        ("/game start system:chess", "Delta, Escalation"),
        ("/roll stats:STR", "no option stats"),
        ("/roll stat:STR stat:DEX", "stat twice"),
        ("/roll points:one", "whole number"),
        ("/roll points:10", "at most 9"),
        ("/roll points:-4", "at least -3"),
        ("/say to:Casey", "Alex, Blair"),
        (f"/say {'a' * 31}", "up to 30"),
        (f"/roll {'a' * 6001}", "up to 6,000"),
        ("/narrate picture:map.png", "To attach picture"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text, COMMANDS, PEOPLE)


async def test_a_game_exported_from_one_table_finds_its_players_at_the_next():
    async with laid_table("escalation") as table:
        exported = await table.seats[0].slash(table.channel, "game export")
        file = table.env.backend.cdn.get(exported.response.attachments[0].url)
    async with laid_table(None) as table:
        alex, blair, *_ = table.seats
        await alex.slash(table.channel, "game import", file=("game.json", file))
        rolling = await blair.slash(table.channel, "roll")
        assert "Brannoch" in text_of(rolling.response)


async def test_the_table_seats_a_gm_and_four_heroes():
    async with laid_table("escalation") as table:
        gm, _, _, third, fourth = table.seats
        await third.slash(table.channel, "character create", template="Oriel")
        await fourth.slash(table.channel, "character create", template="Tamsin")
        await gm.slash(table.channel, "npc add", name="Great monster")
        await gm.slash(table.channel, "combat start")
        assert "Waiting for Brannoch, Sable, Oriel and Tamsin" in text_of(newest(table))


async def test_the_table_waits_for_a_slow_forecast(monkeypatch):
    def slow(matchup):
        time.sleep(5.1)  # Just past SimCord's own patience.
        return forecast(matchup)

    monkeypatch.setattr(foes, "forecast", slow)
    async with laid_table("delta") as table:
        answer = await table.seats[0].slash(table.channel, "combat forecast")
        assert "The party won" in text_of(answer.response)


def newest(table):
    return table.channel.history(viewer=table.seats[0])[-1]


def screen(table):
    return "\n".join(map(text_of, table.channel.history(viewer=table.seats[0])))


async def press(table, label):
    for message in reversed(table.channel.history(viewer=table.seats[0])):
        for found, identifier, _ in controls_of(message):
            if found.startswith(label):
                return await table.seats[0].click(message, custom_id=identifier)
    raise AssertionError(label)


async def save(table, file, text):
    file.write_text(text)
    for _ in range(2):
        await table.take_up_changes()


async def test_an_adventure_goes_on_with_each_saved_change_and_outlasts_a_mistake_or_its_scene(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(BELFRY)
    async with laid_table(None, file) as table:
        for label in ("Play Ada", "Begin", "Learn the hymn"):
            await press(table, label)
        await save(table, file, BELFRY.replace('"Go home"', '"Go to the inn"'))
        assert {"Sing", "Go to the inn"} <= {label.strip("➡️🗳 ") for label in labels_of(newest(table))}
        await save(table, file, BELFRY.replace('to = "Caught"', 'to = "Cuaght"'))
        assert "Did you mean “Caught”?" in text_of(newest(table))
        await save(table, file, BELFRY.replace("The nave", "The crypt").replace("Cold stone", "Old bones"))
        await press(table, "Begin")
        assert "Old bones" in screen(table)
        await press(table, "Go home")
        await save(table, file, BELFRY.replace("The Belfry", "The Steeple"))
        assert "The Steeple" in text_of(newest(table)) and "Play Ada" in labels_of(newest(table))


async def test_prep_opens_with_a_gm_and_takes_up_a_saved_change(tmp_path):
    file = tmp_path / "mine.toml"
    prep = 'title = "Notes"\ngame = "escalation"\n[[scene]]\nname = "The pub"\ntext = "Smoke."'
    file.write_text(prep)
    async with laid_table(None, file) as table:
        await save(table, file, prep.replace("Smoke", "A fiddle"))
        await table.seats[0].slash(table.channel, "scene start", name="The pub")
        assert "A fiddle" in screen(table)


async def test_no_table_is_laid_for_a_pack_with_mistakes(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(BELFRY.replace('to = "Caught"', 'to = "Cuaght"'))
    with pytest.raises(Refusal, match="Cuaght"):
        async with laid_table(None, file):
            pass


def screen_of(table, seat=0):
    return "\n".join(map(text_of, table.channel.history(viewer=table.seats[seat])))


async def test_the_table_keeps_its_game_until_it_is_opened_afresh(tmp_path):
    kept = tmp_path / "practice.db"
    async with laid_table("delta", kept=kept) as table:
        await table.seats[0].slash(table.channel, "narrate", text="A xylophone falls")
        await table.seats[0].slash(table.channel, "check", character="Wren", task="Dodge it", difficulty="6")
    async with laid_table("delta", kept=kept) as table:
        screen = screen_of(table)
        assert screen.index("as you left it") < screen.index("📌") < screen.index("A xylophone falls")
        assert len(table.channel.pinned_messages()) == 1
        card = table.channel.history()[-1]
        assert "Dodge it" in text_of(card)
        await table.seats[2].slash(table.channel, "bid", ap=5, skill="Climbing")
        assert "Success" in screen_of(table)
        assert screen_of(table).count("📌") == 1
    async with laid_table("delta", kept=kept, fresh=True) as table:
        assert "Wren" in screen_of(table)
        assert "xylophone" not in screen_of(table)
    assert b"xylophone" not in kept.read_bytes()
