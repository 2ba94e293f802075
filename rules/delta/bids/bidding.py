"""Sealing bids, and lifting the screens."""

from typing import NamedTuple

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM
from rules.core.saved.state import Awaited, names_of
from rules.core.words.questions import Question
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import Words, listed
from rules.delta import scoring
from rules.delta.attention import attending, costs, targets
from rules.delta.bids import allowances, exchanges, luck, screens
from rules.delta.checks import fitting, meanwhiles, starting
from rules.delta.events.bids import BidMade, Defaulted, Sealed
from rules.delta.events.checks import SatOut
from rules.delta.model.board import ANY, MAX_AP, Board, Reach, Wants
from rules.delta.model.keys import TargetKey
from rules.delta.model.score import Score
from rules.delta.skills import trees
from rules.delta.state import Bid, Character, Delta, DeltaMove, DeltaViewer, Side, Test
from rules.story import pleas

REASON_LIMIT = 100

WHICH_SKILL = "which-skill"
"""The key of the question which skill a bid has, where there is none to assume."""
WHICH_BIDDER = "which-bidder"
"""Of the question whose bid it is, where it could be several characters'."""
WHY_IT_FITS = "why-it-fits"
"""Of the question about a skill that is not among those named as fitting."""


class RevealedBid(NamedTuple):
    """What a bid comes to, at the reveal."""

    ap: int
    score: Score
    board: Board


class Foreseen(NamedTuple):
    offers: list[RevealedBid]
    sealed: RevealedBid | None


class Shifts(NamedTuple):
    """What a bid needs to move."""

    wants: Wants
    reached: int
    """The AP that this would really leave on the bid's target."""
    after: Board


def reach(state: Delta, test: Test) -> Reach:
    match test.pace:
        case "free":
            return Reach(ANY)
        case "hurried":
            return Reach(state.settings.shifts)
        case "sudden":
            return Reach(0)


def bidders(viewer: DeltaViewer, card: int | None = None) -> list[Character]:
    """The viewer's characters with a bid to make or change; where some have yet to seal, only those."""
    mine = []
    unsealed = []
    for test in viewer.state.open_tests():
        if card not in (None, test.id):
            continue
        for side in test.bidding:
            who = viewer.characters[side.character]
            if viewer.owns(who) and who.sheet.awake:
                mine.append(who)
                if side.bid is None:
                    unsealed.append(who)
    return unsealed or mine


def _only_bidder(viewer: DeltaViewer, card: int | None) -> Character:
    mine = bidders(viewer, card)
    if len(mine) > 1:
        raise Question(WHICH_BIDDER, f"Say which character is bidding: {listed(each.name for each in mine)}.")
    if not mine:
        raise Refusal("No test is waiting for a bid from you." if card is None else "You are not in that test.")
    return mine[0]


def locate(viewer: DeltaViewer, character: Ref | None, card: int | None) -> tuple[Character, Test, Side]:
    if card is not None and card not in [test.id for test in viewer.state.open_tests()]:
        raise Refusal("That test is over. The newest card, or the pinned tracker, shows what is next.")
    if character is None:
        character = _only_bidder(viewer, card).id
    who = viewer.behind_screen(character)
    part = viewer.state.test_of(who)
    if not part or card not in (None, part.test.id):
        raise Refusal(f"No test is waiting for a bid from {who.name}.")
    attending.able(who)
    return who, part.test, part.side


def task_label(state: Delta, who: Character, test: Test, side: Side) -> Words:
    """The name of the target that a bid is on."""
    return targets.label_of(state, who, side.key) or test.focus or test.task or who.words()


def split_of(state: Delta, who: Character, side: Side) -> Wants:
    """A bid's split, without any target that has since gone."""
    return {key: ap for key, ap in side.split.items() if key == side.key or targets.label_of(state, who, key)}


def wanting(state: Delta, who: Character, test: Test, side: Side, ap: int) -> Shifts:
    """The shifts that meet the rest of a bid's split, and then bring its target to `ap`."""
    if side.disallowed:
        return Shifts({}, max(side.placed, side.disallowed[0].ap), who.board)
    goals = {key: wanted for key, wanted in split_of(state, who, side).items() if key != side.key}
    goals[side.key] = ap
    if test.pace == "hurried":
        goals |= _exchanges(state, who, side.key, goals)
    wants = who.board.funding(goals)
    after = targets.shifted(state, who, wants, reach(state, test), side.key)
    return Shifts(wants, after.at(side.key), after)


