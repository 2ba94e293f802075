"""The plot of "The Dark Light". Its words are in tutorial.toml, and every outcome is the rules' own."""

from dataclasses import dataclass

from bot.escalation.signatures import EscalationViews
from bot.escalation.wording import both_dice
from bot.games.tutorials import GM, YOU, Playthrough, Plot
from bot.ui import chits, minus
from rules.campaign import fights
from rules.campaign.characters import cast
from rules.core.saved.events import Record, events_of
from rules.escalation import pacing, rolls
from rules.escalation.chart import SUCCESS, RollBand
from rules.escalation.dice import HIGHEST_FACE, LOWEST_FACE, Die, Position
from rules.escalation.events import EscalationEvent, Rolled
from rules.escalation.fights import turns
from rules.escalation.fights.turns import Allotment, Swing
from rules.escalation.fights.views import swing_preview
from rules.escalation.state import Escalation, Hero
from rules.escalation.views import RollPreview, dice_view, hero_view, roll_preview

EscalationPlaythrough = Playthrough[Escalation, Hero, EscalationEvent]

HERO = "Isk"
VILLAIN = "Marrow"
VILLAINS_BEST = "STR"
VILLAINS_BOXES = 5

_LEAVES_THE_HERO: dict[RollBand, Position] = {
    "fail": "dominant",
    "cost": "daring",
    "success": "desperate",
    "style": "desperate",
}
"""By the villain's result."""


@dataclass(frozen=True)
class Roll:
    stat: str
    points: int = 0
    die: Die | None = None


def _hint(preview: RollPreview, roll: Roll) -> str:
    """The sum of a roll that has yet to be made, as the hint of a choice."""
    die = roll.die or next(iter(preview.dice))
    total = next(each.total for each in preview.outcomes[roll.stat] if each.die == die and each.points == roll.points)
    return _sum(roll, die, preview.dice[die], preview.added[roll.stat], total)


def _sum(roll: Roll, die: Die, face: int, added: int, total: int) -> str:
    terms = [f"{die.title()} {face}", f"{roll.stat} {added:+}"]
    if roll.points:
        terms.append(f"points +{roll.points}")
    return minus(f"{', '.join(terms)} = **{total}**")


def _band(records: list[Record]) -> RollBand:
    return events_of(records, Rolled)[0].band


