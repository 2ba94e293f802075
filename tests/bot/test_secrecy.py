"""Two games that differ only in a secret look the same to everyone who may not know it.

A story is played on two servers, and `pick` gives each its own version of the secret.
"""

import re

import discord
import pytest

from bot.interactions import errors
from rules.core.words.questions import GO_AHEAD, Question
from tests.bot import tree
from tests.bot.onlooker import Onlooker
from tests.bot.play.screens import taps, thread_under
from tests.bot.table import Table, labels_of, text_of
from tests.rules.packs.samples import MANOR

# What someone might try, to learn about the others. None of it is a move.
PRYING = [
    ("log", {}),
    ("session recap", {}),
    ("help", {}),
    ("npc show", {"character": "Thug"}),
    ("npc show", {"character": "Lurker"}),
    ("character show", {"character": "Wren"}),
    ("character export", {"character": "Thug"}),
    ("character export", {"character": "Wren"}),
    ("contest", {"character": "Lurker", "opponent": "Nobody"}),
    ("roll", {"character": "Nobody"}),
]


@pytest.fixture
def records(table, monkeypatch):
    """Plays a story twice, and gives what each of the named people could learn in either version."""
    refusals, explain = [], errors.explain
    monkeypatch.setattr(errors, "explain", lambda call, error: refusals.append(error) or explain(call, error))

    def check_that_the_story_happened():
        assert all(isinstance(each, Question) and each.key == GO_AHEAD for each in refusals), refusals

    async def play(table, story, prying, watching, version):
        onlookers = [Onlooker(getattr(table, name)) for name in prying + watching]

        async def pry(*more):
            check_that_the_story_happened()
            for onlooker in onlookers:
                onlooker.glance()
            for onlooker in onlookers[: len(prying)]:
                await onlooker.browse()
                await onlooker.type_ahead(character="Wren" if "bob" in prying else "Thug")
                for command, options in [*PRYING, *more]:
                    await onlooker.ask(command, **options)
            refusals.clear()

        await story(table, lambda *both: both[version], pry)
        check_that_the_story_happened()
        for onlooker in onlookers:
            await onlooker.ask("log")
        return [onlooker.record() for onlooker in onlookers]

    async def both(story, prying, watching):
        one = await play(table, story, prying, watching, 0)
        other = await play(Table(table.env, table.database_url, table.errors), story, prying, watching, 1)
        return dict(zip(prying + watching, zip(one, other, strict=True), strict=True))

    return both


async def by_post(table, *templates):
    """With a deadline, prompts and notices come by direct message too."""
    await table.start("delta", *templates)
    await table.gm.do("game settings", name="deadline", value="24h")


async def a_sealed_bid(table, pick, pry):
    await by_post(table, "Wren", "Maren")
    await table.gm.do("contest", character="Wren", opponent="Maren")
    await table.ann.do("bid", ap=pick(1, 6), skill=pick("Locks", "Stealth"))
    if pick(False, True):
        await table.ann.say("5 climbing")
    await table.wait(20 * 3600)
    await pry()
    await table.gm.do("scene end")
    await table.gm.press("Confirm")
    await table.gm.do("undo")


async def a_whisper(table, pick, pry):
    """Whether there was one at all, while a turn waits for the whisperer and for the onlooker."""
    await by_post(table, "Wren", "Maren")
    await table.gm.do("gm turn", character="everyone")
    for text in pick([], ["I pocket the key", "and the map"]):
        await table.ann.do("whisper", text=text)
    await table.wait(20 * 3600)
    await pry()
    await table.gm.do("gm tell", character="Wren", text=pick("It is gone", "It is yours"))
    await table.ann.do("say", text="Nothing here.")
    await table.gm.do("undo")


async def moves_behind_a_post(table, pick, pry):
    """Editing a post and taking it back say nothing of the private moves since, or of what it said."""
    await by_post(table, "Wren", "Maren")
    await table.ann.do("say", text="Who goes there?")
    post = table.public()[-1]
    for target in pick([], ["door", "Maren"]):
        await table.ann.do("attend", target=target, ap=2)
        await table.gm.do("clock add", name=f"Behind the {target}", segments=4, hidden=True)
    await table.ann.apply("Edit post", post)
    await table.ann.fill(text=pick("Halt!", "Stand and deliver!"))
    await table.ann.apply("Edit post", post)
    await table.ann.fill(fate="take-back")
    await pry()


