"""What happens elsewhere during a check. None of it is said aloud."""

from rules.core.saved.events import Event
from rules.core.words.text import Words


class _Unspoken(Event):
    # Undo must treat a move alike whether or not its check has a meanwhile.
    undo_step = False

    target: Words


class MeanwhileSealed(_Unspoken, kind="meanwhile_sealed"):
    receipt = True

    event: Words
    number: int
    skills: list[Words]


class Noticed(_Unspoken, kind="noticed"):
    who: Words
    event: Words


class Unnoticed(_Unspoken, kind="unnoticed"):
    who: Words


MeanwhileEvent = MeanwhileSealed | Noticed | Unnoticed
