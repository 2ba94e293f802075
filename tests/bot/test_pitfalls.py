"""Kinds of fault that other game bots have had: in names and lists, and in who or what is meant."""

import re

import pytest

from bot.ui import escape
from tests.bot.table import controls_of, labels_of, text_of


async def every_page(player):
    """The text and the labels of the panel that is open, through each of its "More" controls in turn."""
    panel = player.last.response
    text, labels = text_of(panel), labels_of(panel)
    turned = set()
    while more := [c for c in controls_of(player.last.response) if ":page:" in (c[2] or c[1]) and c not in turned]:
        turned.add(more[0])
        text += await player.use(panel, *more[0][1:])
        labels += labels_of(player.last.response)
    return text, "\n".join(labels)


async def sheet(player, name):
    return await player.do("character show", character=name)


async def test_each_of_fifty_long_skills_can_be_read_suggested_and_bid(table):
    await table.start("delta")
    ann, skills = table.ann, [f"Art{number:02}{'<' * 34}z" for number in range(50)]
    await ann.do("character create", name="Polymath", skills="; ".join(f"{name} 1" for name in skills))
    await ann.use(ann.last.response, *next(controls_of(ann.last.response))[1:])  # Yes, those are their names.
    text, _ = await every_page(ann)
    assert len(text) > 4096 and all(escape(name) in text for name in skills)
    await table.gm.do("check", character="Polymath", task="recall", difficulty="2")
    assert len(await ann.suggestions("bid", "skill")) == 25
    assert await ann.suggestions("bid", "skill", "art49") == skills[-1:]
    await ann.press("Bid")
    _, labels = await every_page(ann)
    assert all(name in labels for name in skills)
    await ann.do("bid", ap=1, skill="art49")
    assert escape(skills[-1]) in text_of(table.find("recall"))


async def test_each_of_forty_npcs_can_be_seen_and_attacked_and_their_round_can_be_read(table):
    await table.start("delta", "Wren")
    names = [f"{'*' * 36} {letter}{number}" for letter in "abcd" for number in range(10)]
    for name in names:
        await table.gm.do("npc add", name=name, template="Thug")
    await table.gm.do("combat start")
    for command in ("game status", "plan"):
        await table.ann.do(command)
        text, labels = await every_page(table.ann)
        assert all(escape(name) in text or name in labels for name in names)
    await table.gm.do("gm panel")
    await table.gm.press("NPCs…")
    _, labels = await every_page(table.gm)
    assert all(name in labels for name in names)
    await table.gm.do("plan", target="Wren")
    await table.ann.do("plan", action="hold")
    log = await table.ann.do("log")
    while "Earlier" in labels_of(table.ann.last.response):
        log += await table.ann.press("Earlier")
    assert all(f"**{escape(name)}**" in log for name in names)


@pytest.mark.parametrize("name", ["``` @everyone ||x|| <@&1>", "[a](https://a.example) [b](c)"])
async def test_a_name_full_of_markup_shows_as_typed_and_pings_nobody(table, name):
    await table.gm.do("game start", system="escalation", title=name)
    await table.gm.do("game settings", name="deadline", value="1h")
    await table.ann.do("character create", name=name, stats="STR 1")
    await table.gm.do("gm note", character=name, text=name)
    await table.gm.do("gm ask", character=name)
    await table.ann.do("roll", stat="STR", action=name)
    await table.ann.do("character create", name=name, stats="STR 1")
    await table.ann.do("log")
    await table.ann.do("session recap")
    assert escape(name) in table.tracker and escape(name) in table.ann.dm.screen()
    assert name not in table.ann.screen() + table.ann.dm.screen()
    assert await table.ann.suggestions("roll", "character") == [name]
    for message in table.public():
        assert not message.mention_everyone and set(table.pinged(message)) <= {table.ann.id, table.gm.id}