async def a_private_board(table, pick, pry):
    await by_post(table, "Wren", "Maren")
    await table.gm.do("scene start", name="The vault", targets="door, window")
    for target in pick([], ["door", "Maren", "the loose tile"]):
        await table.ann.do("attend", target=target, ap=4)
    await table.ann.do("remember", memory=pick("code 1234", "a face"), ap=pick(1, 3))
    await table.gm.do("gm startle", event="a scream")
    await table.ann.do("attend", target="door", ap=pick(0, 1))
    await table.gm.do("undo")
    await table.gm.do("check", character="everyone", task="listen", difficulty="6")
    await pry()


async def a_sealed_plan(table, pick, pry):
    await by_post(table, "Wren", "Maren")
    await table.gm.do("npc add", name="Thug")
    await table.gm.do("combat start")
    for target in pick([], ["Maren", "the exit"]):
        await table.ann.do("attend", target=target, ap=3)
    await table.ann.do("plan", **pick({"target": "Thug", "luck": 3}, {"text": "I hide"}))
    await pry()
    await table.gm.do("combat end")
    await table.gm.press("Confirm")
    await table.gm.do("undo")


async def the_gms_numbers(table, pick, pry):
    """A target number, an NPC's sheet, board, bid and plan, a secret check, and a word to someone else."""
    await by_post(table, "Wren", "Maren")
    gm = table.gm
    sheet = pick({"skills": "Thug 2 > Brawling 4", "hp": 10}, {"skills": "Spy 1", "hp": 30, "armour": "Chain mail"})
    await gm.do("npc add", name="Thug", **sheet)
    await gm.do("attend", character="Thug", target=pick("Wren", "the alarm"), ap=pick(1, 5))
    await gm.do("gm tell", character="Maren", text=pick("He lies", "He is honest"))
    for _ in range(pick(0, 2)):
        await gm.do("check", character="Wren", task="notice", difficulty="4", secret=True, skill="Locks")
    await gm.do("check", character="Maren", task="climb", difficulty=pick("2", "18"))
    await gm.do("contest", character="Thug", opponent="Wren")
    await gm.do("bid", ap=pick(4, 1), skill=pick("Brawling", "Spy"))
    await pry()
    await gm.do("combat start")
    await gm.press("Confirm")
    await gm.do("plan", **pick({"target": "Wren", "luck": 2}, {"action": "flee"}))
    await table.ann.do("plan")


async def a_number_under_blind_luck(table, pick, pry):
    """Wren fails by 2 or by 14, and her luck is short too. Maren has yet to call on hers."""
    await by_post(table, "Wren", "Maren")
    await table.gm.do("check", character="everyone", task="climb", difficulty=pick("7", "19"), failure="You slip")
    await table.bob.do("bid", ap=1, skill="Fire")
    await table.ann.do("bid", ap=1, skill="Stealth")
    await table.ann.do("luck", ap=1)
    await table.gm.do("undo")
    await pry(("luck", {}), ("luck", {"ap": 99}), ("attention", {}), ("game export", {}))


async def sealed_luck(table, pick, pry):
    await by_post(table, "Wren", "Fen")
    await table.gm.do("contest", character="Wren", opponent="Fen")
    await table.ann.do("bid", ap=1, skill="Stealth")
    await table.bob.do("bid", ap=1, skill="Listening")
    await table.ann.do("luck", ap=pick(1, 9))
    await table.wait(20 * 3600)
    await pry(("luck", {}))


def a_meanwhile(watching):
    """One game's checks have a meanwhile and the other's have none. Bob misses it, and Ann has these AP on it."""

    async def story(table, pick, pry):
        await by_post(table, "Wren", "Maren")
        gm, ann, bob = table.people[:3]
        sealed = pick({}, {"meanwhile": "stairs", "event": "A guard is coming"})
        await gm.do("scene start", name="The vault", targets="stairs, window")
        await ann.do("attend", target="stairs", ap=watching)
        await bob.do("attend", target="stairs", ap=1)
        await gm.do("check", character="everyone", task="open it", difficulty="9", **sealed)
        await pry(("journal", {}))
        await ann.say("6 locks")
        await bob.say("2 legends")
        await bob.do("luck", ap=1)
        await pry(("journal", {}))
        await taps(gm, "GM: Disallow", "Maren")
        await bob.say("2 light")
        await gm.do("undo")
        await table.wait(25 * 3600)
        await gm.do("scene end")
        await gm.do("undo")
        await pry(("journal", {}))

    return story


