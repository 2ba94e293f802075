"""The plot of "The Dark Light". Its words are in escalation.toml, and every outcome is the rules' own."""

from dataclasses import dataclass

from bot.learning.story import GM, YOU, Plot, Story, facts
from bot.ui import minus
from rules.campaign import cast
from rules.escalation import pacing, rolls, views
from rules.escalation.state import Die, Position

HERO, VILLAIN = "Isk", "Marrow"

# Where the villain's result leaves the hero.
_LEAVES: dict[str, Position] = {"fail": "dominant", "cost": "daring", "success": "desperate", "style": "desperate"}


@dataclass(frozen=True)
class Roll:
    stat: str
    points: int = 0
    die: Die | None = None


def _hints(story: Story, options: dict[str, Roll]) -> dict[str, str]:
    preview, hints = views.roll_preview(story.viewer), {}
    for key, roll in options.items():
        outcomes = preview.outcomes[roll.stat]
        outcome = next(each for each in outcomes if each.points == roll.points and roll.die in (None, each.die))
        terms = f"{outcome.die.title()} {preview.dice[outcome.die]}, {roll.stat} {preview.added[roll.stat]:+}"
        spent = f", points +{roll.points}" if roll.points else ""
        hints[key] = minus(f"{terms}{spent} = **{outcome.total}**")
    return hints


def _roll(story: Story, roll: Roll) -> str:
    events = story.play(YOU, rolls.roll, stat=roll.stat, die=roll.die, points=roll.points)
    return str(facts(events, "rolled")[0]["band"])


def _villain(story: Story, stat: str, dominant: bool = False) -> str:
    """The GM spends Trouble Points only on her best stat, and only where they buy a clean success."""
    position: Position = "dominant" if dominant else "daring"
    die: Die = "escalation" if dominant else "trouble"
    outcomes = views.roll_preview(story.game.viewer(GM), VILLAIN, stat, position).outcomes[stat]
    points = next((each.points for each in outcomes if each.die == die and each.total >= 6), 0)
    events = story.play(GM, rolls.roll, VILLAIN, stat, position, die, points if stat == "STR" else 0)
    return str(facts(events, "rolled")[0]["band"])


def _lower(story: Story, die: Die, by: int) -> None:
    if (face := views.dice_view(story.viewer).dice[die]) > 1:
        story.play(GM, pacing.set_die, die, max(1, face - by))


def plot() -> Plot:
    story = Story("escalation")
    story.arrange(YOU, cast.create, HERO, "DEX +3, CHA +2, INT +1, WIS -1")
    story.arrange(GM, cast.add_npc, VILLAIN, "STR +3")

    options = {"climb": Roll("DEX"), "talk": Roll("CHA")}
    choice = yield story.page("gate", **_hints(story, options))
    band = _roll(story, options[choice])
    story.say(choice, band)
    flame, alarm = choice != "climb", band == "fail"

    options = {"roof": Roll("DEX"), "dog": Roll("CHA")}
    choice = yield story.page("yard", **_hints(story, options))
    story.say(choice, _roll(story, options[choice]))
    flame, alarm = flame and choice != "dog", alarm or choice == "roof"

    options = {str(points): Roll("STR", points) for points in (0, 1, 3, 4)}
    choice = yield story.page("door", **_hints(story, options))
    band = _roll(story, options[choice])
    story.say(band)
    flame, alarm = flame or band != "fail", band == "cost" or (alarm and band != "style")
    helped = band in ("success", "style")

    story.say("heard" if alarm else "unheard")
    choice = yield story.page(
        "stair", stand="She rolls STR +3, but you can get the hook off her", hide="She rolls WIS +0"
    )
    weakened = choice == "stand"
    band = _villain(story, "STR" if choice == "stand" else "WIS", dominant=alarm)
    story.say(choice, band)
    story.arrange(GM, pacing.set_position, HERO, _LEAVES[band])

    die, *others = views.roll_preview(story.viewer).dice
    options = {"swing": Roll("DEX", die=die), "shout": Roll("CHA", die=die)}
    if others:
        options["borrow"] = Roll("DEX", die=others[0])
    hints = _hints(story, options)
    hints["shout"] += ", and her crew may believe it"
    choice = yield story.page("marrow", **hints)
    band = _roll(story, options[choice])
    story.say(band)
    if alone := choice == "shout" and band != "fail":
        story.say("alone")
    weakened |= alone or band == "style"

    choice = yield story.page(
        "trapdoor", hold="Escalation drops by 2, and Trouble to 1", run="Marrow loses a round, and then rolls"
    )
    position: Position = "daring"
    if choice == "hold":
        _lower(story, "escalation", by=2)
        _lower(story, "trouble", by=5)
        story.say(choice)
    else:
        _lower(story, "trouble", by=1)
        band = _villain(story, "DEX" if weakened else "STR")
        story.say(choice, band)
        position = "daring" if band == "fail" else "desperate"
    story.arrange(GM, pacing.set_position, HERO, position)

    left = views.roll_preview(story.viewer).points
    options = {"lamp": Roll("DEX" if helped else "INT" if flame else "WIS", left), "bell": Roll("STR", left)}
    choice = yield story.page("lamp", **_hints(story, options))
    band = _roll(story, options[choice])
    story.say(band if band == "fail" else f"{choice}-{band}")
    yield story.page("end")
