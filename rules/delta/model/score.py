"""One side's sum in a test."""

from rules.core.words.text import Model, Words


class Score(Model):
    skill: Words | None = None
    level: int = 0
    ap: int = 0
    dice: list[int] = []
    luck: int = 0
    tested: bool = True
    """False where no attention was on the target, so that no test could be made."""
    lapsed: int = 0
    """AP that earlier calls in this test moved into Luck. They are still there, and no longer count."""
    reason: Words | None = None
    """Why the skill fits, in its bidder's words."""
    price: int = 0
    """Taken off for a skill that an adventure does not name, where nobody could judge the reason."""

    @property
    def total(self) -> int:
        return self.level + self.ap + sum(self.dice) + self.luck - self.price
