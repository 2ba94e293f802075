"""What a tap can do to a board: at leisure, in a bid's split, or in a plan's shifts."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.play.access import Who, view_for
from rules.core.play.viewer import Ref
from rules.delta import scenes
from rules.delta.attention import spreads
from rules.delta.attention.spreads import Spread
from rules.delta.bids import splitting
from rules.delta.fights import plans
from rules.delta.model.board import Board, Wants
from rules.delta.model.keys import INJURY, LUCK, TargetKey
from rules.delta.state import Character, DeltaViewer
from rules.delta.views.boards import Slot

PAGE = 10
"""The targets that are on a board at once."""
A_TAP = 3
"""The AP that a tap puts on a target with none."""


@dataclass(frozen=True)
class Amount:
    ap: int
    tiring: int
    """The HP that it would add to the scene's fatigue."""


@dataclass(frozen=True)
class TapsView:
    page: list[Slot]
    chosen: Slot | None
    amounts: list[Amount]
    """Those that the chosen target can be given."""
    tap: Amount | None
    """What a target with none can be given."""
    spreads: dict[Spread, int]
    """Those that would change the board, each with the HP that it would add to the fatigue."""
    next_page: TargetKey | None
    """Its first target."""


class _Trying:
    """One character's board, on which to try goals by whichever rule governs it now."""

    def __init__(self, viewer: DeltaViewer, who: Character) -> None:
        self._viewer = viewer
        self._who = who
        self._part = viewer.state.test_of(who)

    def reached(self, goals: Wants) -> Board | None:
        state = self._viewer.state
        who = self._who
        if self._part:
            return splitting.reached(state, who, *self._part, goals)
        if not who.fighter:
            return who.board.with_ap(goals)
        plan = plans.pending(state, who, who.fighter)
        for wants in (plan.wants | goals, plan.by_hand | goals):
            after = plans.after_shifts(state, who, who.fighter, wants)
            if after.meets(wants):
                return after
        return None

    def tiring(self, after: Board) -> int:
        """The fatigue that a tap adds. In a bid or a plan it adds none, since nothing moves until that is sealed."""
        if self._part or self._who.fighter:
            return 0
        return scenes.more_fatigue(self._viewer, self._who, after)

    def amount(self, key: TargetKey, ap: int) -> Amount | None:
        after = self.reached({key: ap})
        return Amount(ap, self.tiring(after)) if after else None

    def first(self, key: TargetKey, tried: Iterable[int]) -> Amount | None:
        """The first of these amounts that a target can be given."""
        return next(filter(None, (self.amount(key, ap) for ap in tried)), None)

    def amounts(self, key: TargetKey, most: int) -> list[Amount]:
        """The amounts up to `most` that a target can be given. They have no gaps, so trying the ends is enough."""
        lowest = self.first(key, range(most + 1))
        highest = self.first(key, range(most, -1, -1))
        if lowest is None or highest is None:
            return []
        between = range(lowest.ap, highest.ap + 1)
        if not highest.tiring:
            return [Amount(ap, 0) for ap in between]
        return list(filter(None, (self.amount(key, ap) for ap in between)))

    def spreads(self) -> dict[Spread, Wants]:
        state = self._viewer.state
        if self._part:
            return splitting.spread_goals(state, self._who, *self._part)
        if self._who.fighter:
            return {}
        return spreads.possible(state, self._who, {})


def _in_order(viewer: DeltaViewer, who: Character, slots: list[Slot]) -> list[Slot]:
    """The targets that can be tapped: a bid's task, the scene's, one's own and then friends. No tap reorders them."""
    part = viewer.state.test_of(who)
    first = spreads.of_the_scene(viewer.state, who)
    if who.fighter:
        first.sort(key=lambda key: key.character is None)
    if part:
        first.insert(0, part.side.key)
    fixed = [INJURY] if who.fighter and not part else [INJURY, LUCK]
    by_key = {slot.key: slot for slot in slots if slot.key not in fixed}
    leading = [by_key.pop(key) for key in first if key in by_key]
    return leading + sorted(by_key.values(), key=lambda slot: slot.kind in ("character", "magic"))


def _is_an_ally(viewer: DeltaViewer, who: Character, slot: Slot) -> bool:
    other = viewer.characters.get(slot.key.character or 0)
    return other is not None and other.npc == who.npc


def _pages(viewer: DeltaViewer, who: Character, ordered: list[Slot]) -> list[list[Slot]]:
    """The targets, a page at a time. Allies are seldom watched, so several start a page of their own."""
    part = viewer.state.test_of(who)
    task = part.side.key if part else None
    allies = [slot for slot in ordered if slot.key != task and _is_an_ally(viewer, who, slot)]
    groups = [ordered]
    if len(allies) > 1:
        groups = [[slot for slot in ordered if slot not in allies], allies]
    return [group[start : start + PAGE] for group in groups for start in range(0, len(group), PAGE)]


def _spreads(trying: _Trying, slots: list[Slot]) -> dict[Spread, int]:
    now = {slot.key: slot.planned for slot in slots}
    found = {}
    for how, goals in trying.spreads().items():
        changes = any(ap != now.get(key, 0) for key, ap in goals.items())
        if changes and (after := trying.reached(goals)):
            found[how] = trying.tiring(after)
    return found


@view_for(Who.PLAYER)
def taps_view(
    viewer: DeltaViewer, character: Ref | None, slots: list[Slot], chosen: TargetKey | None = None
) -> TapsView:
    """The page of `slots` that has the chosen target, or else the first, with all that can be done there."""
    who = viewer.behind_screen(character)
    ordered = _in_order(viewer, who, slots)
    if not ordered:
        return TapsView([], None, [], None, {}, None)
    pages = _pages(viewer, who, ordered)
    slot = next((each for each in ordered if each.key == chosen), pages[0][0])
    number = next(number for number, page in enumerate(pages) if slot in page)
    page = pages[number]
    following = pages[(number + 1) % len(pages)]

    trying = _Trying(viewer, who)
    useful = spreads.most_that_count(viewer.state, who)
    most = slot.ap if slot.key == LUCK else max(useful, slot.ap, slot.planned)
    empty = [each.key for each in page if not each.planned and each.key != LUCK]
    tap = trying.first(empty[-1], range(min(A_TAP, useful), 0, -1)) if empty else None
    return TapsView(
        page=page,
        chosen=slot,
        amounts=trying.amounts(slot.key, most),
        tap=tap,
        spreads=_spreads(trying, slots),
        next_page=following[0].key if len(pages) > 1 else None,
    )
