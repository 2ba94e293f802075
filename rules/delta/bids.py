"""Sealing bids, and lifting the screens."""

from rules.core.events import GM
from rules.core.refusals import Refusal, within
from rules.core.state import Awaited
from rules.core.text import listed, search
from rules.core.viewer import Ref
from rules.delta import attention, checks, luck, results, scoring, skills, targets
from rules.delta.board import ANY, MAX_AP, Reach, Wants
from rules.delta.state import Bid, Character, Delta, DeltaMove, DeltaViewer, Side, Test


class WhichSkill(Refusal):
    """A bid came with no skill, and there is none to assume."""


def reach(state: Delta, test: Test) -> Reach:
    return Reach({"free": ANY, "hurried": state.settings.shifts, "sudden": 0}[test.pace])


def bidders(viewer: DeltaViewer, card: int | None = None) -> list[Character]:
    """The viewer's characters with a bid to make or change; where some have yet to seal, only those."""
    sides = [each for test in viewer.state.open_tests() if card in (None, test.id) for each in test.sides]
    mine = [each for each in sides if viewer.owns(who := viewer.characters[each.character]) and who.sheet.awake]
    return [viewer.characters[each.character] for each in [each for each in mine if not each.bid] or mine]


def locate(viewer: DeltaViewer, character: Ref | None, card: int | None) -> tuple[Character, Test, Side]:
    if card is not None and card not in [test.id for test in viewer.state.open_tests()]:
        raise Refusal("That test is over. The newest card, or the pinned tracker, shows what is next.")
    if character is None:
        mine = bidders(viewer, card)
        if len(mine) > 1:
            raise Refusal(f"Say which character is bidding: {listed(each.name for each in mine)}.")
        if not mine:
            raise Refusal("No test is waiting for a bid from you." if card is None else "You are not in that test.")
        character = mine[0].id
    who = viewer.behind_screen(character)
    found = viewer.state.test_of(who)
    if not found or card not in (None, found[0].id):
        raise Refusal(f"No test is waiting for a bid from {who.name}.")
    attention.able(who)
    return who, *found


def wanting(state: Delta, who: Character, test: Test, side: Side, ap: int, source: str | None) -> tuple[Wants, int]:
    """The shifts that a bid needs, and the AP that they would really leave on its target."""
    board, goals = who.board, {side.key: ap}
    first = [source] if source and source in board.loose() else []
    if test.pace == "hurried":
        # What is beyond the limit on shifts can come only from targets in the same direction.
        lies, beyond = targets.directions(state), ap - board.at(side.key) - state.settings.shifts
        for key in [*first, *(key for key in board.loose() if not board.held(key))]:
            if beyond > 0 and key not in goals and key in lies and lies[key] == lies.get(side.key):
                goals[key] = max(0, board.at(key) - beyond)
                beyond -= board.at(key)
    wants = board.funding(goals, first)
    return wants, targets.shifted(state, who, wants, reach(state, test), side.key).at(side.key)


def full_bid(state: Delta, who: Character, test: Test, side: Side, skill: str | None) -> int:
    """As many AP as count and can be had, without taking any off the target."""
    useful = max(scoring.cap(state.settings, who, skill), who.board.at(side.key), 1)
    return wanting(state, who, test, side, useful, None)[1]


def assumed_skill(who: Character, test: Test, side: Side) -> str | None:
    only = who.sheet.skills[0].name if len(who.sheet.skills) == 1 else None
    guesses = (
        side.bid.skill if side.bid else None,
        checks.suggested(test, who),
        who.board.last_skill.get(side.key),
        only,
    )
    return next((guess for guess in guesses if who.sheet.level(guess)), None)


def final_for_gm(move: DeltaMove, card: int, sealed: bool) -> None:
    if sealed and card in move.table.locked:
        raise Refusal("You have seen behind a player's screen since you sealed, so your seal here is final.")


def bid(
    move: DeltaMove,
    ap: int | None = None,
    skill: str | None = None,
    character: Ref | None = None,
    card: int | None = None,
    source: str | None = None,
) -> int:
    """Seal or change a bid, by default the skill's full one. Nothing moves until the reveal. Gives the bidder."""
    state = move.state
    who, test, side = locate(move, character, card)
    final_for_gm(move, test.id, bool(side.bid) and move.is_gm and move.owns(who))
    used = skills.chosen(who.sheet, skill) if skill else assumed_skill(who, test, side)
    if not skill and not used and who.sheet.skills:
        raise WhichSkill("Nothing is sealed yet: choose the skill for this bid.")
    if ap is None or not state.settings.attention:
        ap = full_bid(state, who, test, side, used)
    wants, reached = wanting(state, who, test, side, within(ap, 0, MAX_AP, "A bid"), source)
    if reached != ap:
        why = {
            "free": "Injury, Luck, memories and spells hold the rest",
            "hurried": f"this test is hurried, so {state.settings.shifts} AP can move",
            "sudden": "this test is sudden, so no AP can move",
        }[test.pace]
        raise Refusal(f"The nearest that you can bid to {ap} is {reached}: {why}.")
    if not side.bid:
        move.announce("sealed", who=who)
        move.show(test)
    side.bid = Bid(skill=used, wants=wants)
    move.whisper("bid", [who.owner], who=who, ap=ap, skill=used and who.words(used))
    return who.id


def awaited(viewer: DeltaViewer, test: Test) -> list[Awaited]:
    """The unconscious are never awaited, nor is a player who has left."""
    pairs = [(viewer.characters[each.character], each) for each in test.sides] if test.stage == "open" else []
    here = [(who, each) for who, each in pairs if who.sheet.awake and viewer.table.here(who.owner)]
    return [Awaited(who.name, who.owner, each.bid is not None) for who, each in here]


def lift(move: DeltaMove, card: int) -> None:
    move.table.locked = [each for each in move.table.locked if each != card]
    move.announce("lifted")


def reveal(move: DeltaMove, test: Test, skill: str | None = None) -> None:
    """Whoever has not sealed uses the AP already there, with the GM's pick or the skill last used on that target."""
    state, first = move.state, len(move.events)
    test.stage = "done"
    lift(move, test.id)
    for side in test.sides:
        who = move.characters[side.character]
        if side.bid is None:
            picked = search(skill or "", ((each.name, each.name) for each in who.sheet.skills), "skill")
            side.bid = Bid(skill=picked or assumed_skill(who, test, side), wants={})
            if who.sheet.awake:
                move.announce("defaulted", who=who)
        who.board.on = targets.shifted(state, who, side.bid.wants, reach(state, test), side.key).on
        side.score = scoring.score(state.settings, who, side.key, side.bid.skill, side.faces, test.hearing)
        who.board.read()
        who.sheet.tested = True
        if side.passing or side.key not in targets.offered(state, who):
            who.board.put(side.key, 0)
        elif side.bid.skill:
            who.board.last_skill[side.key] = side.bid.skill
        side.bid = None
        if who.fighter:
            luck.in_paused_round(move, test, side, who)
    for side in test.sides[: 1 if test.kind == "contest" else None]:
        results.tell(move, test, side)
    for side in test.sides:
        attention.changed(move, move.characters[side.character])
    move.pin(test, move.events[first:])


def gm_owes(viewer: DeltaViewer) -> bool:
    """Whether the viewer, as GM or as a player, has yet to seal something."""
    mine = (GM, viewer.seated().id)
    return any(e.owner in mine and not e.answered for test in viewer.state.open_tests() for e in awaited(viewer, test))
