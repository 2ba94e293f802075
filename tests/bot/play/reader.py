"""Someone who plays an adventure by pressing whatever the newest card offers, and checks how it reads."""

from random import Random

from tests.bot.table import controls_of, labels_of, text_of

STORY = ("story-do", "story-vote", "story-accept", "story-judge")
MOST_PRESSES = 6


def action_of(control):
    _, identifier, value = control
    return (value or identifier).split(":")[2]


def offering(message, *actions):
    return [control for control in controls_of(message) if action_of(control) in actions]


def newest(player):
    """The newest message that the whole table sees, other than the tracker."""
    shared = [
        each for each in player.recent(8) if each.embeds and not each.flags.ephemeral and "📌" not in text_of(each)
    ]
    return shared[-1]


def is_over(player):
    return "Play another" in labels_of(newest(player))


class Reader:
    def __init__(self, player, seed=0):
        self.player = player
        self.random = Random(seed)

    async def step(self):
        card = newest(self.player)
        assert not [label for label in labels_of(card) if label.startswith("GM")]
        assert "more line" not in text_of(card)
        if choices := offering(card, *STORY):
            await self.player.use(card, *self.random.choice(choices)[1:])
        else:
            await self._answer(card)

    async def _answer(self, card):
        """The first thing offered, on the card and then on each panel, until a move is made."""
        message = card
        tried = set()
        for _ in range(MOST_PRESSES):
            sealing = [control for control in controls_of(message) if control[0] == "Seal"]
            untried = [control for control in controls_of(message) if control[0] not in tried]
            moves = offering(message, "seal-bid", "throw") or sealing or untried
            tried.add(moves[0][0])
            text = await self.player.use(message, *moves[0][1:])
            if self.player.last.modal:
                text = await self.player.fill(reason="It might help")
            if newest(self.player).id != card.id or not text or "Sealed" in text:
                return
            message = self.player.recent(1)[-1]
        raise AssertionError(f"Nothing came of that card. The screen ends:\n{self.player.screen()[-1500:]}")

    async def is_awaited(self):
        return "waiting for **you**" in await self.player.do("help")
