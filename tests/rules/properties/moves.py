"""Random moves by random people: mostly ones that fit the moment, so that play gets somewhere, and some that do not.

Whatever a person makes up carries their mark, so that a test can look for it after they are erased.
"""

import json
from dataclasses import dataclass, field
from typing import get_args

from rules.campaign import erasure, fights, lifetime, sessions, undo
from rules.campaign.characters import cast, notes
from rules.campaign.files import archive, character_files
from rules.campaign.seats import absence, invitations, seating
from rules.campaign.splitting import start_prepared_scene
from rules.core.saved.events import EVERYONE
from rules.core.saved.events import GM as GM_SEAT
from rules.core.saved.pack import Grade
from rules.core.saved.seats import Person
from rules.core.saved.settings import Foes
from rules.core.words.refusals import Refusal
from rules.delta import feats, scenes
from rules.delta.attention import attending, health, targets
from rules.delta.attention.spreads import Spread
from rules.delta.bids import bidding, luck, splitting
from rules.delta.checks import another_number, consent, starting
from rules.delta.fights import fighting, plans, rounds
from rules.delta.fights.plans import combat_skills
from rules.delta.foes import opposition
from rules.delta.gear import carrying
from rules.delta.gear.shop import SHOP
from rules.delta.magic import casting
from rules.delta.model.terms import PlanAction, SheetNumber
from rules.delta.sheets import corrections, growth
from rules.delta.state import Delta
from rules.delta.table import waiting
from rules.escalation import calls, consequences, pacing, rolls
from rules.escalation.fights import rounds as skirmish_rounds
from rules.escalation.fights import turns
from rules.escalation.footing import OPPOSITION
from rules.packs.playing import adventures, choices, draws, prep, roles
from rules.packs.preparing import keeping, revising
from rules.packs.preparing.blanks import Spot
from rules.story import clocks, giving, holdings, posts, stage, telling, whispers
from rules.story import turns as story_turns
from tests.rules.campaign.kept import KeptTable
from tests.rules.properties.prep import prep_for
from tests.rules.table import ANN, BOB, CAT, GM

MANAGER = Person(5, "Morgan", manager=True)
PEOPLE = [GM, ANN, BOB, CAT, MANAGER]
LURKER = "Lurker"
"""A name that only players try, for the hidden NPC of the secrecy comparison."""

WEAPONS = ["Sword", "Knife", "Stun gun", "Hand gun", "Bowgun", "Sub machine gun"]
POSITIONS = [None, None, "dominant", "daring", "desperate"]
DICE = ["escalation", "trouble"]


def mark(person):
    return f"zq{person.name.lower()}"


def gms(table):
    return [PEOPLE[seat.person - 1] for seat in table.game.viewer(None).table.holders(GM_SEAT) if seat.person]


def a_gm(table):
    return next(iter(gms(table)), None)


def keeper(table):
    """Whoever may undo anything: a GM, or an adventure's host."""
    seen = table.game.viewer(None).table
    if seen.adventure is None:
        return a_gm(table)
    host = seen.seats[seen.adventure.host]
    return PEOPLE[host.person - 1] if host.person and host.present else None


def prepare(move, spot, typed=None):
    """Send one of /scene prepare's forms, or with nothing typed, remove the part."""
    proof = revising.removed(move, spot) if typed is None else revising.written(move, spot, typed)
    keeping.keep(move, proof.checked())


@dataclass
class Attempt:
    person: Person | None
    rule: object
    args: tuple = ()
    options: dict = field(default_factory=dict)

    def on(self, table):
        """The events, or the refusal."""
        try:
            if self.rule is undo.undo:
                return table.undo(self.person)
            if self.rule is erasure.erase:
                return table.erase(self.person)
            if self.rule in (posts.edit, posts.take_back):
                return table.revise(self.person, self.rule, **{k: v for k, v in self.options.items() if k == "text"})
            options = dict(self.options)
            confirmed = options.pop("confirmed", False)
            return table.play(self.person, lambda move: self.rule(move, *self.args, **options), confirmed=confirmed)
        except Refusal as refusal:
            return refusal

    def __repr__(self):
        rule = f"{self.rule.__module__.rpartition('.')[2]}.{self.rule.__name__}"
        return f"{self.person and self.person.name}: {rule} {self.args} {self.options}"


