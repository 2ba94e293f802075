"""How an outcome looks. Its mark and colour say what news it is for the party, whoever's outcome it was."""

from dataclasses import dataclass, replace

from bot.ui import Colour

FOE_SUCCEEDS = "🚨"
FOE_FAILS = "🛡️"
NEITHER = "⚖️"


@dataclass(frozen=True)
class OutcomeLook:
    """As it is made, the look of a hero's outcome."""

    mark: str
    name: str
    colour: Colour

    def for_a_foe(self) -> "OutcomeLook":
        if self.colour is Colour.GOOD:
            return replace(self, mark=FOE_SUCCEEDS, colour=Colour.BAD)
        if self.colour is Colour.BAD:
            return replace(self, mark=FOE_FAILS, colour=Colour.GOOD)
        return self

    def for_neither_side(self) -> "OutcomeLook":
        return replace(self, mark=NEITHER, colour=Colour.PLAIN)
