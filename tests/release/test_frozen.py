"""What each release offered, and what format 1 saved. Later ones must pass with the fixtures exactly as they are.

Each `.db` is a game in mid-play, made through SimCord's ids for the `table` fixture's people and channel:

- Escalation: Brannoch (Ann) and Sable (Bob), with the dice at 3 and 2, and a call for a roll open on Sable.
- Delta: Wren (Ann) has sealed 4 AP with Locks against Maren (Bob), who has yet to bid. Inspector Vane (Cat), who holds
  a memory, is fighting two Guards and a hidden Assassin, and round 2 is open.
"""

import pytest

from bot import cli
from bot.app.settings import HostSettings
from bot.interactions import actions
from rules.delta.model.settings import DeltaSettings
from rules.escalation.state import EscalationSettings
from tests.release.saved import RELEASES, frozen, post, reopen, upload, use_each
from tools import reference

SYSTEMS = ["escalation", "delta"]
A_YEAR = 365 * 86400


def test_the_command_reference_is_current():
    expected = reference.page(reference.command_tree())
    assert reference.PAGE.read_text(encoding="utf-8") == expected, "Run: make reference"


@pytest.mark.parametrize("release", RELEASES)
def test_every_command_and_option_is_still_offered(release):
    tree = reference.command_tree()
    for name, old in frozen("interface.json", release)["commands"].items():
        assert set(old["contexts"]) <= set(tree[name]["contexts"]), name
        options = {option["name"]: option for option in tree[name]["options"]}
        assert {each for each, option in options.items() if option["required"]} <= set(old["required"]), name
        for each, (kind, choices) in old["options"].items():
            offered = {choice["value"] for choice in options[each].get("choices", [])}
            assert options[each]["type"] == kind, (name, each)
            assert not offered or (choices and set(choices) <= offered), (name, each)


@pytest.mark.parametrize("release", RELEASES)
def test_every_setting_and_flag_is_still_taken(release):
    old = frozen("interface.json", release)
    assert set(old["environment"]) <= {name.upper() for name in HostSettings.model_fields}
    for system, settings in zip(SYSTEMS, [EscalationSettings, DeltaSettings], strict=True):
        for name, values in old["settings"][system].items():
            assert {value: settings.options()[name].read(value) for value in values} == values
    for line in old["cli"]:
        assert cli._parser().parse_args(line.split()).command == line.split()[0]


async def finish_escalation(table):
    assert "⚂ 3" in await table.ann.do("game status")
    await table.bob.do("roll", stat="DEX", points=1)
    assert "= **7**" in table.bob.screen()
    assert "Force the gate" in await table.cat.do("log")


async def finish_delta(table):
    assert "4711" in await table.cat.do("attention")
    assert "Assassin" in await table.gm.do("game status")
    assert "Assassin" not in await table.ann.do("game status")
    await table.bob.do("bid", ap=3, skill="Fire")
    assert "Locks 6 + 4 AP = **10**" in table.bob.screen()
    await table.gm.do("gm resolve")
    assert "Round 3" in await table.cat.do("game status")


FINISH = {"escalation": finish_escalation, "delta": finish_delta}


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_saved_game_plays_on(table, system):
    await reopen(table, system, A_YEAR)
    await FINISH[system](table)


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_saved_game_undoes_to_its_beginning(table, system):
    await reopen(table, system, A_YEAR)
    answers = [await table.gm.do("undo") for _ in range(25)]
    assert "nothing to undo" in answers[-1]
    assert "Nobody has a character" in await table.gm.do("game status")


@pytest.mark.parametrize("system", SYSTEMS)
async def test_an_exported_game_plays_on(table, system):
    await table.gm.do("game import", file=upload(f"{system}-game.json"))
    await FINISH[system](table)


@pytest.mark.parametrize(("system", "shown"), [("escalation", "STR **+3**"), ("delta", "Locks **6**")])
async def test_an_exported_character_joins(table, system, shown):
    await table.start(system)
    await table.ann.do("character import", file=upload(f"{system}-character.json"))
    assert shown in await table.ann.do("character show")


@pytest.mark.parametrize(
    ("system", "label", "result"), [("escalation", "1 point", "= **7**"), ("delta", "Fire 4", "Fire 4 + 4 AP = **8**")]
)
async def test_posted_buttons_are_answered(table, system, label, result):
    await reopen(table, system, A_YEAR)
    posted = frozen(f"{system}-buttons.json")
    await table.bob.press(label, on=await post(table.gm, posted["answer"]))
    if system == "escalation":
        await table.bob.press(label)  # The button does not say what it showed, so it answers with the panel.
    else:
        await table.bob.press("Bid")  # Its action has gone, so it answers with the current step.
        await table.bob.press(label)
    assert result in table.bob.screen()
    for who, rows in posted["others"]:
        await use_each(table.people[who], await post(table.gm, rows), rows)


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_posted_button_whose_action_has_gone_answers_with_the_current_step(table, system, monkeypatch):
    await reopen(table, system, A_YEAR)
    monkeypatch.setattr(actions, "ACTIONS", {"you": actions.ACTIONS["you"]})
    rows = frozen(f"{system}-buttons.json")["answer"]
    await table.bob.do("game status")  # It shows his notices, once.
    status = await table.bob.do("game status")
    assert set(await use_each(table.bob, await post(table.gm, rows), rows)) == {status}
    assert table.bob.last.ephemeral
