import pytest

from bot.ui import Message, escape, mentions


@pytest.fixture(autouse=True)
def synced():
    mentions.learn({"log": 1, "game start": 2, "game gm add": 2})
    yield
    mentions.learn({})


def drawn(text):
    return Message(lines=[text]).render(0)["embeds"][0]["description"]


def test_commands_that_the_bot_names_become_mentions():
    text = "Use /game start now, or **/game gm add**. (/log has it.)"
    assert drawn(text) == "Use </game start:2> now, or **</game gm add:2>**. (</log:1> has it.)"


@pytest.mark.parametrize(
    "text",
    [
        "/logs",
        "/game",
        "hit/log",
        "`/log session:2`",
        "https://a.example/log",
        "<https://a.example?to=/log>",
        "```\n/log\n```",
    ],
)
def test_what_is_no_command_is_left_alone(text):
    assert drawn(text) == text


@pytest.mark.parametrize("typed", ["/log", "see /game start", "`/log", "\\/log", "</log:1>", "a\n/log", "*/log"])
def test_text_that_someone_typed_is_never_made_a_mention(typed):
    assert drawn(escape(typed)) == escape(typed)


def test_a_refusal_links_its_own_commands_and_not_those_that_it_quotes():
    text = mentions.escape_but_commands("Nobody is called /log. Try /game start.", typed="/log")
    assert drawn(text) == "Nobody is called \\/log. Try </game start:2>."


def test_mentions_never_take_a_message_past_its_limit():
    assert drawn("/log " * 700) == ("/log " * 700).strip()
