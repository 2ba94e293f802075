"""The plot of "The Night Train". Its words are in delta.toml, and every outcome is the rules' own."""

from bot.learning.story import GM, YOU, Plot, Story, facts
from rules.campaign import cast
from rules.core.events import Event
from rules.delta import attention, bids, checks, gear, health, luck, scenes
from rules.delta.combat import fights, plans
from rules.delta.views.boards import board_view
from rules.delta.views.plans import plan_view
from rules.delta.views.tests import bid_view

HERO, THIEF = "Ilse", "The stranger"
CORRIDOR, CASE, DOCTOR, WINDOW = "The corridor", "The case", "The doctor", "The window"
SKILLS = "Attendant 2 > Locks 4, Passengers 3 > Bluffing 4; Fairground 2 > Footwork 3 > Boxing 5"
ALLOWANCE = 3


def _on(story: Story, target: str) -> int:
    return sum(slot.ap for slot in board_view(story.viewer).slots if slot.label == target)


def _bids(story: Story, *skills: str) -> dict[str, str]:
    offers = {offer.skill: offer for offer in bid_view(story.viewer).offers}
    return {
        skill: f"{skill} {offer.level} + {offer.total - offer.level} AP = **{offer.total}**"
        for skill in skills
        if (offer := offers[skill])
    }


def _opening(story: Story) -> Plot:
    story.arrange(GM, checks.check, HERO, "Open the door", "Usual")
    skill = yield story.page("door", **_bids(story, "Locks", "Footwork", "Attendant"))
    band = facts(story.play(YOU, bids.bid, skill=skill), "checked")[0]["band"]
    story.say(band)
    if band == "narrow":
        story.play(GM, health.adjust, HERO, -1)

    story.arrange(GM, scenes.add_targets, f"{CORRIDOR}, {CASE}, {DOCTOR}")
    pool = board_view(story.viewer).pool
    boards = {"all": {CORRIDOR: 5, CASE: 5, DOCTOR: pool - 10}, "corridor": {CORRIDOR: 3}}
    hints = {key: ", ".join(f"{ap} AP on {name.lower()}" for name, ap in on.items()) for key, on in boards.items()}
    choice = yield story.page("watch", **hints)
    for target, ap in boards[choice].items():
        story.arrange(YOU, attention.attend, target, ap)
    story.say(choice)

    full = not board_view(story.viewer).pool
    source = "taken from the doctor" if full else "from your pool"
    choice = yield story.page("number", **{str(ap): f"{ap} AP, {source}" for ap in (1, 3)})
    ap = int(choice)
    if full:
        story.arrange(YOU, attention.attend, DOCTOR, _on(story, DOCTOR) - ap)
    story.arrange(YOU, attention.remember, "Four, one, seven", ap)
    story.say("bang")
    if facts(story.play(GM, attention.startle, WINDOW, HERO), "forgot"):
        story.say("forgot")

    choice = yield story.page(
        "window", look="Move your AP from the corridor to the window", ignore="Move those 2 AP to the corridor"
    )
    to, away = (WINDOW, CORRIDOR) if choice == "look" else (CORRIDOR, WINDOW)
    ap = _on(story, to) + _on(story, away)
    story.arrange(YOU, attention.attend, away, 0)
    story.arrange(YOU, attention.attend, to, ap)
    if choice == "look":
        story.arrange(GM, gear.give, HERO, "Brass rod", kind="weapon", power=3)
    story.say(choice)


def _outcome(events: list[Event]) -> str:
    """The first thing to come off decides it."""
    for event in events:
        if event.kind == "moved":
            return "snatched"
        if event.kind == "attacked" and event.facts["hit"]:
            return "hit" if event.facts["who"]["text"] == HERO else "cut"
    return "standoff"


def _plans(story: Story) -> dict[str, str]:
    """Draft each plan to see what it would come to, and then throw the drafts away."""
    before = story.game
    story.arrange(YOU, plans.choose, "move", CASE)
    planned = {slot.label: slot.planned for slot in plan_view(story.viewer).board}
    story.arrange(YOU, plans.choose, "attack", THIEF)
    total = plan_view(story.viewer).intents[0].total
    story.game = before
    return {
        "punch": f"Boxing + AP on him = **{total}**",
        "gamble": f"The same, and up to {ALLOWANCE} AP into Luck if that turns it",
        "snatch": f"{planned[CASE]} AP on the case, {planned[THIEF]} on him. It is yours if you act first",
    }


def plot() -> Plot:
    story = Story("delta")
    story.arrange(YOU, cast.create, HERO, skills=SKILLS)
    yield from _opening(story)

    skills = "Thief 2 > Lying 4 > Dirty fighting 5"
    story.arrange(GM, cast.add_npc, THIEF, skills=skills, weapon="Knife", hidden=True, direction=CORRIDOR)
    story.arrange(GM, cast.reveal, THIEF)
    story.arrange(GM, attention.attend, HERO, 1, THIEF)
    story.arrange(GM, checks.contest, THIEF, HERO, "Who blinks first", "hurried")
    story.arrange(GM, bids.bid, 3, "Lying", THIEF)
    skill = yield story.page("stranger", **_bids(story, "Bluffing", "Boxing"))
    result = facts(story.play(YOU, bids.bid, skill=skill), "contested")[0]
    edge = "tie" if result["band"] == "tie" else skill if result["who"]["text"] == HERO else "lost"
    story.say(edge)
    if edge == "Boxing":
        story.arrange(GM, gear.drop, "Knife", THIEF)
    story.say("gap")
    story.arrange(GM, checks.check, HERO, "Jump the gap", "Very difficult")
    short = -facts(story.play(YOU, bids.bid, skill="Footwork"), "checked")[0]["si"]

    choice = yield story.page("gap", luck=f"Move {short} AP into Luck", fall="Lose 4 HP")
    if choice == "luck":
        story.play(YOU, luck.call, short)
    else:
        story.play(GM, health.adjust, HERO, -4)
    story.say(choice)

    story.arrange(GM, fights.start, HERO if choice == "fall" else None, 1)
    story.arrange(GM, plans.choose, "attack", HERO, character=THIEF)
    story.arrange(GM, plans.shift, HERO, 3 if edge == "Bluffing" else 5, THIEF)
    story.arrange(GM, plans.seal)
    choice = yield story.page("fight", **_plans(story))
    if choice == "snatch":
        outcome = _outcome(story.play(YOU, plans.submit, "move", CASE))
    else:
        outcome = _outcome(story.play(YOU, plans.submit, "attack", THIEF, luck=ALLOWANCE * (choice == "gamble")))
    story.say(outcome)
    story.arrange(GM, fights.end)

    yield story.page("dawn", rest="The scene ends, and the day with it")
    story.play(GM, scenes.end, day_ends=True)
    kept = ["case"] * (outcome in ("hit", "snatched")) + ["number"] * bool(board_view(story.viewer).known)
    story.say(*kept or ["nothing"])
    yield story.page("end")