def _exchanges(state: Delta, who: Character, target: TargetKey, goals: Wants) -> Wants:
    """The AP left on targets in the same direction, which alone can give what is beyond the limit on shifts."""
    board = who.board
    lies = targets.directions(state)
    beyond = sum(max(0, ap - board.at(key)) for key, ap in goals.items()) - state.settings.shifts
    lowered: Wants = {}
    for key, ap in board.spread().items():
        same_direction = key in lies and lies[key] == lies.get(target)
        if beyond > 0 and same_direction and key not in goals:
            lowered[key] = max(0, ap - beyond)
            beyond -= ap
    return lowered


def useful(state: Delta, who: Character, side: Side, skill: str | None) -> int:
    """The AP worth bidding: as many as count, at least 1, and no fewer than are on the target."""
    return max(scoring.cap(state.settings, who, skill), who.board.at(side.key), 1)


def full_bid(state: Delta, who: Character, test: Test, side: Side, skill: str | None) -> int:
    """A skill's full bid: as many of the useful AP as can be had, or of those that the split asks for."""
    return _in_full(state, who, test, side, skill).reached


def _in_full(state: Delta, who: Character, test: Test, side: Side, skill: str | None) -> Shifts:
    wanted = side.split.get(side.key, useful(state, who, side, skill))
    shifts = wanting(state, who, test, side, wanted)
    if shifts.reached == wanted:
        return shifts
    return wanting(state, who, test, side, shifts.reached)


def assumed_skill(who: Character, test: Test, side: Side) -> str | None:
    """The skill to assume: the one sealed, the GM's suggestion, the last used here, or the only one that fits."""
    if side.bid and who.sheet.level(side.bid.skill):
        return side.bid.skill
    possible = fitting.among(who, test.fits) if test.fits else [skill.name for skill in who.sheet.skills]
    last = who.board.last_skill.get(side.key)
    guesses = [starting.suggested(test, who)]
    if last in possible:
        guesses.append(last)
    if len(possible) == 1:
        guesses.append(possible[0])
    return next((guess for guess in guesses if guess and guess not in fitting.disallowed(side)), None)


def _skill_to_use(who: Character, test: Test, side: Side, typed: str | None) -> str | None:
    if typed:
        skill = trees.chosen(who.sheet, typed)
        if skill in fitting.disallowed(side):
            raise Refusal(f"The GM has disallowed {skill} here. Pick another skill, or none.")
        return skill
    assumed = assumed_skill(who, test, side)
    if assumed is None and who.sheet.skills:
        raise Question(WHICH_SKILL, "Nothing is sealed yet: choose the skill for this bid.")
    return assumed


def why_short(state: Delta, test: Test, side: Side) -> str:
    if side.disallowed:
        return "a disallowed skill is replaced for the same AP"
    match test.pace:
        case "free":
            return "Injury, Luck, memories, spells and your split hold the rest"
        case "hurried":
            return f"this test is hurried, so {state.settings.shifts} AP can move"
        case "sudden":
            return "this test is sudden, so no AP can move"


def _shifts(state: Delta, who: Character, test: Test, side: Side, ap: int | None, skill: str | None) -> Shifts:
    """The shifts for a bid of exactly `ap`, or by default for the skill's full bid."""
    if ap is None or not state.settings.attention:
        return _in_full(state, who, test, side, skill)
    shifts = wanting(state, who, test, side, within(ap, 0, MAX_AP, "A bid"))
    if shifts.reached != ap:
        raise Refusal(f"The nearest that you can bid to {ap} is {shifts.reached}: {why_short(state, test, side)}.")
    return shifts


