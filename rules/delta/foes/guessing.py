"""Guesses at what the other side has planned, from what it has shown."""

from rules.core.play.move import Chance, any_of
from rules.delta.foes.chance import likely, shuffled
from rules.delta.foes.field import Combatant, Field
from rules.delta.foes.imagining import Idea, Stance, take_stance
from rules.delta.model.settings import Luck

# Each is a percentage.
GANGS_UP = 85
PICKS_THE_WEAKEST = 60
KEEPS_TARGET = 90
WATCHES_THE_REST = 90
KEEPS_HABIT = 85

USUAL_LUCK: dict[Luck, tuple[int, ...]] = {"blind": (2, 2, 2, 3, 4), "open": (4, 6, 6, 10, 10), "off": (0,)}
USUAL_PRESSES = (0, 0, 1, 1, 2)
"""AP on the target beyond those that count, to strike first."""


def guess(field: Field, chance: Chance) -> list[Stance]:
    """One way in which the whole of the other side might play this round."""
    ours = [who.id for who in field.ours]
    ganging_up = likely(chance, GANGS_UP)
    watchful = likely(chance, WATCHES_THE_REST)
    luck = any_of(chance, USUAL_LUCK[field.luck])
    press = any_of(chance, USUAL_PRESSES)
    marks = shuffled(chance, ours)
    if likely(chance, PICKS_THE_WEAKEST):
        marks = [who.id for who in sorted(field.ours, key=lambda who: who.hp)]
    stances = []
    for turn, foe in enumerate(field.theirs):
        target = marks[0] if ganging_up else marks[turn % len(marks)]
        if foe.struck is not None and foe.struck in ours and likely(chance, KEEPS_TARGET):
            target = foe.struck
        watch = tuple(ours) if watchful else ()
        idea = Idea(target, max(1, foe.cap + press), _allowance(field, foe, luck, chance), watch)
        stances.append(take_stance(field, foe, _board(field, foe, ours, watchful), idea))
    return stances


def _allowance(field: Field, foe: Combatant, usual: int, chance: Chance) -> int:
    """Guess a foe's luck allowance. A side that has traded blows without luck will probably go on so."""
    if field.luck == "off":
        return 0
    most_shown = max(each.most_luck for each in field.theirs)
    if foe.on and not most_shown and likely(chance, KEEPS_HABIT):
        return 0
    if field.luck == "blind" and most_shown and likely(chance, KEEPS_HABIT):
        # Blind luck shows the whole allowance, and friends tend to choose alike.
        return foe.most_luck or most_shown
    return max(usual, foe.most_luck)


def _board(field: Field, foe: Combatant, ours: list[int], watchful: bool) -> dict[int, int]:
    """Guess a foe's board: as it was shown, as far as AP allow. The watchful have shared the rest among the others."""
    on = {who: foe.on.get(who, 0) for who in ours}
    spare = max(0, foe.ap - foe.luck) - sum(on.values())
    for _ in range(-spare):
        on[max(on, key=on.__getitem__)] -= 1
    unknown = [who for who in ours if who not in foe.on]
    if watchful and unknown and spare > 0 and field.round > 1:
        on |= dict.fromkeys(unknown, min(foe.cap, spare // len(unknown)))
    return on
