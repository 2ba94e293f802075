"""Some small packs, and a table that plays one."""

from random import Random

from rules import SYSTEMS
from rules.campaign.characters import cast
from rules.packs.playing import adventures, choices, prep, prompts
from rules.packs.reading.loading import read_pack
from rules.playtest.playing import play
from tests.rules.campaign.kept import KeptTable
from tests.rules.table import ANN, BOB, GM

BELFRY = """
title = "The Belfry"
game = "delta"

[[pc]]
name = "Ada"
sheet = "Sleuth 2 > Searching 4, Brawling 4"

[[pc]]
name = "Bo"
sheet = "Porter 2 > Lifting 4, Brawling 4"

[[npc]]
name = "Ringer"
sheet = "Lying 2; Brawling 1"
hp = 2

[[clue]]
name = "rope"
text = "The rope was cut."

[[handout]]
title = "The note"
text = "Meet me at nine."

[[clock]]
name = "Dawn"
segments = 2
full = { text = "The sun is up.", go = "Too late" }

[[scene]]
name = "The nave"
text = "Cold stone."
notes = "The ringer did it."
watch = ["the stair"]
cast = [{ npc = "Ringer", per_player = 1, hidden = true }]

[[scene.deed]]
name = "Learn the hymn"
outcome = { remember = "Hymn 47", hold = 3 }

[[scene.deed]]
name = "Wait"
repeat = true
outcome = { tick = { Dawn = 1 }, then = "A creak" }

[[scene.test]]
name = "Search the pews"
difficulty = 8
skills = "Searching"
success = { text = "{who} finds it.", clues = "rope", handouts = "The note" }
failure = { text = "Only dust.", hp = -99 }

[[scene.test]]
name = "A creak"
opens = "then"
kind = "notice"
focus = "the stair"
difficulty = 6
skills = "Searching"
success = { reveal = "Ringer" }

[[scene.fight]]
name = "Rush the stair"
foes = "Ringer"
success = { go = "Caught" }
failure = { go = "Too late" }

[[scene.way]]
name = "Sing"
to = "Caught"
when = { remembered = "Hymn 47" }

[[scene.way]]
name = "Go home"
to = "Too late"

[[scene]]
name = "Caught"
ending = "good"

[[scene]]
name = "Too late"
ending = "bad"
"""

VAULT = """
title = "The Vault"
game = "escalation"
settings = { hero-points = 2 }

[[npc]]
name = "Watchman"
sheet = "WIS +3"

[[scene]]
name = "The door"

[[scene.test]]
name = "Pick the lock"
skills = ["DEX", "INT"]
success = { gain = "The diamond" }
cost = { then = "He looks round" }

[[scene.test]]
name = "He looks round"
opens = "then"
kind = "threat"
opponent = "Watchman"
skills = "WIS"
failure = { text = "Seen!", dice = { escalation = -1 } }

[[scene.way]]
name = "Slip away"
to = "Rich"
when = { items = "The diamond" }

[[scene.way]]
name = "Give up"
to = "Poor"

[[scene]]
name = "Rich"
ending = "good"

[[scene]]
name = "Poor"
ending = "bad"
"""

