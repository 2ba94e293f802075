"""Whatever goes wrong, the person who asked is answered, and can go on."""

import asyncio

import pytest

from bot.games import wording
from bot.interactions.actions import ACTIONS
from bot.moves.saving import Moves
from bot.table.characters import joining
from bot.ui import controls
from storage import Store, Unavailable
from tests.bot.table import controls_of, labels_of, text_of


def failing(error):
    async def fail(*_, **__):
        raise error

    return fail


async def attempts(table):
    """A command, a button, a menu and a form, each ready to be sent. They bypass the table's check for errors."""
    await table.start("escalation")
    ann, member = table.ann, table.ann.member
    await ann.press("Join")
    panel = ann.last.response
    _, menu, value = next(controls_of(panel))
    await ann.do("character create")
    form = ann.last
    return [
        lambda: member.slash(table.channel, "game status"),
        lambda: member.click(table.find("📌"), label="Join"),
        lambda: member.select(panel, [value], custom_id=menu),
        lambda: member.submit_modal(form, {"name": "Zed"}),
    ]


@pytest.mark.parametrize("error", [RuntimeError("a bug"), Unavailable("no route")], ids=["bug", "database"])
async def test_a_failure_in_a_command_button_menu_or_form_is_logged_and_answered(table, monkeypatch, error):
    ready = await attempts(table)
    with monkeypatch.context() as patch:
        patch.setattr(Moves, "load", failing(error))
        for attempt in ready:
            answer = (await attempt()).response
            [logged] = table.errors.take()
            assert str(error) in logged and ("Traceback" in logged) == isinstance(error, RuntimeError)
            assert answer.ephemeral and text_of(answer) and str(error) not in text_of(answer)
    await table.ann.do("character create", template="Sable")
    assert "Sable" in table.tracker


async def test_a_failure_in_a_direct_message_is_logged_and_answered(table, monkeypatch):
    monkeypatch.setattr(type(table.env.bot.store.journal), "games_of", failing(RuntimeError("a bug")))
    await table.ann.member.send_dm("3 whip")
    assert len(table.errors.take()) == 1
    assert "logged" in table.ann.dm.screen()


async def test_a_failure_after_the_move_says_that_it_was_saved_and_the_table_is_still_told(table, monkeypatch):
    await table.start("escalation")
    monkeypatch.setattr(joining, "welcome", failing(RuntimeError("a bug")))
    result = await table.ann.member.slash(table.channel, "character create", template="Sable")
    assert len(table.errors.take()) == 1
    assert "saved" in text_of(result.response)
    assert "Sable" in table.newest


async def test_a_failure_while_wording_a_refusal_is_answered_too(table, monkeypatch):
    await table.start("escalation")
    monkeypatch.setattr(Store, "keep_draft", failing(RuntimeError("a bug")))
    result = await table.gm.member.slash(table.channel, "game delete")
    assert len(table.errors.take()) == 1
    assert "logged" in text_of(result.response)


async def test_a_failure_while_wording_the_movers_own_notice_is_answered_too(table, monkeypatch):
    await table.start("escalation")
    monkeypatch.setattr(wording, "words", lambda event: 1 / 0)
    result = await table.gm.member.slash(table.channel, "npc add", name="Brute", hidden=True)
    assert not table.env.errors and len(table.errors.take()) == 1
    assert "saved" in text_of(result.response)


async def test_an_identifier_that_this_release_does_not_know_is_answered_with_the_current_step(table, caplog):
    await table.start("escalation", "Sable")
    tracker = table.find("📌")
    game, _ = controls.parse(next(controls_of(tracker))[1])
    status = await table.ann.do("game status")
    routes = ["", "gone", "you:1", "lower", "lower:red", "sheet:Sable", "page", "page:0:x:you", "page:0:1", "menu:1"]
    routes += ["undo:1", "run-a-table:chess", "tutorial:chess"]
    for identifier in ["x", "d1", "d1:x:you", f"d0:{game}:you", *(f"d1:{game}:{route}" for route in routes)]:
        button = {"type": 2, "style": 2, "label": "Old", "custom_id": identifier}
        rows = [{"type": 1, "components": [button]}]
        table.env.backend.edit_message(table.channel.id, tracker.id, {"components": rows})
        assert await table.ann.use(tracker, identifier, None) == status, identifier
        assert table.ann.last.ephemeral
    assert "A control was not understood: 'gone'" in caplog.messages
    assert "Sable" not in "".join(each for each in caplog.messages if "not understood" in each)


