"""A check's meanwhile, in words."""

from typing import assert_never

from bot.ui import joined, minus, named, typed
from bot.ui.prose import quoted
from rules.delta.events.meanwhile import MeanwhileEvent, MeanwhileSealed, Noticed, Unnoticed


def words(event: MeanwhileEvent) -> str:
    match event:
        case MeanwhileSealed():
            skills = joined([typed(skill) for skill in event.skills]) or "Anybody"
            return (
                f"🤫 Meanwhile, at {named(event.target)}:\n{quoted(event.event.text)}\n"
                f"↳ {skills} can notice it, against {minus(event.number)}."
            )
        case Noticed():
            return f"👀 Meanwhile, {named(event.who)} notices, at {named(event.target)}:\n{quoted(event.event.text)}"
        case Unnoticed():
            return f"🤫 {named(event.who)} misses what happens at {named(event.target)}."
        case _:
            assert_never(event)
