"""The plot of "The Night Train". Its words are in tutorial.toml, and every outcome is the rules' own."""

from collections.abc import Generator
from dataclasses import replace
from typing import Literal

from bot.delta.attention import board as board_panel
from bot.delta.attention.lines import slot_lines
from bot.delta.bids import luck as luck_panel
from bot.delta.bids import panel as bid_panel
from bot.delta.signatures import DeltaViews
from bot.games.tutorials import GM, YOU, Page, Playthrough, Plot
from bot.ui import Route, chits
from rules.campaign.characters import cast
from rules.core.saved.events import Record, events_of
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.bids import bidding, luck, splitting
from rules.delta.checks import starting
from rules.delta.events import DeltaEvent
from rules.delta.events.attention import Forgot
from rules.delta.events.checks import Contested
from rules.delta.events.fights import Attacked, Moved
from rules.delta.fights import fighting, plans
from rules.delta.gear import carrying
from rules.delta.model.keys import thing_key
from rules.delta.state import Character, Delta
from rules.delta.views.boards import board_view
from rules.delta.views.plans import plan_view
from rules.delta.views.sheets import own_sheet_view
from rules.delta.views.taps import A_TAP
from rules.delta.views.tests import bid_view, luck_view, may_luck_view

DeltaPlaythrough = Playthrough[Delta, Character, DeltaEvent]

Ending = Literal["snatched", "hit", "cut", "standoff"]

HERO = "Ilse"
HERO_SKILLS = "Attendant 2 > Locks 4, Passengers 3 > Bluffing 4; Fairground 2 > Footwork 3 > Boxing 5"
THIEF = "The stranger"
THIEF_SKILLS = "Thief 2 > Lying 4 > Dirty fighting 5"

CORRIDOR = "The corridor"
CASE = "The case"
DOCTOR = "The doctor"
WINDOW = "The window"
SIDE_DOOR = "The side door"

SHIFTS = 2
FALL_DAMAGE = 4
ALLOWANCE = 3
CALLS = {"little": 2, "plenty": 8}
"""The calls on luck that she may make at the gap."""


def plot(story: DeltaPlaythrough) -> Plot:
    story.arrange(YOU, cast.create, HERO, skills=HERO_SKILLS)
    yield from _door(story)
    yield from _watch(story)
    yield from _number(story)
    yield from _window(story)
    bluffed = yield from _stranger(story)
    fell = yield from _gap(story)
    has_case = yield from _fight(story, bluffed, fell)
    yield from _dawn(story, has_case)
    yield story.page("end")


def standing(views: DeltaViews) -> list[str]:
    """Her HP, and where her AP are now. In a fight the board also previews a plan, which she has yet to choose."""
    hero = views.get(own_sheet_view)
    board = views.get(board_view)
    slots = [replace(slot, planned=slot.ap, idle=0) for slot in board.slots]
    free = board.total - sum(slot.ap for slot in slots)
    return [f"{hero.hp}/{hero.max_hp} HP · Free AP {chits(free)}", *slot_lines(slots)]


def _ap_on(story: DeltaPlaythrough, target: str) -> int:
    return sum(slot.ap for slot in story.views.get(board_view).slots if slot.label == target)


def _full_bids(story: DeltaPlaythrough, *skills: str) -> dict[str, Route]:
    """The control of the bid's panel that seals a full bid with each skill."""
    view = story.views.get(bid_view)
    offers = {offer.skill: offer for offer in view.offers}
    return {skill: bid_panel.sealing(view, offers[skill]) for skill in skills}


def _let_stand(story: DeltaPlaythrough) -> list[Record]:
    """Let a failure stand, if its luck is not yet settled, and show what that tells her."""
    if not story.views.get(may_luck_view):
        return []
    return story.play(YOU, luck.let_stand)


def _bid(story: DeltaPlaythrough, skill: str) -> None:
    """Bid, and show only the final result. Luck is a later lesson, so a failure stands."""
    before = story.game
    story.arrange(YOU, bidding.bid, skill=skill)
    if not _let_stand(story):
        story.game = before
        story.play(YOU, bidding.bid, skill=skill)


