"""The command tree: what Discord accepts, what the manual promises, and who sees what was typed."""

import re

import pytest

from bot.table import cogs
from tests.bot import tree

# Options in brackets may be left out.
PROMISED = """
game start: system [title]; game status; game settings: [name] [value]; game leave; game export; game import: file
game gm add: user; game gm remove: user; game gm transfer: user; game end; game resume; game delete
session start; session end; session recap; undo; log; help; rules: [topic]; tutorial; notify
privacy show; privacy erase; gm note: character [text]; gm tell: character text
character create: [name] [stats] [skills] [template]; character show; character edit; character switch: character
character import: file; character export; character grow; character delete
npc add: name [stats] [skills] [template] [count] [hidden] [hp] [weapon] [armour]
npc show: character; npc edit: character; npc reveal: character; npc remove: character
roll: [stat] [position] [die] [points] [action] [character]
gm roll: [bonus] [character] [stat] [position] [die] [points] [action]; gm deescalate: die [reset]
gm trouble-points: change; gm hero-points: character change; gm position: character position
gm ask: character [stat] [position]
check: character task difficulty [focus] [pace] [hearing] [secret] [skill]; contest: character opponent [task] [pace]
bid: ap [skill] [character]; luck: [ap] [character]; attention: [character]; attend: target ap [character]
remember: memory [character]; scene start: [name] [who]; scene target: name; scene end: [day_ends]
combat start: [surprised] [distance]; combat add: character; combat remove: character; combat end
plan: [character]; cast: [character]; feat: [character]; research: character topic rung
gear show; gear buy: item; gear equip: item; gear give: to; gear drop: item
gm startle: event [character] [ap]; gm hp: character change; gm rest; gm peek: character; gm resolve
"""

ONLY = {
    "escalation": "roll, gm roll, gm deescalate, gm die, gm trouble-points, gm hero-points, gm position, gm ask",
    "delta": "check, contest, research, bid, luck, attention, attend, remember, scene target, plan, cast, "
    "feat, gear, character grow, gm startle, gm peek, gm set, combat distance, combat refuse, combat forecast",
}

# In this order, each succeeds.
SECRETIVE = [
    ("gm", "npc add", {"name": "Lurker", "skills": "Thug 2", "hidden": True}),
    ("gm", "npc add", {"name": "Porter", "skills": "Thug 2"}),
    ("gm", "npc edit", {"character": "Porter", "name": "Doorman", "skills": "Thug 1"}),
    ("gm", "gm hp", {"character": "Doorman", "change": -4}),
    ("gm", "gm tell", {"character": "Wren", "text": "He lies"}),
    ("gm", "check", {"character": "Wren", "task": "notice", "difficulty": "6", "secret": True, "skill": "Locks"}),
    ("ann", "attend", {"target": "door", "ap": 2}),
    ("ann", "remember", {"memory": "the code"}),
    ("gm", "check", {"character": "Wren", "task": "climb", "difficulty": "10"}),
    ("ann", "bid", {"ap": 2, "skill": "Climbing"}),
    ("ann", "luck", {"ap": 1}),
    ("gm", "research", {"character": "Wren", "topic": "the cult", "rung": "10"}),
    ("gm", "gm resolve", {"skill": "Locks"}),
    ("ann", "feat", {"feat": "run", "distance": 5, "skill": "Acrobatics", "ap": 2}),
    ("bob", "cast", {"spell": "Light", "ap": 2}),
    ("gm", "combat start", {}),
    ("ann", "plan", {"action": "attack", "target": "Doorman", "luck": 2}),
    ("bob", "plan", {"action": "hold"}),
    ("gm", "plan", {"action": "attack", "target": "Wren"}),
]


def nodes(node):
    yield node
    for each in node.get("options", []):
        yield from nodes(each)


def least(command):
    """Something for each option that is required."""
    return {
        name: option["choices"][0]["value"] if option.get("choices") else 1 if option["type"] == tree.INTEGER else "x"
        for name, option in command["options"].items()
        if option.get("required")
    }


def is_private(player):
    return all(each.ephemeral for each in [player.last.response, *player.last.followups] if each)


def syncs(table):
    return sum(each.method == "PUT" and each.path.endswith("/commands") for each in table.env.http_requests)


