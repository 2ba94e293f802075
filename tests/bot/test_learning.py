"""/rules, /tutorial and /help, and the page of rulings."""

import re
from pathlib import Path

import pytest
from discord import app_commands

from bot.app.games import PRESENTERS
from bot.games.rule_views import RuleViews
from bot.games.tutorials import GM, Playthrough, read_script
from bot.table.learning import reference, tutorial
from bot.table.learning.topics import all_topics, search
from bot.ui.phone import fits_a_phone
from bot.ui.text import die
from rules import SYSTEMS
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold
from rules.delta.gear.shop import SHOP
from rules.delta.model.settings import DeltaSettings
from rules.escalation.fight_events import RoundBegan
from rules.escalation.state import EscalationSettings
from tests.bot.limits import check_message
from tests.bot.play.screens import offered, says, taps
from tests.bot.table import controls_of, labels_of, text_of

RULINGS = (Path(__file__).parents[2] / "docs" / "rulings.md").read_text(encoding="utf-8")
SETTINGS = {"escalation": EscalationSettings.for_a_new_game(), "delta": DeltaSettings.for_a_new_game()}
GAMES = {presenter.system.key: presenter for presenter in PRESENTERS}
TOPICS = all_topics(PRESENTERS)


def script(system):
    return read_script(GAMES[system].lessons.package)


# Rules


@pytest.mark.parametrize(
    ("query", "system", "name"),
    [
        ("SI", None, "Success Indicator"),
        ("si", "delta", "Success Indicator"),
        ("shop", "escalation", "Gear"),
        ("ＡＰ", None, "Attention"),
        ("HP", "delta", "Health"),
        ("HP", "escalation", "Hero Points"),
        ("initiative", "delta", "Rounds"),
        ("shop", None, "Gear"),
        ("dice", "delta", "Playing with dice"),
        ("dice", "escalation", "The two dice"),
        ("desper", "delta", "Position"),
        ("spells", None, "Magic"),
        ("/gm rest", "delta", "Health"),
        ("damage", "escalation", "Fights"),
        ("fight", "escalation", "Fights"),
        ("harm", "escalation", "Fights"),
        ("at-six", None, "The two dice"),
        ("chain mail", None, "Gear"),
    ],
)
def test_a_word_finds_its_rule_in_the_tables_own_game_first(query, system, name):
    assert search(TOPICS, query, system)[0].name == name


def test_every_topic_is_found_by_its_name_at_its_own_table_and_by_its_label_at_any():
    for topic in TOPICS:
        assert search(TOPICS, topic.name, topic.shelf.system)[0] == topic
        assert [search(TOPICS, topic.label, system)[0] for system in (None, *SETTINGS)] == [topic] * 3


@pytest.mark.parametrize("system", SETTINGS)
def test_the_game_being_played_answers_first_though_the_other_fits_better(system):
    found = search(TOPICS, "damage", system)
    assert found[0].shelf.system == system
    assert {topic.shelf.system for topic in found} >= set(SETTINGS)


def test_every_topic_fits_one_message_and_keeps_our_ruling_apart():
    for topic in TOPICS:
        payload = reference.topic_message(topic).render(0)
        check_message(payload)
        book, ours = payload["embeds"][0]["description"].split("**Our ruling**")
        assert ("**The book**" in book) == (topic.shelf.system is not None)
        assert "**Commands:**" in ours
        assert all(len(row) <= 32 for grid in (book + ours).split("```")[1::2] for row in grid.splitlines())


def test_the_gear_topic_lists_the_whole_shop():
    shown = "\n".join(reference.topic_message(search(TOPICS, "shop", None)[0]).lines)
    assert all(re.search(rf"^{item.name.text} +{item.cost} ", shown, re.MULTILINE) for item in SHOP)


@pytest.mark.parametrize("system", SETTINGS)
def test_every_setting_has_a_topic_and_a_row_with_its_default(system):
    settings = SETTINGS[system]
    named = {name for topic in TOPICS if topic.shelf.system in (system, None) for name in topic.settings}
    assert named == set(settings.options())
    for name in named:
        assert re.search(rf"^\| `{name}` \| \w+ \| {settings.shown(name)} \|", RULINGS, re.MULTILINE), name


async def test_every_command_that_is_named_exists(table):
    tree = table.env.bot.tree.walk_commands()
    commands = {each.qualified_name for each in tree if isinstance(each, app_commands.Command)}
    assert {name for topic in TOPICS for name in topic.commands} <= commands
    for typed in re.findall(r"`/([^`]+)`", RULINGS + repr([script(system) for system in SETTINGS])):
        assert any(f"{typed} ".startswith(f"{command} ") for command in commands), typed


async def test_rules_need_no_game_and_credit_the_author(table):
    for player in (table.ann, table.ann.dm):
        answer = await player.do("rules", topic="SI")
        assert "0 to 1    Narrow success" in answer
        assert "Kobayashi Satoshi" in answer
        assert (await player.suggestions("rules", "topic", "shop"))[0] == "Gear · Delta-System"
    assert table.public() == []