class DarkLight:
    """One telling of the tutorial, with what earlier scenes leave for later ones."""

    def __init__(self, story: EscalationPlaythrough) -> None:
        self.story = story
        self.has_flame = True
        self.alarm = False
        self.has_help = False
        self.villain_weakened = False

    def tell(self) -> Plot:
        self.story.arrange(YOU, cast.create, HERO, "DEX +3, CHA +2, INT +1, WIS -1")
        self.story.arrange(GM, cast.add_npc, VILLAIN, f"{VILLAINS_BEST} +3", hp=VILLAINS_BOXES)
        rested = self.story.game
        yield from self.gate()
        yield from self.yard()
        yield from self.door()
        yield from self.stair()
        yield from self.marrow()
        yield from self.trapdoor()
        yield from self.lamp()
        self.story.game = rested
        yield from self.jetty()
        yield from self.last_blow()
        yield self.story.page("end")

    # Scenes

    def gate(self) -> Plot:
        offered = {"climb": Roll("DEX"), "talk": Roll("CHA")}
        choice = yield self.story.page("gate", **self._hints(offered))
        band = self._hero_rolls(offered[choice])
        self.story.say(choice, band)
        self.has_flame = choice != "climb"
        self.alarm = band == "fail"

    def yard(self) -> Plot:
        offered = {"roof": Roll("DEX"), "dog": Roll("CHA")}
        choice = yield self.story.page("yard", **self._hints(offered))
        band = self._hero_rolls(offered[choice])
        self.story.say(choice, band)
        if choice == "dog":
            self.has_flame = False
        else:
            self.alarm = True

    def door(self) -> Plot:
        offered = {str(points): Roll("STR", points) for points in (0, 1, 3, 4)}
        choice = yield self.story.page("door", **self._hints(offered))
        band = self._hero_rolls(offered[choice])
        self.story.say(band)
        if band != "fail":
            self.has_flame = True
        if band == "cost":
            self.alarm = True
        elif band == "style":
            self.alarm = False
        self.has_help = band in ("success", "style")

    def stair(self) -> Plot:
        self.story.say("heard" if self.alarm else "unheard")
        hints = {"stand": "She rolls STR +3, but you can get the hook off her", "hide": "She rolls WIS +0"}
        choice = yield self.story.page("stair", **hints)
        self.villain_weakened = choice == "stand"
        stat = VILLAINS_BEST if choice == "stand" else "WIS"
        band = self._villain_rolls(stat, dominant=self.alarm)
        self.story.say(choice, band)
        self.story.arrange(GM, pacing.set_position, HERO, _LEAVES_THE_HERO[band])

    def marrow(self) -> Plot:
        die, *other_dice = self.story.views.get(roll_preview).dice
        offered = {"swing": Roll("DEX", die=die), "shout": Roll("CHA", die=die)}
        if other_dice:
            offered["borrow"] = Roll("DEX", die=other_dice[0])
        hints = self._hints(offered)
        hints["shout"] += ", and her crew may believe it"
        choice = yield self.story.page("marrow", **hints)
        band = self._hero_rolls(offered[choice])
        self.story.say(band)
        crew_flees = choice == "shout" and band != "fail"
        if crew_flees:
            self.story.say("alone")
        if crew_flees or band == "style":
            self.villain_weakened = True

    def trapdoor(self) -> Plot:
        hints = {"hold": "Escalation drops by 2, and Trouble to 1", "run": "Marrow loses a round, and then rolls"}
        choice = yield self.story.page("trapdoor", **hints)
        position: Position = "daring"
        if choice == "hold":
            self._lower("escalation", by=2)
            self._lower("trouble", by=HIGHEST_FACE)
            self.story.say(choice)
        else:
            self._lower("trouble", by=1)
            band = self._villain_rolls("DEX" if self.villain_weakened else VILLAINS_BEST)
            self.story.say(choice, band)
            if band != "fail":
                position = "desperate"
        self.story.arrange(GM, pacing.set_position, HERO, position)

    def lamp(self) -> Plot:
        points_left = self.story.views.get(hero_view).points
        offered = {"lamp": Roll(self._stat_for_the_lamp(), points_left), "bell": Roll("STR", points_left)}
        choice = yield self.story.page("lamp", **self._hints(offered))
        band = self._hero_rolls(offered[choice])
        if band == "fail":
            self.story.say(band)
        else:
            self.story.say(choice, band)

    def jetty(self) -> Plot:
        self.story.arrange(GM, pacing.set_die, "escalation", HIGHEST_FACE)
        self.story.arrange(GM, pacing.set_die, "trouble", HIGHEST_FACE - 1)
        self.story.arrange(GM, fights.start)
        hints = {"harm": "Every And deals 1 more", "throw": "One And makes her next roll Desperate"}
        choice = yield self.story.page("jetty", **hints)
        allotment = Allotment(throw=choice == "throw")
        self.story.play(YOU, turns.attack, HERO, Swing(VILLAIN, "DEX", allotment=allotment))
        self.story.play(GM, turns.attack, VILLAIN, Swing(HERO, VILLAINS_BEST))
        self.story.say(choice)

    def last_blow(self) -> Plot:
        swing = Swing(VILLAIN, "DEX")
        tried = self.story.views.get(swing_preview, HERO, swing).outcomes[0].rolled
        hint = _sum(Roll("DEX"), tried.die, tried.face, tried.added, tried.total)
        choice = yield self.story.page("blow", strike=hint, flee="You leave the fight")
        if choice == "strike":
            self.story.play(YOU, turns.attack, HERO, swing)
        else:
            self.story.play(YOU, turns.flee)
        self.story.say(choice)

    def _stat_for_the_lamp(self) -> str:
        if self.has_help:
            return "DEX"
        return "INT" if self.has_flame else "WIS"

    # Moves

    def _hints(self, offered: dict[str, Roll]) -> dict[str, str]:
        preview = self.story.views.get(roll_preview)
        return {key: _hint(preview, roll) for key, roll in offered.items()}

    def _hero_rolls(self, roll: Roll) -> RollBand:
        return _band(self.story.play(YOU, rolls.roll, stat=roll.stat, die=roll.die, points=roll.points))

    def _villain_rolls(self, stat: str, dominant: bool = False) -> RollBand:
        """Roll for the villain, spending Trouble Points only on her best stat, and only to buy a clean success."""
        position: Position = "dominant" if dominant else "daring"
        die: Die = "escalation" if dominant else "trouble"
        points = 0
        if stat == VILLAINS_BEST:
            outcomes = self.story.views_of(GM).get(roll_preview, VILLAIN, stat, position).outcomes[stat]
            points = next((each.points for each in outcomes if each.die == die and each.total >= SUCCESS), 0)
        return _band(self.story.play(GM, rolls.roll, VILLAIN, stat, position, die, points))

    def _lower(self, die: Die, by: int) -> None:
        face = self.story.views.get(dice_view).dice[die]
        if face > LOWEST_FACE:
            self.story.play(GM, pacing.set_die, die, max(LOWEST_FACE, face - by))


def plot(story: EscalationPlaythrough) -> Plot:
    return DarkLight(story).tell()


def standing(views: EscalationViews) -> list[str]:
    table = views.get(dice_view)
    hero = views.get(hero_view)
    return [both_dice(table.dice), f"Hero Points {chits(hero.points)} · Trouble Points {table.trouble_points}"]
