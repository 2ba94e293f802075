"""Two PCs and a guard, and shorthand for what the Delta tests do with them."""

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.core.words.refusals import refuse_all
from rules.delta.attention import attending, targets
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.model.keys import FIXED
from rules.delta.skills import outline
from tests.rules.campaign.kept import KeptTable
from tests.rules.table import ANN, BOB, GM, Table, facts


def read_skills(text):
    reading = outline.read(text)
    refuse_all(reading.mistakes)
    return reading.skills


class Party(Table):
    def __init__(self):
        super().__init__("delta")
        self.play(ANN, cast.create, "Ada", skills="Explorer 2 > Whip 3, Climbing 4 > Ropes 6")
        self.play(BOB, cast.create, "Bo", skills="Magic 2 > Fire 4; Brawling 2")
        self.play(GM, cast.add_npc, "Guard", skills="Watching 2")

    def set(self, name, value):
        self.play(GM, sessions.change_setting, name, value, confirmed=True)

    def attend(self, person, **aps):
        for target, ap in aps.items():
            self.play(person, attending.attend, target, ap)

    def board(self, name):
        """The AP on each target, by the target's name."""
        who = self[name]
        labels = targets.offered(self.state, who)
        return {str(key) if key in FIXED else labels[key].text: ap for key, ap in who.board.on.items()}

    def check(self, difficulty, ap, skill, **options):
        """Ada makes a check. Gives its public result."""
        self.play(GM, starting.check, "Ada", "Cross the pit", difficulty, **options)
        records = self.play(ANN, bidding.bid, ap, skill)
        return [*facts(records, "decided"), *facts(records, "checked")][0]

    def load_dice(self, *faces):
        left = iter(faces)
        self.chance = lambda low, high: next(left)


class KeptParty(Party, KeptTable):
    """With a log, and undo."""
