"""The journal and the recap keep the sealed words of the result that stands."""

import pytest

from rules.campaign.recap.passages import Passages
from rules.core.saved.story_events import ClueFound
from rules.delta import scenes
from rules.delta.bids import bidding, luck
from rules.delta.checks import consent, starting
from tests.rules.delta.party import Party
from tests.rules.table import ANN, BOB, GM

WORDS = {"success": "It opens", "failure": "It jams"}


class Retold(Party):
    def __init__(self):
        self.moves = []
        super().__init__()

    def play(self, *args, **options):
        self.moves.append(super().play(*args, **options))
        return self.moves[-1]

    def disallow(self, name):
        who = self[name].id
        card = max(id for id, test in self.state.tests.items() if who in [side.character for side in test.sides])
        self.play(GM, consent.disallow, card, who)

    @property
    def known(self):
        """What the journal holds, which is also what a recap tells."""
        passages = Passages()
        for records in self.moves:
            passages.add([record for record in records if record.aloud])
        recap = [each.event.text.text for each in passages.release() if isinstance(each.event, ClueFound)]
        journal = [clue.text.text for clue in self.state.story.clues]
        assert set(journal) == set(recap)
        return journal


@pytest.fixture
def party():
    return Retold()


@pytest.mark.parametrize(("ap", "known"), [(1, "It jams"), (3, "It opens")])
def test_luck_replaces_the_words_for_failure_only_if_it_succeeds(party, ap, known):
    party.check("9", 3, "Whip", **WORDS)
    party.play(ANN, luck.call, ap)
    assert party.known == [known]


@pytest.mark.parametrize(
    ("first", "second", "known"),
    [
        ("Ropes", "Whip", "It jams"),
        ("Whip", "Ropes", "It opens"),
        ("Ropes", "Climbing", "It opens"),
        ("Whip", "Explorer", "It jams"),
    ],
)
def test_a_disallowed_result_takes_its_words_with_it(party, first, second, known):
    party.check("8", 4, first, **WORDS)
    party.disallow("Ada")
    assert party.known == []
    party.play(ANN, bidding.bid, skill=second)
    assert party.known == [known]


def test_a_disallowed_fact_can_be_found_again_from_a_new_source(party):
    party.play(GM, starting.research, "Ada", "The idol", "8", fact="It is lead")
    party.play(ANN, bidding.bid, 4, "Ropes")
    party.disallow("Ada")
    party.play(ANN, bidding.bid, skill="Whip")
    assert party.known == []
    party.play(GM, starting.new_source, max(party.state.tests))
    party.play(ANN, bidding.bid, 4, "Ropes")
    assert party.known == ["It is lead"]


def in_a_group(party, bos_ap):
    party.play(GM, starting.check, "everyone", "Force the door", "8", **WORDS)
    party.play(ANN, bidding.bid, 4, "Ropes")
    party.play(BOB, bidding.bid, bos_ap, "Fire")
    party.disallow("Ada")


def test_in_a_group_another_success_keeps_the_words(party):
    in_a_group(party, bos_ap=4)
    party.play(ANN, bidding.bid, skill="Whip")
    assert party.known == ["It opens"]


def test_in_a_group_failure_waits_for_the_new_skill_and_anyones_luck_turns_it(party):
    in_a_group(party, bos_ap=3)
    assert party.known == []
    party.play(ANN, bidding.bid, skill="Whip")
    assert party.known == ["It jams"]
    party.play(BOB, luck.call, 1)
    assert party.known == ["It opens"]


def test_in_a_group_the_others_failure_stands_if_no_new_skill_is_picked(party):
    in_a_group(party, bos_ap=3)
    party.play(GM, scenes.end, confirmed=True)
    assert party.known == ["It jams"]


def test_words_that_another_test_told_too_stay_until_both_are_reversed(party):
    party.check("9", 3, "Whip", **WORDS)
    party.play(GM, starting.check, "Bo", "Force the door", "9", **WORDS)
    party.play(BOB, bidding.bid, 4, "Fire")
    party.play(ANN, luck.call, 3)
    assert party.known == ["It jams", "It opens"]
    party.play(BOB, luck.call, 1)
    assert party.known == ["It opens"]