async def a_meanwhile_from_the_form(table, pick, pry):
    """It takes the GM a second form, and the card must not show which of the two brought it."""
    await by_post(table, "Wren", "Maren")
    await table.gm.do("scene start", name="The vault", targets="stairs, window")
    await taps(table.gm, "GM", "Check")
    await table.gm.fill(task="open it", pace=pick("free", "free-meanwhile"))
    if pick(False, True):
        await table.gm.press("stairs")
        await table.gm.fill(event="A guard is coming")
    await pry()


async def a_hidden_npc(table, pick, pry):
    await by_post(table, "Wren", "Maren")

    async def secretly(command, /, **options):
        if pick(False, True):
            await table.gm.do(command, **options)

    await secretly("npc add", name="Thug", count=2, hidden=True, direction="the attic")
    await secretly("npc add", name="Lurker", template="Assassin", hidden=True)
    await table.gm.do("npc add", name="Thug")
    await secretly("gm note", character="Lurker", text="asleep")
    await secretly("gm hp", character="Lurker", change=-3)
    await secretly("undo")
    await secretly("gear give", to="Lurker", item="Sword")
    await secretly("attend", character="Lurker", target="Wren", ap=4)
    await secretly("npc remove", character="Thug (hidden 2)")
    await table.gm.do("gm startle", event="a bell")
    await table.gm.do("combat start")
    await secretly("combat add", character="Lurker")
    await secretly("plan", character="Lurker", action="aim", target="Wren")
    await table.gm.do("plan", character="Thug", target="Wren")
    await pry(("plan", {"target": "Lurker"}), ("character create", {"name": "Lurker (hidden)", "skills": "Spy 1"}))
    await table.ann.do("plan", target="Thug")
    await table.gm.do("gm resolve")
    await table.gm.press("Confirm")
    await table.gm.do("undo")
    await table.cat.do("character create", name="Lurker", skills="Spy 1")
    await table.wait(25 * 3600)


async def a_hidden_npc_in_escalation(table, pick, pry):
    await table.start("escalation", "Sable")
    await table.gm.do("npc add", name="Thug", stats=pick("STR +3", "DEX -1"))
    await table.ann.do("roll", stat="DEX")
    if pick(False, True):
        await table.gm.do("npc add", name="Lurker", template="Brute", hidden=True)
        await table.gm.do("gm position", character="Lurker", position="dominant")
        await table.gm.do("npc edit", character="Lurker", stats="STR +1")
    await table.ann.do("undo")
    await table.gm.do("gm ask", character="everyone")
    await pry()


async def a_private_thread(table, pick, pry):
    """Ann and the GM talk, test and hand things over there. She answers from wherever she is."""
    await by_post(table, "Wren", "Maren")
    thread = await thread_under(table, discord.ChannelType.private_thread)
    gm = table.gm.at(thread)
    await gm.do("narrate", text=pick("The clerk slides a purse over", "The clerk draws a knife"))
    await table.ann.at(thread).do("say", text=pick("I take it", "I run"))
    await gm.do("handout add", title=pick("The price", "The threat"), text="Tonight")
    await gm.do("handout give", title=pick("The price", "The threat"), character="everyone")
    words = {"success": pick("Nobody saw", "You get clear"), "failure": pick("You were seen", "He has you")}
    await gm.do(
        "check", character="Wren", task=pick("palm it", "dodge"), focus=pick("purse", "knife"), difficulty="12", **words
    )
    await table.wait(600)  # So that the two deadlines' posts do not race.
    await table.gm.do("check", character="Maren", task="keep watch", difficulty="2")
    await pry(("journal", {}))
    await table.wait(25 * 3600)
    await table.gm.do("undo")
    await table.gm.do("undo")
    await table.ann.say(f"{pick(3, 4)} locks")
    await table.ann.dm.do("luck", ap=pick(8, 9))
    await taps(table.gm.dm, "GM: Disallow", "Wren")
    await pry(("journal", {}))
    await table.gm.do("gm resolve")