def _door(story: DeltaPlaythrough) -> Plot:
    story.arrange(GM, starting.check, HERO, "Open the door", "Usual", skill="Locks")
    skill = yield story.page_with("door", bid_panel.panel, **_full_bids(story, "Locks", "Footwork", "Attendant"))
    _bid(story, skill)
    story.say(skill)
    if skill == "Footwork":
        story.play(GM, health.adjust, HERO, -1)


def _watch(story: DeltaPlaythrough) -> Plot:
    story.arrange(GM, scenes.add_targets, f"{CORRIDOR}, {CASE}, {DOCTOR}")
    board = story.views.get(board_view)
    choice = yield story.page_with(
        "watch",
        lambda views: board_panel.panel(views, board),
        all=board_panel.spread.route(board.character, "even"),
        corridor=board_panel.attend.route(board.character, thing_key(CORRIDOR), A_TAP),
    )
    if choice == "all":
        story.arrange(YOU, attending.spread, "even")
    else:
        story.arrange(YOU, attending.attend, CORRIDOR, A_TAP)
    story.say(choice)


def _number(story: DeltaPlaythrough) -> Plot:
    """Play the scene in which she holds a memory, and a startle may then take it."""
    pool = story.views.get(board_view).pool
    hints = {str(ap): f"{ap} AP, from your pool" if ap <= pool else f"{ap} AP, taken from the doctor" for ap in (1, 3)}
    ap = int((yield story.page("number", **hints)))
    if ap > pool:
        story.arrange(YOU, attending.attend, DOCTOR, _ap_on(story, DOCTOR) - ap)
    story.arrange(YOU, attending.remember, "Four, one, seven", ap)
    story.say("bang")
    if events_of(story.play(GM, attending.startle, WINDOW, HERO), Forgot):
        story.say("forgot")


def _window(story: DeltaPlaythrough) -> Plot:
    """Play a hurried check with a meanwhile. Its shifts are enough for one of the two."""
    story.arrange(GM, scenes.add_targets, SIDE_DOOR)
    event = "Its handle turns, meets the bolt, and turns back."
    story.arrange(
        GM,
        starting.check,
        HERO,
        "Catch the blind",
        "Usual",
        WINDOW,
        "hurried",
        skill="Footwork",
        meanwhile=SIDE_DOOR,
        event=event,
    )
    view = story.views.get(bid_view)
    choice = yield story.page_with(
        "window",
        bid_panel.panel,
        look=_full_bids(story, "Footwork")["Footwork"],
        split=bid_panel.split.route(view.card, view.character, thing_key(SIDE_DOOR), SHIFTS),
    )
    if choice == "split":
        story.arrange(YOU, splitting.split, SIDE_DOOR, SHIFTS)
    _bid(story, "Footwork")
    if choice == "look":
        _turn_attention(story, away_from=CORRIDOR, to=WINDOW)
        story.arrange(GM, carrying.give, HERO, "Brass rod", kind="weapon", power=3)
    else:
        _turn_attention(story, away_from=SIDE_DOOR, to=CORRIDOR)
        story.arrange(YOU, attending.attend, WINDOW, 0)
    story.say(choice)


def _turn_attention(story: DeltaPlaythrough, away_from: str, to: str) -> None:
    ap = _ap_on(story, to) + _ap_on(story, away_from)
    story.arrange(YOU, attending.attend, away_from, 0)
    story.arrange(YOU, attending.attend, to, ap)