async def test_rules_follow_the_table_and_show_its_settings(table):
    await table.start("delta")
    await table.gm.do("game settings", name="injury", value="5")
    assert "`injury` (here: 5)" in await table.ann.do("rules", topic="hp")
    assert "`hero-points`" in await table.ann.press("Hero Points")
    assert "here:" not in text_of(table.ann.messages()[-1])
    assert (await table.ann.suggestions("rules", "topic"))[0] == "Delta in brief · Delta-System"


async def test_rules_answer_someone_in_two_games_by_direct_message(table):
    await table.start("delta")
    await table.gm.at(table.guild.create_text_channel("other")).do("game start", system="escalation")
    assert "Luck · Delta-System" in await table.gm.dm.do("rules", topic="luck")


async def test_an_unknown_word_offers_every_topic(table):
    assert "No rule matches “\\*\\*grappling”" in await table.ann.do("rules", topic="**grappling")
    assert sorted(labels_of(table.ann.messages()[-1])) == sorted(topic.name for topic in TOPICS)
    assert "Our ruling" in await table.ann.press("Startle")


# Tutorial


class RememberingViews(RuleViews):
    def get(self, view, /, *args, **options):
        key = view, repr((args, options))
        if key not in self._kept:
            self._kept[key] = super().get(view, *args, **options)
        return self._kept[key]


class RememberingPlaythrough(Playthrough):
    """The rules are pure and the paths overlap, so each move and view of a game is worked out once, into `known`."""

    def __init__(self, system, known):
        game = SYSTEMS.new_game(SYSTEMS.by_key[system], GM, chance=min)
        super().__init__(script(system), game, RememberingViews)
        self.known = known

    def views_of(self, person):
        key = self.game, person
        if key not in self.known:
            self.known[key] = super().views_of(person)
        return self.known[key]

    def arrange(self, person, rule, *args, **options):
        key = self.game, person, rule, repr((args, options))
        if key not in self.known:
            records = super().arrange(person, rule, *args, **options)
            self.known[key] = self.game, records
        self.game, records = self.known[key]
        return records


def every_page(system):
    """Each page of each path, once. Every play-through runs to the end, and leaves its other choices for later."""
    lessons = GAMES[system].lessons
    starts = [""]
    known = {}
    while starts:
        start = starts.pop()
        story = RememberingPlaythrough(system, known)
        plot = lessons.plot(story)
        path = ""
        page = next(plot)
        while True:
            if len(path) >= len(start):
                yield path, page, lessons.standing(story.views)
                starts += [f"{path}{other}" for other in range(1, len(page.choices))]
            if not page.choices:
                break
            path += start[len(path) : len(path) + 1] or "0"
            page = plot.send(page.choices[int(path[-1])].key)


@pytest.mark.parametrize("system", SETTINGS)
def test_every_path_reaches_the_end_on_pages_that_fit_a_phone_and_every_passage_is_told(system, monkeypatch):
    told, offered = set(), set()
    others = [each for key, each in GAMES.items() if key != system]
    for path, page, standing in every_page(system):
        # The page is in hand, and replaying the story for each of them would take minutes.
        monkeypatch.setattr(tutorial, "read_page", lambda presenter, path, read=(page, standing): read)
        for message in tutorial.page_messages(GAMES[system], path, others):
            payload = message.render(0)
            check_message(payload)
            assert fits_a_phone(message), path
        text = payload["embeds"][0]["description"]
        assert not any("(was" in line for line in standing), "It previews a move that has not been chosen"
        assert page.step == len(path) + 1
        assert page.choices or (page.step == page.steps and f"/game start system:{system}" in text)
        events = [each.event for each in page.told if not isinstance(each, str)]
        assert all(GAMES[system].line(each) for each in events if not isinstance(each, RoundBegan))  # A card's title.
        told |= {each for each in page.told if isinstance(each, str)}
        offered |= {choice.label for choice in page.choices}
    steps = script(system).step.values()
    assert {text for step in steps for text in step.after.values()} - told == set()
    assert {label for step in steps for label in step.choices.values()} == offered


@pytest.mark.parametrize("system", SETTINGS)
async def test_a_tutorial_is_one_private_message_that_touches_no_game(table, system):
    await table.start(system)
    [before], public = await table.env.bot.store.journal.in_channel(table.channel.id), table.public()
    answer = await table.ann.do("tutorial", system=system)
    halves = 0
    while "Your turn" not in answer:
        panel = table.ann.messages()[-1]
        halves += "Next" in labels_of(panel)
        answer = await table.ann.use(panel, *next(controls_of(panel))[1:])
    assert table.ann.interactions == len(script(system).step) + halves
    assert len(table.ann.messages()) == len(public) + 1
    assert len(table.public()) == len(public)
    assert await table.env.bot.store.journal.in_channel(table.channel.id) == [before]


