"""The ways in which the rules say no. A refused move is thrown away whole."""

MOST_MISTAKES = 12


class Refusal(Exception):
    """A plain-text answer for the person who asked, saying how to go on."""


class Mistaken(Refusal):
    """A text has mistakes, and this lists them."""


class NoCharacter(Refusal):
    """The person must join the game first."""


class Unannounced(Refusal):
    """A GM reached behind a player's screen before the table was told."""

    def __init__(self, character: int) -> None:
        super().__init__("The table must be told before you act for a player.")
        self.character = character


class Elsewhere(Refusal):
    """What was asked for belongs to another scene, where it can be asked for again."""

    def __init__(self, name: str, scene: int) -> None:
        super().__init__(f"{name} is in another scene. The GM brings characters together with /scene start.")
        self.scene = scene


def first_few(lines: list[str], most: int) -> list[str]:
    """The first lines of a list, and a count of any others."""
    if len(lines) <= most:
        return lines
    return [*lines[:most], f"…and {len(lines) - most} more."]


def refuse_all(mistakes: list[str]) -> None:
    """Report every mistake in a text together, so that one correction is enough."""
    if mistakes:
        raise Mistaken("\n".join(first_few(mistakes, MOST_MISTAKES)))


def within(value: int, low: int, high: int, what: str) -> int:
    if not low <= value <= high:
        raise Refusal(f"{what} must be from {low} to {high}, not {value}.")
    return value
