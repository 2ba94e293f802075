"""Whatever is exported or saved loads again, and equals what was there, less only what the answer named."""

import pytest
from hypothesis import note
from hypothesis.stateful import initialize, rule

from rules.campaign import sessions
from rules.campaign.characters import cast, notes
from rules.campaign.erasure import ERASED
from rules.campaign.files import character_files
from rules.core.saved.pack import Outcome
from rules.core.saved.parts import parts_of
from rules.core.saved.story_events import Narrated, SceneEnded, SceneStarted
from rules.core.words.text import fold
from rules.delta.model.keys import INJURY
from rules.packs.playing import prep
from rules.story import holdings, telling
from tests.rules.campaign import files
from tests.rules.packs.samples import prepared
from tests.rules.packs.test_writing import written
from tests.rules.properties.moves import PEOPLE, Dealer, a_gm, opening
from tests.rules.properties.running import SEEDS, Machine, run
from tests.rules.table import ANN, GM, Table

AWKWARD = ["... --- ... " * 20, 'He said """no""" \\', "[[scene]]\n\nname = 1", "鍵 # é", "Plain."]


class Preparer(Dealer):
    """Random play, with more of what a GM changes between loading a pack and saving it."""

    def prepared(self):
        gm = self.gm
        of_the_pack = [who for who in self.cast if who.ready_made] or None

        def prose():
            return {"text": self.pick(AWKWARD)}

        def edit():
            return {"character": self.ref(of_the_pack), **self.pick([{"name": self.name()}, self.sheet()])}

        def description():
            return {"character": self.ref(), "about": self.pick(AWKWARD), "portrait": self.maybe("face")}

        def handout():
            return {"title": self.pick([self.text(), *(each.title for each in self.pack.handout)]), **prose()}

        options = [(4 * weight, *rest) for weight, *rest in super().prepared()]
        options += [
            (4, gm, cast.edit, edit),
            (3, gm, cast.describe, description),
            (2, gm, notes.add, lambda: {"character": self.ref(), "text": self.text(), "secret": self.chance(0.5)}),
            (3, gm, prep.start_scene, lambda: {"name": self.pick(["Cellar", "Attic"])}),
            (4, gm, telling.narrate, prose),
            (0.5, gm, sessions.change_setting, lambda: {"name": "stats", "value": "Grit, Wits"}),
        ]
        if npcs := [who for who in self.cast if who.npc and who.ready_made]:
            options.append((3, gm, cast.edit, lambda: {"character": self.ref(npcs), "name": self.name()}))
        if self.pack:
            options.append((2, gm, holdings.add_handout, handout))
        if self.pack and self.pack.npc:
            options.append((3, gm, cast.add_npc, lambda: {"name": self.pack.npc[0].name}))
        return options


def stats(hero):
    return {name: value for name, value in hero.stats.items() if value}


def in_a_file(who):
    """By the words with which an answer would name it."""
    facts = {
        "description": who.about and who.about.text,
        "portrait": bool(who.portrait and who.portrait.text != ERASED),
        "public notes": [each.words.text for each in who.notes if not each.secret],
        "secret notes": [each.words.text for each in who.notes if each.secret],
        "kind": (who.npc, who.hidden),
    }
    if hasattr(who, "stats"):
        return facts | {"stats": stats(who), "position": who.position}
    return facts | {
        "sheet": who.sheet.model_dump(exclude={"items": {"__all__": {"name": {"by"}}}}),
        "direction": who.direction,
        "memories": [each.text for each in who.board.known],
        "attention": {key: ap for key, ap in who.board.on.items() if key != INJURY},
        "AP": who.board.total,
    }


def in_a_pack(who):
    """By the parts that an answer would name."""
    facts = {key: in_a_file(who)[key] for key in ("description", "portrait")} | {"notes": who.notes}
    if hasattr(who, "stats"):
        return facts | {"stats": stats(who)}
    sheet = who.sheet
    facts["skills"] = sorted((each.name, each.level, each.magic, sorted(each.parents)) for each in sheet.skills)
    facts |= {"maximum HP": sheet.max_hp, "combat skill": sheet.combat_skill}
    for item in sheet.items:
        facts.setdefault(f"“{item.label}”", []).append((item.kind, item.power, item.range))
    return facts


def openings(log):
    """By scene, the first thing that was narrated there."""
    first, scene = {}, None
    for event in (record.event for entry in log if not entry.undone for record in entry.events):
        if isinstance(event, SceneStarted | SceneEnded):
            scene = event.name.text if isinstance(event, SceneStarted) else None
        elif isinstance(event, Narrated) and event.text and scene:
            first.setdefault(fold(scene), event.text.text)
    return first