async def test_an_exact_name_wins_over_a_longer_one_that_starts_with_it(table):
    await table.start("delta")
    await table.bob.do("character create", name="Daniel", skills="Cook 1")
    await table.ann.do("character create", name="Dan", skills="Sailor 1")
    await table.gm.do("npc add", name="Guard", count=10)
    await table.gm.do("gm hp", character="guard 1", change=-7)
    assert "Sailor" in await sheet(table.gm, "dan") and "Cook" in await sheet(table.gm, "dani")
    await sheet(table.gm, "da")
    assert sorted(labels_of(table.gm.last.response)) == ["Cancel", "Dan", "Daniel"]
    assert "3/10" in await sheet(table.gm, "Guard 1") and "10/10" in await sheet(table.gm, "Guard 10")
    assert await table.gm.suggestions("npc show", "character", "guard 1") == ["Guard 1", "Guard 10"]


async def two_games(table, titles=("Monday", "Friday")):
    other = table.guild.create_text_channel("other")
    for channel, title in zip([table.channel, other], titles, strict=True):
        await table.gm.at(channel).do("game start", system="delta", title=title)
        await table.ann.at(channel).do("character create", template="Wren")
    return other


async def test_a_direct_bid_goes_to_the_one_game_that_waits_and_with_two_it_asks(table):
    other = await two_games(table)
    await table.gm.at(other).do("check", character="Wren", task="swim", difficulty="6")
    await table.ann.say("2 stealth")
    assert "Stealth 4" in table.bob.at(other).screen()
    for channel in (table.channel, other):
        await table.gm.at(channel).do("check", character="Wren", task="climb", difficulty="6")
    await table.ann.say("3 locks")
    assert "Locks" not in table.bob.screen() + table.bob.at(other).screen()
    question = table.ann.dm.messages()[-1]
    [menu] = question.components[0].children
    await table.ann.dm.use(question, menu.custom_id, next(o.value for o in menu.options if "Monday" in o.description))
    assert "Locks 6" in table.bob.screen() and "Locks" not in table.bob.at(other).screen()


async def test_a_direct_command_from_someone_in_two_games_asks_which_and_acts_only_there(table):
    other = await two_games(table)
    await table.ann.dm.do("attend", target="the well", ap=3)
    assert "the well" not in await table.ann.at(other).do("attention")
    await table.ann.dm.press("Friday")
    assert "the well" in await table.ann.at(other).do("attention")
    assert "the well" not in await table.ann.do("attention")


@pytest.mark.parametrize(("command", "options"), [("attention", {}), ("bid", {"ap": 1})])
async def test_two_games_with_the_same_title_can_be_told_apart_by_their_channels(table, command, options):
    other = await two_games(table, ["Delta", "Delta"])
    for channel in (table.channel, other):
        await table.gm.at(channel).do("check", character="Wren", task="climb", difficulty="6")
    question = await table.ann.dm.do(command, **options)
    [menu] = table.ann.dm.messages()[-1].components[0].children
    assert len({(each.label, each.description) for each in menu.options}) == 2
    assert table.channel.mention in question and other.mention in question


async def test_a_test_outlasts_a_change_of_gm_and_the_old_gms_panels_show_no_more(table):
    await table.start("delta", "Wren")
    gm = table.gm
    await gm.do("npc add", name="Lurker", template="Assassin", hidden=True)
    await gm.do("npc add", name="Porter", skills="Wrestling 2")
    await gm.do("attend", character="Porter", target="the alarm", ap=2)
    await gm.do("contest", character="Porter", opponent="Wren")
    await gm.press("Bid")
    for command, options in [("gm panel", {}), ("log", {}), ("npc show", {"character": "Lurker"})]:
        await gm.do(command, **options)
    await gm.do("npc edit", character="Porter")
    form, panels = gm.last, [(each, list(controls_of(each))) for each in gm.recent() if each.ephemeral]
    drawn = {panel.id: panel.components for panel, _ in panels}
    await gm.do("game gm transfer", user=table.bob.member)
    for panel, controls in panels:
        for _, identifier, value in controls:
            # As on a second device, where the panel has not been redrawn.
            table.env.backend.edit_message(table.channel.id, panel.id, {"components": drawn[panel.id]})
            before = text_of(next(each for each in gm.recent() if each.id == panel.id))
            await gm.use(panel, identifier, value)
            # A refused pick leaves the panel as it was, which shows nothing new.
            new = [each for each in [gm.last.response, *gm.last.followups] if each and text_of(each) != before]
            answer = str([gm.last.modal, *((text_of(each), each.components) for each in new)])
            assert not re.search("Lurker|Killer|Wrestling|alarm", answer), (identifier, value)
    await gm.fill(form, skills="Weakling 1")
    await table.ann.do("bid", ap=1, skill="Locks")
    await table.bob.do("bid", ap=2, skill="Wrestling")
    assert "vs skill 2 + 2 AP" in text_of(table.find("Locks 6"))


