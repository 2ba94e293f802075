"""A table set for a fight, where the sums are easy to follow."""

from rules.campaign import sessions, views
from rules.campaign.characters import cast
from rules.delta.attention import targets
from rules.delta.fights import fighting, plans
from rules.delta.gear import carrying
from tests.rules.campaign.kept import KeptTable
from tests.rules.table import ANN, BOB, GM, facts

MARA = "Soldier 2 > Sword 4, Shooting 3, Running 2; Magic 2 > Bolt 3, Ward 2"
PLAYERS = {"Mara": ANN, "Ivo": BOB}


class Arena(KeptTable):
    """Mara has Sword 4, so her best total is 8. A foe has Fighting 2, so its best is 4.

    Luck is open unless a test says otherwise, so that none moves unless a plan allows it.
    """

    def __init__(self, *items, **settings):
        super().__init__("delta")
        for name, value in ({"luck": "open"} | settings).items():
            if self.state.settings.shown(name.replace("_", "-")) != value:
                self.play(GM, sessions.change_setting, name, value)
        self.pc("Mara", *items)

    def pc(self, name, *items):
        self.play(PLAYERS[name], cast.create, name, skills=MARA)
        for item in items:
            self.play(GM, carrying.give, name, item)
        return self

    def foe(self, name="Orc", level=2, hp=30, **options):
        self.play(GM, cast.add_npc, name, skills=f"Fighting {level}", hp=hp, **options)
        return self

    def start(self, **options):
        self.play(GM, fighting.start, **options)
        return self

    def does(self, name, rule, *args, **options):
        """A move by whoever plays this character."""
        return self.play(PLAYERS.get(name, GM), rule, *args, character=name, **options)

    def plan(self, name, action, target=None, shifts=None, luck=None, skill=None, text=None):
        """Draft a plan, with the proposed shift and then any made by hand. The other foes are ignored."""
        self.does(name, plans.choose, action, target, text)
        if self.state.settings.attention:
            self.does(name, plans.cover, watching=False)
        if skill:
            self.does(name, plans.choose_skill, skill)
        for key, ap in (shifts or {}).items():
            self.does(name, plans.shift, key, ap)
        if luck is not None:
            self.does(name, plans.allow_luck, luck)
        return self

    def go(self):
        """Everyone seals, repeating last round where they have drafted nothing. Gives the round's events.

        Whoever has nothing to repeat holds, and watches nobody.
        """
        for who, fighter in fighting.standing(self.state):
            if not (fighter.plan or fighter.last or self.state.fight.round.gm_sealed):
                self.plan(who.name, "hold")
        for who, fighter in self.state.fighters():
            if not who.npc and who.sheet.awake and not fighter.sealed:
                self.does(who.name, plans.seal, again=bool(fighter.last and not fighter.plan))
        return self.play(GM, plans.seal)

    def deadline(self):
        return self.play(None, sessions.expire, self.card.id)

    def load(self, *faces):
        """The next dice to be thrown; after them, all are 1."""
        dice = iter(faces)
        self.chance = lambda low, high: next(dice, low)
        return self

    @property
    def card(self):
        viewer = self.game.viewer(None)
        return views.card_view(viewer, viewer.state.fight.round)

    def board(self, name):
        who = self[name]
        labels = {key: label.text for key, label in targets.offered(self.state, who).items()}
        return {labels.get(key, str(key).title()): ap for key, ap in who.board.on.items()}

    def hp(self, name):
        return self[name].sheet.hp


def total(score):
    return score["level"] + score["ap"] + sum(score["dice"]) + score["luck"]


def blows(events):
    """Each attack: by whom, on whom, its total, the defence and the damage."""
    return [
        (each["who"]["text"], each["target"]["text"], total(each["score"]), total(each["against"]), each["damage"])
        for each in facts(events, "attacked")
    ]


def names(events, kind):
    return [each["who"]["text"] for each in facts(events, kind)]


def excuses(events):
    """Who could not act, and why."""
    return {each["who"]["text"]: each["why"] for each in facts(events, "held") if each["why"]}
