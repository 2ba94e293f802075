"""A session's story: a short card, and all of it as a Markdown file."""

from bot import wording
from bot.ui import Colour, Message, count, escape
from rules.campaign.history import Recap

_BARS = "▁▂▃▅▆█"


def _sparkline(faces: list[int], width: int = 20) -> str:
    steps = min(width, len(faces))
    sampled = [faces[round(at * (len(faces) - 1) / max(1, steps - 1))] for at in range(steps)]
    return f"{''.join(_BARS[face - 1] for face in sampled)} peak {max(faces)}, last {faces[-1]}"


def _turning_points(recap: Recap) -> list[str]:
    """Each with what was being attempted, which for a test stands at the head of its card."""
    events = [event for entry in recap.entries for event in entry.events]
    tasks = {event.card: event.facts["task"] for event in events if event.facts.get("task")}
    points = [
        (wording.line(e).splitlines()[0], e.facts.get("action") or tasks.get(e.card)) for e in recap.turning_points
    ]
    return [f"{told} · *{escape(task['text'])}*" if task else told for told, task in points]


def _summary(recap: Recap) -> list[str]:
    sections = {
        "Turning points": _turning_points(recap),
        "Points spent" if recap.dice else "AP moved into Luck": [
            f"{escape(name)}: {spent}" for name, spent in recap.spent
        ],
        "The dice over time": [f"{die.title()} {_sparkline(faces)}" for die, faces in recap.dice.items()],
    }
    body = [line for title, lines in sections.items() if lines for line in ["", f"**{title}**", *lines]]
    return [f"{count(recap.tests, 'roll' if recap.dice else 'test')} this session.", *body]


def _title(recap: Recap) -> str:
    return f"{escape(recap.title)}: session {recap.session}"


def recap_message(recap: Recap) -> Message:
    return Message(f"📜 {_title(recap)}", _summary(recap), colour=Colour.PLAIN, rest="The file has them all.")


def recap_file(recap: Recap) -> str:
    story = [text.replace("\n", "  \n  ") for entry in recap.entries for text in wording.lines(entry.events)]
    return "\n".join(
        [
            f"# {_title(recap)}",
            "",
            "  \n".join(_summary(recap)),
            "",
            "## The story",
            "",
            *(f"- {text}" for text in story),
            "",
        ]
    )
