"""The plot of "The Night Train". Its words are in tutorial.toml, and every outcome is the rules' own."""

from collections.abc import Generator
from typing import Literal

from bot.delta.attention.lines import slot_lines
from bot.delta.signatures import DeltaViews
from bot.games.tutorials import GM, YOU, Page, Playthrough, Plot
from bot.ui import chits
from rules.campaign.characters import cast
from rules.core.saved.events import Record, events_of
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.bids import bidding, luck
from rules.delta.checks import numbers, starting
from rules.delta.events import DeltaEvent
from rules.delta.events.attention import Forgot
from rules.delta.events.checks import Checked, Contested, Decided
from rules.delta.events.fights import Attacked, Moved
from rules.delta.fights import fighting, plans
from rules.delta.gear import carrying
from rules.delta.state import Character, Delta
from rules.delta.views.boards import board_view
from rules.delta.views.plans import plan_view
from rules.delta.views.sheets import own_sheet_view
from rules.delta.views.tests import bid_view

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

FALL_DAMAGE = 4
ALLOWANCE = 3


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
    hero = views.get(own_sheet_view)
    board = views.get(board_view)
    return [f"{hero.hp}/{hero.max_hp} HP · Free AP {chits(board.pool)}", *slot_lines(board.slots)]


def _ap_on(story: DeltaPlaythrough, target: str) -> int:
    return sum(slot.ap for slot in story.views.get(board_view).slots if slot.label == target)


def _full_bids(story: DeltaPlaythrough, *skills: str) -> dict[str, str]:
    """The sum of a full bid with each skill, as the hint of a choice."""
    offers = {offer.skill: offer for offer in story.views.get(bid_view).offers}
    hints = {}
    for skill in skills:
        offer = offers[skill]
        hints[skill] = f"{skill} {offer.level} + {offer.total - offer.level} AP = **{offer.total}**"
    return hints


def _door(story: DeltaPlaythrough) -> Plot:
    story.arrange(GM, starting.check, HERO, "Open the door", "Usual")
    skill = yield story.page("door", **_full_bids(story, "Locks", "Footwork", "Attendant"))
    [result] = events_of(story.play(YOU, bidding.bid, skill=skill), Checked)
    story.say(result.band)
    if result.band == "narrow":
        story.play(GM, health.adjust, HERO, -1)


def _watch(story: DeltaPlaythrough) -> Plot:
    story.arrange(GM, scenes.add_targets, f"{CORRIDOR}, {CASE}, {DOCTOR}")
    everything = {CORRIDOR: 5, CASE: 5}
    everything[DOCTOR] = story.views.get(board_view).pool - sum(everything.values())
    boards = {"all": everything, "corridor": {CORRIDOR: 3}}
    choice = yield story.page("watch", **{key: _board_hint(board) for key, board in boards.items()})
    for target, ap in boards[choice].items():
        story.arrange(YOU, attending.attend, target, ap)
    story.say(choice)


def _board_hint(board: dict[str, int]) -> str:
    return ", ".join(f"{ap} AP on {target.lower()}" for target, ap in board.items())


def _number(story: DeltaPlaythrough) -> Plot:
    """Play the scene in which she holds a memory, and a startle may then take it."""
    mind_is_full = story.views.get(board_view).pool == 0
    source = "taken from the doctor" if mind_is_full else "from your pool"
    choice = yield story.page("number", **{str(ap): f"{ap} AP, {source}" for ap in (1, 3)})
    ap = int(choice)
    if mind_is_full:
        story.arrange(YOU, attending.attend, DOCTOR, _ap_on(story, DOCTOR) - ap)
    story.arrange(YOU, attending.remember, "Four, one, seven", ap)
    story.say("bang")
    if events_of(story.play(GM, attending.startle, WINDOW, HERO), Forgot):
        story.say("forgot")


def _window(story: DeltaPlaythrough) -> Plot:
    choice = yield story.page(
        "window", look="Move your AP from the corridor to the window", ignore="Move those 2 AP to the corridor"
    )
    if choice == "look":
        _turn_attention(story, away_from=CORRIDOR, to=WINDOW)
        story.arrange(GM, carrying.give, HERO, "Brass rod", kind="weapon", power=3)
    else:
        _turn_attention(story, away_from=WINDOW, to=CORRIDOR)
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
    skill = yield story.page("stranger", **_full_bids(story, "Bluffing", "Boxing"))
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
    [result] = events_of(story.play(YOU, bidding.bid, skill="Footwork"), Decided)
    assert result.score
    short = numbers.DIFFICULTY["Very difficult"] - result.score.total
    choice = yield story.page("gap", luck=f"Move {short} AP into Luck", fall=f"Lose {FALL_DAMAGE} HP")
    if choice == "luck":
        story.play(YOU, luck.call, short)
    else:
        story.play(GM, health.adjust, HERO, -FALL_DAMAGE)
    story.say(choice)
    return choice == "fall"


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