class RoundTrips(Machine):
    @initialize(seed=SEEDS)
    def sit_down(self, seed):
        self.reseed(seed)
        self.table = opening(self.system, self.random)

    @rule(seed=SEEDS)
    def play(self, seed):
        self.reseed(seed)
        for _ in range(12):
            attempt = Preparer(self.table.game, self.random).deal()
            note(repr(attempt))
            attempt.on(self.table)
        if gm := a_gm(self.table):
            self.each_character_comes_back(gm)
            self.the_pack_comes_back(gm)

    def teardown(self):
        if hasattr(self, "table") and (gm := a_gm(self.table)):
            game, log = self.table.game, self.table.entries
            imported, entries = files.import_game(files.export_game(game, log), gm)
            assert (imported.snapshot, entries) == (game.snapshot, log)

    def elsewhere(self):
        def adopt(move):
            move.state.settings = self.table.state.settings

        table = Table(self.system)
        table.play(GM, adopt)
        return table

    def each_character_comes_back(self, gm):
        seen = self.table.game.viewer(gm)
        for who in seen.characters.values():
            player = gm if who.npc else PEOPLE[seen.table.seats[who.owner].person - 1]
            pixels = b"pixels" if self.table.look(player, character_files.portrait_to_export, who.id) else None
            export = self.table.look(player, character_files.export_character, who.id, pixels)
            there = self.elsewhere()
            portrait = there.look(GM, character_files.portrait_to_import, export.text)
            there.play(GM, character_files.import_character, export.text, portrait=portrait and "face")
            [back] = there.state.characters.values()
            named = " ".join(export.left_out)
            if "the GM's secret notes" in character_files.export_character(seen, who.id, pixels).left_out:
                named += " secret notes"  # A player is not told that there are any.
            for what, value in in_a_file(who).items():
                assert in_a_file(back)[what] == value or what in named, what
                self.reached[f"file: {what}"] += bool(value)

    def the_pack_comes_back(self, gm):
        seen = self.table.game.viewer(gm)
        file = written(self.table, gm)
        named = {(each.name, each.part) for each in file.left_out}
        there = prepared(file.text)
        there.play(GM, prep.adopt_house_rules)
        assert there.state.settings == seen.state.settings.model_copy(update={"seats": "open"})  # No pack seats anyone.
        figures = [*seen.characters.values(), *seen.state.offstage.values()]
        for who in figures:
            if (who.name, None) not in named:
                self.a_ready_made_comes_back(who, there.fork(), named)
        self.the_story_comes_back(seen, there.pack, named)
        if seen.pack:
            self.the_prep_comes_back(seen.written_pack, there.pack, figures)

    def a_ready_made_comes_back(self, who, there, named):
        name = who.group or who.name
        if who.npc:
            there.play(GM, cast.add_npc, name, template=name)
        else:
            there.play(ANN, cast.create, template=name)
        [back] = there.state.characters.values()
        for what, value in in_a_pack(who).items():
            assert in_a_pack(back).get(what) == value or (who.name, what) in named, what
        self.reached["pack: character"] += 1

    def the_story_comes_back(self, seen, pack, named):
        story = seen.state.story
        handouts = {fold(each.title): each.text for each in pack.handout}
        in_the_pack = {fold(each.title): each.text for each in seen.pack.handout} if seen.pack else {}
        for each in story.handouts:
            title = fold(each.title.text)
            to_be_given = in_the_pack[title] if each.from_a_pack and title in in_the_pack else each.text.text
            assert each.title.text == ERASED or handouts[title] == to_be_given
            self.reached["pack: handout"] += 1
        clocks = {fold(each.name): (each.segments, each.hidden) for each in pack.clock}
        for each in story.clocks:
            assert each.name.text == ERASED or clocks[fold(each.name.text)] == (each.segments, each.hidden)
        scenes = {fold(each.name): each.text for each in pack.scene}
        of_the_pack = {fold(name) for name in seen.pack.scenes} if seen.pack else set()
        for name, text in openings(self.table.entries).items():
            assert name in of_the_pack or scenes[name] == text
            self.reached["pack: scene"] += 1

    def the_prep_comes_back(self, loaded, saved, figures):
        """Every part is there, and each NPC is one that is in play or has never been."""

        def shape(pack):
            scenes = pack.scene[: len(loaded.scene)]
            return [place for scene in scenes for place, part in parts_of(scene) if not isinstance(part, Outcome)]

        assert (shape(saved), saved.clue) == (shape(loaded), loaded.clue)
        npcs = [who for who in figures if who.npc]
        unplayed = {each.name for each in loaded.npc} - {who.role for who in npcs}
        assert {each.name for each in saved.npc} == {who.group for who in npcs} | unplayed
        self.reached["pack: renamed"] += any(who.role != who.group for who in npcs)


@pytest.mark.parametrize("system", ["escalation", "delta"])
def test_whatever_is_exported_or_saved_loads_again_less_only_what_was_named(system):
    reached = +run(RoundTrips, system, games=4, steps=10)
    assert {"file: description", "file: portrait", "file: public notes", "file: secret notes"} <= set(reached)
    assert {"pack: character", "pack: handout", "pack: scene", "pack: renamed"} <= set(reached)