async def test_a_tutorial_ends_by_offering_an_adventure(table):
    ann = table.ann
    await ann.do("tutorial", system="escalation")
    while "Play again" not in labels_of(ann.last.response):
        await ann.press(labels_of(ann.last.response)[0], on=ann.last.response)
    assert "Putting It Back" in await ann.press("Play an adventure")


async def test_a_tutorial_works_by_direct_message_and_outlives_a_restart(table):
    ann = table.ann.dm
    await ann.do("tutorial")
    await ann.press("Escalation")
    assert f"Escalation {die(1)} + DEX 3 = **4**" in await ann.press("Climb the sea wall")
    await table.restart()
    assert f"Escalation {die(2)} + CHA 2 = **4**" in await ann.press("Make friends")
    assert "The climbing die" in await ann.press("Previous page")


async def test_a_startle_takes_the_memory_of_someone_who_watches_everything(table):
    await table.ann.do("tutorial", system="delta")
    for label in ("Locks", "Next", "Spread evenly"):
        await table.ann.press(label)
    assert "has forgotten something" in await table.ann.press("Make a mental note")
    await table.ann.press("Previous page")
    assert "forgotten" not in await table.ann.press("Say it over and over")


async def test_deltas_tutorial_teaches_the_split_and_blind_luck_on_the_real_panels(table):
    ann = table.ann
    says(await ann.do("tutorial", system="delta"), "Ilse bids")
    assert offered(ann)[0] == "Locks 4 + 4 AP → 8"
    says(await taps(ann, "Locks", "Next", "The corridor +3", "Make a mental note"), "meanwhile")
    says(await ann.press("Next"), "Ilse bids")
    assert "meets the bolt" not in await ann.press("Footwork")
    says(await taps(ann, "Previous page", "Next", "The side door +2"), "meets the bolt")
    says(await taps(ann, "Next", "Bluffing"), "Failed", "vs ?")
    says(await ann.press("Next"), "Luck for Ilse")
    says(await ann.press("2 AP"), 8, 14, "hit the rail")


async def test_a_page_too_long_for_a_phone_tells_the_result_first_and_can_be_turned_back(table):
    ann = table.ann
    await ann.do("tutorial", system="delta")
    result = await ann.press("Locks")
    says(result, "Success", "The latch lifts")
    assert offered(ann) == ["Next", "Previous page"]
    says(await ann.press("Next"), "Attention of Ilse")
    assert await ann.press("Previous page") == result


@pytest.mark.parametrize("path", ["7", "x", "0000000000"])
def test_a_path_that_the_story_lacks_is_refused(path):
    with pytest.raises(Refusal, match="/tutorial"):
        tutorial.read_page(GAMES["escalation"], path)


# Help


async def test_help_with_no_game_leads_to_the_tutorial(table):
    assert "goes to a channel" in await table.ann.dm.do("help")
    assert "There is no game here yet" in await table.ann.do("help")
    assert "Learn by playing" in await table.ann.press("Tutorial")


async def test_help_knows_each_seat(table):
    await table.start("escalation")
    assert "Ask your players to press **Join**" in await table.gm.do("help")
    assert "You are watching" in await table.ann.press("Help")
    await table.ann.press("Join")
    await table.ann.press("Sable")
    assert "You play **Sable**" in await table.ann.do("help")
    assert labels_of(table.ann.messages()[-1])[0] == "Roll"
    assert "The Dark Light" in await table.ann.press("Tutorial")
    assert "de-escalation" in await table.gm.do("help")


async def test_help_says_whom_the_table_waits_for(table):
    await table.start("delta", "Wren", "Doctor Okafor")
    await table.gm.do("check", character="Wren", task="Pick the lock", difficulty="6")
    assert "waiting for Wren.\nNothing is needed from you" in await table.bob.do("help")
    assert "go on without them" in await table.gm.do("help")
    assert "waiting for **you**" in await table.ann.do("help")
    await table.ann.press("Bid")
    await table.ann.press("Locks")
    assert "success" in fold(text_of(table.find("Pick the lock")))


async def test_help_in_a_fight_betrays_no_hidden_npc(table):
    await table.start("delta", "Wren")
    await table.gm.do("combat start")
    before = await table.ann.do("help")
    await table.gm.do("npc add", name="Sniper", skills="Shooting 2", hidden=True)
    assert "Press **Plan**" in before
    assert await table.ann.do("help") == before


async def test_help_offers_the_gm_the_way_on_between_sessions_and_after_the_end(table):
    await table.start("delta", "Wren")
    await table.gm.do("session end")
    assert "between sessions" in await table.ann.do("help")
    assert labels_of(table.ann.messages()[-1])[:2] == ["Grow", "Recap"]
    await table.gm.do("help")
    assert labels_of(table.gm.messages()[-1])[0] == "Next session"
    await table.gm.do("game end")
    assert "has ended" in await table.gm.do("help")
    assert labels_of(table.gm.messages()[-1])[0] == "Resume"