async def test_buttons_and_forms_work_after_a_restart_and_three_days(table):
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="climb", difficulty="6")
    await table.ann.press("Bid")
    await table.bob.do("character create")
    await table.restart(downtime=3 * 86400)
    await table.ann.press("Locks")
    await table.bob.fill(name="Zed", skills="Cook 1")
    assert "Locks 6" in text_of(table.find("climb")) and "Zed" in table.tracker


async def test_a_button_from_a_finished_test_or_game_says_so_and_changes_nothing(table):
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="climb", difficulty="6")
    await table.ann.press("Bid")
    panel = table.ann.last.response
    await table.gm.do("gm resolve")
    await table.gm.do("check", character="Wren", task="swim", difficulty="6")
    assert await table.ann.press("Locks", panel)
    await table.ann.press("Bid")
    panel = table.ann.last.response
    await table.gm.do("game end")
    await table.gm.do("game start", system="delta")
    await table.ann.do("character create", template="Wren")
    await table.gm.do("check", character="Wren", task="swim", difficulty="6")
    assert "ended" in await table.ann.press("Locks", panel)
    await table.gm.do("game delete", game=(await table.gm.suggestions("game delete", "game"))[1])
    await table.gm.press("Confirm")
    assert "deleted" in await table.ann.press("Locks", panel)
    assert "Locks" not in table.bob.screen()


async def test_after_the_last_bid_neither_the_gms_button_nor_the_deadline_gives_a_second_result(table):
    await table.start("delta", "Wren")
    await table.gm.do("game settings", name="deadline", value="10m")
    await table.gm.do("check", character="Wren", task="climb", difficulty="6")
    await table.gm.do("gm panel")
    _, resolve, _ = next(each for each in controls_of(table.gm.last.response) if ":resolve:" in each[1])
    panel = table.gm.last.response
    await table.ann.do("bid", ap=3, skill="Locks")
    result = await table.bob.do("log")
    await table.gm.use(panel, resolve, None)
    await table.wait(700)
    assert await table.bob.do("log") == result and result.count("Locks 6") == 1


async def test_a_second_click_on_the_last_hero_point_spends_nothing(table):
    await table.start("escalation", "Sable")
    await table.gm.do("gm hero-points", character="Sable", change=-3)
    await table.gm.do("gm die", die="escalation", face=2)
    panels = []
    for _ in range(2):
        await table.ann.do("roll", action="I leap")
        await table.ann.press("DEX")
        panels.append(table.ann.last.response)
    for panel in panels:
        await table.ann.press("1 point", panel)
    assert table.bob.screen().count("I leap") == 1


async def test_undo_after_a_hit_returns_hp_injury_ammunition_and_attention_together(table):
    await table.start("delta", "Sergeant Ito", "Maren")
    await table.gm.do("combat start")
    await table.gm.do("combat add", character="Maren", side="foes")

    async def state():
        return [[await each.do(what) for what in ("attention", "character show")] for each in (table.ann, table.bob)]

    before = await state()
    await table.ann.do("plan", target="Maren")
    await table.bob.do("plan", action="hold")
    await table.gm.do("gm resolve")
    (_, shooter), (board, victim) = await state()
    assert "9/10" in shooter and "Injury" in board and "20/20" not in victim
    await table.gm.do("undo")
    for then, now in zip(before, await state(), strict=True):
        assert all(text in after for text, after in zip(then, now, strict=True))