async def test_the_tree_is_within_discords_limits_and_everything_is_described(table):
    roots = tree.roots(table.env.bot)
    assert len(roots) <= 100
    for root in roots:
        size = 0
        for node in nodes(root):
            options, choices = node.get("options", []), node.get("choices", [])
            assert re.fullmatch(r"[-_a-z0-9]{1,32}", node["name"])
            assert 5 <= len(node["description"]) <= 100 and not node["description"].endswith("…"), node
            assert len(options) <= 25 and len(choices) <= 25
            assert not (choices and node.get("autocomplete"))
            required = [bool(each.get("required")) for each in options]
            assert required == sorted(required, reverse=True)
            texts = [str(each[part]) for each in choices for part in ("name", "value")]
            assert all(1 <= len(text) <= 100 for text in texts)
            size += len(node["name"] + node["description"] + "".join(texts))
        assert size <= 8000, root["name"]


async def test_every_promised_command_and_option_is_there(table):
    commands = tree.commands(table.env.bot)
    for promise in re.split(r"; |\n", PROMISED.strip()):
        name, _, options = promise.partition(": ")
        for option in options.split():
            assert bool(commands[name]["options"][option.strip("[]")].get("required")) == (option[0] != "["), promise
        assert name in commands


async def test_what_a_player_answers_with_works_by_direct_message_and_the_gms_commands_do_not(table):
    direct = {name for name, command in tree.commands(table.env.bot).items() if command["dm"]}
    assert direct >= {"bid", "plan", "luck", "roll", "attention", "notify", "help", "tutorial", "privacy erase"}
    assert direct >= {"adventure start", "undo", "game export", "character grow", "gear buy"}
    assert not any(name.startswith(("gm", "npc", "scene", "pack")) for name in direct)
    for root in tree.roots(table.env.bot):
        assert 0 in root["contexts"] and 2 not in root["contexts"] and root["integration_types"] == [0]


async def test_every_command_is_answered_privately_where_there_is_no_game(table):
    for name, command in tree.commands(table.env.bot).items():
        if name != "game start" and not {"user", "file"} & command["options"].keys():
            for player in [table.ann, table.ann.dm][: 1 + command["dm"]]:
                assert await player.do(name, **least(command))
                assert is_private(player), name


@pytest.mark.parametrize(
    ("system", "other", "instead"), [("escalation", "delta", "/roll"), ("delta", "escalation", "/bid")]
)
async def test_a_command_of_the_other_system_says_which_to_use(table, system, other, instead):
    await table.start(system)
    commands = tree.commands(table.env.bot)
    for group in ONLY[other].split(", "):
        for name in [group] if group in commands else [name for name in commands if name.startswith(f"{group} ")]:
            assert instead in await table.gm.do(name, **least(commands[name])), name
            assert is_private(table.gm)


async def test_a_command_with_a_secret_option_is_answered_privately_and_so_is_its_refusal(table):
    await table.start("delta", "Wren", "Maren")
    journal = table.env.bot.store.journal
    for who, name, options in SECRETIVE:
        [before] = await journal.in_channel(table.channel.id)
        await table.dev.do(name, **options)
        assert await journal.load(before.id) == before
        await getattr(table, who).do(name, **options)
        assert await journal.load(before.id) != before, (name, getattr(table, who).screen()[-300:])
        assert is_private(table.dev) and is_private(getattr(table, who)), name


async def test_a_roll_for_a_hidden_npc_does_not_show_what_was_typed(table):
    await table.start("escalation")
    for command in ("roll", "gm roll"):
        await table.gm.do("npc add", name="Brute", hidden=True)
        await table.gm.do(command, character="Brute (hidden)", stat="STR")
        assert is_private(table.gm)
        assert "Brute" in table.newest and "hidden" not in table.newest


async def test_commands_are_synced_only_when_they_have_changed(table, monkeypatch):
    await table.restart()
    assert syncs(table) == 1
    monkeypatch.setattr(cogs, "COGS", cogs.COGS[:-1])
    await table.restart()
    await table.restart()
    assert syncs(table) == 2


async def test_commands_that_discord_has_lost_are_synced_again(table):
    await table.env.bot.http.bulk_upsert_global_commands(table.env.bot.application_id, [])
    await table.restart()
    assert "game start" in table.gm.member.available_commands(table.channel)