async def test_a_form_from_another_release_is_answered_with_the_current_step(table, monkeypatch):
    await table.start("escalation")
    status = await table.ann.do("game status")
    with monkeypatch.context() as patch:
        patch.setattr(controls, "VERSION", "d0")
        await table.ann.do("character create")
    assert await table.ann.fill(name="Zed") == status
    await table.ann.do("character create")
    monkeypatch.setitem(ACTIONS, "create!", ACTIONS["scene!"])
    assert await table.ann.fill(name="Zed", stats="STR 1") == status


async def test_a_command_that_discord_still_lists_from_another_release_is_answered(table):
    table.env.bot.tree.remove_command("undo")
    assert "updated" in await table.gm.do("undo")
    assert [type(error).__name__ for error in table.env.errors] == ["CommandNotFound"]


async def test_fix_reopens_a_refused_form_as_it_was_typed_even_after_a_restart(table):
    await table.start("escalation")
    await table.ann.do("character create")
    await table.ann.fill(name="Zed", stats="STR +9")
    await table.restart()
    await table.ann.press("Fix")
    assert "STR +9" in str(table.ann.last.modal)
    await table.ann.fill(stats="STR +3")
    assert "Zed" in table.tracker


async def test_fix_works_when_the_refused_form_had_already_made_a_draft(table):
    await table.start("escalation", "Sable")
    await table.ann.do("roll")
    await table.ann.press("Describe")
    await table.gm.do("character delete", character="Sable")
    await table.gm.press("Confirm")
    await table.ann.fill(text="I leap")
    await table.ann.press("Fix")
    assert "I leap" in str(table.ann.last.modal)


async def test_a_form_that_comes_too_late_waits_behind_a_button_with_its_text(table, monkeypatch):
    await table.start("escalation")
    load = Moves.load

    async def slowly(moves, where):
        await asyncio.sleep(2.5)
        return await load(moves, where)

    with monkeypatch.context() as patch:
        patch.setattr(Moves, "load", slowly)
        result = await table.ann.member.slash(table.channel, "character create", name="Zed")
        await table.wait(3)
    assert result.response.ephemeral
    await table.ann.press(labels_of(result.response)[0])
    await table.ann.fill()
    assert "Zed" in table.tracker


async def test_a_confirmation_does_not_hold_for_a_test_that_it_never_warned_of(table):
    await table.start("delta", "Wren", "Maren")
    await table.gm.do("check", character="Wren", task="climb", difficulty="6")
    await table.gm.do("session end")
    await table.gm.do("check", character="Maren", task="swim", difficulty="6")
    await table.gm.press("Confirm")
    await table.bob.do("bid", ap=2, skill="Fire")
    assert "Fire 4" in text_of(table.find("swim"))


async def test_a_bid_that_was_not_saved_is_not_called_saved_because_its_announcement_was(table, monkeypatch):
    await table.start("delta", "Wren", "Maren")
    await table.gm.do("contest", character="Wren", opponent="Maren")
    journal = table.env.bot.store.journal
    saves = [journal.save]

    async def save_once(write):
        if not saves:
            raise Unavailable("the disk is full")
        await saves.pop()(write)

    monkeypatch.setattr(journal, "save", save_once)
    answer = await table.gm.member.slash(table.channel, "bid", ap=2, skill="Locks", character="Wren")
    assert table.errors.take()
    assert "Try again" in text_of(answer.response)