MANOR = """
title = "The Manor"
game = "delta"
pc = [{ name = "Ada", sheet = "Sleuth 2 > Searching 4, Brawling 4" }]
npc = [{ name = "Maid", sheet = "Lying 2" }, { name = "Dog", sheet = "Biting 2", hp = 2 }]

[[draw]]
name = "culprit"
values = ["Cook", "Butler", "Vicar"]

[[draw]]
name = "weather"
values = ["dry", "wet"]

[[clue]]
name = "print"
text = "It is floury."
if_drawn.Butler.text = "It smells of polish."

[[scene]]
name = "The hall"
text = "A cold hall."
watch = "the stair"
cast = "Maid"
if_drawn.wet.text = "Rain drums on the skylight."
if_drawn.Vicar.cast = ["Maid", { npc = "Dog", count = 2 }]

[[scene.test]]
name = "Dust the rail"
skills = "Searching"
success = { text = "A print.", clues = "print", reveal = "Maid" }
meanwhile = { target = "the stair", event = "A door shuts.", if_drawn.Butler.event = "A tray rattles." }
if_drawn.Butler.success.text = "A gloved print."
if_drawn.Vicar.success.clues = []

[[scene.fight]]
name = "Force the door"
foes = "Dog"
if_drawn.wet.foes = "Maid"
if_drawn.Cook.text = "A smell of onions."

[[scene.way]]
name = "Accuse the cook"
to = "Wrong"
if_drawn.Cook.to = "Right"

[[scene.way]]
name = "Go below stairs"
to = "Wrong"
when = { drawn = ["Cook", "Butler"] }

[[scene]]
name = "Right"
ending = "good"

[[scene]]
name = "Wrong"
ending = "bad"
"""

PARTIES = {"delta": ("Wren", "Maren", "Fen"), "escalation": ("Sable", "Brannoch", "Oriel")}


def chained():
    """One tap plays 28 deeds, and each gives the same 20 long handouts."""
    titles = [f"H{number}" for number in range(20)]
    lines = ['title = "The Chain"', 'game = "escalation"']
    for title in titles:
        lines += ["[[handout]]", f'title = "{title}"', f'text = "{title} {"* " * 990}"']
    for step in range(28):
        scene, at = divmod(step, 10)
        if at == 0:
            lines += ["[[scene]]", f'name = "Room {scene}"']
        onward = f'go = "Room {scene + 1}"' if step in (9, 19, 27) else f'then = "Step {step + 1}"'
        opens = "then" if at else "at once" if scene else "chosen"
        lines += ["[[scene.deed]]", f'name = "Step {step}"', f'opens = "{opens}"']
        lines.append(f"outcome = {{ handouts = {titles}, {onward} }}")
    lines += ["[[scene]]", 'name = "Room 3"', 'text = "Daylight at last."']
    lines += ['way = [{ name = "Leave", to = "Out" }]', "[[scene]]", 'name = "Out"', 'ending = "good"']
    return "\n".join(lines)


def narrated(records):
    return [record.event.read_out().text for record in records if record.kind == "narrated"]


def read(text):
    return read_pack(text, SYSTEMS.by_key)


def plays(pack, habit, count, players=1, forks=False):
    return [play(SYSTEMS, pack, players, habit, Random(seed).randint, forks) for seed in range(count)]


class PackTable(KeptTable):
    def __init__(self, text, seed=0):
        self.pack = read(text)
        super().__init__(self.pack.game, seed)

    @property
    def prompt(self):
        return self.state.story.prompt

    def offered(self):
        opening = prompts.opening(self.prompt)
        return [name.text for name in opening.beats], [name.text for name in opening.ways]

    def choose(self, person, name):
        return self.play(person, choices.choose, self.prompt.id, self.offered()[0].index(name))

    def agree(self, name, *people):
        """Each of these picks a deed, a test or a fight that is put to the vote."""
        return [self.choose(person, name) for person in people][-1]

    def vote(self, person, name):
        return self.play(person, choices.vote, self.prompt.id, self.offered()[1].index(name))


def prepared(text, *templates):
    """Gwen is the GM, and Ann and Bob play."""
    table = PackTable(text)
    table.play(GM, prep.load, "pack", table.pack)
    for person, template in zip((ANN, BOB), templates, strict=False):
        table.play(person, cast.create, template=template)
    return table


def adventure(text, *templates, seed=0):
    """Gwen starts it, and she, Ann and Bob play."""
    table = PackTable(text, seed)
    table.play(GM, adventures.open_adventure, "pack", table.pack)
    for person, template in zip((GM, ANN, BOB), templates, strict=False):
        if template:
            table.play(person, cast.create, template=template)
    table.play(GM, choices.begin, table.prompt.id)
    return table