async def a_private_thread_in_escalation(table, pick, pry):
    await table.start("escalation", "Brannoch", "Sable")
    thread = await thread_under(table, discord.ChannelType.private_thread)
    await table.ann.at(thread).do("say", text="Well?")
    await table.gm.at(thread).do("gm ask", character="Brannoch", stat=pick("DEX", "CHA"))
    await pry()
    await table.ann.do("roll", stat="STR", action=pick("I take the purse", "I report him"))
    await table.ann.at(thread).do("roll", stat="STR", action=pick("I spend it", "I sleep well"))
    await table.ann.do("undo")
    await pry()


async def a_private_scene(table, pick, pry):
    """Wren goes to a scene with another name and another foe, where in one game only she stands far off."""
    await by_post(table, "Wren", "Maren")
    thread = await thread_under(table, discord.ChannelType.private_thread)
    gm = table.gm.at(thread)
    await gm.do("scene start", name=pick("The vault", "The roof"), targets=pick("safe", "gutter, owl"), who="Wren")
    await gm.do("npc add", name=pick("Thug", "Countess"), skills="Brawling 1")
    await table.gm.do("npc add", name="Thug")
    await gm.do("combat start")
    await gm.do("combat distance", metres=pick(1, 40), character="Wren")
    await table.ann.at(thread).do("plan", text=pick("I hide", "I bargain"))
    await pry(("npc show", {"character": "Countess"}))
    await gm.do("combat end")
    await gm.press("Confirm")
    await gm.do("scene end")
    await table.gm.do("undo")


async def a_private_scene_in_escalation(table, pick, pry):
    """There is a fight there in one game, and a call for a roll in the other."""
    await table.start("escalation", "Brannoch", "Sable")
    thread = await thread_under(table, discord.ChannelType.private_thread)
    gm = table.gm.at(thread)
    await gm.do("scene start", name=pick("The vault", "The roof"), who="Brannoch")
    await gm.do("npc add", name=pick("Thug", "Countess"))
    await gm.do(pick("combat start", "gm ask"), **pick({}, {"character": "Brannoch"}))
    await pry(("character show", {"character": "Brannoch"}))


def _pack(game, pick):
    """Two packs with one title, one PC and one shop, and nothing else in common."""
    npc = pick("Thug", "Countess")
    deed = pick("Confess", "Flee")
    sheet = {"delta": pick("Thug 2", "Spy 3"), "escalation": pick("STR +1", "DEX +2")}[game]
    text = f"""
        title = "The Visit"
        game = "{game}"
        pc = [{{ name = "Wren", sheet = "{"Locks 2" if game == "delta" else "DEX +1"}" }}]
        npc = [{{ name = "{npc}", sheet = "{sheet}" }}, {{ name = "{pick("Lurker", "Sable")}", sheet = "{sheet}" }}]
        handout = [{{ title = "{pick("The will", "The map")}", text = "{pick("All to Tom", "Dig here")}" }}]
        clock = [{{ name = "{pick("Dawn", "Poison")}", segments = {pick(4, 6)}, hidden = true }}]
    """
    if game == "delta":
        text += (
            f'shop = [{{ name = "Cane" }}, {{ name = "{pick("Garrotte", "Vial")}", kind = "weapon", sold = false }}]'
        )
    text += f"""
        [[scene]]
        name = "The hall"
        notes = "{pick("Tom did it", "Nobody did it")}"
        cast = [{{ npc = "{npc}", hidden = true }}]
        clocks = "{pick("Dawn", "Poison")}"
        deed = [{{ name = "Wait", outcome.then = "{deed}" }}, {{ name = "{deed}", opens = "then" }}]
        way = [{{ name = "Go on", to = "{pick("The crypt", "The roof")}" }}]
        [[scene]]
        name = "{pick("The crypt", "The roof")}"
        ending = "{pick("good", "bad")}"
    """
    return "visit.toml", text.encode()


AT_A_PACK = [
    ("pack show", {}),
    ("journal", {}),
    ("npc add", {"name": "Countess"}),
    ("character create", {"template": "Countess", "skills": "Spy"}),
    ("character create", {"template": "Nobody", "stats": "DEX"}),
    ("scene start", {"name": "The crypt"}),
    ("gear buy", {"item": "Vial"}),
]