def _reason(
    move: DeltaMove, who: Character, test: Test, side: Side, skill: str | None, typed: str | None
) -> Words | None:
    """The reason for a bid's skill: as typed, or as sealed or accepted before. One that is owed is asked for."""
    if typed:
        return move.words(typed, "A reason", REASON_LIMIT)
    if side.bid and side.bid.skill == skill:
        return side.bid.reason
    if skill and fitting.needs_reason(who, test, skill):
        if accepted := pleas.accepted_reason(move, who, skill):
            return accepted
        question = f"Nothing is sealed yet. {skill} is not among the skills that fit, so say why it does."
        raise Question(WHY_IT_FITS, question, about=skill)
    return None


@move_by(Who.PLAYER)
def bid(
    move: DeltaMove,
    ap: int | None = None,
    skill: str | None = None,
    character: Ref | None = None,
    card: int | None = None,
    reason: str | None = None,
    shown: str | None = None,
    price_shown: bool = False,
) -> int:
    """Seal or change a bid, by default the skill's full one. Nothing moves until the reveal. Gives the bidder.

    `shown` is the stamp of the cost that the bidder's panel showed, and `price_shown` whether their form gave the
    price of an unlisted skill.
    """
    state = move.state
    who, test, side = locate(move, character, card)
    screens.final_for_gm(move, test.id, side.bid is not None and move.is_gm and move.owns(who))
    used = _skill_to_use(who, test, side, skill)
    shifts = _shifts(state, who, test, side, ap, used)
    made = Bid(skill=used, wants=shifts.wants, reason=_reason(move, who, test, side, used, reason))
    made.price = fitting.price(move, who, test, used)
    unnamed = fitting.needs_reason(who, test, used)
    if used and made.reason and unnamed and pleas.must_wait(move, who, who.words(used), made.reason):
        return who.id
    if used and made.price and reason and not price_shown:
        pleas.ask_about_price(used, made.price)
    costs.confirm(move, f"A bid of {shifts.reached} AP", cost_of(state, who, side, shifts.after), shown)
    if side.bid is None:
        move.announce(Sealed(who=who.words()))
        move.show(test)
    side.bid = made
    if side.key in side.split:
        side.split[side.key] = shifts.reached
    move.whisper([who.owner], BidMade(who=who.words(), ap=shifts.reached, skill=who.words(used) if used else None))
    return who.id


def cost_of(state: Delta, who: Character, side: Side, after: Board) -> costs.Cost:
    """What a bid takes beyond what its split asked for. A memory or a spell that it would end always counts."""
    asked = [key for key, ap in side.split.items() if ap or not who.board.held(key)]
    return costs.of(state, who, after, [side.key, *asked])


def foresee(move: DeltaMove, character: int, choices: list[str | None]) -> Foreseen:
    """Play one bidder's part of the reveal in a trial, with each of these skills and with whatever they sealed."""
    state = move.state
    who, test, side = locate(move, character, None)
    offers = []
    for skill in choices:
        shifts = _in_full(state, who, test, side, skill)
        offer = Bid(skill=skill, wants=shifts.wants, price=fitting.price(move, who, test, skill))
        offers.append(_played(state, who, test, side, offer))
    sealed = _played(state, who, test, side, side.bid) if side.bid else None
    return Foreseen(offers, sealed)


def awaited(viewer: DeltaViewer, test: Test) -> list[Awaited]:
    """The bidders that an open test waits on, sealed or not. Never the unconscious, nor a player who has left."""
    if test.stage != "open":
        return []
    found = []
    for side in test.bidding:
        who = viewer.characters[side.character]
        if who.sheet.awake and viewer.table.here(who.owner):
            found.append(Awaited(who.name, who.owner, answered=side.bid is not None))
    return found


def gm_owes(viewer: DeltaViewer) -> bool:
    """Whether the viewer, as GM or as a player, has yet to seal a bid or an amount of luck."""
    mine = (GM, viewer.seated().id)
    everyone = [each for test in viewer.state.open_tests() for each in awaited(viewer, test)]
    everyone += [each for card in viewer.state.exchanges() for each in exchanges.awaited(viewer, card)]
    return any(each.owner in mine and not each.answered for each in everyone)


