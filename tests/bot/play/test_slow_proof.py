"""Slow Proof, solved from the screen alone. This test gives its answers away."""

from rules.packs.playing import draws
from tests.bot.play.reader import is_over
from tests.bot.play.screens import says, taps, within

CALLS = {
    "Marit": ("Find Marit", "Search the car", "Reading people"),
    "Crake": ("Tackle Crake", "Try the pantry", "Questioning"),
    "Edwin": ("Call on Edwin", "Try the scullery", "Reading people"),
}
SLIPS = {
    "She lent him her wireless": ("Marit", "The wireless"),
    "she found him a plaster": ("Crake", "The thumb"),
    "She gave him the slippers": ("Edwin", "The slippers"),
}
NIGHTS = {
    "fog lifted from midnight": "The fog",
    "foghorn was dead from midnight": "The foghorn",
    "power was off from midnight": "The power cut",
}
HURTS = {"blister": "The oven cloth", "purple line": "The mousetrap"}


def deduced(meanings, screen):
    [meaning] = [meaning for sign, meaning in meanings.items() if sign in screen]
    return meaning


async def call_on(player, suspect, way, search, skill):
    await taps(player, way, search, "Bid", f"{suspect} +3", "Noticing", "Bid", skill)
    return player.screen()


async def test_one_reader_makes_three_calls_and_proves_the_case_in_under_seventy_interactions(table, monkeypatch):
    make = draws.make
    monkeypatch.setattr(draws, "make", lambda move, kept: make(move, ["as usual", *kept]))
    ann = table.ann
    with within(69, ann):
        await ann.do("adventure start", name="Slow Proof")
        await taps(ann, "Play Judge Amory", "Begin", "Attention", "the racks +3", "the bins +3", "Look round")
        await taps(ann, "Leave", "Hear them out", "Follow Bray")
        from_pim = await call_on(ann, "Pim", "Visit Pim", "Read the log", "Reading people")
        killer, slip = deduced(SLIPS, from_pim)
        other = next(name for name in CALLS if name != killer)
        await call_on(ann, other, *CALLS[other])
        from_the_killer = await call_on(ann, killer, *CALLS[killer])
        await taps(ann, "Go and give Bray a name", f"Accuse {killer}")
        await taps(ann, deduced(HURTS, from_the_killer), deduced(NIGHTS, from_pim), slip)
    assert is_over(ann)
    says(ann.screen(), "takes the handcuffs off Pim")
