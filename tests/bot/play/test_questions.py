"""What is unclear is asked about with buttons, and then done as it was meant."""

import re

import pytest

from tests.bot.play.screens import offered, says, second_table
from tests.bot.table import Player, labels_of, text_of
from tests.bot.tree import ATTACHMENT, INTEGER, USER, commands

NOT_FOUND = r"(called|Which .* mean by|matches|has no) “(?!7”)|” is not a|but you wrote"


@pytest.fixture
async def delta(table):
    await table.start("delta", "Wren", "Fen")


async def test_questions_follow_one_another_across_a_restart_and_act_once(table, delta):
    gm = table.gm
    says(await gm.do("gm set", character="Wern", what="hp", value="-5"), "Did you mean Wren")
    await table.restart()
    says(await gm.press("Wren"), "20", "-5")
    assert offered(gm) == ["Take away 5, making 15", "Set to -5", "Cancel"]
    await gm.press("Take away")
    says(table.tracker, "Wren", 15)
    assert not any("Take away 5, making 15" in labels_of(message) for message in gm.messages())


async def test_an_answer_holds_through_a_confirmation(table, delta):
    await table.gm.do("character delete", character="Wern")
    says(await table.gm.press("Wren"), "deletes Wren")
    await table.gm.press("Confirm")
    assert "Wren" not in table.tracker


async def test_a_form_is_submitted_again_with_the_answer(table, delta):
    gm = table.gm
    await gm.do("gm panel")
    await gm.press("Check")
    await gm.fill(who="Wren", task="Climb", difficulty="Usual (9)")
    await gm.press("9")
    await table.ann.say("1 locks")
    await table.ann.press("Let it stand")
    says(table.newest, "Wren", 9)


async def test_a_slip_in_a_topic_is_asked_about_with_no_game(table):
    says(await table.ann.dm.do("rules", topic="atention"), "Did you mean")
    says(await table.ann.dm.press("Attention"), "The book")


async def test_characters_are_suggested_as_they_are_found(table, delta):
    await table.gm.do("npc add", name="Guard", count=2)
    firsts = {"guards": "Guard", "all": "everyone", f"<@{table.bob.id}>": "Fen", "Guard 1 and wr": "Guard 1 and Wren"}
    for typed, first in firsts.items():
        assert (await table.gm.suggestions("check", "character", typed))[0] == first


async def filled_in(table, name, command, given):
    """These options, and any others that the command must have; or None, if it needs a person or a file."""
    values = dict(given)
    for option in (each for each in command["options"].values() if each.get("required") and each["name"] not in given):
        if option["type"] in (USER, ATTACHMENT):
            return None
        known = [choice["value"] for choice in option.get("choices", [])]
        if option.get("autocomplete"):
            known = await table.gm.suggestions(name, option["name"], **values)
        values[option["name"]] = known[-1] if known else {INTEGER: 1}.get(option["type"], "7")
    return values


@pytest.mark.parametrize(("system", "sheet"), [("delta", {"template": "Wren"}), ("escalation", {"stats": "STR 1"})])
async def test_any_suggestions_label_can_be_sent_as_its_value(table, system, sheet):
    """After a paste, Discord sends the label. Each option of each command is tried with its last suggestion."""
    await table.start(system)
    await table.gm.do("character create", name="Mage, the Grey", **sheet)
    await table.gm.do("npc add", name="Guard", count=2)
    tried = set()
    for name, command in commands(table.env.bot).items():
        for option in (each["name"] for each in command["options"].values() if each.get("autocomplete")):
            choices = await table.gm.member.autocomplete(table.channel, name, option, "")
            assert all(choice["name"] == choice["value"] for choice in choices), (name, option)
            if choices and (options := await filled_in(table, name, command, {option: choices[-1]["name"]})):
                answer = await table.gm.do(name, **options)
                assert not re.search(NOT_FOUND, answer), (name, option, answer)
                tried.add(name)
    assert {"rules", "game delete", "npc add"} <= tried


async def test_every_suggested_topic_finds_itself(table):
    for label in await table.ann.suggestions("rules", "topic"):
        assert (await table.ann.do("rules", topic=label)).startswith(label)


class TestDirectMessages:
    @pytest.fixture(autouse=True)
    async def contest(self, table, delta):
        await table.cat.do("character create", name="Indy", skills="Security 2 > Whip 4, Climbing 3")
        await table.gm.do("contest", character="Indy", opponent="Fen", task="Race")

    async def test_chatter_that_begins_a_skill_seals_nothing_until_it_is_confirmed(self, table):
        says(await table.cat.say("1 sec"), "sealed nothing")
        assert "Sealed" not in text_of(table.find("Contest"))
        says(await table.cat.dm.press("Bid 1 AP with Security"), "Sealed", "Security", "1 AP")

    async def test_a_sum_is_a_bid_if_it_starts_with_the_level_and_is_otherwise_confirmed(self, table):
        says(await table.cat.say("Whip 4 + 3"), "Sealed", "Whip 4", "3 AP")
        for text in ("Whip 3 + 2", "maybe 2 on whip I guess", "two wihp"):
            says(await table.cat.say(text), "sealed nothing")
            assert labels_of(table.cat.dm.messages()[-1]) == ["Bid 2 AP with Whip"]

    async def test_an_edited_bid_is_offered_as_a_button(self, table):
        sent = await table.cat.member.send_dm("2 climbing")
        table.env.backend.edit_message(sent.channel.id, sent.id, {"content": "3 climbing"})
        await table.wait(1)
        says(text_of(table.cat.dm.messages()[-1]), "Editing", "Indy")
        says(await table.cat.dm.press("Bid 3 AP with Climbing"), "Sealed", "Climbing", "3 AP")

    async def test_a_question_in_a_direct_message_reads_it_again(self, table):
        says(await table.cat.dm.do("bid", ap=2, skill="Wihp"), "Did you mean Whip")
        says(await table.cat.dm.press("Whip"), "Sealed", "Whip", "2 AP")


async def test_a_plain_message_that_two_skills_fit_is_asked_about_across_a_restart(table, delta):
    await table.cat.do("character create", name="Dee", skills="Circus 2 > Sword play 2, Sword lore 1")
    await table.gm.do("check", character="Dee", task="Show off", difficulty="6")
    says(await table.cat.say("bid 2 sword"), "sealed nothing")
    await table.restart()
    await table.cat.dm.press("Bid 2 AP with Sword play")
    says(table.newest, "Dee", "Sword play 2", "2 AP")


async def test_a_direct_message_keeps_the_servers_nickname(table):
    member = table.guild.add_member(table.env.create_user("kim_92"), nick="The Keeper")
    table.gm = Player(table, member, table.channel)
    await table.start("delta", "Wren")
    await table.gm.do("npc add", name="Guard")
    await table.gm.do("check", character="Guard", task="Stay awake", difficulty="6")
    says(await table.gm.say("1 keeping watch"), "Guard")
    says(table.tracker, "The Keeper")


async def test_a_direct_plan_goes_to_the_one_game_that_is_fighting(table, delta):
    gm, ann, *_ = await second_table(table, "delta", "Annex")
    await ann.do("character create", name="Indy", skills="Whip 2")
    await gm.do("npc add", name="Guard")
    await gm.do("combat start")
    says(await table.ann.dm.do("plan"), "Indy")