def reveal(move: DeltaMove, test: Test, skill: str | None = None) -> None:
    """Lift the screens. `skill` is the GM's pick for whoever has not sealed."""
    if not _go_on_without_the_quiet(move, test, skill):
        return
    first = len(move.records)
    test.stage = "done"
    screens.lift(move, test.id)
    bidding = test.bidding
    unsealed = [move.characters[side.character] for side in bidding if side.bid is None]
    picks = [fitting.spelt(move, unsealed, skill)] if skill else []
    for side in bidding:
        who = move.characters[side.character]
        starting.end_luck(move, who)
        _play(move, who, test, side, side.bid or _default(move, who, test, side, picks))
        meanwhiles.at_the_reveal(test, side, who)
    luck.tell(move, test, test.sides)
    for side in bidding:
        attending.changed(move, move.characters[side.character])
    move.pin(test, move.records[first:])


def _go_on_without_the_quiet(move: DeltaMove, test: Test, skill: str | None) -> bool:
    """Let quiet players sit a test out, and say whether there is still one to play. A contest needs both its sides."""
    quiet = [side for side in test.bidding if _sits_out(move, side, skill)]
    if not quiet:
        return True
    dropped = test.kind == "contest" or len(quiet) == len(test.sides)
    move.tell(test, SatOut(names=names_of(move.characters[side.character] for side in quiet), dropped=dropped))
    if dropped:
        starting.drop(move, test)
    else:
        test.sides = [side for side in test.sides if side not in quiet]
    return not dropped


def _sits_out(move: DeltaMove, side: Side, skill: str | None) -> bool:
    """Whether a side is left out. A GM who picks a `skill` means to test all who are not away."""
    who = move.characters[side.character]
    has_taken_part = side.bid is not None or bool(side.disallowed)
    if has_taken_part or not who.sheet.awake:
        return False
    if skill:
        return not move.table.here(who.owner)
    return move.is_quiet(who)


def _default(move: DeltaMove, who: Character, test: Test, side: Side, picks: list[Words]) -> Bid:
    """The bid of someone unsealed: the AP already there, with the GM's pick or else the assumed skill."""
    picked = fitting.among(who, picks)
    if who.sheet.awake:
        move.announce(Defaulted(who=who.words()))
    if picked and picked[0] not in fitting.disallowed(side):
        return Bid(skill=picked[0], wants={})
    return Bid(skill=assumed_skill(who, test, side), wants={})


def _played(state: Delta, who: Character, test: Test, side: Side, bid: Bid) -> RevealedBid:
    """Shift and score one side. After a disallowed skill nothing shifts: the AP and any luck are those of before."""
    if side.disallowed:
        board = who.board
        placed = wanting(state, who, test, side, 0).reached
    else:
        board = targets.shifted(state, who, bid.wants, reach(state, test), side.key)
        placed = board.at(side.key)
    score = scoring.score(state.settings, who, side.key, bid.skill, side.faces, test.hearing, placed)
    score.reason = bid.reason
    score.price = min(bid.price, score.level + score.ap)
    if side.disallowed and score.tested:
        score.luck = side.disallowed[-1].luck
        score.lapsed = side.disallowed[-1].lapsed
    return RevealedBid(placed, score, board)


def _lasts(state: Delta, who: Character, side: Side) -> bool:
    return not side.passing and targets.label_of(state, who, side.key) is not None


def left_by(state: Delta, who: Character, side: Side, revealed: Board) -> Board:
    """The board once a reveal has been read for fatigue. AP on a passing task go straight back to the pool."""
    if side.disallowed:
        return who.board
    board = revealed.model_copy(update={"on": dict(revealed.on)})
    board.read()
    if not _lasts(state, who, side):
        board.put(side.key, 0)
    return board


def _play(move: DeltaMove, who: Character, test: Test, side: Side, bid: Bid) -> None:
    """Carry out one side's bid and keep its score."""
    played = _played(move.state, who, test, side, bid)
    who.board = left_by(move.state, who, side, played.board)
    side.placed = played.ap
    side.score = played.score
    side.bid = None
    side.split = {}
    who.sheet.tested = True
    if bid.skill and _lasts(move.state, who, side):
        who.board.last_skill[side.key] = bid.skill
    if who.fighter:
        allowances.in_paused_round(move.state, test, side, who)