class Dealer:
    """Deals one move. It sees the whole game, and picks the mover first so that text can be theirs."""

    def __init__(self, game, random):
        seen = game.viewer(None)
        self.game, self.state, self.table, self.random, self.pick = game, seen.state, seen.table, random, random.choice
        self.people = {seat.id: PEOPLE[seat.person - 1] for seat in self.table.seats.values() if seat.person}
        in_charge = [self.table.adventure.host] if self.table.adventure else [s.id for s in self.table.holders(GM_SEAT)]
        self.gm = self.pick([self.people[seat] for seat in in_charge if seat in self.people] or [MANAGER])
        self.cast = list(self.state.characters.values())
        self.who = self.pick(self.pending() or self.cast or [None])
        self.owner = self.people.get(self.who.owner, self.gm) if self.who else ANN
        if self.table.acting and self.chance(0.5):
            self.who, self.owner = self.state.characters.get(self.table.acting[1]), self.gm
        self.person = None
        self.system = seen.system.key
        self.pack = seen.pack

    def chance(self, odds):
        return self.random.random() < odds

    def maybe(self, value, odds=0.3):
        return value if self.chance(odds) else None

    def pending(self):
        """Usually, those whom the table is waiting for or who could call on luck."""
        if self.chance(0.2):
            return []
        if not isinstance(self.state, Delta):
            called = [hero for call in self.state.calls.values() for hero in call.heroes]
            fighters = self.state.fight.fighters.items() if self.state.fight else []
            return [self.state.characters[id] for id in called or [id for id, each in fighters if each.turns]]
        sides = [side for test in self.state.tests.values() for side in test.sides if side.may_luck and not side.bid]
        sides += [side for test in self.state.tests.values() if test.exchange for side in test.sides]
        bidders = [self.state.characters[side.character] for side in sides]
        sealed = self.state.fight and self.state.fight.round.gm_sealed
        return bidders + [who for who, f in self.state.fighters() if not (sealed if who.npc else f.sealed)]

    def text(self):
        if self.chance(0.02):
            return self.pick(["", " ", "x" * 300, "everyone", "luck", "c1", "12", "```@everyone||"])
        return f"{self.pick(['Door', 'North', 'Rope', 'Guard', '鍵'])} {mark(self.person)}"

    def number(self, low, high):
        return self.pick([-1, 0, 25, 10**6]) if self.chance(0.04) else self.random.randint(low, high)

    def ref(self, among=None):
        """Anyone, by any of the ways that people name characters."""
        among = self.cast if among is None else among
        if not among or self.chance(0.06):
            return self.pick(["everyone", "NPCs", "PCs", "Nobody", 999])
        if self.chance(0.05) and not self.game.viewer(self.person).is_gm:
            return self.pick([LURKER, "Lur", f"{LURKER} (hidden)"])
        who = self.pick(among)
        return self.pick([who.id, who.id, who.name, who.group or who.name])

    def me(self):
        if not self.who or self.chance(0.05):
            return self.maybe(self.ref(), 0.5)
        return self.who.id

    def npc(self):
        return self.ref([who for who in self.cast if who.npc])

    def pc(self):
        return self.ref([who for who in self.cast if not who.npc])

    def card(self, odds=0.2):
        return self.maybe(self.pick([card.id for card in self.state.cards()] or [1]), odds)

    def skills(self):
        level = self.random.randint
        return (
            f"Soldier 2 > Sword {level(1, 4)}, Lore {mark(self.person)} {level(1, 4)}; "
            f"Magic 2 > Bolt {level(1, 4)}, Ward {mark(self.person)} 2"
        )

    def sheet(self):
        if isinstance(self.state, Delta) != self.chance(0.03):
            return {"skills": self.skills()}
        return {"stats": f"{self.pick(self.state.settings.model_dump().get('stats', ['STR']))} {self.number(-1, 3)}"}

    def name(self):
        return f"{self.pick('ABCDEFGH')}{self.pick(['da', 'del', 'ro'])} {mark(self.person)}"

    def new_npc(self):
        armed = {"weapon": self.pick(WEAPONS), "armour": self.maybe(self.pick(["Shield", "Leather jacket"]))}
        armed |= {"hp": self.number(3, 12), "direction": self.maybe("North", 0.5)}
        more = armed if isinstance(self.state, Delta) else {}
        return dict(name=self.name(), count=self.number(1, 2), hidden=self.chance(0.3), **self.sheet(), **more)

    def edit(self):
        """Whatever is on a PC's sheet counts as its player's, so only they retype it."""
        mine = [who.id for who in self.cast if who.npc or self.people.get(who.author) == self.person]
        return dict(character=self.pick(mine or [999]), **self.pick([{"name": self.name()}, self.sheet()]))

    def setting(self):
        name, option = self.pick(list(self.state.settings.options().items()))
        if name == "stats":
            return {"name": name, "value": f"Grit {mark(self.person)}, Wits"}
        return {"name": name, "value": self.pick([*option.examples, "?"])}

    def file(self):
        """The mover's own character, or a broken file."""
        try:
            saved = json.loads(character_files.export_character(self.game.viewer(self.person)).text)
            # A file's words are its importer's, so anyone else's notes would be marked for the wrong person.
            saved["notes"] = [note for note in saved["notes"] if mark(self.person) in str(note)]
            text = json.dumps(saved)
        except Refusal:
            text = self.pick(["{", "[]", '{"diceless": "character"}'])
        return {"text": text, "name": self.name()}

    def skill(self):
        return self.pick([each.name for each in self.who.sheet.skills] if self.who else ["none"])

    def spell(self):
        effect = self.pick(["harm", "harm", "heal", "other", "other"])
        return {
            "spell": self.pick(["Bolt", "Ward", "Magic"]),
            "hp": self.number(1, 3),
            "effect": effect,
            "target": self.foe() if effect != "other" else self.maybe(self.target()),
            "sustain": self.chance(0.7 if effect == "other" else 0.03),
            "name": self.maybe(self.text()),
        }

    def target(self):
        known = [str(key) for key in targets.offered(self.state, self.who)] if self.who else []
        return self.pick(known) if known and self.chance(0.8) else self.pick([self.text(), "North", "luck", "injury"])

    def foe(self):
        others = [each for each in self.cast if self.who and each.npc != self.who.npc and not each.hidden]
        return f"c{self.pick(others).id}" if others and self.chance(0.85) else self.target()

    def plan(self):
        action = self.pick([*get_args(PlanAction), *["attack"] * 10, "other"])
        text = self.text() if action == "other" else self.maybe(self.text(), 0.1)
        return {"action": action, "target": self.maybe(self.foe(), 0.7), "text": text}

    def item(self):
        carried = [item.label for item in self.who.sheet.items] if self.who else []
        return self.pick(carried or ["Sword"])

    def campaign(self):
        gm, anyone, stopped = self.gm, self.pick(PEOPLE), 30 * (not self.state.in_session)
        pcs, npcs = (sum(who.npc == npc for who in self.cast) for npc in (False, True))
        away = [self.people[id] for id, seat in self.table.seats.items() if id in self.people and not seat.present]
        waits = any(card.stage != "done" for card in self.state.cards())
        return [
            (8 if pcs < 2 else 0.4, anyone, cast.create, lambda: dict(name=self.name(), **self.sheet())),
            (6 if npcs < 2 else 2 / npcs, gm, cast.add_npc, self.new_npc),
            (0.6, anyone, cast.edit, self.edit),
            (0.3, self.pick([gm, self.owner]), cast.delete, lambda: {"character": self.me()}),
            (0.1 * npcs, gm, cast.remove_npcs, lambda: {"character": self.npc()}),
            (0.5, gm, cast.reveal, lambda: {"character": self.npc()}),
            (
                0.3,
                gm,
                notes.add,
                lambda: {"character": self.ref(), "text": self.text(), "secret": self.maybe(True, 0.4)},
            ),
            (0.1, gm, notes.clear, lambda: {"character": self.ref()}),
            (0.3, gm, whispers.tell, lambda: {"character": self.pc(), "text": self.text()}),
            (0.3, gm, seating.add_gm, lambda: {"person": self.pick(PEOPLE)}),
            (0.6, gm, seating.remove_gm, lambda: {"person": self.pick(PEOPLE)}),
            (0.3 + 50 * (not self.table.holders(GM_SEAT)), gm, seating.transfer_gm, lambda: {"person": anyone}),
            (0.5, anyone, seating.leave, dict),
            (0.2, gm, invitations.invite, lambda: {"person": self.pick(PEOPLE)}),
            (0.3, anyone, absence.go_away, dict),
            (0.3, anyone, absence.be_back, dict),
            (0.1, gm, absence.mark_away, lambda: {"character": self.pc()}),
            (0.2, gm, absence.mark_back, lambda: {"character": self.pc()}),
            (0.1, gm, absence.extend, lambda: {"seconds": 3600}),
            (0.1 + 2 * len(away), self.pick(away or PEOPLE), seating.come_back, dict),
            (0.2, self.owner, seating.switch, lambda: {"character": self.me() or 1}),
            (0.1, gm, lifetime.end, dict),
            (0.1 + 60 * self.table.ended, gm, lifetime.resume, dict),
            (0.3, gm, sessions.end, dict),
            (0.1 + stopped, gm, sessions.start, dict),
            (1.2, gm, sessions.change_setting, self.setting),
            (0.2 + 2 * waits, gm, sessions.resolve, lambda: {"card": self.card()}),
            (0.1 + 2 * waits, None, sessions.expire, lambda: {"card": self.card(1)}),
            (0.3, anyone, character_files.import_character, self.file),
            (0.2, gm, archive.announce_export, dict),
            (2.5, self.pick([gm, gm, self.owner]), undo.undo, dict),
            (0.2, anyone, erasure.erase, dict),
        ]

    def story(self):
        gm, owner, story = self.gm, self.owner, self.state.story
        offered = self.pick(list(story.offers.items()) or [(999, 0)])
        receiver = self.people.get(offered[1], CAT)

        def clock():
            return {"name": self.pick([each.name.text for each in story.clocks] or ["None"])}

        def handout():
            prepared = [each.title for each in self.pack.handout] if self.pack else []
            return {"title": self.pick([each.title.text for each in story.handouts] + prepared or ["None"])}

        def description():
            return {"character": self.me(), "about": self.text(), "portrait": self.maybe(mark(self.person))}

        def turn():
            return {"card": self.pick([each.id for each in story.turns] or [1]), "character": self.me() or 1}

        return [
            (0.3, gm, story_turns.give, lambda: {"character": self.pc()}),
            (
                0.1 + len(story.turns),
                owner,
                telling.say_in,
                lambda: {"room": EVERYONE, "character": self.me() or 1, "text": self.text()},
            ),
            (0.1 + len(story.turns) / 2, owner, story_turns.pass_turn, turn),
            (0.3, owner, whispers.whisper, lambda: {"character": self.me(), "text": self.text()}),
            (0.3, owner, telling.say, lambda: {"character": self.me(), "text": self.text()}),
            (0.2, gm, telling.narrate, lambda: {"text": self.text(), "picture": self.maybe(mark(self.person))}),
            (0.2, self.pick([owner, gm]), telling.adopt, lambda: {"writer": owner, "text": f"{mark(owner)} wrote"}),
            (0.3, self.pick([owner, gm]), posts.edit, lambda: {"text": self.text()}),
            (0.2, self.pick([owner, gm]), posts.take_back, dict),
            (0.3, owner, cast.describe, description),
            (0.2, owner, holdings.jot, lambda: {"text": self.text()}),
            (0.3, gm, holdings.add_handout, lambda: {"title": self.text(), "text": self.text()}),
            (0.3, gm, holdings.give_handout, lambda: {**handout(), "character": self.pc()}),
            (0.1, gm, holdings.remove_handout, handout),
            (0.3, gm, clocks.add, lambda: {"name": self.text(), "segments": 4, "hidden": self.chance(0.5)}),
            (0.3, gm, clocks.tick, clock),
            (0.1, gm, clocks.show, clock),
            (0.1, gm, clocks.remove, clock),
            (0.3, gm, stage.offstage, lambda: {"character": self.npc()}),
            (
                0.05 + bool(self.state.offstage),
                gm,
                cast.reveal,
                lambda: {"character": min(self.state.offstage, default=9)},
            ),
            (0.3, owner, giving.offer, lambda: {"character": self.me() or 1, "person": self.pick(PEOPLE)}),
            (0.05 + bool(story.offers), receiver, giving.accept, lambda: {"character": offered[0]}),
            (0.1, receiver, giving.decline, lambda: {"character": offered[0]}),
        ]

    def prepared(self):
        gm, scenes = self.gm, self.pack.scenes if self.pack else {}
        at = scenes.get(self.state.story.at)
        loaded = 1 if self.pack else 0.03
        playing = 1 if at else 0.03

        def pack():
            return {"name": str(self.person.id), "pack": prep_for(self.system, mark(self.person))}

        def value():
            return {"value": self.pick(self.pack.draw[0].values if self.pack and self.pack.draw else ["None"])}

        def scene():
            name = self.maybe(self.pick(list(scenes) or [None]))
            return {"spot": Spot("scene", name), "typed": {"name": self.text(), "text": self.text()}}

        def way():
            spot = Spot("way", scene=self.pick(list(scenes) or ["None"]))
            return {"spot": spot, "typed": {"name": self.text(), "to": self.text()}}

        def beat():
            names = [each.name for each in at.beats] if at else []
            return {"name": self.pick(names or ["None"]), "character": self.maybe(self.pc())}

        def prepared():
            return {"name": self.pick(list(scenes) or ["None"])}

        return [
            (0.1 if self.pack else 1.5, gm, prep.load, pack),
            (0.1 * loaded, gm, prep.remove, dict),
            (0.3, gm, prepare, scene),
            (0.2 * loaded, gm, prepare, way),
            (0.1 * loaded, gm, prepare, lambda: {"spot": Spot("scene", self.pick(list(scenes) or ["None"]))}),
            (0.1 * loaded, gm, draws.change, value),
            (0.6 if at else 8 * loaded, gm, start_prepared_scene, prepared),
            (0.2, gm, prep.start_scene, lambda: {"name": self.text()}),
            (0.1, gm, prep.end_scene, dict),
            (2 * playing, gm, prep.begin, beat),
            (playing, gm, prep.rule_on, lambda: {**beat(), "grade": self.pick(get_args(Grade))}),
        ]

    def adventure(self):
        """Here `gm` is the host."""
        prompt = self.state.story.prompt
        asked = [self.people[seat] for seat in prompt.seats if seat in self.people] if prompt else []
        player = self.pick(asked or [ANN, BOB])

        def due(purpose):
            return 1 if prompt and prompt.purpose == purpose else 0.005

        def answer(**more):
            return lambda: {"card": prompt.id if prompt and self.chance(0.95) else 1, **more}

        def role():
            cast = [each for who in self.state.characters.values() for each in who.roles]
            skills = [each.skill.text for each in cast if each.skill]
            names = [each.name.text for each in cast]
            return {"role": self.pick(names or ["None"]), "skill": self.pick([*skills, "Brawling", "Stealth"])}

        return [
            (1, player, roles.give, role),
            (100 * due("begin"), self.gm, choices.begin, answer()),
            (60 * due("choose"), player, choices.choose, answer(option=self.number(0, 2))),
            (40 * due("choose"), player, choices.vote, answer(option=self.number(0, 1))),
            (4 * due("choose"), player, choices.vote, answer(option=None)),
            (40 * due("accept"), player, choices.accept, answer()),
            (60 * due("allow"), player, choices.judge, answer(accepted=self.chance(0.5))),
            (0.2 + 10 * bool(self.state.story.ending), self.gm, adventures.take_seat, dict),
            (0.1, self.pick(PEOPLE), adventures.make_way, dict),
        ]

    def escalation(self):
        gm, stats = self.gm, self.state.settings.stats

        def consequence():
            clock = self.maybe(self.pick([each.name.text for each in self.state.story.clocks] or [None]))
            kept = {"text": self.maybe(self.text(), 0.8), "as_note": True, "clock": clock, "change": self.number(-2, 2)}
            return {"roller": self.pick(list(self.state.loose_ends) or [0]), **kept}

        def roll():
            choices = {"stat": self.maybe(self.pick(stats), 0.8), "position": self.pick(POSITIONS)}
            more = {"die": self.maybe(self.pick(DICE)), "points": self.number(0, 1), "action": self.maybe(self.text())}
            return {"character": self.me(), **choices, **more}

        return [
            (14, self.owner, rolls.roll, roll),
            (2, self.pick([gm, self.owner]), consequences.name, consequence),
            (2, gm, rolls.roll, lambda: {"character": OPPOSITION, "bonus": self.number(-1, 3)}),
            (3, gm, calls.ask, lambda: {"character": self.pc(), "stat": self.maybe(self.pick(stats))}),
            (2, gm, pacing.deescalate, lambda: {"die": self.pick(DICE), "reset": self.chance(0.3)}),
            (1, gm, pacing.set_die, lambda: {"die": self.pick(DICE), "face": self.number(1, 6)}),
            (1, gm, pacing.adjust_trouble_points, lambda: {"change": self.number(-2, 3)}),
            (1, gm, pacing.adjust_hero_points, lambda: {"character": self.pc(), "change": self.number(-2, 3)}),
            (1, gm, pacing.set_position, lambda: {"character": self.ref(), "position": self.pick(POSITIONS[2:])}),
            *self.skirmish(),
        ]

    def skirmish(self):
        gm, owner, fight = self.gm, self.owner, self.state.fight
        on = 1 if fight else 0.03

        def swing():
            others = [each for each in self.cast if self.who and each.npc != self.who.npc and not each.hidden]
            ands = turns.Allotment(self.chance(0.15), self.chance(0.15), int(self.chance(0.1)))
            stat = self.pick(self.state.settings.stats)
            target = self.maybe(self.ref(others), 0.9)
            chosen = turns.Swing(
                target, stat, self.maybe(self.pick(DICE)), self.number(0, 1), ands, self.maybe(self.text())
            )
            return {"character": self.me(), "swing": chosen}

        return [
            (0.2 if fight else 2.5, gm, fights.start, lambda: {"surprised": self.maybe("PCs")}),
            (30 * on, owner, turns.attack, swing),
            (4 * on, owner, turns.hold_back, lambda: {"character": self.me()}),
            (on, owner, turns.flee, lambda: {"character": self.me()}),
            (3 * on, gm, skirmish_rounds.play_the_npcs, lambda: {"card": self.card(1)}),
            (on, gm, fights.add, lambda: {"character": self.ref(), "side": self.maybe(self.pick(["party", "foes"]))}),
            (0.7 * on, gm, fights.remove, lambda: {"character": self.ref()}),
            (0.8 * on, gm, fights.end, dict),
            (1, gm, fights.hurt_or_heal, lambda: {"character": self.ref(), "change": self.number(-4, 4)}),
            (0.8, gm, fights.rest, dict),
        ]

    def delta(self):
        gm, owner, state, number = self.gm, self.owner, self.state, self.number
        stage = state.fight and state.fight.round.stage
        calm, testing = 0.15 if stage else 1, bool(state.open_tests())
        checking = 5 if stage == "paused" else calm
        answering = bool(state.exchanges())
        lucky = any(test.stage == "done" for test in state.tests.values())

        def mine(arguments=dict):
            return lambda: {"character": self.me(), **arguments()}

        def check():
            how = {"pace": self.pick(["free", "free", "hurried", "sudden"]), "secret": self.chance(0.15)}
            what = {"task": self.text(), "focus": self.maybe("North"), "skill": self.maybe("Sword", 0.6)}
            how["fits"] = self.maybe(f"Sword, {self.text()}", 0.15)
            how["success"] = self.maybe(self.text())
            how["failure"] = self.maybe(self.text())
            watchable = [target.label.text for target in self.state.scene.targets.values()]
            if watchable and self.chance(0.5):
                how |= {"meanwhile": self.pick(watchable), "event": self.text()}
            return {"character": self.ref(), "difficulty": str(number(2, 12)), **how, **what}

        def bid():
            chosen = {"ap": self.maybe(number(0, 6), 0.6), "skill": self.maybe(self.skill(), 0.9)}
            return {**chosen, "card": self.card(0.1), "reason": self.maybe(self.text())}

        def feat():
            attempt = feats.FeatAttempt(self.pick(list(feats.UNITS)), self.maybe("Soldier"), self.maybe(number(0, 5)))
            return {"attempt": attempt, "distance": number(10, 70)}

        def gift():
            invented = {"item": self.text(), "kind": self.pick(["weapon", "gun", "armour", "thing"]), "power": 3}
            return {"to": self.ref(), **self.pick([invented, self.ware(), {"cash": "2.5"}])}

        def correction():
            return {"character": self.ref(), "what": self.pick(get_args(SheetNumber)), "value": str(number(0, 9))}

        return [
            (4 * calm, owner, attending.attend, mine(lambda: {"target": self.target(), "ap": number(0, 6)})),
            (calm, owner, attending.spread, mine(lambda: {"how": self.pick(get_args(Spread))})),
            (0.1 + 5 * testing, owner, splitting.split, mine(lambda: {"target": self.target(), "ap": number(0, 4)})),
            (0.1 + testing, owner, splitting.spread, mine(lambda: {"how": self.pick(get_args(Spread))})),
            (0.1 + testing, owner, splitting.in_full, mine(dict)),
            (1.5 * calm, owner, attending.remember, mine(lambda: {"memory": self.text(), "ap": number(1, 3)})),
            (1.5, gm, attending.startle, lambda: {"event": self.text(), "character": self.maybe(self.ref(), 0.5)}),
            (3 * checking, gm, starting.check, check),
            (2 * calm, owner, starting.contest, lambda: {"character": self.me() or 1, "opponent": self.ref()}),
            (calm, gm, starting.research, lambda: {"character": self.pc(), "topic": self.text(), "rung": "10"}),
            (0.1 + lucky * calm, gm, starting.new_source, lambda: {"card": self.card(1)}),
            (0.1 + testing, gm, consent.name_fitting, lambda: {"card": self.card(1), "names": self.text()}),
            (0.1 + 2 * lucky, gm, consent.disallow, lambda: {"card": self.card(1), "character": self.me()}),
            (0.1 + lucky, gm, another_number.seal_another, lambda: {"card": self.card(1), "difficulty": "10"}),
            (0.3 + 25 * testing, owner, bidding.bid, mine(bid)),
            (0.2 + 5 * lucky * calm + 20 * answering, owner, luck.call, mine(lambda: {"ap": number(0, 6)})),
            (0.1 + lucky * calm, owner, luck.let_stand, mine()),
            (2 * calm, owner, casting.cast, mine(self.spell)),
            (calm, owner, feats.perform, mine(feat)),
            (calm, owner, carrying.buy, mine(self.ware)),
            (checking, owner, carrying.equip, mine(lambda: {"item": self.item()})),
            (0.2, owner, carrying.drop, mine(lambda: {"item": self.item()})),
            (0.3 * calm, owner, carrying.pack, mine(lambda: {"item": self.text()})),
            (0.5 * calm, owner, carrying.give, mine(lambda: {"to": self.ref(), "item": self.item()})),
            (0.8, gm, carrying.give, gift),
            (1.2, gm, health.adjust, lambda: {"character": self.ref(), "change": number(-12, 6)}),
            (0.8, gm, health.rest, lambda: {"character": self.ref()}),
            (0.8, gm, corrections.correct, correction),
            (0.6 * calm, owner, growth.grow, mine(lambda: {"skill": self.pick(["Sword", "Riding"])})),
            (0.4 * calm, gm, scenes.start, lambda: {"name": self.text(), "targets": self.maybe(self.text())}),
            (0.6, gm, scenes.add_targets, lambda: {"name": self.text(), "direction": self.maybe("North", 0.7)}),
            (0.4, gm, scenes.end, lambda: {"day_ends": self.chance(0.5)}),
            (0.7, gm, waiting.peek, lambda: {"character": self.ref()}),
            (0.7, gm, seating.act_for, lambda: {"character": self.pick([c.id for c in self.cast if not c.npc] or [1])}),
            (2.5 * calm, gm, fighting.start, lambda: {"surprised": self.maybe("PCs"), "distance": number(0, 22)}),
            *self.fight(stage, mine),
        ]

    def ware(self):
        return {"item": self.pick(SHOP).name.text, "skill": "Sword"}

    def fight(self, stage, mine):
        gm, owner, number = self.gm, self.owner, self.number
        on, planning = 1 if stage else 0.05, 1 if stage == "open" else 0.01
        squad = self.pick([self.me, self.me, lambda: None])
        return [
            (30 * planning, owner, plans.submit, lambda: dict(character=squad(), luck=self.allowance(), **self.plan())),
            (6 * planning, owner, plans.choose, mine(self.plan)),
            (7 * planning, owner, plans.choose_spell, mine(self.spell)),
            (2 * planning, owner, plans.choose_skill, mine(lambda: {"skill": self.skill()})),
            (planning, owner, plans.cover, mine(lambda: {"watching": self.chance(0.5)})),
            (2 * planning, owner, plans.allow_luck, mine(lambda: {"ap": number(0, 8)})),
            (6 * planning, owner, plans.shift, mine(lambda: {"target": self.target(), "ap": number(0, 4)})),
            (22 * planning, owner, plans.seal, mine(lambda: {"again": self.chance(0.5), "card": self.card()})),
            (8 * (stage in ("paused", "won")), gm, sessions.resolve, dict),
            (0.1 + 8 * (stage == "won"), gm, rounds.fight_on, lambda: {"card": self.card(1)}),
            (
                on,
                gm,
                fighting.add,
                lambda: {"character": self.ref(), "side": self.maybe(self.pick(["party", "others"]))},
            ),
            (0.7 * on, gm, fighting.remove, lambda: {"character": self.ref()}),
            (
                0.7 * on,
                gm,
                fighting.set_distance,
                lambda: {"metres": number(0, 25), "character": self.maybe(self.ref())},
            ),
            (0.7 * on, gm, combat_skills.refuse, lambda: {"character": self.ref()}),
            (4 * planning, gm, opposition.hand_over, lambda: {"tactics": self.pick(get_args(Foes))}),
            (0.8 * on, gm, fighting.end, lambda: {"card": self.card()}),
        ]

    def allowance(self):
        return self.maybe(self.number(1, 8), 0.5 * self.state.settings.attention)

    def deal(self):
        options = self.campaign() + self.story() + self.prepared()
        options += self.delta() if isinstance(self.state, Delta) else self.escalation()
        if self.table.adventure:
            options += self.adventure()
        _, self.person, rule, arguments = self.random.choices(options, [each[0] for each in options])[0]
        if self.person and rule is not erasure.erase and self.chance(0.06):
            self.person = self.pick(PEOPLE)
        return Attempt(self.person, rule, options={**arguments(), "confirmed": self.chance(0.85)})


def opening(system, random, adventure=False):
    """A table with two players and some opposition, under house rules picked at random. Gwen is its GM or host."""
    table = KeptTable(system, random.random())

    def dealer(person):
        dealer = Dealer(table.game, random)
        dealer.person = person
        return dealer

    house = {"dice": ["off", "off", "1d6", "2d6"], "counter-attacks": ["on", "off"], "reveal": ["full", "outcome"]}
    for name, values in house.items() if system == "delta" else []:
        Attempt(GM, sessions.change_setting, (name, random.choice(values))).on(table)
    for person in (ANN, BOB):
        Attempt(person, cast.create, (f"Hero {mark(person)}",), dealer(person).sheet()).on(table)
        if system == "delta":
            Attempt(person, carrying.buy, (random.choice(WEAPONS),)).on(table)
        Attempt(GM, cast.add_npc, options=dealer(GM).new_npc()).on(table)
    if adventure:
        table.play(GM, adventures.open_adventure, str(GM.id), prep_for(system, mark(GM)))
    return table