def a_gms_pack(game):
    async def story(table, pick, pry):
        await table.start(game)
        await table.gm.do("pack load", file=_pack(game, pick))
        await table.ann.do("character create", template="Wren")
        await table.gm.do("scene start", name="The hall")
        await pry(*AT_A_PACK)

    return story


async def a_draw(table, pick, pry):
    await by_post(table, "Wren", "Maren")
    await table.gm.do("pack load", file=("prep.toml", MANOR.encode()))
    for wanted in ("weather: dry", pick("culprit: Cook", "culprit: Butler")):
        await table.gm.do("pack show")
        if wanted in labels_of(table.gm.last.response):
            await table.gm.press(wanted)
    await table.gm.do("scene start", name="The hall")
    await table.gm.do("scene play", name="Dust the rail", character="Wren")
    await pry(("pack show", {}), ("journal", {}))


async def an_adventure(table, pick, pry):
    await table.gm.do("adventure start", file=_pack("delta", pick))
    await table.gm.press("Play Wren")
    await table.gm.press("Begin")
    await pry(*AT_A_PACK, ("game export", {}))


async def sums_kept_from_the_table(table, pick, pry):
    """The bands and the damage are the same; the skills, the AP and the target number are not."""
    await by_post(table, "Wren", "Maren")
    await table.gm.do("game settings", name="reveal", value="outcome")
    await table.gm.do("npc add", name="Thug", skills=pick("Thug 2", "Brute 2"), hp=50, armour="Plate mail")
    await table.gm.do("check", character="Wren", task="climb", difficulty=pick("9", "13"))
    await table.ann.do("bid", ap=pick(1, 4), skill=pick("Climbing", "Locks"))
    await table.ann.do("luck", ap=pick(3, 4))
    await table.gm.do("contest", character="Wren", opponent="Thug")
    await table.ann.do("bid", ap=pick(3, 1), skill=pick("Stealth", "Shadowing"))
    await table.gm.do("bid", ap=1, skill=pick("Thug", "Brute"))
    await table.gm.do("combat start")
    await table.gm.do("combat remove", character="Maren")  # The order of turns is no secret.
    await table.ann.do("plan", target="Thug")
    await table.gm.do("gm resolve")
    await pry()
    await table.gm.do("undo")


async def a_revealed_bid(table, pick, pry):
    await table.start("delta", "Wren", "Maren")
    await table.gm.do("check", character="Wren", task="climb", difficulty="2")
    await table.ann.do("bid", ap=pick(3, 4), skill="Climbing")


async def a_board_that_was_peeked_at(table, pick, pry):
    await table.start("delta", "Wren", "Maren")
    await table.ann.do("attend", target="door", ap=pick(3, 4))
    await table.gm.do("gm peek", character="Wren")


@pytest.mark.parametrize(
    ("story", "names"),
    [
        (a_sealed_bid, "gm bob"),
        (a_whisper, "bob"),
        (moves_behind_a_post, "bob"),
        (a_private_board, "gm bob"),
        (a_sealed_plan, "gm bob"),
        (the_gms_numbers, "ann"),
        (a_number_under_blind_luck, "ann bob"),
        (sealed_luck, "gm bob"),
        (a_meanwhile(watching=1), "ann bob"),
        (a_meanwhile_from_the_form, "ann"),
        (a_hidden_npc, "ann"),
        (a_hidden_npc_in_escalation, "ann"),
        (a_private_thread, "bob"),
        (a_private_thread_in_escalation, "bob"),
        (a_private_scene, "bob"),
        (a_private_scene_in_escalation, "bob"),
        (a_gms_pack("delta"), "ann bob"),
        (a_gms_pack("escalation"), "ann bob"),
        (a_draw, "ann"),
        (an_adventure, "gm bob"),
        (sums_kept_from_the_table, "bob"),
    ],
)
async def test_a_secret_changes_nothing_for_those_who_may_not_know_it(records, story, names):
    for name, (one, other) in (await records(story, prying=names.split(), watching=[])).items():
        for seen, twin in zip(one, other, strict=True):
            assert seen == twin, name