def _stranger(story: DeltaPlaythrough) -> Generator[Page, str, bool]:
    """Play the contest with the stranger, and give whether he was bluffed."""
    story.arrange(GM, cast.add_npc, THIEF, skills=THIEF_SKILLS, weapon="Knife", hidden=True, direction=CORRIDOR)
    story.arrange(GM, cast.reveal, THIEF)
    story.arrange(GM, attending.attend, HERO, 1, THIEF)
    story.arrange(GM, starting.contest, THIEF, HERO, "Who blinks first", "hurried")
    story.arrange(GM, bidding.bid, 3, "Lying", THIEF)
    skill = yield story.page_with("stranger", bid_panel.panel, **_full_bids(story, "Bluffing", "Boxing"))
    [result] = events_of(story.play(YOU, bidding.bid, skill=skill), Contested)
    if result.band == "tie":
        edge = "tie"
    elif result.who.text == HERO:
        edge = skill
    else:
        edge = "lost"
    story.say(edge)
    if edge == "Boxing":
        story.arrange(GM, carrying.drop, "Knife", THIEF)
    story.say("gap")
    return edge == "Bluffing"


def _gap(story: DeltaPlaythrough) -> Generator[Page, str, bool]:
    """Play a check that only luck can pass, and give whether she fell."""
    story.arrange(GM, starting.check, HERO, "Jump the gap", "Very difficult")
    story.play(YOU, bidding.bid, skill="Footwork")
    view = story.views.get(luck_view)
    options = {option.ap: option for option in view.options}
    controls = {key: luck_panel.calling(view, options[ap]) for key, ap in CALLS.items()}
    controls["stand"] = luck_panel.let_stand.route(view.card, view.character)
    choice = yield story.page_with("gap", lambda views: luck_panel.panel(view), **controls)
    if choice in CALLS:
        story.play(YOU, luck.call, CALLS[choice])
    _let_stand(story)
    if choice == "plenty":
        story.say("luck")
        return False
    story.play(GM, health.adjust, HERO, -FALL_DAMAGE)
    story.say("fall")
    return True


def _fight(story: DeltaPlaythrough, bluffed: bool, fell: bool) -> Generator[Page, str, bool]:
    """Play one round of a fight, and give whether she has the case."""
    story.arrange(GM, fighting.start, surprised=HERO if fell else None, distance=1)
    story.arrange(GM, plans.choose, "attack", HERO, character=THIEF)
    story.arrange(GM, plans.shift, HERO, 3 if bluffed else 5, THIEF)
    story.arrange(GM, plans.seal)
    choice = yield story.page("fight", **_plan_hints(story))
    if choice == "snatch":
        round = story.play(YOU, plans.submit, "move", CASE)
    else:
        round = story.play(YOU, plans.submit, "attack", THIEF, luck=ALLOWANCE if choice == "gamble" else 0)
    ending = _ending(round)
    story.say(ending)
    story.arrange(GM, fighting.end)
    return ending in ("hit", "snatched")


def _plan_hints(story: DeltaPlaythrough) -> dict[str, str]:
    """Draft each plan to see what it would come to, and then throw the drafts away."""
    before = story.game
    story.arrange(YOU, plans.choose, "move", CASE)
    board = story.views.get(plan_view).board
    story.arrange(YOU, plans.choose, "attack", THIEF)
    attack = story.views.get(plan_view).intents[0].attack
    story.game = before

    assert board and attack
    planned = {slot.label: slot.planned for slot in board.slots}
    return {
        "punch": f"Boxing + AP on him = **{attack.total}**",
        "gamble": f"The same, and {ALLOWANCE} AP into Luck if it goes against you",
        "snatch": f"{planned[CASE]} AP on the case, {planned[THIEF]} on him. It is yours if you act first",
    }


def _ending(round: list[Record]) -> Ending:
    """How the fight ends, which the round's first move or hit decides."""
    for record in round:
        match record.event:
            case Moved():
                return "snatched"
            case Attacked(hit=True, who=attacker):
                return "hit" if attacker.text == HERO else "cut"
    return "standoff"


def _dawn(story: DeltaPlaythrough, has_case: bool) -> Plot:
    yield story.page("dawn", rest="The scene ends, and the day with it")
    story.play(GM, scenes.end, day_ends=True)
    kept = []
    if has_case:
        kept.append("case")
    if story.views.get(board_view).known:
        kept.append("number")
    story.say(*kept or ["nothing"])
