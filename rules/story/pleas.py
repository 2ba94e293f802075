"""With no GM, a skill or a stat that the pack does not name needs a reason that another player accepts.

Our ruling: where there is no other player, it has a price instead.
"""

from rules.core.play.move import TableMove
from rules.core.play.viewer import TableViewer
from rules.core.saved.pack import PackTest
from rules.core.saved.state import Figure
from rules.core.saved.story import Plea
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words


def fitting(viewer: TableViewer) -> list[str]:
    """The skills that an adventure's pack names for the test being played. With none named, anything fits."""
    story = viewer.state.story
    if viewer.gm.gives_rulings or story.running is None or viewer.pack is None:
        return []
    scene = viewer.pack.scenes.get(story.at or "")
    beat = scene.beat(story.running.beat) if scene else None
    return beat.skills if isinstance(beat, PackTest) else []


def _made(viewer: TableViewer, who: Figure, skill: str) -> Plea | None:
    running = viewer.state.story.running
    pleas = running.pleas if running else []
    return next((plea for plea in pleas if plea.character == who.id and plea.skill.text == skill), None)


def accepted_reason(viewer: TableViewer, who: Figure, skill: str) -> Words | None:
    plea = _made(viewer, who, skill)
    return plea.reason if plea and plea.accepted else None


def accepted_skill(viewer: TableViewer, who: Figure) -> str | None:
    """The skill or stat for which a character's reason was last accepted, in the test being played."""
    running = viewer.state.story.running
    accepted = [plea for plea in running.pleas if plea.character == who.id and plea.accepted] if running else []
    return accepted[-1].skill.text if accepted else None


def judges(viewer: TableViewer, who: Figure) -> list[int]:
    """The seats that may judge a character's reason: the other players'."""
    return sorted({each.owner for each in viewer.party()} - {who.owner})


def is_unjudged(viewer: TableViewer, who: Figure) -> bool:
    """Whether there is nobody to judge a character's reason, so that it is accepted at a price."""
    return not viewer.gm.gives_rulings and not judges(viewer, who)


def ask_about_price(skill: str, price: int) -> None:
    """Ask before a bid or a roll that was typed with its reason, so that no panel has shown its price."""
    question = f"The test does not name {skill}. Our ruling is that, alone, this takes {price} off your total."
    ask("unlisted-price", question, [Meaning("yes", f"Use {skill} anyway", True)], about=skill)


def unanswered(viewer: TableViewer) -> Plea | None:
    running = viewer.state.story.running
    if running and running.pleas and running.pleas[-1].accepted is None:
        return running.pleas[-1]
    return None


def must_wait(move: TableMove, who: Figure, skill: Words, reason: Words) -> bool:
    """Put a reason to the other players, unless they have accepted one. Someone who plays alone need not wait."""
    running = move.state.story.running
    if move.gm.gives_rulings or running is None or not judges(move, who) or accepted_reason(move, who, skill.text):
        return False
    if unanswered(move):
        raise Refusal("A reason is waiting for another player's answer. Wait for that, or use one that fits.")
    if _made(move, who, skill.text):
        raise Refusal(f"The table has turned down {skill.text} here. Pick another.")
    running.pleas.append(Plea(character=who.id, skill=skill, reason=reason))
    return True