@pytest.mark.parametrize(
    ("story", "knowing", "unknowing"),
    [
        (a_revealed_bid, ["gm", "bob"], []),
        (a_board_that_was_peeked_at, ["gm"], ["bob"]),
        (a_meanwhile(watching=2), ["ann"], ["bob"]),
    ],
)
async def test_the_comparison_tells_the_games_apart_for_those_who_may_know(records, story, knowing, unknowing):
    found = await records(story, prying=unknowing, watching=knowing)
    assert [name for name, (one, other) in found.items() if one != other] == knowing


async def test_an_onlooker_asks_for_the_suggestions_that_depend_on_a_character(table):
    await table.start("delta", "Wren", "Maren")
    onlooker = Onlooker(table.gm)
    await onlooker.type_ahead(character="Wren")
    assert any("{'character': 'Wren'}" in line and "Shadowing" in line for line in onlooker.record())


AT_AN_NPC = {"character": "Thug", "opponent": "Thug", "to": "Thug", "target": "Thug"}
PLAUSIBLE = {"item": "Drug", "skill": "Brawl", "spell": "Fire", "effect": "heal", "hp": 3, "stat": "STR"}


def aimed_at_an_npc(commands):
    """Every command that can name a character, once for each option that can. Those that start a test come last."""
    for name, command in sorted(commands.items(), key=lambda each: each[0] == "contest"):
        options = command["options"]
        filled = {key: value for key, value in PLAUSIBLE.items() if key in options}
        for key, option in options.items():
            if option.get("required") and key not in filled:
                fallback = 1 if option["type"] == tree.INTEGER else "Maren"
                filled[key] = option["choices"][0]["value"] if option.get("choices") else fallback
        if not any(options[key]["type"] in (tree.USER, tree.ATTACHMENT) for key in filled):
            yield from ((name, filled | {key: AT_AN_NPC[key]}) for key in options if key in AT_AN_NPC)


async def unpinged(player, command, options):
    """The answer, less its mentions, since each table has its own people."""
    return re.sub(r"<@\d+>", "", await player.do(command, **options))


async def test_no_command_answers_a_player_with_anything_of_an_npcs_sheet(table):
    sheets = [
        {"skills": "Thug 2 > Brawling 4, Brawling dirty 1", "hp": 10},
        {"skills": "Spy 1", "hp": 30, "armour": "Chain mail"},
    ]
    answers = []
    for here, sheet in zip([table, Table(table.env, table.database_url, table.errors)], sheets, strict=True):
        await here.start("delta", "Maren")
        await here.gm.do("npc add", name="Thug", **sheet)
        await here.gm.do("gm hp", character="Thug", change=-sheet["hp"] // 5)
        await here.gm.do("gear give", to="Maren", item="Drug", skill="Fire")
        tries = aimed_at_an_npc(tree.commands(table.env.bot))
        answers.append({(name, str(options)): await unpinged(here.ann, name, options) for name, options in tries})
        assert "gives" in await here.ann.do("log")
    assert answers[0] == answers[1]
    assert len(answers[0]) > 30


async def test_with_outcomes_only_the_sums_still_reach_the_owner_and_the_gm(table):
    await table.start("delta", "Wren", "Maren")
    await table.gm.do("game settings", name="reveal", value="outcome")
    await table.gm.do("check", character="Wren", task="the wall", difficulty="6")
    await table.ann.do("bid", ap=3, skill="Climbing")
    assert "success" in text_of(table.find("the wall")).lower()
    assert ["Climbing 5" in await each.do("log") for each in table.people[:3]] == [True, True, False]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("attention", {"character": "Wren"}),
        ("attend", {"character": "Wren", "target": "door", "ap": 15}),
        ("feat", {"character": "Wren", "feat": "run", "target": "Maren"}),
        ("gm peek", {"character": "Wren"}),
        ("game export", {}),
    ],
)
async def test_the_table_is_told_whenever_the_gm_reaches_behind_a_screen(table, command, options):
    await table.start("delta", "Wren", "Maren")
    await table.ann.do("attend", target="the loose tile", ap=3)
    before = len(table.public())
    await table.gm.do(command, **options)
    assert len(table.public()) == before + 1
    assert "Gwen" in table.newest and "tile" not in table.newest
